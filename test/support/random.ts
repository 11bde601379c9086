/** Seeded randomness (sfc32). */
export function createDice(seed) {
  let [a, b, c, d] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, seed];
  function next() {
    const t = (((a + b) | 0) + d) | 0;
    d = (d + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + t) | 0;
    return (t >>> 0) / 2 ** 32;
  }
  for (let i = 0; i < 20; i++) next();

  const between = (low, high) => low + Math.floor(next() * (high - low + 1));
  return {
    between,
    chance: (share) => next() < share,
    pick: (list) => list[between(0, list.length - 1)],
    hex(bytes) {
      const drawn = Buffer.allocUnsafe(bytes);
      for (let n = 0; n < bytes; n++) drawn[n] = between(0, 255);
      return drawn.toString("hex");
    },
  };
}
