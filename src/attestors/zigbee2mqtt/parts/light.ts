import { isRecord, type Json, own, type Params } from "../../../lib/json.ts";
import type { Control } from "../messages.ts";
import { hsToXy, type Pair, rgbToHs, xyToHs } from "./color.ts";
import { asNumber, at, type Codec, either, named, setting, wordFor } from "./part.ts";

const FULL = 254;
const TRANSITION = 32;
const USUAL_MIREDS = { min: 153, max: 500 };

/** Mireds to kelvin, and back. */
const inverse = (value: number | undefined) => (value && value >= 1 ? Math.round(1e6 / value) : undefined);

function pairIn(color: Json | undefined, first: string, second: string): Pair | undefined {
  const [a, b] = isRecord(color) ? [asNumber(color[first]), asNumber(color[second])] : [];
  return a === undefined || b === undefined ? undefined : [a, b];
}

function wantedColor({ hs_color, rgb_color }: Params): Pair | undefined {
  const given = hs_color ?? rgb_color;
  if (!Array.isArray(given)) return undefined;
  const [a = 0, b = 0, c] = given.map(Number);
  return c === undefined ? [a, b] : rgbToHs([a, b, c]);
}

export function light({ features, endpoint }: Control): Codec | undefined {
  const power = named(features, "state");
  if (!power) return undefined;
  const level = named(features, "brightness");
  const warmth = named(features, "color_temp");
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

  function colorFor(hs: Pair): Json {
    const [x, y] = hsToXy(hs);
    return space === "hs" ? { hue: hs[0], saturation: hs[1] } : { x, y };
  }

  return {
    traits: {
      supported_color_modes: modes.length > 0 ? modes : [level ? "brightness" : "onoff"],
      supported_features: level ? TRANSITION : 0,
      min_color_temp_kelvin: warmth && inverse(warmth.value_max || USUAL_MIREDS.max),
      max_color_temp_kelvin: warmth && inverse(warmth.value_min || USUAL_MIREDS.min),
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
      const hs = wantedColor(params);
      return {
        ...setting(power, wordFor(power, command === "turn_on")),
        ...setting(level, brightness && Math.max(1, Math.round((brightness * FULL) / 255))),
        ...setting(warmth, inverse(asNumber(params.color_temp_kelvin))),
        ...setting(color, hs && colorFor(hs)),
        transition: level && params.transition,
      };
    },
  };
}
