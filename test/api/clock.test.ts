/** A whole hub and its files, in a process whose date is set. */
import { expect, onTestFinished, test, vi } from "vitest";
import { declare, PRACTICE_HOUSE } from "../../src/demo/house.ts";
import { verify } from "../support/folder.ts";
import { startBareHub, startPracticeHub } from "../support/hub.ts";

const YEAR_MS = 365 * 24 * 3600_000;

function setClock(skew) {
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + skew, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

test("P4: a request id holds while the date is corrected, and over a restart into the future", async () => {
  const ask = async ({ http }) =>
    (await http("POST /api/devices/mqtt:lamp/actuate?wait=true", { id: "once", command: "toggle" })).body;
  setClock(-3 * YEAR_MS);
  const hub = await startPracticeHub();
  await hub.http.actuate("mqtt:lamp", "turn_off");
  const first = await ask(hub);
  expect(first).toMatchObject({ id: "once", state: "verified" });

  setClock(0);
  expect(await ask(hub)).toEqual(first);
  await hub.stop();
  setClock(YEAR_MS);
  expect(await ask(await startBareHub({ mqtt_devices: PRACTICE_HOUSE.map(declare) }, hub.data))).toEqual(
    first,
  );
  expect((await verify(hub.data)).code).toBe(0);
});
