/** `house [--part NAME]`: what the hub costs a large house, in writes, in memory over a month, and beside a real Home Assistant. */
import { memoryOverMonth } from "./house/month.ts";
import { residentMemory } from "./house/resident.ts";
import { writes } from "./house/writes.ts";
import { inLab } from "./in-lab.ts";

const PARTS = {
  writes,
  month: memoryOverMonth,
  resident: residentMemory,
  lab: () => inLab("house-in-lab.ts"),
};

export async function run({ part }) {
  if (part !== undefined && !Object.hasOwn(PARTS, part)) {
    console.error(`--part is one of ${Object.keys(PARTS).join(", ")}.`);
    process.exit(2);
  }
  const results = {};
  for (const name of part ? [part] : Object.keys(PARTS)) results[name] = await PARTS[name]();
  return results;
}
