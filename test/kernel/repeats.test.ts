import { describe, expect, test } from "vitest";
import { createAnswerTimes } from "../../src/model/answer-times.ts";
import { createDice } from "../support/random.ts";
import { createRig, MIRRORED, missesFirst, obeys } from "../support/rig.ts";

describe("a lamp that is known to take 50 ms", () => {
  /** Gives a function that toggles it, and says how long after the first send each repeat came. A look takes 5 ms. */
  function learnt() {
    const rig = createRig();
    const lamp = rig.add("light.lamp", "off", { ...MIRRORED, onSend: obeys(50) });
    for (let i = 0; i < 10; i++) rig.run(lamp, "toggle");
    return (onSend) => {
      rig.devices.get(lamp).onSend = onSend;
      const { attempts } = rig.run(lamp, "toggle");
      const [first, ...repeats] = rig.sent.slice(-attempts);
      return repeats.map(({ at }) => at - first.at);
    };
  }

  test("is not taken for slow because it lost a command", () => {
    const toggle = learnt();
    const losing = (sends) => missesFirst(sends, obeys(50));
    expect([2, 1, 1].map(losing).map(toggle)).toEqual([[155, 460], [155], [155]]);
  });

  test("is given its time as soon as it is slow", () => {
    const toggle = learnt();
    expect([2000, 2000, 2000, 2000].map(obeys).map(toggle)).toEqual([[155, 460, 1065], [], [], []]);
  });

  test("is found out if it slows by just the time between two sends", () => {
    const toggle = learnt();
    expect([200, 200, 200, 200].map(obeys).map(toggle)).toEqual([[155], [155], [155], []]);
  });
});

describe("the wait before a repeat", () => {
  /** Gives a function that has a new device answer in these times, and says what the wait is then. */
  function newDevice() {
    const [times, plan] = [createAnswerTimes(), { withinMs: 5000 }];
    return (...answers) => {
      for (const ms of answers) times.answered(plan, ms, ms, 1);
      return times.patience(plan);
    };
  }

  test("is hardly lengthened by one answer that a stalled controller held up", () => {
    const waitAfter = newDevice();
    expect(waitAfter(...Array(20).fill(50))).toBe(150);
    expect(waitAfter(1000)).toBeLessThan(200);
  });

  test("falls with each quick answer if the one that was held up was the first", () => {
    const waitAfter = newDevice();
    const waits = [600, 50, 50, 50, 50, 50, 50].map((ms) => waitAfter(ms));
    expect(waits).toEqual(waits.toSorted((a, b) => b - a));
    expect(waits.at(-1)).toBeLessThan(waits[0] / 3);
  });

  test("mostly covers a device whose answers take anything from 0.1 to 1 s", () => {
    const [waitAfter, dice] = [newDevice(), createDice(1)];
    const waits = Array.from({ length: 1000 }, () => waitAfter(dice.between(100, 1000)));
    const chanceOfNeedlessRepeat = (wait) => Math.max(0, 1000 - wait) / 900;
    expect(waits.reduce((sum, wait) => sum + chanceOfNeedlessRepeat(wait), 0) / 1000).toBeLessThan(0.05);
  });
});

test("a lamp that was never timed starts from the lamps on its gateway, and then learns its own time", () => {
  const rig = createRig();
  const on = (id) => ({ ...MIRRORED, gateway: { id, atOnce: 10, gapMs: 0, readsPerMinute: 0 } });
  function sendsOf(id, more) {
    if (more) rig.add(id, "off", more);
    const { attempts } = rig.run(id, "toggle");
    const sends = rig.sent.slice(-attempts);
    return sends.map(({ at }) => at - sends[0].at);
  }
  sendsOf("light.timed", { ...on("mesh"), onSend: obeys(50) });
  expect(sendsOf("light.peer", { ...on("mesh"), onSend: missesFirst(1) })).toEqual([0, 155]);
  expect(sendsOf("light.elsewhere", { ...on("cloud"), onSend: missesFirst(1) })).toEqual([0, 1005]);
  expect(sendsOf("light.slow", { ...on("mesh"), onSend: obeys(400) })).toEqual([0, 155]);
  expect([sendsOf("light.slow"), sendsOf("light.slow")]).toEqual([[0], [0]]);
});

test("an answer that its attestor held back does not lengthen the next wait", () => {
  const rig = createRig();
  const lamp = rig.add("light.lamp", "off", MIRRORED);
  const first = rig.ask(lamp, "turn_on");
  rig.wait(900);
  rig.devices.get(lamp).value.state = "on";
  rig.reports.observe(lamp, { value: rig.devices.get(lamp).value, basis: "report", wasHeld: true });
  rig.wait(60_000);
  expect(first()).toMatchObject({ state: "verified", attempts: 1 });

  rig.devices.get(lamp).onSend = missesFirst(1);
  rig.run(lamp, "turn_off");
  const [send, repeat] = rig.sent.slice(-2);
  expect(repeat.at - send.at).toBe(1005);
});

describe("while a command waits for its gateway", () => {
  function behindBusyGateway(id, state, more) {
    const rig = createRig();
    const gateway = { id: "mesh", atOnce: 1, gapMs: 0, readsPerMinute: 0 };
    rig.add("light.deaf", "off", { ...MIRRORED, gateway });
    rig.add(id, state, { ...MIRRORED, gateway, onSend: obeys(), ...more });
    function askThenReport(command, params, value) {
      rig.ask("light.deaf", "turn_on");
      const receipt = rig.ask(id, command, params);
      rig.wait(300);
      rig.report(id, value);
      rig.wait(300_000);
      return receipt();
    }
    return { rig, askThenReport };
  }

  test.each(["on", "off"])("a person who sets a dimmer that was %s wins", (state) => {
    const { askThenReport } = behindBusyGateway("light.lamp", state, { attributes: { brightness: 200 } });
    expect(askThenReport("turn_on", { brightness: 50 }, { state: "on", brightness: 120 })).toMatchObject({
      state: "superseded",
      reason: "changed_elsewhere",
      attempts: 0,
    });
  });

  test("a level that follows the hub's own command is no person's", () => {
    const { rig, askThenReport } = behindBusyGateway("light.lamp", "off", {
      attributes: { brightness: 200 },
    });
    rig.ask("light.lamp", "turn_on");
    rig.wait(100);
    expect(askThenReport("turn_on", { brightness: 50 }, { brightness: 120 }).state).toBe("verified");
  });

  test("nor is a blind that is still on its way", () => {
    const { askThenReport } = behindBusyGateway("cover.blind", "open", {
      deviceClass: "blind",
      attributes: { current_position: 80 },
      onSend: undefined,
    });
    const receipt = askThenReport("set_cover_position", { position: 10 }, { current_position: 70 });
    expect(receipt.attempts).toBeGreaterThan(0);
  });
});
