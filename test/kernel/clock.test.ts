/** The wall clock may jump either way, by any amount, while the hub runs or between runs. */
import { existsSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDataFolder } from "../../src/store/data-folder.ts";
import { temporaryFolder } from "../support/hub.ts";
import { createRig, MIRRORED, obeys, owner } from "../support/rig.ts";
import { createMemoryStore } from "../support/store.ts";
import { createJumpingClock } from "../support/wall-clock.ts";

const [MINUTE, HOUR, DAY] = [60_000, 3600_000, 24 * 3600_000];
const YEAR = 365 * DAY;
const JUMPS = [
  ["three years back", -3 * YEAR],
  ["an hour back", -HOUR],
  ["a year ahead", YEAR],
];

function house(more = {}) {
  const retention = { transcriptDays: 2, onError: (error) => expect.fail(error.stack) };
  const rig = createRig({ clock: createJumpingClock(), retention, ...more });
  rig.add("light.lamp", "off", { ...MIRRORED, onSend: obeys() });
  rig.add("button.bell", "unknown");

  /** Lets time pass, and what the hub does unasked come to its end. */
  async function pass(ms) {
    for (let left = ms; left > 0; left -= 6 * HOUR) {
      rig.wait(Math.min(left, 6 * HOUR));
      for (let rounds = 0; rounds < 2; rounds++) await rig.finish(rig.roll());
    }
  }
  return Object.assign(rig, {
    pass,
    setSkew: rig.clock.setSkew,
    powerCut(ms) {
      rig.clock.reboot();
      rig.restart(ms);
    },
    press: () => rig.run("button.bell", "press", {}, { id: "once", requester: owner }),
    watch(command) {
      rig.call("light.lamp", command);
      rig.wait(1000);
      return rig.heard.at(-1).id;
    },
    command: (command) => rig.run("light.lamp", command).id,
    ids: (filter) => rig.hub.receipts(owner, { limit: 100, ...filter }).map(({ id }) => id),
    why: () => rig.hub.causes.why(owner, "light.lamp"),
    hear: (text) => rig.hub.voice.record(owner, { text, language: "en", usage: [] }),
    holds: (seq) => rig.store.entry(seq).words !== null,
  });
}

describe.each(JUMPS)("with the clock %s", (_, skew) => {
  test.each([
    ["when it is first used", [skew, 0]],
    ["when it is used again", [0, skew]],
  ])("P4: %s, a request id presses a button once, and is free after 7 days", (__, [first, then]) => {
    const rig = house();
    rig.setSkew(first);
    rig.press();
    rig.setSkew(then);
    rig.press();
    rig.powerCut(MINUTE);
    rig.wait(6 * DAY);
    rig.press();
    expect(rig.sent).toHaveLength(1);
    rig.wait(DAY);
    rig.press();
    expect(rig.sent).toHaveLength(2);
  });

  test("for one batch, watched receipts keep their dates, their order and their week", () => {
    const rig = house();
    const made = [rig.watch("turn_on"), rig.command("turn_off")];
    rig.wait(10 * MINUTE);
    rig.setSkew(skew);
    made.push(rig.watch("turn_on"), rig.command("turn_off"), rig.watch("turn_on"));
    rig.wait(10 * MINUTE);
    rig.setSkew(0);
    rig.powerCut(MINUTE);
    made.push(rig.watch("turn_off"), rig.command("turn_on"), rig.watch("turn_off"));
    rig.wait(6 * DAY);

    const paged = [];
    for (const _ of made) paged.push(...rig.ids({ limit: 1, before: paged.at(-1) }));
    expect([rig.ids(), paged]).toEqual([made.toReversed(), made.toReversed()]);
    for (const id of made)
      expect(rig.hub.receipt(owner, id).history[0]).toEqual(
        rig.heard.find((one) => one.id === id).history[0],
      );
    expect(rig.ids({ until: rig.clock.date() }).slice(0, 3)).toEqual(made.slice(-3).reverse());
    rig.wait(DAY + HOUR);
    expect(rig.ids()).toHaveLength(3);
  });

  test.each(["watch", "command"])("a search by date finds all that was dated rightly, by %s", (how) => {
    const rig = house();
    const make = (count) =>
      Array.from({ length: count }, (_, n) => rig[how](n % 2 === 0 ? "turn_on" : "turn_off"));
    const before = make(2);
    rig.setSkew(skew);
    const during = make(12);
    rig.wait(DAY);
    rig.setSkew(0);
    const after = make(2);
    const until = rig.clock.date();
    rig.wait(MINUTE);
    make(2);
    expect(rig.ids({ until }).filter((id) => !during.includes(id))).toEqual([...before, ...after].reverse());
  });

  test.each(["watch", "command"])(
    '"why" cites what came last, by %s, and sees a later change by hand',
    (how) => {
      const rig = house();
      for (const [index, now] of [0, skew, 0].entries()) {
        rig.setSkew(now);
        const id = rig[index === 1 ? "watch" : how](index === 1 ? "turn_off" : "turn_on");
        expect([rig.why().cause.receipt.id, rig.why().elsewhere]).toEqual([id, null]);
      }
      rig.setSkew(skew);
      rig.wait(MINUTE);
      rig.report("light.lamp", "off");
      expect(rig.why().elsewhere).toEqual({ at: rig.clock.date() });
    },
  );

  test("a transcript is redacted after its days, and no sooner", async () => {
    const rig = house();
    const before = rig.hear("a sentence");
    rig.setSkew(skew);
    const during = rig.hear("another");
    await rig.pass(DAY);
    rig.setSkew(0);
    await rig.pass(DAY - HOUR);
    expect([before, during].map(rig.holds)).toEqual([true, true]);
    await rig.pass(8 * HOUR);
    expect([before, during].map(rig.holds)).toEqual([false, false]);
  });

  test("for good, a transcript is redacted on a hub that loses power twice a day", async () => {
    const rig = house();
    const seq = rig.hear("a sentence");
    rig.setSkew(skew);
    const held = [];
    for (let run = 0; run < 6; run++) {
      await rig.pass(12 * HOUR - MINUTE);
      rig.powerCut(MINUTE);
      held.push(rig.holds(seq));
    }
    expect([held[3], held[5]]).toEqual([true, false]);
  });

  test("a sign-in that has run out, or was signed out of, stays so", () => {
    const rig = house();
    const { token } = rig.hub.policy.createToken(owner, { name: "Ann", role: "adult" });
    const signIn = () => rig.hub.policy.openSession({ token }, DAY);
    const works = (session) => !!rig.hub.policy.authenticate(session);
    const ended = signIn();
    rig.hub.policy.endSession(ended);
    rig.setSkew(skew);
    rig.wait(1);
    rig.hub.policy.endSession(signIn());
    rig.wait(1);
    const session = signIn();
    expect(works(session)).toBe(true);
    rig.setSkew(0);
    expect(works(ended)).toBe(false);
    rig.wait(DAY);
    rig.setSkew(skew - DAY);
    rig.powerCut(0);
    expect(works(session)).toBe(false);
  });

  test("a snooze lasts its hours, and a sensor is silent after a day", () => {
    const rig = house();
    rig.setSkew(skew);
    rig.hub.monitorSettings.mute(owner, "light.lamp", { mode: "snoozed", hours: 24 });
    rig.add("sensor.attic", "12.5", MIRRORED);
    rig.setSkew(0);
    const counts = () => [
      rig.hub.monitorSettings.overview(owner).hushes.length,
      rig.hub.report(owner).silent.length,
    ];
    rig.wait(DAY - MINUTE);
    expect(counts()).toEqual([1, 0]);
    rig.wait(2 * MINUTE);
    expect(counts()).toEqual([0, 1]);
  });

  test("a sensor that has just said the same again is not silent", () => {
    const rig = house();
    const sensor = rig.add("sensor.attic", "12.5", MIRRORED);
    rig.wait(2 * DAY);
    rig.setSkew(-skew);
    rig.reports.repeated(sensor);
    rig.setSkew(0);
    expect(rig.hub.report(owner).silent).toEqual([]);
    expect(Date.parse(rig.hub.knowledge.source(owner, sensor).heard)).toBe(
      Date.parse(rig.clock.date()) - skew,
    );
  });

  test("an incident lapses after a week, and no sooner", () => {
    const rig = house();
    rig.wait(10 * MINUTE);
    rig.run(rig.add("light.deaf", "off", MIRRORED), "turn_on");
    rig.setSkew(skew);
    rig.wait(7 * DAY - HOUR);
    expect(rig.hub.report(owner).incidents).toHaveLength(1);
    rig.wait(1.5 * HOUR);
    expect(rig.hub.report(owner).incidents).toHaveLength(0);
  });
});

test("a crash while the date is ahead neither revives a sign-in nor makes one last longer", () => {
  const rig = house();
  const { token } = rig.hub.policy.createToken(owner, { name: "Ann", role: "adult" });
  const signIn = () => rig.hub.policy.openSession({ token }, DAY);
  const works = (session) => !!rig.hub.policy.authenticate(session);
  const ended = signIn();
  rig.hub.policy.endSession(ended);
  rig.setSkew(YEAR);
  rig.hub.policy.endSession(signIn());
  rig.wait(1);
  const session = signIn();
  rig.setSkew(0);
  rig.restart();
  expect([ended, session].map(works)).toEqual([false, true]);
  rig.wait(DAY);
  expect(works(session)).toBe(false);
});

describe("P2: a command that was lost in a crash is not verified by what a person did later", () => {
  test.each([
    ["the clock comes up years back", true, HOUR, -3 * YEAR],
    ["the clock comes up where it stopped", true, HOUR, -HOUR],
    ["only the hub was down, and the clock was set back by as much", false, HOUR, -HOUR],
    ["the machine was paused, so that only the date has moved", false, 1000, HOUR],
    ["the monotonic clock shows a moment, and the date is back", false, 1000, -HOUR],
  ])("when %s", (_, isPowerCut, downMs, skew) => {
    const rig = house();
    const receipt = rig.ask(rig.add("light.deaf", "off", MIRRORED), "turn_on");
    rig.clock.after(downMs, () => {
      rig.devices.get("light.deaf").value.state = "on";
      rig.setSkew(skew);
    });
    (isPowerCut ? rig.powerCut : rig.restart)(downMs);
    rig.wait(5 * MINUTE);
    expect(receipt()).toMatchObject({ state: "uncertain", reason: "restart" });
  });
});

test("P8: a published head shows each restore once, whatever the dates", () => {
  const rig = house();
  const restoresIn = ({ store }) => store.chain.filter(({ kind }) => kind === "restored").length;
  /** A head of the same ledger, had it gone on from here another way. */
  function lostHead(seed) {
    const store = createMemoryStore();
    store.commit(rig.store.chain, []);
    const other = createRig({ store, clock: rig.clock, seed });
    other.wait(1);
    return other.hub.ledger.signedHead();
  }
  rig.setSkew(YEAR);
  const first = lostHead(2);
  rig.hub.ledger.compare(first);
  rig.setSkew(0);
  rig.hub.ledger.compare(first);
  expect(restoresIn(rig)).toBe(1);
  rig.hub.ledger.compare(lostHead(3));
  expect(restoresIn(rig)).toBe(2);
});

test("the copy of a damaged ledger is kept for its week, whatever the file's date", async () => {
  const data = temporaryFolder();
  const backup = join(data, "ledger.db.1.damaged");
  writeFileSync(backup, "");
  utimesSync(backup, 0, 0);
  const { store, close } = openDataFolder(data, (error) => expect.fail(error.stack));
  onTestFinished(close);
  const rig = house({ store });
  await rig.pass(6 * DAY);
  expect(existsSync(backup)).toBe(true);
  await rig.pass(2 * DAY);
  expect(existsSync(backup)).toBe(false);
});

describe("a task", () => {
  async function withTask(rig, device) {
    const worker = rig.person("agent");
    const terms = {
      title: "Light",
      allowed: [{ device }],
      budget: 5,
      acceptance: [{ device, when: { is: "on" } }],
    };
    const { id } = await rig.finish(rig.hub.tasks.create(owner, terms, HOUR));
    await rig.finish(rig.hub.tasks.accept(worker, id, HOUR));
    return { worker, id };
  }

  test("does not outlast its deadline when the clock comes up behind", async () => {
    const rig = house();
    const { id } = await withTask(rig, "light.lamp");
    rig.setSkew(-YEAR);
    rig.powerCut(0);
    rig.wait(HOUR);
    expect(rig.hub.tasks.get(owner, id).state).toBe("expired");
  });

  test("P2: is not verified by a report from before it was set, whatever its date", async () => {
    const rig = house();
    rig.setSkew(YEAR);
    const device = rig.add("light.quiet", "on");
    rig.wait(DAY);
    rig.setSkew(0);
    const { worker, id } = await withTask(rig, device);
    const reported = rig.hub.tasks.report(worker, id, { done: true, text: "Done." });
    expect((await rig.finish(reported)).state).toBe("uncertain");
  });
});

describe("what a release without steady time stored", () => {
  /** Takes out all that such a release did not write, and keys the rows by their dates. */
  function asStoredThen({ store }) {
    store.commit(
      [],
      store
        .receipts({})
        .map(({ steady: _, ...stored }) => stored)
        .reverse(),
    );
    store.kept = store.kept.map((row) => {
      const rest = JSON.parse(row.rest);
      const { skew = 0, ...more } = rest[4];
      return { ...row, key: row.key + skew * 1000, rest: JSON.stringify(rest.with(4, more)) };
    });
    for (const name of ["steady", "checkpoints"]) delete store.notes[name];
  }

  test.each([...JUMPS, ["right", 0]])(
    "opens whole with the clock %s, and expires in time",
    async (_, skew) => {
      const rig = house();
      rig.press();
      const seq = rig.hear("a sentence");
      rig.watch("turn_on");
      rig.setSkew(skew > 0 ? 0 : YEAR);
      rig.watch("turn_off");
      rig.setSkew(0);
      await rig.pass(MINUTE);
      rig.flush();
      asStoredThen(rig);
      rig.setSkew(skew);
      rig.powerCut(MINUTE);

      await rig.pass(DAY);
      rig.press();
      expect([rig.sent.length, rig.holds(seq), rig.ids().length]).toEqual([1, true, 3]);
      const id = rig.watch("turn_on");
      expect([rig.ids()[0], rig.why().cause.receipt.id]).toEqual([id, id]);
      await rig.pass(6 * DAY + HOUR);
      expect([rig.holds(seq), rig.ids()]).toEqual([false, [id, "once"]]);
    },
  );
});
