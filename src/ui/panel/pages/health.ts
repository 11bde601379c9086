import { html, nothing, type TemplateResult } from "lit";
import { type FullReport, type Section, sectionsOf } from "../../../model/findings.ts";
import { ICONS } from "../../parts/icons.ts";
import { empty } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, lines, type Page, select } from "../page.ts";

const SHOWN = 25;

/** The ways in which an owner can mute what each section finds. */
const MUTE_MODES: Partial<Record<Section["key"], readonly string[]>> = {
  incidents: ["snoozed", "muted", "unpowered"],
  unreliable: ["unpowered"],
  silent: ["muted"],
};

export function healthPage(screen: Screen): Page {
  const { say } = screen;
  const report = fetched<FullReport>(screen, "GET report");

  function section({ key, title, remedy, findings }: Section): TemplateResult {
    const modes = (screen.isOwner && MUTE_MODES[key]) || [];
    const options = [
      ["", say("panel.health.hush")] as const,
      ...modes.map((mode) => [mode, say(`panel.health.mode.${mode}`)] as const),
    ];
    const rows = findings.slice(0, SHOWN).map(({ device, name, text }) => {
      const mute = (mode: string) =>
        report.change(`PUT devices/${encodeURIComponent(device)}/hush`, { mode });
      return html`<li class="device">
        <button class="row" aria-haspopup="dialog" @click=${() => screen.why.showDevice(device)}>${lines(name, text)}</button>
        ${modes.length > 0 ? html`<span class="actions">${select(`${say("panel.health.hush")} ${name}`, "", options, mute)}</span>` : nothing}
      </li>`;
    });
    const more = findings.length - SHOWN;
    return card(
      title,
      html`<ul>${rows}</ul>${more > 0 ? html`<p class="help soft">${say("receipt.members.more", { more })}</p>` : nothing}`,
      remedy,
    );
  }

  return {
    heard: ({ type }) => type === "incidents" && report.reload(),
    render() {
      const { t } = screen;
      const settings = html`<div class="row loose">${lines(t.say("panel.watching.title"), t.say("panel.health.settings_help"))}<a class="button small" href="#/watching">${t.say("panel.health.settings")}</a></div>`;
      return html`<div class="narrow stack">
        ${report.show((given) => {
          const sections = sectionsOf(given, t, t.moment);
          return sections.length > 0
            ? sections.map(section)
            : card("", empty(ICONS.calm, t.say("health.well")));
        })}
        ${screen.isOwner ? card("", settings) : nothing}
      </div>`;
    },
  };
}
