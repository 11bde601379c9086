/** The open incidents, with what a person can do about each, and an owner's choice of important devices. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Incident, phraseFailure } from "../../../model/incident.ts";
import { ICONS } from "../../parts/icons.ts";
import { empty } from "../../parts/notices.ts";
import type { Screen } from "../../screen.ts";
import { createDeviceField } from "../devices/device-field.ts";
import { fetched, lines, type Page, rowButton, section } from "../page.ts";

type Named = { readonly device: string; readonly name: string; readonly area: string | null };

interface Importance {
  readonly devices: readonly (Named & { readonly important: boolean })[];
  readonly suggestions: readonly (Named & { readonly reason: string })[];
}

export function alertsPage(screen: Screen): Page {
  const { house, say } = screen;
  const incidents = fetched<readonly Incident[]>(screen, "GET incidents");
  const importance = screen.isOwner ? fetched<Importance>(screen, "GET important") : undefined;
  const field = createDeviceField(screen);
  const choose = (device: string, important: boolean) =>
    importance?.change(`PUT devices/${encodeURIComponent(device)}/important`, { important });

  function incidentRow({ id, important, since, devices }: Incident): TemplateResult {
    const { t } = screen;
    const names = [...new Set(devices.map(({ name }) => name))].join(", ");
    const act = (action: string) => incidents.change(`POST incidents/${encodeURIComponent(id)}/${action}`);
    // A signed-in adult's request is its own approval, so a guarded one is confirmed first.
    const guarded = devices.flatMap(({ device, name, command, params = {} }) =>
      command && house.devices.get(device)?.risks[command] !== "routine"
        ? t.command({ command, params }, name)
        : [],
    );
    const retry = () =>
      (guarded.length === 0 || confirm(say("panel.alerts.retry_sure", { asked: guarded.join(", ") }))) &&
      act("retry");
    const heading = [important && say("panel.alerts.important"), t.moment(since)].filter(Boolean).join(" · ");
    return html`<li>
      <div class="row">${lines(names, html`${heading}${devices.map((one) => html`<br />${phraseFailure(one, t)}`)}`)}</div>
      <div class="controls">
        ${rowButton(say("alert.retry"), names, retry, "primary")}
        ${rowButton(say("alert.dismiss"), names, () => act("dismiss"))}
      </div>
    </li>`;
  }

  function chosen({ devices }: Importance): TemplateResult {
    const picked = field.device()?.id;
    const boxes = devices.map(
      ({ device, name, important }) =>
        html`<label><input type="checkbox" .checked=${live(important)} @change=${() => choose(device, !important)} />${name}</label>`,
    );
    return html`<div class="controls"><span class="choices">${boxes}</span></div>
      <div class="controls fields">
        ${field.render()}
        <button class="button small" ?disabled=${!picked} @click=${() => choose(picked ?? "", true)}>${say("panel.alerts.add")}</button>
      </div>`;
  }

  const suggested = ({ device, name, reason }: Importance["suggestions"][number]) =>
    html`<li>
      <div class="row">${lines(name, say(`panel.alerts.reason.${reason}`))}</div>
      <div class="controls">
        ${rowButton(say("panel.alerts.add"), name, () => choose(device, true))}
        ${rowButton(say("panel.alerts.decline"), name, () => choose(device, false))}
      </div>
    </li>`;

  return {
    heard: ({ type }) => type === "incidents" && incidents.reload(),
    render() {
      const suggestions = importance?.value?.suggestions ?? [];
      const open = incidents.show((all) =>
        all.length > 0 ? html`<ul>${all.map(incidentRow)}</ul>` : empty(ICONS.calm, say("panel.alerts.none")),
      );
      return html`<div class="narrow stack">
        ${section(screen, "panel.alerts.open_title", open)}
        ${importance ? section(screen, "panel.alerts.devices_title", importance.show(chosen)) : nothing}
        ${suggestions.length > 0 ? section(screen, "panel.alerts.suggestions_title", html`<ul>${suggestions.map(suggested)}</ul>`) : nothing}
      </div>`;
    },
  };
}
