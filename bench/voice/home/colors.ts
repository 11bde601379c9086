/** Hue and saturation, as in `hs_color`. */
export function hsOf([red, green, blue]) {
  const most = Math.max(red, green, blue);
  const range = most - Math.min(red, green, blue);
  if (range === 0) return [0, 0];
  const sixths = [(green - blue) / range, (blue - red) / range + 2, (red - green) / range + 4];
  return [(60 * sixths[[red, green, blue].indexOf(most)] + 360) % 360, (100 * range) / most];
}

export function rgbOf([hue, saturation]) {
  return [5, 3, 1].map((channel) => {
    const sixth = (channel + hue / 60) % 6;
    return Math.round(255 * (1 - (saturation / 100) * Math.max(0, Math.min(sixth, 4 - sixth, 1))));
  });
}

/** What the three colours share goes to the white channel, and the brightest channel stays as bright. */
export function rgbwOf(rgb) {
  const white = Math.min(...rgb);
  const channels = [...rgb.map((channel) => channel - white), white];
  return channels.map((channel) => Math.round((channel * Math.max(...rgb)) / Math.max(1, ...channels)));
}
