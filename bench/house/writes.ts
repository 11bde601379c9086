/** What Linux counts as written in a day. A week of watched calls is there already, so old ones are being dropped too. */
import { rmSync } from "node:fs";
import { scratchFolder } from "../../test/support/processes.ts";
import { usageOf } from "../process.ts";
import { USUAL } from "./entities.ts";
import { DAY, HOUR, openHouse } from "./virtual.ts";
import { fillWeek } from "./week.ts";

const LOST = 0.005;
export const HOUSES = {
  healthy: {},
  lossy: { lost: LOST },
  dead_lamps: { lost: LOST, dead: 10 },
  dead_lamps_with_auto_retry: { lost: LOST, dead: 10, autoRetry: true },
};

export async function writesPerDay(faults, measuredMs = DAY) {
  const data = scratchFolder();
  const earlier = openHouse(data, USUAL, faults);
  await earlier.live(HOUR);
  await earlier.close();
  fillWeek(data, HOUR);

  const house = openHouse(data, USUAL, faults);
  await house.live(HOUR);
  const before = usageOf("self").writtenMb;
  await house.live(measuredMs);
  const written = usageOf("self").writtenMb - before;
  await house.close();
  rmSync(data, { recursive: true });
  if (written === 0) throw new Error("No writes were counted: the temporary folder must be on a real disk.");
  return Number(((written * DAY) / measuredMs).toFixed(1));
}

export async function writes() {
  const results = {};
  for (const [name, faults] of Object.entries(HOUSES)) results[name] = await writesPerDay(faults);
  console.log(`MB written a day, with ${USUAL.callsPerHour} watched calls an hour (the mark is 30):`);
  console.table(results);
  return results;
}
