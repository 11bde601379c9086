/** The few commands of a device that are worth a tap. Everything else is for the API. */

import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { DeviceView } from "../../model/device-view.ts";
import type { Screen } from "../screen.ts";
import { once } from "./actions.ts";
import { openFilePicker } from "./dom.ts";
import { CONTROL_ICONS, icon } from "./icons.ts";
import { brightnessOf, colorOf, dims, isOffline } from "./look.ts";
import { tap } from "./tap.ts";

/** By kind, and by state where that matters. A kind that is not here gets a switch, if it turns on and off. */
const BUTTONS: Readonly<Record<string, readonly string[]>> = {
  cover: ["open_cover", "stop_cover", "close_cover"],
  valve: ["open_valve", "close_valve"],
  "lock locked": ["unlock"],
  "lock unlocked": ["lock"],
  lock: ["unlock", "lock"],
  "alarm_control_panel disarmed": ["alarm_arm_away"],
  alarm_control_panel: ["alarm_disarm"],
  "vacuum docked": ["start"],
  vacuum: ["return_to_base"],
  "media_player playing": ["media_play_pause"],
  "media_player buffering": ["media_stop"],
  "media_player paused": ["media_play_pause"],
  button: ["press"],
  input_button: ["press"],
  scene: ["turn_on"],
  script: ["turn_on"],
};

/** The code is taken out of its field as it is used, so that it does not stay on a wall tablet. */
function codeNear(button: EventTarget | null): string | undefined {
  const field = (button as HTMLElement).parentElement?.querySelector("input");
  const code = field?.value;
  if (field) field.value = "";
  return code;
}

function buttons(screen: Screen, device: DeviceView, commands: readonly string[]): TemplateResult {
  const { t } = screen;
  const code = device.reading?.value.code_format
    ? html`<input class="code" type="password" autocomplete="off" aria-label=${t.say("ui.code")} placeholder=${t.say("ui.code")} />`
    : nothing;
  return html`${code}${commands.map((command) => {
    const word = t.has(`ui.control.${command}`) && t.say(`ui.control.${command}`);
    const label = word ? `${word}: ${device.name}` : t.command({ command, params: {} }, device.name);
    // Two words, or one beside a code, would leave a phone no room for the name.
    const isIcon = !word || ((commands.length > 1 || code !== nothing) && command in CONTROL_ICONS);
    return html`<button class="button small" aria-label=${label} title=${label}
      ?disabled=${isOffline(device)} @click=${once((event) => tap(screen, device.id, command, { code: codeNear(event.currentTarget) }))}>${isIcon ? icon(CONTROL_ICONS[command]) : word}</button>`;
  })}`;
}

function thermostat(screen: Screen, device: DeviceView, target: number): TemplateResult {
  const step = Number(device.reading?.value.target_temp_step ?? 0.5);
  const button = (name: string, temperature: number) =>
    html`<button class="button small" aria-label=${screen.t.command({ command: "set_temperature", params: { temperature } }, device.name)}
      ?disabled=${isOffline(device)} @click=${once(() => tap(screen, device.id, "set_temperature", { params: { temperature } }), String(temperature))}>${icon(CONTROL_ICONS[name])}</button>`;
  const round = (number: number) => Number(number.toFixed(2));
  return html`${button("less", round(target - step))}<span class="name">${screen.t.number(target)}°</span>${button("more", round(target + step))}`;
}

function printer(screen: Screen, device: DeviceView): TemplateResult {
  if (device.reading?.value.own_jobs) return buttons(screen, device, ["cancel_job"]);
  const label = screen.t.say("ui.control.print");
  function print({ target }: Event): void {
    const field = target as HTMLInputElement;
    const file = field.files?.[0];
    if (file) void tap(screen, device.id, "print", { file });
    field.value = "";
  }
  return html`<button class="button small" aria-label="${label} ${device.name}" ?disabled=${isOffline(device)} @click=${openFilePicker}>${label}</button>
    <input type="file" hidden accept=".pdf,.txt,image/jpeg,image/png" @change=${print} />`;
}

/** It shows the reading and never the wish: it moves when the device is seen to. */
function toggle(screen: Screen, device: DeviceView): TemplateResult {
  const on = !["off", "unavailable", "unknown", undefined].includes(device.reading?.value.state);
  return html`<button class="switch" role="switch" aria-checked=${on} aria-label=${device.name}
    ?disabled=${isOffline(device)} @click=${once(() => tap(screen, device.id, on ? "turn_off" : "turn_on"))}></button>`;
}

const mayCommand = ({ house }: Screen, { confirmed }: DeviceView) => confirmed && house.me?.role !== "guest";

export function controlsOf(screen: Screen, device: DeviceView): TemplateResult | typeof nothing {
  if (!mayCommand(screen, device)) return nothing;
  const { kind, commands, reading } = device;
  const wanted = (BUTTONS[`${kind} ${reading?.value.state}`] ?? BUTTONS[kind])?.filter((one) =>
    commands.includes(one),
  );
  const target = reading?.value.temperature;
  if (commands.includes("print")) return printer(screen, device);
  if (wanted) return buttons(screen, device, wanted);
  if (commands.includes("set_temperature") && typeof target === "number")
    return thermostat(screen, device, target);
  return commands.includes("turn_off") ? toggle(screen, device) : nothing;
}

/** For a lamp's brightness, or a player's volume. A lamp that is off keeps it, so that the rows below stay put. */
export function dimmerOf(screen: Screen, device: DeviceView): TemplateResult | typeof nothing {
  const volume = device.commands.includes("volume_set") ? device.reading?.value.volume_level : undefined;
  const isVolume = typeof volume === "number";
  const percent = isVolume
    ? Math.round(volume * 100)
    : (brightnessOf(device) ?? (dims(device) ? 1 : undefined));
  const set = (to: number) =>
    isVolume
      ? tap(screen, device.id, "volume_set", { params: { volume_level: to / 100 } })
      : tap(screen, device.id, "turn_on", { params: { brightness_pct: to } });
  if (!mayCommand(screen, device) || percent === undefined) return nothing;
  const paint = (slider: HTMLInputElement) =>
    slider.style.setProperty("--level", String((slider.valueAsNumber - 1) / 99));
  // While it is held, or its command is under way, it stays where it was put. Otherwise it shows the reading.
  const follow = (slider?: Element) => {
    if (!(slider instanceof HTMLInputElement) || slider.matches(":active") || device.queue_length > 0) return;
    slider.value = String(percent);
    paint(slider);
  };
  const sliderOf = ({ target }: Event) => target as HTMLInputElement;
  return html`<div class="controls" style="--tone: ${colorOf(device)}">
    <input class="dimmer" type="range" min="1" max="100" aria-label="${device.name}: ${screen.t.word("attribute", isVolume ? "volume_level" : "brightness")}" ?disabled=${isOffline(device)} ${ref(follow)}
      @input=${(event: Event) => paint(sliderOf(event))}
      @change=${(event: Event) => set(sliderOf(event).valueAsNumber)} />
  </div>`;
}
