/**
 * What a thermostat shows when it is asked for a temperature. Home Assistant converts to the thermostat's unit and back,
 * and shows neither that unit nor its own rounding. The step that it shows is in the thermostat's unit.
 */
import type { Json } from "../lib/json.ts";
import { amountOf } from "./amounts.ts";
import type { Value } from "./device.ts";

export const TEMPERATURE_TRAITS = ["temperature_unit", "target_temp_step", "max_temp"];

const CELSIUS_STEPS = [0.5, 1];
const PRECISIONS = [0.1, 0.5, 1];
/** For a Home Assistant that does not show the house's unit: no room's thermostat goes this high in °C. */
const FAHRENHEIT_FROM = 70;

const toCelsius = (degrees: number) => (degrees - 32) / 1.8;
const toFahrenheit = (degrees: number) => degrees * 1.8 + 32;

/** A half may be rounded either way. */
const rounded = (degrees: number, step: number) =>
  [-1e-6, 1e-6].map((dust) => Math.round(degrees / step + dust) * step);

const cutOff = (degrees: number, step: number) => [Math.floor(degrees / step + 1e-6) * step];

/** `now` is what it shows before the command. */
export function shownTemperatures(asked: number, now: Json | undefined, value: Value): number[] {
  const isFahrenheit = value.temperature_unit
    ? value.temperature_unit === "°F"
    : Number(value.max_temp) > FAHRENHEIT_FROM;
  const [toOther, back] = isFahrenheit ? [toCelsius, toFahrenheit] : [toFahrenheit, toCelsius];
  const stated = amountOf("target_temp_step", value);
  const step = stated || 0.5;
  // Many integrations state the step that suits the house, whatever the thermostat keeps.
  const otherSteps = isFahrenheit ? [step, ...CELSIUS_STEPS] : [1];
  // A thermostat that takes halves is not shown in whole degrees, unless the house is in °F.
  const precisions = PRECISIONS.filter((one) => isFahrenheit || one <= step);

  function shownBy(keep: typeof rounded): number[] {
    const kept = [...keep(asked, step), ...otherSteps.flatMap((one) => keep(toOther(asked), one).map(back))];
    const shown = kept.flatMap((degrees) => precisions.flatMap((one) => rounded(degrees, one)));
    return [...kept, ...shown].map((degrees) => Number(degrees.toFixed(2)));
  }
  // Few thermostats cut off the fraction, or keep whole degrees unannounced. That excuses none that has not changed.
  const rare = [...shownBy(cutOff), ...(!stated && Number.isInteger(now) ? rounded(asked, 1) : [])];
  return [...new Set([...shownBy(rounded), ...rare.filter((degrees) => degrees !== now)])];
}
