import { setImmediate as turn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { REMEMBERED_MS } from "../../src/kernel/devices/directory.ts";
import { createBuckets } from "../../src/lib/buckets.ts";
import { createVirtualClock } from "../support/clock.ts";
import { createRig, MIRRORED, obeys, owner } from "../support/rig.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

function heapMb() {
  collectGarbage();
  return process.memoryUsage().heapUsed / 1e6;
}

test("nothing is kept of devices that have gone for good", async () => {
  const rig = createRig();
  rig.store.commit = () => {};
  const stays = rig.add("light.stays", "off", { onSend: obeys(), readable: true });

  /** The ids are so long that to keep them anywhere takes 5 MB. */
  async function comeAndGo(round) {
    for (let n = 0; n < 10; n++) {
      const id = rig.add(`light.${round}_${n}`.padEnd(500_000, "x"), "off", {
        onSend: obeys(),
        readable: true,
      });
      rig.ask(id, "turn_on");
      rig.wait(1000);
      rig.hub.attest(owner, id);
      rig.call(id, "turn_off");
      rig.wait(1000);
      rig.reports.remove(id);
      rig.devices.delete(id);
    }
    rig.wait(3600_000);
    // The latest fifty that moved are kept, to be paired with witnesses.
    for (let n = 0; n < 50; n++) rig.report(rig.add(`light.other_${n}`, "off"), "on");
    rig.hub.attest(owner, stays);
    rig.ask(stays, "toggle");
    rig.wait(1000);
    for (const list of [rig.sent, rig.reads, rig.heard, rig.store.kept]) list.length = 0;
    await turn();
  }

  await comeAndGo(1);
  const before = heapMb();
  await comeAndGo(2);
  expect(heapMb() - before).toBeLessThan(2.5);
});

test("a device that is back soon keeps its age, and one that stayed away is new", () => {
  const rig = createRig();
  const heardAt = () => rig.hub.device(owner, "sensor.hall").reading.at;
  function leaveFor(ms) {
    rig.reports.remove("sensor.hall");
    rig.wait(ms);
    rig.add("sensor.hall", "21", MIRRORED);
  }
  rig.add("sensor.hall", "21", MIRRORED);
  const first = heardAt();

  leaveFor(REMEMBERED_MS - 1);
  rig.wait(REMEMBERED_MS);
  leaveFor(1);
  expect(heardAt()).toBe(first);
  leaveFor(REMEMBERED_MS);
  expect(heardAt()).toBe(rig.clock.date());
});

test("P10: a sweep of the buckets refills none early", () => {
  const clock = createVirtualClock();
  const buckets = createBuckets(clock);
  const take = (cost) => buckets.take([{ key: "mqtt", perMinute: 60, cost }]);
  clock.advance(59_000);
  expect(take(60)).toBe(true);
  clock.advance(2000);
  expect([take(3), take(2)]).toEqual([false, true]);
});
