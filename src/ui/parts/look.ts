/** How a device's reading is coloured, as Home Assistant's tile would. */
import type { DeviceView } from "../../model/device-view.ts";

export const STATELESS = ["button", "input_button", "scene"];
const IDLE = ["off", "closed", "idle", "standby", "docked", "disarmed", "unknown", "unavailable"];
/** A lamp's own colour is used unless it is so near white that it would vanish on a white card. */
const LEAST_SATURATION = 20;

const asName = (text: string) => text.replace(/\W/g, "");

export const isOffline = ({ reading }: DeviceView): boolean => reading?.value.state === "unavailable";

export function colorOf({ kind, reading, commands }: DeviceView): string {
  const state = reading?.value.state ?? "unknown";
  const activity = IDLE.includes(state) ? "inactive" : "active";
  const [hue = 0, saturation = 0] = [reading?.value.hs_color].flat().map(Number);
  if (state === "on" && saturation >= LEAST_SATURATION)
    return `hsl(${hue} 100% ${100 - Math.max(saturation, 60) / 2}%)`;
  const isPlain = STATELESS.includes(kind) || (commands.length === 0 && state !== "on");
  if (activity === "active" && isPlain) return "var(--state-icon-color)";
  const prefix = `--state-${asName(kind)}`;
  return `var(${prefix}-${asName(state)}-color, var(${prefix}-${activity}-color, var(--state-${activity}-color)))`;
}

export const dims = ({ kind, reading }: DeviceView): boolean =>
  kind === "light" && [reading?.value.supported_color_modes ?? []].flat().some((mode) => mode !== "onoff");

/** In percent, for a light that is on and dims. */
export function brightnessOf({ kind, reading }: DeviceView): number | undefined {
  const brightness = kind === "light" && reading?.value.state === "on" && reading.value.brightness;
  return typeof brightness === "number" ? Math.max(1, Math.round(brightness / 2.55)) : undefined;
}
