/** What the kernel and the features still hold after each day of a month, once garbage is collected. */
import { rmSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { scratchFolder } from "../../test/support/processes.ts";
import { USUAL } from "./entities.ts";
import { DAY, openHouse } from "./virtual.ts";

/** With all of the usual house's calls, a month would take a quarter of an hour. */
const SIZE = { ...USUAL, callsPerHour: 50 };
const [DAYS, COMMANDS_PER_DAY] = [30, 50];

export async function memoryOverMonth() {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const data = scratchFolder();
  const house = openHouse(data, SIZE, { lost: 0.02, autoRetry: true });
  const held_mb = [];
  for (let day = 0; day < DAYS; day++) {
    house.command(COMMANDS_PER_DAY);
    await house.live(DAY);
    collectGarbage();
    const { heapUsed, external } = process.memoryUsage();
    held_mb.push(Number(((heapUsed + external) / 1e6).toFixed(1)));
  }
  await house.close();
  rmSync(data, { recursive: true });
  console.log(`MB held after each of ${DAYS} days: ${held_mb.join(", ")}.`);
  return { held_mb };
}
