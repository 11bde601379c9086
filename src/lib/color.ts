/** Colour conversions. They use the constants that Home Assistant does, since its results are compared with theirs. */

export type Point = readonly [x: number, y: number];
export type Rgb = readonly number[];

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** The point that lies this share of the way from `a` to `b`. */
export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

const times = (matrix: readonly Rgb[], vector: Rgb) =>
  matrix.map((row) => row.reduce((sum, factor, index) => sum + factor * (vector[index] ?? 0), 0));

/** Hue and saturation as a point on a wheel of radius 100, where near colours are near each other. */
export function onWheel([hue = 0, saturation = 0]: readonly number[]): Point {
  const angle = (hue * Math.PI) / 180;
  return [saturation * Math.cos(angle), saturation * Math.sin(angle)];
}

export function rgbToHs([r = 0, g = 0, b = 0]: Rgb): number[] {
  const top = Math.max(r, g, b);
  const span = top - Math.min(r, g, b);
  if (span === 0) return [0, 0];
  const sixths = top === r ? (g - b) / span : top === g ? 2 + (b - r) / span : 4 + (r - g) / span;
  return [(60 * sixths + 360) % 360, (100 * span) / top];
}

export function hsToRgb([hue = 0, saturation = 0]: readonly number[]): Rgb {
  return [5, 3, 1].map((offset) => {
    const sixths = (offset + hue / 60) % 6;
    return 255 * (1 - (saturation / 100) * clamp(Math.min(sixths, 4 - sixths), 0, 1));
  });
}

const RGB_TO_XYZ = [
  [0.664511, 0.154324, 0.162028],
  [0.283881, 0.668433, 0.047685],
  [0.000088, 0.07231, 0.986039],
];
const XYZ_TO_RGB = [
  [1.656492, -0.354851, -0.255038],
  [-0.707196, 1.655397, 0.036152],
  [0.051713, -0.121364, 1.01153],
];

export function rgbToXy(rgb: Rgb): Point {
  const linear = rgb.map((one) => (one > 10.3 ? ((one / 255 + 0.055) / 1.055) ** 2.4 : one / 255 / 12.92));
  const [x = 0, y = 0, z = 0] = times(RGB_TO_XYZ, linear);
  const sum = x + y + z || 1;
  return [x / sum, y / sum];
}

function xyToLinear([x = 0, given = 0]: readonly number[]): Rgb {
  const y = Math.max(given, 1e-11);
  return times(XYZ_TO_RGB, [x / y, 1, (1 - x - y) / y]);
}

const withGamma = (one: number) =>
  255 * Math.max(0, one <= 0.0031308 ? 12.92 * one : 1.055 * one ** (1 / 2.4) - 0.055);

/** Only the ratio of the channels counts, so they may exceed 255. */
export const xyToRgb = (xy: readonly number[]): Rgb => xyToLinear(xy).map(withGamma);

/** Tanner Helland's fit to the colour of a black body. */
export function kelvinToRgb(kelvin: number): Rgb {
  const t = clamp(kelvin, 1000, 40_000) / 100;
  const red = t <= 66 ? 255 : 329.698727446 * (t - 60) ** -0.1332047592;
  const green =
    t <= 66 ? 99.4708025861 * Math.log(t) - 161.1195681661 : 288.1221695283 * (t - 60) ** -0.0755148492;
  const blue = t >= 66 ? 255 : t <= 19 ? 0 : 138.5177312231 * Math.log(t - 10) - 305.0447927307;
  return [red, green, blue].map((one) => clamp(one, 0, 255));
}

/** McCamy's approximation. */
export function xyToKelvin([x, y]: Point): number {
  const n = (x - 0.332) / (0.1858 - y || 1e-9);
  return 437 * n ** 3 + 3601 * n ** 2 + 6861 * n + 5517;
}

/** The colour of red, green and blue beside one white channel, or a cold and a warm one that span these kelvins. */
export function withWhites(channels: Rgb, [warmest, coldest]: Point): Rgb {
  const [cold = 0, warm] = channels.slice(3);
  const share = (warm ?? 0) / (cold + (warm ?? 0) || 1);
  const white =
    warm === undefined ? [255, 255, 255] : kelvinToRgb(1 / ((1 - share) / coldest + share / warmest));
  return white.map((one, index) => (channels[index] ?? 0) + (one * Math.max(cold, warm ?? 0)) / 255);
}

/** The nearest colour that a lamp with these red, green and blue corners can show. */
export function intoGamut(color: Point, corners: readonly Point[]): Point {
  const edges = corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    const [dx, dy, x, y] = [to[0] - from[0], to[1] - from[1], color[0] - from[0], color[1] - from[1]];
    const share = clamp((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1);
    return { isInside: dx * y >= dy * x, nearest: between(from, to, share) };
  });
  if (edges.every(({ isInside }) => isInside)) return color;
  return edges
    .map(({ nearest }) => nearest)
    .reduce((a, b) => (distance(a, color) <= distance(b, color) ? a : b));
}

const rounded = ([a = 0, b = 0]: readonly number[], digits: number): Point => [
  Number(a.toFixed(digits)),
  Number(b.toFixed(digits)),
];

export const hsOf = (rgb: Rgb): Point => rounded(rgbToHs(rgb), 1);
export const xyOf = (rgb: Rgb): Point => rounded(rgbToXy(rgb), 4);

/** At full brightness, so that a colour comes back from `xyOf` as it was. */
export function xyToHs(xy: Point): Point {
  const linear = xyToLinear(xy);
  return hsOf(linear.map((one) => withGamma(one / Math.max(...linear))));
}
