import { clamp, hsOf, kelvinToRgb, type Point, xyOf, xyToHs, xyToKelvin } from "../../../lib/color.ts";
import { isRecord, type Json, own, type Params } from "../../../lib/json.ts";
import { rgbOf } from "../../../model/expected-color.ts";
import type { Control } from "../messages.ts";
import { asNumber, at, type Codec, either, named, setting, wordFor } from "./part.ts";

const FULL = 254;
const TRANSITION = 32;
const USUAL_MIREDS = { min: 153, max: 500 };

/** Mireds to kelvin, and back. */
const inverse = (value: number | undefined) => (value && value >= 1 ? Math.round(1e6 / value) : undefined);

function pairIn(color: Json | undefined, first: string, second: string): Point | undefined {
  const [a, b] = isRecord(color) ? [asNumber(color[first]), asNumber(color[second])] : [];
  return a === undefined || b === undefined ? undefined : [a, b];
}

export function light({ features, endpoint }: Control): Codec | undefined {
  const power = named(features, "state");
  if (!power) return undefined;
  const level = named(features, "brightness");
  const warmth = named(features, "color_temp");
  const [leastMireds, mostMireds] = [
    warmth?.value_min || USUAL_MIREDS.min,
    warmth?.value_max || USUAL_MIREDS.max,
  ];
  // The one that is listed first is the one that the lamp is better at.
  const color = named(features, "color_xy", "color_hs");
  const space = color?.name.slice("color_".length);
  const modeProperty = endpoint ? `color_mode_${endpoint}` : "color_mode";
  const modes = [warmth?.name, space].flatMap((mode) => mode ?? []);

  function colorIn(state: Params) {
    const mode = own(state, modeProperty);
    // The cache keeps the values of the modes that the lamp is not in.
    const kelvin =
      !color || !mode || mode === "color_temp" ? inverse(asNumber(at(state, warmth))) : undefined;
    if (mode === "color_temp") return { color_temp_kelvin: kelvin };
    const xy = pairIn(at(state, color), "x", "y");
    const hs = pairIn(at(state, color), "hue", "saturation");
    const fromXy = xy && xyToHs(xy);
    return {
      color_temp_kelvin: kelvin,
      hs_color: (mode ?? space) === "hs" ? (hs ?? fromXy) : (fromXy ?? hs),
    };
  }

  /** Converts a colour or a colour temperature to the one that the lamp has. */
  function tintFor(params: Params) {
    const kelvin = asNumber(params.color_temp_kelvin);
    if (kelvin && warmth) return setting(warmth, inverse(kelvin));
    const rgb = kelvin ? kelvinToRgb(kelvin) : rgbOf(params);
    if (!rgb) return {};
    const [[hue, saturation], [x, y]] = [hsOf(rgb), xyOf(rgb)];
    if (color) return setting(color, space === "hs" ? { hue, saturation } : { x, y });
    return setting(warmth, clamp(inverse(xyToKelvin([x, y])) ?? mostMireds, leastMireds, mostMireds));
  }

  return {
    traits: {
      supported_color_modes: modes.length > 0 ? modes : [level ? "brightness" : "onoff"],
      supported_features: level ? TRANSITION : 0,
      min_color_temp_kelvin: warmth && inverse(mostMireds),
      max_color_temp_kelvin: warmth && inverse(leastMireds),
    },
    shows: [power, level, warmth, color],
    also: [modeProperty],
    decode(state) {
      const lit = either(state, power);
      if (lit !== "on") return { state: lit };
      const shown = asNumber(at(state, level));
      const brightness = shown && Math.max(0, Math.min(255, Math.round((shown * 255) / FULL)));
      return { state: lit, brightness, ...colorIn(state) };
    },
    encode({ command, params }) {
      if (command !== "turn_on" && command !== "turn_off") return undefined;
      const brightness = asNumber(params.brightness);
      return {
        ...setting(power, wordFor(power, command === "turn_on")),
        ...setting(level, brightness && Math.max(1, Math.round((brightness * FULL) / 255))),
        ...tintFor(params),
        transition: level && params.transition,
      };
    },
  };
}
