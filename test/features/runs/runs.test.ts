import { expect, test } from "vitest";
import { createEmitter } from "../../../src/lib/emitter.ts";
import { createRig, MIRRORED, obeys, owner } from "../../support/rig.ts";

const LOCK = {
  label: "lock.lock",
  command: { route: "lock.door", command: "lock", params: {} },
  certain: true,
};

function createHouse() {
  const rig = createRig();
  const events = createEmitter();
  const verdicts = [];
  rig.hub.runs.listenTo(events);
  rig.hub.listen(owner, ({ type, data }) => type === "run" && verdicts.push(data));
  rig.add("light.lamp", "off", { ...MIRRORED, onSend: obeys() });
  rig.add("lock.door", "unlocked", MIRRORED);
  let count = 0;

  function start(name = "night") {
    const automation = { id: `automation.${name}`, name };
    const part = { run: `run ${++count}`, entity: automation.id, name, caller: { automation } };
    const from = { run: part.run, caller: part.caller };
    events.emit("started", part, false);
    return {
      call: (route, command) => rig.call(route, command, {}, from),
      miss: (route) =>
        events.emit("missing", { route, command: "turn_on", params: { code: "1234" }, ...from }),
      end(how = { ending: "finished" }) {
        events.emit("ended", part, how);
        rig.wait(1000);
      },
    };
  }
  const list = () => rig.hub.runs.list(owner, { limit: 1000 });
  return { rig, start, verdicts, list, receipts: () => rig.hub.receipts(owner, { limit: 1000 }) };
}

test("runs that went well cost no write, and a busy automation pushes out no other's", () => {
  const { rig, start, verdicts, list } = createHouse();
  const { commits } = rig.store;
  start("rare").end();
  for (let runs = 0; runs < 400; runs++) {
    const run = start();
    run.call("light.lamp", runs % 2 ? "turn_off" : "turn_on");
    run.end();
  }
  rig.wait(600_000);
  expect(verdicts.filter(({ done }) => done === 1)).toHaveLength(400);
  expect([rig.store.commits, rig.store.note("runs")]).toEqual([commits, undefined]);
  expect([list().length, list().at(-1).name]).toEqual([300, "rare"]);
});

test("a verdict waits for the outcomes, and is revised with them, also on disk", () => {
  const { rig, start, verdicts } = createHouse();
  const run = start();
  run.call("lock.door", "lock");
  run.end();
  expect(verdicts).toEqual([]);
  while (verdicts.length === 0 && rig.clock.now() < 60_000) rig.wait(100);
  expect(rig.store.note("runs")).toHaveLength(1);
  rig.report("lock.door", "locked");
  rig.wait(1000);
  expect(verdicts.map(({ revision, message }) => `${revision} ${message}`)).toEqual([
    "1 night: 0 of 1 done, lock.door did not do it.",
    "2 night: 1 of 1 done.",
  ]);
  expect(rig.store.note("runs")).toEqual([]);
});

test("an automation that calls a missing entity every second writes little, and keeps none of its parameters", () => {
  const { rig, start, receipts } = createHouse();
  const { commits } = rig.store;
  const saved = new Set();
  for (let runs = 0; runs < 300; runs++) {
    const run = start();
    run.miss("light.gone");
    run.end();
    saved.add(JSON.stringify(rig.store.note("runs")));
  }
  expect([rig.store.commits - commits, saved.size]).toEqual([1, 5]);
  expect(receipts().map(({ state, reason, params }) => ({ state, reason, params }))).toEqual(
    Array(300).fill({ state: "failed", reason: "unknown_device", params: {} }),
  );
  expect(receipts()[0].message).toBe(
    "night gave a command to light.gone, which does not exist or is disabled.",
  );
});

test("a run of a thousand commands is counted whole, and remembers its early failure", () => {
  const { rig, start, verdicts } = createHouse();
  const run = start();
  run.miss("light.gone");
  for (let calls = 0; calls < 1000; calls++) {
    run.call("light.lamp", calls % 2 ? "turn_off" : "turn_on");
    rig.wait(100);
  }
  run.end();
  expect(verdicts.map(({ message }) => message)).toEqual([
    "night: 1000 of 1001 done, light.gone does not exist.",
  ]);
  expect(verdicts[0].receipts.length).toBeLessThanOrEqual(400);
});

test("P14: a lock that a run never reached has failed, and the verdict outlives a crash", () => {
  const { rig, start, verdicts, list, receipts } = createHouse();
  start().end({ ending: "error", error: "template", skipped: [{ label: "Say so", certain: false }, LOCK] });
  expect(verdicts[0].message).toBe(
    "night stopped on an error. A template or a value could not be worked out. It never did this: Lock lock.door, Say so (if its condition held).",
  );
  expect(receipts()).toMatchObject([{ device: "lock.door", reason: "run_stopped", attention: true }]);
  rig.restart();
  expect([list(), rig.sent]).toEqual([verdicts, []]);
});

test("an unlock that a condition would have decided is listed, and urges nobody to open the door", () => {
  const { rig, start, verdicts, receipts } = createHouse();
  rig.report("lock.door", "locked");
  const skipped = ["lock", "unlock"].map((command) => ({
    ...{ label: command, certain: false },
    command: { ...LOCK.command, command },
  }));
  start().end({ ending: "error", error: "template", skipped });
  rig.wait(60_000);
  expect(verdicts[0].never_did.map(({ command }) => command)).toEqual(["lock", "unlock"]);
  expect([receipts(), rig.hub.alerts.incidents()]).toMatchObject([[{ command: "lock" }], []]);
});

test("a step that failed after its call is not said to have been left out", () => {
  const { rig, start, verdicts, receipts } = createHouse();
  const run = start();
  run.call("lock.door", "lock");
  run.end({ ending: "error", error: "other", skipped: [{ ...LOCK, begun: true }] });
  rig.wait(60_000);
  expect([verdicts[0].never_did, receipts().map(({ reason }) => reason)]).toEqual([[], ["wrong_state"]]);
});

test("while the hub is paused there are no verdicts and no receipts", () => {
  const { rig, start, verdicts, receipts } = createHouse();
  rig.hub.monitorSettings.set(owner, { paused: true });
  const run = start();
  run.miss("light.gone");
  run.end({ ending: "error", skipped: [LOCK] });
  expect([verdicts, receipts()]).toEqual([[], []]);
});
