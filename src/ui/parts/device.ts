import { html, nothing, type TemplateResult } from "lit";
import type { DeviceView } from "../../model/device-view.ts";
import type { Screen } from "../screen.ts";
import { controlsOf } from "./controls.ts";
import { icon, OUTCOME_ICONS } from "./icons.ts";
import { brightnessOf, colorOf, STATELESS } from "./look.ts";
import { type Outcome, outcomeFor } from "./tap.ts";

const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const deviceBadge = (screen: Screen, device: DeviceView): TemplateResult =>
  html`<span class="badge" style="--tone: ${colorOf(device)}">${screen.lookOf(device).icon}</span>`;

/** The reading and its age. One that the hub did not see for itself says so. */
export function readingLine(screen: Screen, device: DeviceView): string {
  const { t } = screen;
  const { reading } = device;
  if (device.kind === "service") return t.say("ui.no_driver");
  if (!device.confirmed) return t.say("ui.unconfirmed");
  if (!reading || reading.value.state === "unknown") return t.say("ui.no_reading");
  const { state, unit_of_measurement: unit } = reading.value;
  const own =
    STATELESS.includes(device.kind) && Date.parse(state)
      ? t.moment(state)
      : sentence(`${t.word("state", state)} ${unit ?? ""}`.trim());
  const age = reading.provenance === "attested" ? screen.ago(reading.at) : t.say("ui.believed");
  const level = brightnessOf(device) ?? (state === "open" ? reading.value.current_position : undefined);
  const { supplies = [] } = reading.value as { supplies?: { name: string; low: boolean }[] };
  const low = device.kind === "printer" && supplies.find((one) => one.low);
  const warning = low && t.say("ui.low", { supply: low.name });
  return [screen.lookOf(device).state ?? own, level && `${level}%`, warning, age].filter(Boolean).join(" · ");
}

const outcomeLine = ({ tone, state, short, message }: Outcome): TemplateResult =>
  html`<span class="outcome detail ${tone}" data-outcome=${state} title=${message}>${icon(OUTCOME_ICONS[state])}<span class="detail">${short}</span></span>`;

interface RowOptions {
  /** Where its name leads. Without one, it asks "why?". */
  readonly href?: string;
  /** In place of the device's own. */
  readonly name?: string;
  /** It goes between the name and the controls. */
  readonly more?: unknown;
}

/** It is as high with an outcome as without, so that no tap moves the rows below. */
export function deviceRow(screen: Screen, device: DeviceView, options: RowOptions = {}): TemplateResult {
  const { href, name, more } = options;
  const outcome = outcomeFor(screen, device);
  const { why } = screen;
  const ask = () => (outcome?.receipt ? why.showReceipt(outcome.receipt.id) : why.showDevice(device.id));
  const inside = html`${deviceBadge(screen, device)}
    <span class="lines">
      <span class="name">${name || device.name}</span>
      <span class="detail">${readingLine(screen, device)}</span>
      ${outcome ? outcomeLine(outcome) : nothing}
    </span>`;
  return html`<div class="device" data-device=${device.id}>
    ${
      href
        ? html`<a class="row" href=${href}>${inside}</a>`
        : html`<button class="row" aria-haspopup="dialog" title=${screen.t.say("ui.why.title")} @click=${ask}>${inside}</button>`
    }
    ${more}
    <span class="actions" style="--tone: ${colorOf(device)}">${controlsOf(screen, device)}</span>
  </div>`;
}
