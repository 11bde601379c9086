/** Goals over crashes, reboots, jumps of the clock, backups and the ledger's upkeep. */
import { expect, onTestFinished, test } from "vitest";
import { openDataFolder } from "../../../src/store/data-folder.ts";
import { HOUR, house, inSeconds, MINUTE, shown } from "../../support/goals.ts";
import { temporaryFolder } from "../../support/hub.ts";
import { replayOf } from "../../support/replay.ts";
import { createRig, missesFirst, obeys, owner } from "../../support/rig.ts";
import { createJumpingClock } from "../../support/wall-clock.ts";

const YEAR = 365 * 24 * HOUR;
const jumping = () => house("off", {}, { clock: createJumpingClock() });

test.each([-YEAR, -HOUR, HOUR, YEAR])(
  "a duration is not moved by a jump of %i ms, nor by a reboot after it",
  (skew) => {
    const { rig, ask } = jumping();
    ask({ command: "turn_on", for: 3600 });
    rig.clock.setSkew(skew);
    rig.wait(20 * MINUTE);
    rig.clock.reboot();
    rig.restart(20 * MINUTE);
    rig.wait(19 * MINUTE);
    expect(shown(rig)).toBe("on");
    rig.wait(2 * MINUTE);
    expect(shown(rig)).toBe("off");
  },
);

test("a machine that boots with an old date ends the goal once its clock is put right", () => {
  const { rig, ask } = jumping();
  ask({ command: "turn_on", for: 1200 });
  rig.clock.reboot();
  rig.clock.setSkew(-HOUR);
  rig.restart(HOUR);
  rig.wait(MINUTE);
  rig.clock.setSkew(0);
  rig.wait(20_000);
  expect(shown(rig)).toBe("off");
});

test.each([
  [HOUR, "verified"],
  [2 * HOUR, "expired"],
  [-HOUR, "waiting"],
])("a time follows the clock: after a jump of %i ms it is %s", (skew, state) => {
  const { rig, ask } = jumping();
  const receipt = ask({ command: "turn_on", at: inSeconds(rig, 3660) });
  rig.clock.setSkew(skew);
  rig.wait(skew < 0 ? 90 * MINUTE : 2 * MINUTE);
  expect([receipt().state, rig.sent.length]).toEqual([state, state === "verified" ? 1 : 0]);
});

test("P13: a goal is in the real store when its receipt is told, and leaves nothing there", () => {
  const folder = openDataFolder(temporaryFolder(), expect.fail);
  onTestFinished(folder.close);
  const { rig, ask } = house("off", {}, { store: folder.store });
  const stored = [];
  rig.hub.listen(
    owner,
    ({ type }) => type === "receipt" && stored.push(folder.store.notesNamed("goal:").length),
  );
  ask({ command: "turn_on", after: 60, for: 60 });
  expect(stored).toEqual([1]);
  rig.restart();
  rig.wait(90_000);
  rig.restart();
  rig.wait(HOUR);
  expect([rig.commandsSent(), folder.store.notesNamed("goal:"), folder.store.unfinished()]).toEqual([
    ["turn_on", "turn_off"],
    [],
    [],
  ]);
});

test("P13: a lock that arrives while it is offline, and says so twice, is still locked at the end", () => {
  const rig = createRig();
  rig.add("lock.door", "locked", { onSend: () => {} });
  rig.ask("lock.door", "unlock", {}, { requester: owner, timing: { for: 600 } });
  rig.wait(100);
  for (const state of ["unlocking", "unavailable"]) rig.report("lock.door", state);
  rig.wait(5 * MINUTE);
  rig.report("lock.door", "unlocked");
  rig.report("lock.door", "unlocked", "read");
  rig.wait(6 * MINUTE);
  expect(rig.commandsSent().slice(0, 2)).toEqual(["unlock", "lock"]);
});

test("a goal that the disk does not take is not acknowledged", () => {
  const { rig, ask } = house();
  rig.store.failure = new Error("the disk is full");
  ask({ command: "turn_on", after: 60 });
  rig.wait(5000);
  expect(rig.heard).toMatchObject([{ state: "refused", reason: "storage" }]);
  rig.store.failure = undefined;
  rig.wait(HOUR);
  expect(rig.sent).toEqual([]);
});

test("a full disk delays an ending, and does not lose it", () => {
  const { rig, ask } = house();
  ask({ command: "turn_on", for: 60 });
  rig.store.failure = new Error("the disk is full");
  rig.wait(5 * MINUTE);
  rig.store.failure = undefined;
  rig.wait(5 * MINUTE);
  expect(shown(rig)).toBe("off");
});

test("a restored backup starts nothing", () => {
  const first = house();
  first.ask({ command: "turn_on", for: 60 });
  first.ask({ command: "turn_on", after: 7200 });
  const { rig, goals } = house("on", {}, { store: first.rig.store, isRestored: true, seed: 2 });
  rig.wait(3 * HOUR);
  expect([rig.sent, goals()]).toEqual([[], []]);
  expect(rig.heard.map(({ reason }) => reason)).toEqual(["restored", "restored"]);
});

test("a goal's tries replay exactly", async () => {
  const { rig, ask } = house("off", { onSend: missesFirst(7) });
  rig.add("lock.door", "locked", { onSend: obeys() });
  ask({ command: "turn_on", within: 60, for: 60 });
  ask({ command: "unlock", after: 5, for: 5 }, "lock.door", owner);
  rig.wait(6000);
  rig.decide();
  rig.wait(HOUR);
  expect(await replayOf(rig.store)).toMatchObject({ same: 5, divergences: [] });
});

test("a goal cannot be redacted while it runs, and afterwards goes with its tries and its ending", async () => {
  const { rig, ask } = house("off", { name: "Private heater" });
  ask({ command: "turn_on", for: 60 });
  const redact = () => rig.finish(rig.hub.ledger.redact(owner, { receipt: "g1" }, {}));
  await expect(redact()).rejects.toThrow("under way");
  rig.wait(HOUR);
  await redact();
  const about = rig.store.chain.filter(({ kind }) => kind !== "route");
  expect(JSON.stringify([about, rig.store.receipts({})])).not.toContain("Private heater");
});
