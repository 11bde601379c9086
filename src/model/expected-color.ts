/** What a lamp shows when it is asked for a colour. Home Assistant converts that to a mode that the lamp has. */
import {
  between,
  clamp,
  distance,
  hsToRgb,
  intoGamut,
  kelvinToRgb,
  onWheel,
  type Point,
  type Rgb,
  rgbToHs,
  rgbToXy,
  withWhites,
  xyToKelvin,
  xyToRgb,
} from "../lib/color.ts";
import { rgbOfName } from "../lib/color-names.ts";
import { isEmpty, type Params } from "../lib/json.ts";
import { amountOf } from "./amounts.ts";
import type { Value } from "./device.ts";
import type { Want } from "./plan.ts";

/** On the colour wheel: what conversions lose, and how far a lamp's own arithmetic may be off. */
const TOLERANCE = 5;
const MARGIN = 10;
/** Lamps keep whole mireds, and some keep steps of 100 K or more. */
const MIRED_TOLERANCE = 2;
const MIRED_MARGIN = 10;
/** A colour that is more saturated than this is no white, although the warmest whites look like it. */
const WHITE_SATURATION = 70;

const COLOR_MODES = ["hs", "xy", "rgb", "rgbw", "rgbww"];
/** Home Assistant's default range, and the usual one of white LEDs. */
const DEFAULT_KELVINS: Point = [2000, 6535];
const USUAL_KELVINS: Point = [2700, 6500];

/** Home Assistant does not show a lamp's gamut. These are Hue's A, B and C, and sRGB; others lie between them. */
// biome-ignore format: One triangle a line.
const GAMUTS: readonly (readonly Point[])[] = [
  [[0.704, 0.296], [0.2151, 0.7106], [0.138, 0.08]],
  [[0.675, 0.322], [0.409, 0.518], [0.167, 0.04]],
  [[0.6915, 0.3083], [0.17, 0.7], [0.1532, 0.0475]],
  [[0.64, 0.33], [0.3, 0.6], [0.15, 0.06]],
];

/** The attributes that this depends on. */
export const COLOR_TRAITS = ["supported_color_modes", "min_color_temp_kelvin", "max_color_temp_kelvin"];

function pointOf(rgb: Rgb): Point {
  const [x, y] = onWheel(rgbToHs(rgb));
  return [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
}

export function rgbOf(params: Params, kelvins = DEFAULT_KELVINS): Rgb | undefined {
  const { hs_color: hs, xy_color: xy, rgb_color: rgb, color_name: name } = params;
  const channels = params.rgbw_color ?? params.rgbww_color;
  if (Array.isArray(hs)) return hsToRgb(hs.map(Number));
  if (Array.isArray(xy)) return xyToRgb(xy.map(Number));
  if (Array.isArray(rgb)) return rgb.map(Number);
  if (Array.isArray(channels)) return withWhites(channels.map(Number), kelvins);
  return typeof name === "string" ? rgbOfName(name) : undefined;
}

const askedXy = ({ xy_color: xy }: Params, rgb: Rgb): Point =>
  Array.isArray(xy) ? [Number(xy[0]), Number(xy[1])] : rgbToXy(rgb);

const WHITES = Array.from({ length: 80 }, (_, step) => pointOf(kelvinToRgb(2000 + 100 * step)));

function isWhite(rgb: Rgb): boolean {
  const point = pointOf(rgb);
  return Math.hypot(...point) <= WHITE_SATURATION && WHITES.some((one) => distance(one, point) <= MARGIN);
}

function hueWant(rgb: Rgb, others: readonly Rgb[], mayBeWhite: boolean): Want {
  const point = pointOf(rgb);
  const loose = [point];
  for (const other of others.map(pointOf))
    if (loose.every((one) => distance(one, other) > 2)) loose.push(other);
  return {
    key: "hs_color",
    test: "color",
    point,
    tolerance: TOLERANCE,
    loose,
    margin: MARGIN,
    colored: !mayBeWhite,
  };
}

function kelvinWant(asked: number, [warmest, coldest]: Point): Want {
  const is = Math.round(clamp(asked, warmest, coldest));
  // Some lamps show a value past the limit that they state.
  const around = (mireds: number, kelvins: number): Point => [
    is <= warmest ? 0 : Math.floor(Math.min(is - kelvins, 1e6 / (1e6 / is + mireds))),
    is >= coldest ? 1e6 : Math.ceil(Math.max(is + kelvins, 1e6 / (1e6 / is - mireds))),
  ];
  const [min, max] = around(MIRED_TOLERANCE, 0);
  const loose = [around(MIRED_MARGIN, 100)];
  return { key: "color_temp_kelvin", test: "near", is, min, max, optional: false, loose };
}

/** For a colour that the lamp has no way to show. */
const BEYOND: Want = { key: "color_mode", test: "unseen" };

export function colorWants(params: Params, value: Value): Want[] {
  if (isEmpty(params)) return [];
  const modes = [value.supported_color_modes].flat();
  const has = (...some: string[]) => some.some((mode) => modes.includes(mode));
  const kelvins: Point = [
    amountOf("min_color_temp_kelvin", value) ?? DEFAULT_KELVINS[0],
    amountOf("max_color_temp_kelvin", value) ?? DEFAULT_KELVINS[1],
  ];
  const { color_temp_kelvin: kelvin, white } = params;
  if (white !== undefined)
    return has("white") ? [{ key: "color_mode", test: "one_of", values: ["white"] }] : [];

  if (typeof kelvin === "number") {
    const limited = has("rgbww") ? [kelvins, USUAL_KELVINS].map((range) => clamp(kelvin, ...range)) : [];
    const mixed = hueWant(kelvinToRgb(kelvin), limited.map(kelvinToRgb), true);
    if (!has("color_temp")) return has(...COLOR_MODES) ? [mixed] : [];
    // Some lamps report a white as a colour.
    const inColorMode: Want = { key: "color_temp_kelvin", test: "one_of", values: [null] };
    return [{ ...kelvinWant(kelvin, kelvins), or: [inColorMode, mixed] }];
  }

  const rgb = rgbOf(params, kelvins);
  if (!rgb) return [];
  const xy = askedXy(params, rgb);
  if (!has(...COLOR_MODES)) {
    const converted = has("color_temp") ? [kelvinWant(xyToKelvin(xy), kelvins)] : [];
    return isWhite(rgb) ? converted : [...converted, BEYOND];
  }
  // A lamp that takes hue and saturation clips the colour at its full brightness, where its xy differs.
  const sent = has("hs") ? [xy, rgbToXy(hsToRgb(rgbToHs(rgb)))] : has("xy") ? [xy] : [];
  const clipped = sent.flatMap((from) =>
    GAMUTS.flatMap((gamut) =>
      [1, 0.75, 0.5, 0.25].map((share) => xyToRgb(between(from, intoGamut(from, gamut), share))),
    ),
  );
  return [hueWant(rgb, [...clipped, rgbOf(params, USUAL_KELVINS) ?? rgb], isWhite(rgb))];
}

export const isBeyondLamp = (params: Params, value: Value): boolean =>
  colorWants(params, value).includes(BEYOND);
