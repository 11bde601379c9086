/** A dead lamp that is called again and again costs the card next to nothing, and nothing is lost by that. */
import { expect, test } from "vitest";
import { CHAINED_IN_A_ROW } from "../../../src/features/monitoring/streaks.ts";
import { createRig, MIRRORED, obeys, owner } from "../../support/rig.ts";

const [LAMP, MINUTE, CALLS] = ["switch.a", 60_000, 20];

function withDead(id = LAMP, { shown = "unavailable", was = "on", autoRetry = false } = {}) {
  const rig = Object.assign(createRig(), { isDead: true });
  rig.hub.monitorSettings.set(owner, { mending: { all: autoRetry } });
  rig.add(id, was, { ...MIRRORED, onSend: (...send) => rig.isDead || obeys()(...send) });
  rig.report(id, shown);
  return rig;
}

function callEachMinute(rig, times, command = "turn_off", id = LAMP) {
  for (let count = 0; count < times; count++) {
    rig.call(id, command);
    rig.wait(MINUTE);
  }
}

function returns(rig, state = "on") {
  rig.isDead = false;
  rig.report(LAMP, state);
  rig.wait(MINUTE);
}

const chained = (rig) => rig.store.receipts({}).filter(({ receipt }) => receipt.watched).length;
const outcomes = (rig) => rig.hub.receipts(owner, { limit: 1000 }).map(({ state }) => state);

test.each([
  ["is unavailable", "unavailable", false],
  ["still shows its last state", "on", false],
  ["still shows its last state, with auto-retry", "on", true],
])("each call to a dead lamp that %s fails, and only the first few are chained", (_, shown, autoRetry) => {
  const rig = withDead(LAMP, { shown, autoRetry });
  callEachMinute(rig, CHAINED_IN_A_ROW + 1);
  const { commits } = rig.store;
  callEachMinute(rig, CALLS - CHAINED_IN_A_ROW - 1);
  expect([chained(rig), rig.store.commits]).toEqual([CHAINED_IN_A_ROW, commits]);
  expect(outcomes(rig)).toEqual(Array(CALLS).fill("failed"));
  expect(rig.hub.alerts.incidents()).toHaveLength(1);

  rig.wait(24 * 60 * MINUTE);
  callEachMinute(rig, 2);
  expect(chained(rig)).toBe(CHAINED_IN_A_ROW + 1);
});

test("once it has shown life, its next miss is chained again", () => {
  const rig = withDead();
  callEachMinute(rig, CALLS);
  returns(rig);
  rig.isDead = true;
  callEachMinute(rig, 1);
  expect(chained(rig)).toBe(CHAINED_IN_A_ROW + 1);
});

test("P14: every miss of an important device is chained", () => {
  const rig = withDead("lock.a", { was: "unlocked" });
  callEachMinute(rig, CALLS, "lock", "lock.a");
  expect(chained(rig)).toBe(CALLS);
});

test("P13: an 'off' that is owed outlives a restart, however many calls have failed before it", () => {
  const rig = withDead(LAMP, { autoRetry: true });
  callEachMinute(rig, CALLS);
  rig.restart();
  returns(rig);
  // The call that was waiting is put right. Its repetitions have failed, as those before it have.
  const putRight = outcomes(rig).filter((state) => state !== "failed");
  expect([rig.commandsSent(), putRight]).toEqual([["turn_off"], ["verified"]]);
  expect(rig.hub.alerts.incidents()).toEqual([]);
});
