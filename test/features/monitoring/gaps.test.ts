/** A watched call is kept, or its time is recorded as a gap. */
import { expect, test } from "vitest";
import { createRig, MIRRORED, owner } from "../../support/rig.ts";

const FLOOD = 20_500;

function flood(rig) {
  const button = rig.add("input_button.bell", "unknown", MIRRORED);
  for (let calls = 0; calls < FLOOD; calls++) {
    rig.call(button, "press");
    rig.wait(1);
  }
  return rig.heard.filter(({ watched }) => watched);
}

const isInGap = (rig, at) => rig.hub.gaps(owner).some(({ from, to }) => from <= at && at <= (to ?? at));

test("more than 20,000 calls in one batch are all kept", { timeout: 60_000 }, () => {
  const rig = createRig();
  const heard = flood(rig);
  rig.flush();
  expect([heard.length, rig.store.kept.length, rig.hub.gaps(owner)]).toEqual([FLOOD, FLOOD, []]);
});

test("the calls that a full disk leaves no room for are a gap", { timeout: 60_000 }, () => {
  const rig = createRig();
  rig.store.failure = new Error("database or disk is full");
  const heard = flood(rig);
  rig.store.failure = undefined;
  rig.wait(600_000);
  rig.restart();

  const lost = heard.slice(rig.store.kept.length);
  expect(lost).toHaveLength(500);
  expect(lost.filter(({ history }) => !isInGap(rig, history[0].at))).toEqual([]);
  expect(rig.hub.gaps(owner).map(({ why }) => why)).toEqual(["storage", "stopped"]);
});

test("a call that is still followed when the hub stops is in the gap", () => {
  const rig = createRig();
  const at = rig.clock.date();
  rig.call(rig.add("light.slow", "off", MIRRORED), "turn_on");
  rig.wait(1000);
  rig.flush();
  rig.restart();
  expect([rig.hub.receipts(owner, { limit: 10 }), isInGap(rig, at)]).toEqual([[], true]);
});

test("a call to a group that is too large to follow is a gap", () => {
  const rig = createRig();
  const members = Array.from({ length: 1001 }, (_, n) => rig.add(`light.l${n}`, "off", MIRRORED));
  rig.call(rig.add("light.all", "off", { ...MIRRORED, contents: { type: "group", members } }), "turn_on");
  expect(rig.hub.gaps(owner)).toMatchObject([{ why: "too_large", from: rig.clock.date() }]);
});

test("of more gaps than are listed, none is forgotten", () => {
  const rig = createRig();
  const outages = Array.from({ length: 250 }, () => {
    const at = rig.clock.date();
    rig.reports.disconnected("restarting");
    rig.wait(1000);
    rig.reports.watching();
    rig.reports.connected();
    rig.wait(60_000);
    return at;
  });
  expect(outages.filter((at) => !isInGap(rig, at))).toEqual([]);
  expect(rig.hub.gaps(owner).length).toBeLessThanOrEqual(200);
});
