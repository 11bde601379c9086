/** `ledger.ts DATA DEVICES ENTRIES` makes a history with the real kernel and files, on a virtual clock. It prints what it made. */
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { systemRandom } from "../../src/lib/system.ts";
import { MQTT_REQUESTER } from "../../src/model/roles.ts";
import { openDataFolder } from "../../src/store/data-folder.ts";
import { boot } from "../../test/support/boot.ts";
import { createVirtualClock } from "../../test/support/clock.ts";
import { createDice } from "../../test/support/random.ts";
import { lampsOf } from "../against-relay.ts";

/** Commands come in bursts, as from scenes, and share their commits: that only saves the benchmark time. */
const [BURST, BURST_EVERY_MS, ROLL_EVERY, SAMPLED] = [20, 600_000, 50, 300];
const ENTRIES_PER_COMMAND = 3;

const bytesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => statSync(join(folder, name)))
    .reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);

/** Commands the lamps until the ledger has so many entries. The last is written about now. */
async function writeHistory(data, lamps, entries) {
  const folder = openDataFolder(data, console.error);
  const [virtual, dice] = [createVirtualClock(), createDice(1)];
  const bursts = Math.ceil(entries / ENTRIES_PER_COMMAND / BURST);
  const began = Date.now() - bursts * BURST_EVERY_MS;
  const clock = { ...virtual, date: () => new Date(began + virtual.now()).toISOString() };
  const { handle, attach, roll, flush } = boot({ clock, dice: { hex: systemRandom }, store: folder.store });

  const show = (id, state) => reports.observe(id, { value: { state }, basis: "report" });
  const reports = attach("the MQTT broker", {
    send({ route, command }, { done }) {
      done({ result: "completed" });
      clock.after(40, () => show(route, command === "turn_on" ? "on" : "off"));
    },
    read() {},
  });
  const ids = lamps.map(({ id, name, kind }) => {
    reports.describe({ id: `mqtt:${id}`, identity: `mqtt:${id}`, name, kind, grade: "device" });
    show(`mqtt:${id}`, "off");
    return `mqtt:${id}`;
  });
  reports.connected();

  const [verified, commanded] = [[], new Set()];
  handle.listen(MQTT_REQUESTER, ({ data }) => {
    if (data.state !== "verified") return;
    verified.push(data.id);
    commanded.add(data.device);
  });
  for (let burst = 1; burst <= bursts; burst++) {
    const first = dice.between(0, ids.length - BURST);
    for (const to of ids.slice(first, first + BURST))
      handle.request({
        requester: MQTT_REQUESTER,
        to,
        command: dice.pick(["turn_on", "turn_off"]),
        params: {},
      });
    clock.advance(BURST_EVERY_MS);
    if (burst % ROLL_EVERY === 0 || burst === bursts) await roll();
  }
  flush();
  const { seq } = handle.status().ledger;
  folder.close();

  const sampleOf = (all) => Array.from({ length: SAMPLED }, () => dice.pick(all));
  return {
    entries: seq,
    verified: verified.length,
    oldest: verified.slice(0, SAMPLED),
    any: sampleOf(verified),
    commanded: sampleOf([...commanded]),
    newest: verified.slice(-SAMPLED),
    liveBytes: statSync(join(data, "ledger.db")).size,
    bytes: bytesIn(data),
  };
}

const [data, devices, entries] = process.argv.slice(2);
console.log(JSON.stringify(await writeHistory(data, lampsOf(Number(devices)), Number(entries))));
