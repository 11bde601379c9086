import { expect, test } from "vitest";
import { readProfiles } from "../../src/config/bundled.ts";
import { policyOf } from "../../src/replay/policy.ts";
import { simulate } from "../simulation/day.ts";
import { GOAL_FAULTS, simulateGoals } from "../simulation/goals-day.ts";
import { FAULTS } from "../simulation/world.ts";
import { createDice } from "../support/random.ts";
import { replayOf } from "../support/replay.ts";
import { createRig, MIRRORED, missesFirst, obeys, owner, travels } from "../support/rig.ts";

const UNLOCK = { requester: "mqtt", device: "lock.door", command: "unlock" };

function house() {
  const rig = createRig();
  rig.add("light.a", "off", { onSend: missesFirst(1) });
  rig.add("light.mute", "off");
  rig.add("lock.door", "locked", { onSend: obeys() });
  const identities = new Map([...rig.devices.keys()].map((id) => [id, id]));
  return Object.assign(rig, {
    opened: (id) => rig.store.receipt(id).opened,
    under: (lists) =>
      replayOf(rig.store, {
        policy: policyOf({ requesters: [], grants: [], risks: [], witnesses: [], ...lists }, identities),
      }),
  });
}

test("a faulty day with crashes replays entry for entry, however little is read ahead", {
  timeout: 120_000,
}, async () => {
  const { store, crashes, powerCuts } = simulate({
    seed: 11,
    commands: 2500,
    faults: { ...FAULTS, crashes: 0.002, clockJumps: 0 },
  });
  const receipts = store.receipts({}).length;
  expect([crashes > powerCuts, powerCuts > 0]).toEqual([true, true]);
  for (const window of [undefined, 2000]) {
    expect(await replayOf(store, { window })).toMatchObject({
      ...{ label: "exact", receipts, same: receipts, divergences: [] },
    });
  }
  const middle = await replayOf(store, { from: 5000, to: 5500 });
  expect(middle).toMatchObject({ diverged: 0, same: middle.receipts });
  expect(middle.receipts).toBeGreaterThan(50);
});

test("every try of a day of goals replays, those that a newer command withdrew too", async () => {
  const { store } = simulateGoals({ seed: 1, commands: 400, faults: { ...GOAL_FAULTS, clockJumps: 0 } });
  const steps = store.receipts({}).filter(({ receipt }) => receipt.step_of);
  const { same, skipped, divergences } = await replayOf(store);
  expect([divergences, Object.keys(skipped).sort()]).toEqual([[], ["goal", "unread", "watched"]]);
  expect(same).toBeGreaterThan(steps.length);
}, 120_000);

test("a try that its goal withdrew for an equal command has not been shared with that", async () => {
  const rig = house();
  rig.ask("light.mute", "turn_on", {}, { timing: { within: 60, for: 600 } });
  rig.run("light.mute", "turn_on");
  expect(await replayOf(rig.store)).toMatchObject({ same: 2, divergences: [] });
});

test("a goal that was refused for its times is not replayed as a plain command", async () => {
  const rig = house();
  expect(rig.run("light.a", "turn_on", {}, { timing: { at: "2020-01-01T00:00:00Z" } }).state).toBe("refused");
  expect(await replayOf(rig.store)).toMatchObject({ skipped: { unread: 1 }, divergences: [] });
});

test("the line at a full gateway keeps its order, where requests, timers and answers share a millisecond", async () => {
  const gateway = { id: "box", atOnce: 3, gapMs: 0, busyWhileMoving: false, readsPerMinute: 0 };
  for (let seed = 1; seed <= 10; seed++) {
    const [rig, dice] = [createRig(), createDice(seed)];
    const onSend = (...sent) => dice.chance(0.3) || obeys(25 * dice.between(1, 4))(...sent);
    for (let n = 0; n < 30; n++) rig.add(`light.l${n}`, "off", { ...MIRRORED, gateway, onSend });
    for (let n = 0; n < 55; n++)
      rig.clock.after(25 * n, () => rig.ask(`light.l${n % 30}`, n < 30 ? "turn_on" : "turn_off"));
    rig.wait(60_000);
    expect(await replayOf(rig.store), `seed ${seed}`).toMatchObject({ same: 55, divergences: [] });
  }
});

test("it touches no device, and writes nothing", async () => {
  const rig = house();
  rig.run("light.a", "turn_on");
  const traces = () => [rig.sent.length, rig.reads.length, rig.store.commits];
  const before = traces();
  expect(await replayOf(rig.store)).toMatchObject({ receipts: 1, same: 1 });
  expect(traces()).toEqual(before);
});

test("another build is labelled so, and the first divergence is named", async () => {
  const rig = house();
  rig.run("lock.door", "lock");
  rig.run("light.mute", "turn_on", {}, { id: "first" });
  rig.run("light.a", "turn_on", {}, { id: "second" });
  expect(await replayOf(rig.store, { build: "newer" })).toMatchObject({ label: "different build", same: 3 });

  const { light, ...others } = readProfiles();
  const turn_on = { ...light.commands.turn_on, repeat: false };
  const profiles = { ...others, light: { ...light, commands: { ...light.commands, turn_on } } };
  const { label, same, divergences } = await replayOf(rig.store, { profiles });
  expect([label, same, divergences.map(({ receipt }) => receipt)]).toEqual([
    ...["different build", 1, ["first", "second"]],
  ]);
  expect(divergences[1]).toMatchObject({ recorded: { kind: "attempt", attempt: 2 }, send: true });
  expect(divergences[1].sentence).toContain(`At entry ${divergences[1].entry}, for receipt second`);
});

test("an outcome that its recorded inputs do not lead to is a divergence", async () => {
  const rig = house();
  rig.run("light.mute", "turn_on");
  const last = rig.store.chain.pop();
  rig.store.chain.push({ ...last, words: JSON.stringify({ ...JSON.parse(last.words), state: "verified" }) });
  expect((await replayOf(rig.store)).divergences).toMatchObject([
    { entry: last.seq, recorded: { state: "verified" }, replayed: { state: "uncertain" }, send: false },
  ]);
});

test("an entry that is damaged is named", async () => {
  const rig = house();
  rig.run("light.a", "turn_on");
  const last = rig.store.chain.pop();
  rig.store.chain.push({ ...last, words: last.words.slice(0, 20) });
  await expect(replayOf(rig.store)).rejects.toThrow(`Entry ${last.seq} cannot be read`);
});

test("what was redacted is skipped, with what met it, and the rest is still replayed", async () => {
  const rig = house();
  rig.ask("light.mute", "turn_on", {}, { id: "private" });
  rig.run("light.mute", "turn_off", {}, { id: "met it" });
  rig.run("light.mute", "turn_on", {}, { id: "later" });
  rig.run("light.a", "turn_on");
  const { entries } = await rig.finish(rig.hub.ledger.redact(owner, { receipt: "private" }));
  expect(await replayOf(rig.store)).toMatchObject({
    ...{ receipts: 4, same: 2, diverged: 0, redacted_entries: entries },
    skipped: { redacted: 1, entangled: 1 },
  });
});

test("a command that waited at its gateway for a redacted one is skipped", async () => {
  const rig = house();
  const gateway = { id: "box", atOnce: 1, gapMs: 0, busyWhileMoving: true, readsPerMinute: 600 };
  rig.add("cover.blind", "closed", { gateway, deviceClass: "blind", onSend: travels(8000) });
  rig.add("light.b", "off", { gateway, onSend: obeys() });
  rig.ask("cover.blind", "open_cover", {}, { id: "private" });
  rig.run("light.b", "turn_on");
  rig.run("light.b", "turn_off");
  await rig.finish(rig.hub.ledger.redact(owner, { receipt: "private" }));
  expect(await replayOf(rig.store)).toMatchObject({
    ...{ same: 1, skipped: { redacted: 1, entangled: 1 }, divergences: [] },
  });
});

test("a command that was refused because a redacted one had been denied is skipped", async () => {
  const rig = house();
  rig.ask("lock.door", "unlock", {}, { id: "private" });
  rig.decide("deny");
  rig.wait(30_000);
  expect(rig.run("lock.door", "unlock").reason).toBe("denied");
  await rig.finish(rig.hub.ledger.redact(owner, { receipt: "private" }));
  expect(await replayOf(rig.store)).toMatchObject({
    skipped: { redacted: 1, entangled: 1 },
    divergences: [],
  });
});

test("a command is not blamed for an old description of its device, where the newer one was redacted", async () => {
  const rig = house();
  rig.run("light.a", "turn_on");
  rig.add("cover.side", "closed", { deviceClass: "blind", onSend: travels(2000) });
  rig.run("cover.side", "open_cover");
  rig.add("cover.side", "open", { deviceClass: "garage", area: { id: "annex", name: "Zoë's annex" } });
  expect(rig.run("cover.side", "close_cover").state).toBe("expired");
  rig.run("light.a", "turn_off");
  await rig.finish(rig.hub.ledger.redact(owner, { containing: "Zoë" }));
  expect(await replayOf(rig.store)).toMatchObject({ same: 3, skipped: { redacted: 1 }, divergences: [] });
  // Under another policy, no record tells whether an old description still held.
  expect(await rig.under({})).toMatchObject({ same: 2, skipped: { redacted: 2 }, divergences: [] });
});

test("without a grant that it had, it ends at the send that would not have been made", async () => {
  const rig = house();
  rig.hub.policy.grant(owner, UNLOCK);
  rig.run("light.a", "turn_on");
  rig.run("lock.door", "unlock", {}, { id: "unlock" });
  rig.run("light.a", "turn_off");
  expect(await rig.under({ grants: [UNLOCK] })).toMatchObject({ same: 3, stopped_at: null });
  expect(await rig.under({})).toMatchObject({
    ...{ receipts: 2, same: 1, stopped_at: rig.opened("unlock") + 1 },
    divergences: [{ receipt: "unlock", recorded: { kind: "attempt" }, replayed: { kind: "held" } }],
  });
});

test("with a grant that it lacked, a command that expired would have been sent", async () => {
  const rig = house();
  expect(rig.run("lock.door", "unlock").state).toBe("expired");
  expect((await rig.under({ grants: [UNLOCK] })).divergences).toMatchObject([
    { recorded: { kind: "held" }, replayed: { kind: "attempt" }, send: true },
  ]);
});

test("approvals, cancellations, a person's word, a witness and someone else's call are inputs too", async () => {
  const rig = house();
  rig.ask("lock.door", "unlock");
  rig.decide();
  rig.wait(60_000);

  rig.ask("light.mute", "turn_on", {}, { id: "withdrawn" });
  await rig.finish(rig.hub.cancel(owner, "withdrawn"));
  rig.run("light.mute", "turn_on", {}, { id: "doubtful" });
  await rig.finish(rig.hub.settle(owner, "doubtful", true));
  rig.ask("light.mute", "turn_on", {}, { id: "overruled" });
  rig.call("light.mute", "turn_off");
  rig.wait(60_000);

  rig.add("sensor.power", "0");
  rig.add("switch.pump", "off", { onSend: obeys() });
  rig.hub.monitorSettings.tie(owner, {
    device: "switch.pump",
    sensor: "sensor.power",
    state: "on",
    when: { above: 3 },
    lag_s: 1,
  });
  rig.ask("switch.pump", "turn_on", {}, { id: "witnessed" });
  rig.wait(300);
  rig.report("sensor.power", "40");
  rig.wait(60_000);

  expect(rig.hub.receipt(owner, "witnessed").evidence.grade).toBe("witness");
  expect(rig.hub.receipt(owner, "overruled").state).toBe("superseded");
  expect(await replayOf(rig.store)).toMatchObject({ same: 5, divergences: [] });
});

test("a refused command records nothing of a device that takes none", async () => {
  const rig = house();
  rig.add("device_tracker.phone", "clinic");
  expect(rig.run("device_tracker.phone", "turn_on").state).toBe("refused");
  expect(JSON.stringify(rig.store.chain)).not.toContain("clinic");
  expect(await replayOf(rig.store)).toMatchObject({ same: 1 });
});

test("a witness's lag that ran out late in a busy hub does so again", async () => {
  const rig = house();
  rig.add("sensor.power", "0");
  rig.add("switch.pump", "off", { ...MIRRORED, onSend: obeys() });
  rig.hub.monitorSettings.tie(owner, {
    device: "switch.pump",
    sensor: "sensor.power",
    state: "on",
    when: { above: 3 },
    lag_s: 1,
  });
  const receipt = rig.ask("switch.pump", "turn_on");
  rig.wait(1000);
  rig.clock.stall(60);
  rig.reports.disconnected("a restart");
  rig.wait(60_000);
  expect(receipt()).toMatchObject({ state: "uncertain", reason: "away" });
  expect(await replayOf(rig.store)).toMatchObject({ same: 1, divergences: [] });
});
