/**
 * What a thermostat shows when it is asked for a temperature. Home Assistant converts to the thermostat's unit and back,
 * and shows neither that unit nor its own rounding. The step that it shows is in the thermostat's unit.
 */
import type { Value } from "./device.ts";
import { amountOf } from "./profile.ts";

export const TEMPERATURE_TRAITS = ["temperature_unit", "target_temp_step", "max_temp"];

const USUAL_STEPS = [0.5, 1];
const PRECISIONS = [0.1, 0.5, 1];
/** For a Home Assistant that does not show the house's unit: no room's thermostat goes this high in °C. */
const FAHRENHEIT_FROM = 70;

const same = (degrees: number) => degrees;
const toCelsius = (degrees: number) => (degrees - 32) / 1.8;
const toFahrenheit = (degrees: number) => degrees * 1.8 + 32;

/** A half may be rounded either way. */
const rounded = (degrees: number, step: number) =>
  [-1e-6, 1e-6].map((dust) => Math.round(degrees / step + dust) * step);

export function shownTemperatures(asked: number, value: Value): number[] {
  const isFahrenheit = value.temperature_unit
    ? value.temperature_unit === "°F"
    : Number(value.max_temp) > FAHRENHEIT_FROM;
  const [toOther, back] = isFahrenheit ? [toCelsius, toFahrenheit] : [toFahrenheit, toCelsius];
  const step = amountOf("target_temp_step", value);
  const keptIn = (to: typeof same, from: typeof same, steps: readonly number[]) =>
    steps.flatMap((one) => [...rounded(to(asked), one), Math.floor(to(asked) / one + 1e-6) * one].map(from));
  // Many integrations state the step that suits the house, whatever the thermostat keeps.
  const kept = [
    ...keptIn(same, same, [step ?? 0.5]),
    ...keptIn(toOther, back, isFahrenheit ? [step ?? 1, ...USUAL_STEPS] : [1]),
  ];
  // A thermostat that takes halves is not shown in whole degrees, unless the house is in °F.
  const precisions = PRECISIONS.filter((one) => isFahrenheit || one <= (step ?? 0.5));
  const shown = kept.flatMap((degrees) => precisions.flatMap((one) => rounded(degrees, one)));
  return [...new Set([...kept, ...shown].map((degrees) => Number(degrees.toFixed(2))))];
}
