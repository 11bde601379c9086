import { html, nothing, type TemplateResult } from "lit";
import type { DeviceView } from "../../model/device-view.ts";
import type { Screen } from "../screen.ts";
import { controlsOf } from "./controls.ts";
import { brightnessOf, colorOf, STATELESS } from "./look.ts";

const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const deviceBadge = (screen: Screen, device: DeviceView): TemplateResult =>
  html`<span class="badge" style="--tone: ${colorOf(device)}">${screen.lookOf(device).icon}</span>`;

/** The reading and its age. One that the hub did not see for itself says so. */
export function readingLine(screen: Screen, device: DeviceView): string {
  const { t } = screen;
  const { reading, queue_length } = device;
  if (device.kind === "service") return t.say("ui.no_driver");
  if (!device.confirmed) return t.say("ui.unconfirmed");
  if (!reading || reading.value.state === "unknown") return t.say("ui.no_reading");
  const { state, unit_of_measurement: unit } = reading.value;
  const own =
    STATELESS.includes(device.kind) && Date.parse(state)
      ? t.moment(state)
      : sentence(`${t.word("state", state)} ${unit ?? ""}`.trim());
  const age =
    queue_length > 0
      ? t.say("ui.outcome.started")
      : reading.provenance === "attested"
        ? screen.ago(reading.at)
        : t.say("ui.believed");
  const level = brightnessOf(device) ?? (state === "open" ? reading.value.current_position : undefined);
  const { supplies = [] } = reading.value as { supplies?: { name: string; low: boolean }[] };
  const low = device.kind === "printer" && supplies.find((one) => one.low);
  const warning = low && t.say("ui.low", { supply: low.name });
  return [screen.lookOf(device).state ?? own, level && `${level}%`, warning, age].filter(Boolean).join(" · ");
}

/** A click on its name asks "why?". `more` goes between the name and the controls. */
export const deviceRow = (
  screen: Screen,
  device: DeviceView,
  more: TemplateResult | typeof nothing = nothing,
): TemplateResult =>
  html`<div class="device" data-device=${device.id}>
    <button class="row" aria-haspopup="dialog" title=${screen.t.say("ui.why.title")} @click=${() => screen.why.showDevice(device.id)}>
      ${deviceBadge(screen, device)}
      <span class="lines"><span class="name">${device.name}</span><span class="detail">${readingLine(screen, device)}</span></span>
    </button>
    ${more}
    <span class="actions" style="--tone: ${colorOf(device)}">${controlsOf(screen, device)}</span>
  </div>`;
