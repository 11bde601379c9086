import { describe, expect, test } from "vitest";
import { verifyChain } from "../../src/features/history/verify.ts";
import { createRig, MIRRORED, obeys, owner } from "../support/rig.ts";

function withHistory() {
  const rig = createRig();
  const lamp = rig.add("light.lamp", "off", { name: "Desk lamp", onSend: obeys() });
  rig.run(lamp, "turn_on");
  rig.run(lamp, "turn_off");
  return { rig, lamp, key: rig.store.key, entries: rig.store.chain };
}

describe("P8: the ledger shows tampering", () => {
  test.each([
    ["words", '{"command":"unlock"}'],
    ["words", null],
    ["salt", "00"],
    ["digest", "00"],
    ["kind", "decision"],
    ["actor", "owner"],
    ["parents", [1]],
    ["at", "2031-01-01T00:00:00.000Z"],
    ["hash", "00"],
  ])("a change of %s to %j is caught at that entry", (field, value) => {
    const { key, entries } = withHistory();
    expect(verifyChain(key, entries).flaw).toBeUndefined();
    expect(verifyChain(key, entries.with(4, { ...entries[4], [field]: value })).flaw.seq).toBe(5);
  });

  test("so are a removed entry and another key", () => {
    const { key, entries } = withHistory();
    expect(verifyChain(key, entries.toSpliced(2, 1)).flaw).toEqual({ seq: 3, problem: "it is missing" });
    expect(verifyChain("another", entries).flaw.seq).toBe(1);
  });

  test("an entry's shape has nothing that people wrote, and its words cannot go without a record", () => {
    const { key, entries } = withHistory();
    const shapes = entries.map((entry) => ({ ...entry, words: null, salt: null }));
    expect(verifyChain(key, shapes)).toMatchObject({
      flaw: { seq: 1, problem: expect.stringContaining("words are gone") },
    });
    expect(JSON.stringify(shapes)).not.toMatch(/lamp|turn_o/);
  });

  test("a hub does not start on a policy that was altered", () => {
    const { rig, entries } = withHistory();
    rig.person("child");
    entries.push({ ...entries.at(-1), words: entries.pop().words.replace('"child"', '"owner"') });
    expect(() => rig.restart()).toThrow("cannot be trusted");
  });
});

test("the same inputs give the same ledger, which names the build, the profiles and the policy", () => {
  const [first, second] = [withHistory().entries, withHistory().entries];
  expect(first).toEqual(second);
  expect(JSON.parse(first[0].words)).toMatchObject({
    build: "test",
    profiles: expect.any(String),
    policy: expect.any(String),
  });
});

test("a code reaches the lock, and no entry, receipt or approval; nor does a token", () => {
  const rig = createRig();
  const door = rig.add("lock.door", "locked", { onSend: (_, report) => report("unlocked") });
  const { token } = rig.hub.policy.createToken(owner, { name: "Script", role: "automation" });
  rig.ask(door, "unlock", { code: "open-sesame" });
  const approvals = rig.hub.approvals(owner);
  rig.decide();
  for (const [to, params] of [
    [door, { pin: "open-sesame" }],
    [door, { code: ["open-sesame"] }],
    ["lock.none", { code: "open-sesame" }],
  ]) {
    expect(rig.run(to, "unlock", params).state).toBe("refused");
  }
  expect(rig.sent).toMatchObject([{ params: { code: "open-sesame" } }]);
  expect(JSON.stringify([rig.store.chain, rig.store.receipts({}), rig.heard, approvals])).not.toMatch(
    new RegExp(`sesame|${token}`),
  );
});

test("a trace follows causes, to a bounded depth", () => {
  const { rig, lamp } = withHistory();
  let last = "r2";
  for (let i = 0; i < 40; i++) last = rig.run(lamp, "toggle", {}, { causes: [last] }).id;
  expect(rig.hub.trace(owner, "r3")).toMatchObject({ truncated: false, entries: { length: 6 } });
  expect(rig.hub.trace(owner, last)).toMatchObject({ truncated: true, entries: { length: 64 } });
});

test("an attestor's checkpoint is on disk before it goes on", () => {
  const rig = createRig();
  const seen = [];
  const onSend = (_order, _report, { checkpoint }) =>
    checkpoint({ job: 7 }, (written) => seen.push(written, JSON.parse(rig.store.head().words).job));
  rig.run(rig.add("button.print", "unknown", { onSend }), "press", {}, { requester: owner });
  expect(seen).toEqual([true, 7]);
});

describe("a request's id", () => {
  test("returns the same receipt for 7 days, restarts included, and sends nothing", () => {
    const { rig, lamp } = withHistory();
    const again = () => rig.ask(lamp, "turn_on", {}, { id: "r1" })();
    const first = rig.hub.receipt(owner, "r1");
    rig.restart(6 * 86_400_000);
    expect([again(), rig.sent.length]).toEqual([first, 2]);
    rig.wait(86_400_000);
    expect([again().final, rig.sent.length]).toEqual([false, 3]);
  });

  test.each([
    ["another command", "turn_off", {}, {}],
    ["other parameters", "turn_on", { brightness: 1 }, {}],
    ["another requester", "turn_on", {}, { requester: owner }],
  ])("is refused to %s, under a new one", (_, command, params, more) => {
    const { rig, lamp } = withHistory();
    const receipt = rig.run(lamp, command, params, { id: "r1", ...more });
    expect(receipt).toMatchObject({ state: "refused", reason: "id_in_use" });
    expect(rig.hub.receipt(owner, "r1").state).toBe("verified");
  });
});

describe("P4: after a crash nothing is sent twice or late", () => {
  test("an attempt is on disk before it is sent", () => {
    const rig = createRig();
    const onDisk = [];
    const onSend = () => onDisk.push(rig.store.chain.filter(({ kind }) => kind === "attempt").length);
    rig.run(rig.add("light.deaf", "off", { onSend }), "turn_on");
    expect(onDisk).toEqual([1, 2, 3, 4, 5]);
  });

  test("unsent commands expire, and started ones are only read", () => {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", MIRRORED);
    const receipts = [
      rig.ask(lamp, "turn_on", { hs_color: [1, 1] }),
      rig.ask(lamp, "turn_on", { brightness: 5 }),
      rig.ask(rig.add("lock.door", "locked"), "unlock"),
      rig.ask(rig.add("light.silent", "on"), "turn_on"),
    ];
    rig.restart();
    rig.wait(120_000);
    expect(receipts.map((receipt) => receipt().state)).toEqual(["failed", "expired", "expired", "uncertain"]);
    expect(rig.sent).toHaveLength(2);
  });

  test("a request to many is added up again", () => {
    const rig = createRig();
    const devices = [10, 500].map((ms) => rig.add(`light.l${ms}`, "off", { ...MIRRORED, onSend: obeys(ms) }));
    const receipt = rig.ask({ devices }, "turn_on");
    rig.wait(100);
    rig.restart();
    rig.wait(100);
    expect(receipt()).toMatchObject({ state: "verified", message: "2 of 2 are done." });
  });

  test.each([
    ["the hub was down for long", 3600_000, false],
    ["its device is gone", 1000, true],
  ])("it is uncertain if %s", (_, downMs, gone) => {
    const rig = createRig();
    const receipt = rig.ask(rig.add("light.lamp", "off", { ...MIRRORED, onSend: obeys() }), "turn_on");
    if (gone) rig.clock.after(100, () => rig.devices.clear());
    rig.restart(downMs);
    rig.wait(60_000);
    expect(receipt()).toMatchObject({ state: "uncertain", reason: "restart" });
  });
});

describe("on a full disk", () => {
  const FULL = new Error("database or disk is full");

  test("nothing is sent, the hub says why, and it goes on when there is room", () => {
    const { rig, lamp, key, entries } = withHistory();
    rig.store.failure = FULL;
    for (const receipt of [rig.run(lamp, "turn_on"), rig.run(lamp, "turn_on")]) {
      expect(receipt).toMatchObject({
        state: "refused",
        reason: "storage",
        attempts: 0,
        message: expect.stringContaining("cannot be written"),
      });
    }
    expect([rig.hub.status().storage_problem, rig.sent.length]).toEqual([FULL.message, 2]);
    expect(() => rig.person("adult")).toThrow("disk is full");

    rig.store.failure = undefined;
    rig.wait(2000);
    expect(rig.run(lamp, "turn_on").state).toBe("verified");
    expect(verifyChain(key, entries).flaw).toBeUndefined();
    expect(rig.hub.policy.tokens(owner)).toEqual([]);
  });

  test("an outcome that is not on disk is not told", () => {
    const { rig, lamp } = withHistory();
    const receipt = rig.ask(lamp, "turn_on");
    rig.store.failure = FULL;
    rig.wait(10_000);
    expect(receipt()).toMatchObject({ state: "uncertain", reason: "storage", revision: 0, evidence: null });
    rig.store.failure = undefined;
    rig.wait(2000);
    expect(rig.heard.at(-1)).toMatchObject({ id: receipt().id, state: "verified", revision: 1 });
  });
});

test("a trace shows nothing that was recorded for a replay, which may be of devices beyond its reader", () => {
  const rig = createRig();
  rig.add("device_tracker.ann", "clinic");
  const effects = [{ route: "device_tracker.ann", command: "see" }];
  rig.add("script.locate", "off", { contents: { type: "script", effects } });
  const child = rig.person("child");
  const { id } = rig.run("script.locate", "turn_on", {}, { requester: child });
  expect(JSON.stringify(rig.store.chain)).toContain("clinic");
  expect(JSON.stringify(rig.hub.trace(child, id))).not.toContain("clinic");
});
