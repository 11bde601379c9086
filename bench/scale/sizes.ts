/** Devices in the usual house, and in one ten times its size. */
export const SIZES = { usual: 300, tenfold: 3000 };

/** Measures each size in turn. */
export async function atEachSize(measure) {
  const results = {};
  for (const [size, devices] of Object.entries(SIZES)) results[size] = await measure(devices);
  return results;
}
