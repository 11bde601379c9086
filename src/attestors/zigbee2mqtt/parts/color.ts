/** Between Home Assistant's colours and Zigbee's CIE xy, in the wide gamut that both assume. */
type Triple = readonly [number, number, number];
export type Pair = readonly [number, number];

const TO_XYZ = [
  [0.664511, 0.154324, 0.162028],
  [0.283881, 0.668433, 0.047685],
  [0.000088, 0.07231, 0.986039],
] as const;
const TO_RGB = [
  [1.656492, -0.354851, -0.255038],
  [-0.707196, 1.655397, 0.036152],
  [0.051713, -0.121364, 1.01153],
] as const;

const each = <T>([a, b, c]: readonly [T, T, T], change: (one: T) => number): Triple => [
  change(a),
  change(b),
  change(c),
];
const times = (matrix: readonly [Triple, Triple, Triple], [a, b, c]: Triple) =>
  each(matrix, (row) => row[0] * a + row[1] * b + row[2] * c);
const linear = (level: number) => (level > 0.04045 ? ((level + 0.055) / 1.055) ** 2.4 : level / 12.92);
const gamma = (light: number) => (light > 0.0031308 ? 1.055 * light ** (1 / 2.4) - 0.055 : 12.92 * light);
const rounded = (value: number, digits: number) => Number(value.toFixed(digits));

export function rgbToHs([red, green, blue]: Triple): Pair {
  const top = Math.max(red, green, blue);
  const span = top - Math.min(red, green, blue);
  if (!(span > 0)) return [0, 0];
  const sixths =
    top === red
      ? (green - blue) / span + 6
      : top === green
        ? (blue - red) / span + 2
        : (red - green) / span + 4;
  return [rounded((sixths * 60) % 360, 1), rounded((100 * span) / top, 1)];
}

export function hsToXy([hue, saturation]: Pair): Pair {
  const rgb = each([5, 3, 1], (offset) => {
    const turn = (offset + hue / 60) % 6;
    return linear(1 - (saturation / 100) * Math.max(0, Math.min(turn, 4 - turn, 1)));
  });
  const [x, y, z] = times(TO_XYZ, rgb);
  return [rounded(x / (x + y + z), 4), rounded(y / (x + y + z), 4)];
}

export function xyToHs([x, y]: Pair): Pair {
  const rgb = times(TO_RGB, [x, y, 1 - x - y]);
  const top = Math.max(...rgb);
  return rgbToHs(each(rgb, (light) => gamma(Math.max(0, light / top))));
}
