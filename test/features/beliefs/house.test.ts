import { describe, expect, test } from "vitest";
import { LEAST_RESOLVED } from "../../../src/features/beliefs/calibration.ts";
import { DISPUTE_GRACE_MS } from "../../../src/features/beliefs/questions.ts";
import { owner } from "../../support/rig.ts";
import { createTalk, HOUSE } from "../../support/talk.ts";

const DAY_MS = 86_400_000;
const without = (...ids) => HOUSE.filter(([id]) => !ids.includes(id));

function withTrackers({ frozenMs = DAY_MS } = {}) {
  const talk = createTalk(without("person.robin"));
  const tracker = (id, name, source_type) =>
    talk.addDevice(id, name, "home", undefined, { exposed: false, attributes: { source_type } });
  tracker("device_tracker.phone", "Phone", "gps");
  tracker("device_tracker.router", "Router", "router");
  const attributes = {
    source: "device_tracker.phone",
    device_trackers: ["device_tracker.phone", "device_tracker.router"],
  };
  talk.addDevice("person.robin", "Robin", "home", undefined, { attributes });
  talk.wait(frozenMs - 300_000);
  talk.report("device_tracker.router", "not_home");
  talk.wait(300_000);
  return talk;
}

function withGarage() {
  const talk = createTalk();
  talk.addDevice("binary_sensor.contact", "Contact", "on", "Garage", {
    deviceClass: "garage_door",
    exposed: false,
  });
  talk.report("cover.garage", { current_position: 0 });
  return talk;
}

const CLOSED = [
  { device: "cover.garage", when: { is: "closed" } },
  { device: "binary_sensor.contact", when: { is: "off" } },
];

async function define(talk, sources, more = {}) {
  await talk.beliefs.defineQuestion(owner, {
    id: "q",
    name: "Garage really closed",
    combine: "weigh",
    sources,
    ...more,
  });
  return () => talk.beliefs.get(owner, "question:q");
}

const conflicts = (talk) => talk.hub.approvals(owner).filter(({ kind }) => kind === "conflict");

describe("case 14: the GPS is frozen at home for a day, and the router says away", () => {
  test("P7: probably away, with both sources and their ages, and the person is no third vote", async () => {
    const talk = withTrackers();
    expect(await talk.say("is Robin home")).toBe(
      "Robin is probably away: Phone says at home, as of 24 hours ago; Router says away, as of 5 minutes ago.",
    );
    const belief = await talk.beliefs.get(owner, "device:person.robin");
    expect(belief).toMatchObject({ value: "not_home", status: "likely", provenance: "believed" });
    expect(talk.beliefs.verdict(owner, belief.verdict).trace.votes).toMatchObject([
      { root: "device_tracker.phone", weight: 0, repeated_by: ["person.robin"] },
      { root: "device_tracker.router" },
    ]);
  });

  test("is anyone home gets no yes", async () => {
    expect(await withTrackers().say("is anyone home")).toMatch(/^Robin is probably away: /);
  });

  test("sources that agree need no arbiter, and get a plain answer", async () => {
    const talk = withTrackers({ frozenMs: 600_000 });
    talk.report("device_tracker.router", "home");
    expect(await talk.say("is Robin home")).toBe("Yes, Robin is at home.");
    expect((await talk.beliefs.get(owner, "device:person.robin")).verdict).toBeNull();
  });

  test("a child is told of nobody's whereabouts", async () => {
    const talk = withTrackers();
    const { verdict } = await talk.beliefs.get(owner, "device:person.robin");
    await define(talk, [{ device: "person.robin", when: { is: "home" } }]);
    const child = talk.person("child");
    expect(await talk.beliefs.list(child)).toEqual([]);
    expect(() => talk.beliefs.verdict(child, verdict)).toThrow("no verdict");
  });
});

describe("the opener says closed and the contact says open", () => {
  test("both are read again, the answer is honest, and a person is asked once", async () => {
    const talk = withGarage();
    for (const _ of [1, 2])
      expect(await talk.say("is the garage closed")).toMatch(
        /^I cannot tell how Garage door is, since its sources disagree: Garage door says closed, .*; Contact says open, /,
      );
    expect(new Set(talk.reads.map(({ id }) => id))).toEqual(
      new Set(["cover.garage", "binary_sensor.contact"]),
    );
    expect(conflicts(talk)).toMatchObject([{ what: "Garage door: open?", receipt_id: null }]);
  });

  test("a second reading that settles it troubles nobody", async () => {
    const talk = withGarage();
    talk.devices.get("binary_sensor.contact").onRead = () => ({ state: "off" });
    expect([await talk.say("is the garage closed"), conflicts(talk)]).toEqual([
      "Yes, Garage door is closed.",
      [],
    ]);
  });

  test("P1: the person's answer stands until a source changes, and is never a reading", async () => {
    const talk = withGarage();
    await talk.say("is the garage closed");
    talk.decide("approve");
    await expect
      .poll(() => talk.say("is the garage closed"))
      .toMatch(/^Garage door is open, by the word of owner/);
    expect(talk.hub.device(owner, "cover.garage").reading.value.state).toBe("closed");
    talk.report("binary_sensor.contact", "off");
    expect(await talk.say("is the garage closed")).toBe("Yes, Garage door is closed.");
  });

  test("that answer is not for ever", async () => {
    const talk = withGarage();
    await talk.beliefs.correct(owner, "device:cover.garage", "closed");
    talk.wait(DAY_MS);
    expect(await talk.say("is the garage closed")).not.toMatch(/by the word of/);
  });

  test("corrections earn reliability, once for each dispute, and agreeing earns none", async () => {
    const talk = withGarage();
    const id = "device:cover.garage";
    const records = async () => {
      const { verdict } = await talk.beliefs.get(owner, id, { framework: "consensus" });
      return talk.beliefs.verdict(owner, verdict).trace.votes.map(({ record }) => record);
    };
    for (let round = 0; round < 4; round++) {
      for (const _ of [1, 2]) await talk.beliefs.correct(owner, id, "open");
      for (const state of ["off", "on"]) {
        talk.report("binary_sensor.contact", state);
        await talk.beliefs.get(owner, id);
        talk.wait(1000);
      }
    }
    expect(await records()).toEqual([
      { right: 4, wrong: 0 },
      { right: 0, wrong: 4 },
    ]);
    expect(await talk.say("is the garage closed")).toMatch(/^Garage door (is probably|may be) open/);
  });

  test("a witness's ruling on a command is an outcome, for the device and not for the witness", async () => {
    const talk = withGarage();
    const witness = { sensor: "binary_sensor.contact", state: "on", when: { is: "off" }, lag_s: 1 };
    talk.hub.monitorSettings.tie(owner, { device: "switch.coffee", ...witness });
    expect(talk.run("switch.coffee", "turn_on").reason).toBe("witness");
    await expect
      .poll(() => talk.beliefs.get(owner, "device:switch.coffee"))
      .toMatchObject({ truth: { value: "off" } });
    const { verdict } = await talk.beliefs.get(owner, "device:switch.coffee", { framework: "nyaya" });
    expect(talk.beliefs.verdict(owner, verdict).trace.votes.map(({ record }) => record)).toEqual([
      undefined,
      { right: 0, wrong: 1 },
    ]);
  });

  test("P5: only a signed-in adult says what the truth is", async () => {
    const talk = withGarage();
    for (const who of [talk.person("child"), talk.person("agent"), { ...owner, voice: true }])
      await expect(talk.beliefs.correct(who, "device:cover.garage", "open")).rejects.toThrow("signed in");
  });
});

describe("an owner's question", () => {
  test("is unknown while its sources disagree or say nothing, and can be asked in its words", async () => {
    const talk = withGarage();
    const answer = await define(talk, CLOSED);
    expect(await answer()).toMatchObject({ value: null, status: "contested" });
    talk.report("binary_sensor.contact", "off");
    expect(await talk.say("is the garage really closed")).toBe("Yes.");
    for (const { device } of CLOSED) talk.report(device, "unavailable");
    expect(await answer()).toMatchObject({ value: null, status: "unknown", score: null });
  });

  test.each([
    ["a template whose sources are not shown", { derived: true }],
    ["a group", { derived: true, attributes: { entity_id: ["binary_sensor.contact"] } }],
  ])("P7: %s adds no vote", async (_, more) => {
    const talk = withGarage();
    const mirrors = [1, 2, 3].map((number) => `binary_sensor.mirror_${number}`);
    for (const id of mirrors) talk.addDevice(id, id, "on", undefined, more);
    const answer = await define(talk, [
      ...CLOSED,
      ...mirrors.map((device) => ({ device, when: { is: "off" } })),
    ]);
    const { status, sources } = await answer();
    expect([status, sources.filter(({ repeats }) => repeats).map(({ source }) => source)]).toEqual([
      "contested",
      mirrors,
    ]);
  });

  test.each([
    ["any", "on", "unavailable", "yes"],
    ["any", "off", "unavailable", null],
    ["any", "off", "off", "no"],
    ["all", "off", "unavailable", "no"],
    ["all", "on", "unavailable", null],
    ["all", "on", "on", "yes"],
  ])("with %s of %s and %s is %s", async (combine, one, other, value) => {
    const talk = createTalk();
    const states = Object.entries({ "light.hall": one, "light.desk": other });
    for (const state of states) talk.report(...state);
    const sources = states.map(([device]) => ({ device, when: { is: "on" } }));
    expect((await (await define(talk, sources, { combine }))()).value).toBe(value);
  });

  test("goes to a person only if its conflict lasts, and is taken back when that ends", async () => {
    const talk = withGarage();
    const heard = [];
    talk.beliefs.onAnswers(([answer]) => heard.push(answer?.value));
    await define(talk, CLOSED);
    const after = (ms, seen) =>
      expect.poll(() => {
        talk.wait(ms);
        return seen();
      });
    await after(100, () => heard).toContain(null);
    expect(conflicts(talk)).toEqual([]);
    await after(DISPUTE_GRACE_MS / 2, () => conflicts(talk)).toMatchObject([
      { what: "Garage really closed?" },
    ]);
    talk.report("binary_sensor.contact", "off");
    await after(100, () => [heard.at(-1), conflicts(talk)]).toEqual(["yes", []]);
  });

  test("gets no new verdict for each reading of a number, and answers no other question", async () => {
    const talk = withGarage();
    const answer = await define(talk, [CLOSED[0], { device: "sensor.hall_temperature", when: { below: 0 } }]);
    const { verdict } = await answer();
    talk.wait(1000);
    talk.report("sensor.hall_temperature", "19.6");
    expect([(await answer()).verdict, await talk.say("why is the garage really closed")]).toEqual([
      verdict,
      expect.not.stringMatching(/^I cannot tell/),
    ]);
  });

  test("is judged by the request's framework, else its own, else the policy's", async () => {
    const talk = withGarage();
    const judgedBy = async (asking) =>
      talk.beliefs.verdict(owner, (await talk.beliefs.get(owner, "question:q", asking)).verdict).trace.machine
        .name;
    await define(talk, CLOSED);
    await talk.beliefs.setFramework(owner, "kripke");
    const byPolicy = await judgedBy();
    await define(talk, CLOSED, { framework: "nyaya" });
    expect([byPolicy, await judgedBy(), await judgedBy({ framework: "hybrid" })]).toEqual([
      "kripke",
      "nyaya",
      "hybrid",
    ]);
    await expect(talk.beliefs.setFramework(owner, "oracle")).rejects.toThrow("there are consensus");
  });
});

test("a calibrated estimate appears only once enough commands with such a score are resolved", async () => {
  const talk = createTalk();
  const answer = await define(talk, [{ device: "light.hall", when: { is: "on" } }]);
  for (let number = 0; number < LEAST_RESOLVED; number++) {
    expect((await answer()).calibration).toMatchObject({ resolved: number, estimate: null });
    talk.addDevice(`switch.new_${number}`, "New", "off", undefined, number % 4 ? {} : { onSend() {} });
    talk.run(`switch.new_${number}`, "turn_on");
  }
  expect((await answer()).calibration).toMatchObject({ resolved: LEAST_RESOLVED, estimate: 0.75 });
});

describe("a sentence with several readings", () => {
  function withLamps(one, other, more) {
    const talk = createTalk([
      ["light.a", "Reading lamp", one, "Study", more],
      ["light.b", "Reading lamp", other, "Hall"],
    ]);
    return talk;
  }

  test("is acted on if the facts leave one, and its why has the verdict", async () => {
    const talk = withLamps("off", "on");
    const { receipts } = await talk.turn("turn off the reading lamp");
    expect(talk.orders()).toEqual(["light.b turn_off"]);
    const { words } = talk.hub.trace(owner, receipts[0].id).entries.find(({ kind }) => kind === "heard");
    expect(talk.beliefs.verdict(owner, words.verdicts[0]).trace).toMatchObject({
      survivors: ["light.b"],
      rejected_paths: [{ candidate: "light.a", reason: "contradicts_fact" }],
    });
  });

  test.each([
    ["both survive", "on", "on"],
    ["none does", "off", "off"],
    ["one is offline", "unavailable", "on"],
    ["one's state is only a guess", "off", "on", { echoes: true }],
  ])("is asked about if %s", async (_, ...lamps) => {
    const talk = withLamps(...lamps);
    expect([await talk.say("turn off the reading lamp"), talk.orders()]).toEqual([
      expect.stringMatching(/^Which one/),
      [],
    ]);
  });

  test("never lights another room, cuts a plug, or takes a repetition for another device", async () => {
    const plugs = createTalk(
      ["Iron", "Freezer"].map((name, on) => [`switch.${name}`, `${name} plug`, on ? "on" : "off"]),
    );
    const repeated = withLamps("on", "on");
    for (const sentence of ["turn off the reading lamp", "the study"]) await repeated.say(sentence);
    expect([
      await withLamps("on", "off").say("turn on the reading lamp"),
      await plugs.say("turn off the plug"),
      await repeated.say("turn off the reading lamp"),
    ]).toEqual(Array(3).fill(expect.stringMatching(/^Which one/)));
  });

  test("P5: never picks a door by elimination", async () => {
    expect(await createTalk().say("unlock the door")).toMatch(/^Which one/);
  });
});

describe("a question's test is read as the person meant it", () => {
  function withSensors() {
    const talk = withGarage();
    talk.addDevice("sensor.co2", "CO2", "800.0", undefined, { attributes: { unit_of_measurement: "ppm" } });
    talk.addDevice("sensor.washer", "Washer", "Spin", undefined, {
      attributes: { options: ["Spin", "Idle"] },
    });
    talk.addDevice("sensor.note", "Note", "All Done");
    talk.addDevice("person.kit", "Kit", "not_home");
    talk.addDevice("zone.school", "School", "0");
    return talk;
  }

  test.each([
    ["binary_sensor.contact", "On", { is: "on" }, "yes"],
    ["binary_sensor.contact", "open", { is: "on" }, "yes"],
    ["binary_sensor.contact", "Closed", { is: "off" }, "no"],
    ["cover.garage", "CLOSED", { is: "closed" }, "yes"],
    ["person.kit", "Away", { is: "not_home" }, "yes"],
    ["person.kit", "school", { is: "School" }, "no"],
    ["sensor.washer", "spin", { is: "Spin" }, "yes"],
    ["sensor.note", "all done", { is: "all done" }, "yes"],
    ["sensor.co2", "800", { is: "800" }, "yes"],
    ["sensor.co2", ">= 800", { at_least: 800 }, "yes"],
    ["sensor.co2", ">800", { above: 800 }, "no"],
    ["sensor.co2", "≤ 799,5", { at_most: 799.5 }, "no"],
  ])("%s is %j", async (device, is, when, value) => {
    const talk = withSensors();
    const answer = await define(talk, [{ device, when: { is } }]);
    expect((await talk.beliefs.settings(owner)).questions[0].sources).toEqual([{ device, when }]);
    expect((await answer()).value).toBe(value);
  });

  test.each([
    ["binary_sensor.contact", { is: "ajar" }, 'Contact is only ever on, off, and never "ajar"'],
    ["binary_sensor.contact", { above: 1 }, "Contact is only ever on, off"],
    ["cover.garage", { is: "on" }, 'never "on"'],
    ["person.kit", { is: "Scool" }, 'only ever home, not_home, School, and never "Scool"'],
    ["sensor.co2", { is: "high" }, 'CO2 shows a number, and never "high"'],
    ["sensor.co2", { is: "> 1,000" }, "CO2 shows a number"],
    ["sensor.note", { below: 3 }, "which is no number"],
    ["sensor.note", { is: "Unavailable" }, "says nothing while it is unavailable"],
  ])("%s can never pass %j, which is refused", async (device, when, why) => {
    await expect(define(withSensors(), [{ device, when }])).rejects.toThrow(why);
  });

  test("an edited question keeps its place", async () => {
    const talk = withGarage();
    for (const id of ["a", "b", "a"]) await define(talk, CLOSED, { id });
    expect((await talk.beliefs.settings(owner)).questions.map(({ id }) => id)).toEqual(["a", "b"]);
  });
});
