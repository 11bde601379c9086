/** A month in a house of 300 devices: is each important failure told, is no all-clear false, and is the rest calm? */
import { live } from "./month/house.ts";
import { judge } from "./month/judge.ts";

export function run({ seed = "1" }) {
  const result = judge(live({ seed: Number(seed), days: 30, devices: 300, loss: 0.01 }));
  console.table(result);
  return result;
}
