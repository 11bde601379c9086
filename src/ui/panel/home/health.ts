import { html, nothing, type TemplateResult } from "lit";
import { type FullReport, type Section, sectionsOf, weekInWords } from "../../../model/findings.ts";
import { ICONS } from "../../parts/icons.ts";
import { empty } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { card, fetched, folded, lines, linksTo, type Page, select } from "../page.ts";

const SHOWN = 25;

/** The ways in which an owner can mute what each section finds. */
const MUTE_MODES: Partial<Record<Section["key"], readonly string[]>> = {
  incidents: ["snoozed", "muted", "unpowered"],
  unreliable: ["unpowered"],
  unpowered: ["unpowered"],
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

  function weeks([latest, ...earlier]: FullReport["weeks"]): unknown {
    const { t } = screen;
    const rows = (some: FullReport["weeks"]) =>
      html`<ul>${some.map((week) => {
        // A date without a time would be read as UTC, and shown as the day before in the west.
        const title = say("health.weeks.from", { date: t.day(`${week.from}T12:00`) });
        return html`<li class="row">${lines(title, weekInWords(week, t))}</li>`;
      })}</ul>`;
    if (!latest) return nothing;
    const older = earlier.length > 1 ? folded(say("health.weeks.earlier"), rows(earlier.slice(1))) : nothing;
    return card(say("health.weeks.title"), [rows([latest, ...earlier.slice(0, 1)]), older]);
  }

  return {
    heard: ({ type }) => type === "incidents" && report.reload(),
    render() {
      const { t } = screen;
      const settings = html`<div class="row loose">${lines(t.say("panel.watching.title"), t.say("panel.health.settings_help"))}<a class="button small" href="#/settings/watching">${t.say("panel.health.settings")}</a></div>`;
      const alerts = html`<div class="row loose">${lines(t.say("panel.alerts.title"), t.say("panel.alerts.help"))}${linksTo(screen, { alerts: "home/alerts" })}</div>`;
      return html`<div class="narrow stack">
        ${card("", alerts)}
        ${report.show((given) => {
          const sections = sectionsOf(given, t, t.moment);
          const calm = card("", empty(ICONS.calm, t.say("health.well")));
          return [weeks(given.weeks), sections.length > 0 ? sections.map(section) : calm];
        })}
        ${screen.isOwner ? card("", settings) : nothing}
      </div>`;
    },
  };
}
