/** The hub's resident memory beside a stand-in for Home Assistant. It needs no lab, and so is quick to repeat. */
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { httpClient } from "../../test/support/clients.ts";
import { scratchFolder, serve } from "../../test/support/processes.ts";
import { createDice } from "../../test/support/random.ts";
import { usageOf } from "../process.ts";
import { standIn } from "../scale/stand-in.ts";
import { USUAL } from "./entities.ts";

const [CHANGES, AT_ONCE, EVERY_MS] = [10_000, 50, 100];

export async function residentMemory() {
  const [home, folder, dice] = [await standIn(USUAL), scratchFolder(), createDice(1)];
  const hub = await serve(folder, { home_assistant: home.access });
  try {
    await hub.says(/Connected to Home Assistant/);
    for (let count = 0; count < CHANGES; count++) {
      home.change(dice.pick(home.sensors), String(count / 100));
      if (count % AT_ONCE === 0) await sleep(EVERY_MS);
    }
    const resident_mb = Math.round(usageOf(hub.pid).residentMb);
    const entities = (await httpClient(hub.httpUrl).get("/api/devices")).length;
    const peak_mb = Math.round(usageOf(hub.pid).peakMb);
    console.log(
      `With ${entities} entities: ${resident_mb} MB, and ${peak_mb} MB at the peak (the mark is 120).`,
    );
    return { entities, resident_mb, peak_mb };
  } finally {
    await hub.stop();
    home.stop();
    rmSync(folder, { recursive: true });
  }
}
