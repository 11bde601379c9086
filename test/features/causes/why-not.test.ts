import { describe, expect, test } from "vitest";
import { owner } from "../../support/rig.ts";
import { createTalk } from "../../support/talk.ts";

const SATELLITE = { id: "voice:hall", name: "Hall", role: "satellite" };
const turn = (way, target = { entity_id: "light.desk" }) => ({ action: `light.turn_${way}`, target });
const answered = (result) => [{ result: { result, state: "a variable" } }];

/** One automation, with its runs oldest first, behind a Home Assistant that counts what it is asked. */
function house(config, runs = [], state = "on") {
  const talk = createTalk();
  talk.addDevice("automation.dusk", "Dusk", state, undefined, { exposed: false, attributes: { id: "1" } });
  const start = talk.clock.date();
  const traces = runs.map(({ trace, ...more }, n) => ({
    ...{
      item_id: "1",
      run_id: `${n}`,
      state: "stopped",
      script_execution: "finished",
      context: { id: "c", user_id: null },
    },
    ...{ config, timestamp: { start: new Date(Date.parse(start) + n).toISOString() }, ...more },
    trace: Object.fromEntries(
      Object.entries(trace).map(([path, [step]]) => [path, [{ timestamp: start, ...step }]]),
    ),
  }));
  const asked = [];
  async function ask({ type, run_id }) {
    asked.push(type);
    return { "trace/list": traces, "trace/get": traces[run_id] }[type] ?? { config };
  }
  talk.hub.causes.askThrough(() => ({ ask }));
  const whyNot = (who = owner) => talk.hub.causes.whyNot(who, "light.desk", "on");
  return { talk, asked, whyNot, first: async (who) => (await whyNot(who)).automations[0] };
}

test.each([
  [turn("on", { entity_id: "light.hall, light.desk" }), true],
  [turn("on", { entity_id: "all" }), true],
  [turn("on", { area_id: ["study"] }), true],
  [turn("on", { floor_id: "upstairs" }), true],
  [turn("on", { entity_id: "{{ 'light.desk' if dark else 'light.hall' }}" }), true],
  [{ service: "homeassistant.toggle", entity_id: "light.desk" }, true],
  [{ device_id: "d", domain: "light", type: "turn_on", entity_id: "light.desk" }, true],
  [{ action: "scene.turn_on", target: { entity_id: "scene.movie" } }, true],
  [{ repeat: { count: 2, sequence: [{ parallel: [turn("on")] }] } }, true],
  [{ action: "script.attest_hub_actuate", data: { command: "turn_on", target: { area_id: "study" } } }, true],
  [turn("off"), false],
  [turn("on", { area_id: "study", exclude: { entity_id: "light.desk" } }), false],
  [{ ...turn("on"), data: { brightness: 0 } }, false],
  [{ action: "fan.turn_on", target: { area_id: "study" } }, false],
  [{ condition: "state", entity_id: "light.desk", state: "off" }, false],
])("%j can light the lamp: %s", async (step, can) => {
  expect((await house({ actions: [step] }).first())?.verdict).toBe(can ? "never_triggered" : undefined);
});

test.each([
  ["busy", { script_execution: "failed_single", trace: {} }],
  ["running", { state: "running", script_execution: null, trace: { "action/0": [{}] } }],
  ["stopped", { script_execution: "cancelled", trace: { "action/0": [{}] } }],
  ["step_disabled", { trace: { "action/1": [{ result: { enabled: false } }] } }],
  ["error", { error: "Action a.b not found", last_step: "action/0", trace: {} }],
  ["sent", { trace: { "action/1": [{}] } }],
])("a run can be %s", async (verdict, run) => {
  expect(await house({ actions: [{ delay: 1 }, turn("on")] }, [run]).first()).toMatchObject({ verdict });
});

test("a later run that was for switching off does not hide the one that was stopped", async () => {
  const dark = { condition: "numeric_state", entity_id: "sensor.hall_temperature" };
  const choose = [
    { conditions: [{ condition: "trigger", id: "on" }, dark], sequence: [turn("on")] },
    { conditions: [{ condition: "trigger", id: "off" }], sequence: [turn("off")] },
  ];
  const { talk } = house({ actions: [{ choose }] }, [
    {
      trace: {
        "action/0/choose/0/conditions/0": answered(true),
        "action/0/choose/0/conditions/1": answered(false),
      },
    },
    { trace: { "action/0/choose/0/conditions/0": answered(false), "action/0/choose/1/sequence/0": [{}] } },
  ]);
  expect(await talk.say("why didn't the desk lamp come on")).toBe(
    "Desk lamp is off. Dusk was triggered just now, but its condition on Hall temperature stopped it.",
  );
});

test("a lamp that did come on is said to have been switched off since", async () => {
  const { talk } = house({ actions: [turn("on")] }, [{ trace: { "action/0": [{}] } }]);
  talk.call("light.desk", "turn_on", {}, { caller: { automation: { id: "automation.dusk", name: "Dusk" } } });
  talk.wait(120_000);
  talk.report("light.desk", "off");
  expect(await talk.say("why is the desk lamp not on")).toMatch(
    /Dusk last did that 2 minutes ago, and it worked. As for why it is off: it changed just now with no command/,
  );
});

test.each([
  { condition: "zone", entity_id: "person.robin", zone: "zone.home" },
  { or: [{ condition: "sun" }, { condition: "state", entity_id: "person.robin" }] },
])("a satellite is not told of a condition on whereabouts: %j", async (condition) => {
  const run = { script_execution: "failed_conditions", trace: { "condition/0": answered(false) } };
  const { first } = house({ conditions: [condition], actions: [turn("on")] }, [run]);
  expect((await first()).condition.entities).toEqual([{ id: "person.robin", name: "Robin" }]);
  expect(await first(SATELLITE)).toMatchObject({ verdict: "condition", condition: undefined });
});

test("Home Assistant is asked only on a question, by one who may read history, and at a bounded rate", async () => {
  const { talk, asked, whyNot } = house({ actions: [turn("on")] });
  talk.wait(3600_000);
  for (const role of ["child", "guest", "agent"])
    expect(await whyNot(talk.person(role))).toEqual({ automations: [], incomplete: "withheld" });
  expect(asked).toEqual([]);
  for (let n = 0; n < 50; n++) await whyNot();
  expect([asked.length, (await whyNot()).incomplete, (await whyNot(SATELLITE)).incomplete]).toEqual([
    21,
    "busy",
    null,
  ]);
});

test("an automation that is edited is read again", async () => {
  const config = { actions: [turn("off")] };
  const { talk, first } = house(config);
  expect(await first()).toBeUndefined();
  config.actions = [turn("on")];
  for (const state of ["unavailable", "on"]) talk.report("automation.dusk", state);
  expect(await first()).toMatchObject({ verdict: "never_triggered" });
});

describe("the usual wordings", () => {
  const WORDINGS = {
    "en light.desk on": [
      "why did the desk lamp not come on",
      "why didn't the desk lamp turn on?",
      "why didn’t the desk lamp switch on last night",
      "why did not the desk lamp go on this morning",
      "why hasn't the desk lamp come on yet",
      "why has the desk lamp not turned on",
      "why isn't the desk lamp on",
      "why is the desk lamp not turning on",
      "why won't the desk lamp come on",
      "why does the desk lamp never come on",
      "why did the desk lamp fail to turn on",
      "why did the desk lamp stay off",
      "how come the desk lamp didn't come on when I got home",
      "why didn't the desk lamp come on at sunset",
      "why didn't the desk lamp come on at 7",
      "can you tell me why the desk lamp did not come on",
      "what stopped the desk lamp from coming on",
    ],
    "en light.hall off": ["why didn't the light in the hall go off", "why did the hall light stay on"],
    "en lock.back locked": ["why did the back door not lock", "why isn't the back door locked"],
    "en cover.blinds closed": ["why didn't the study blinds close"],
    "de light.desk on": [
      "warum ist Desk lamp nicht angegangen",
      "warum ging Desk lamp nicht an?",
      "wieso geht Desk lamp nicht an",
      "weshalb hat sich Desk lamp nicht eingeschaltet",
      "warum wurde Desk lamp gestern nicht eingeschaltet",
      "warum ist Desk lamp nicht an",
      "warum blieb Desk lamp aus",
      "warum ging Desk lamp nicht an, als ich heimkam",
    ],
    "de light.hall off": ["warum ist Hall light nicht ausgegangen"],
    "de lock.back locked": ["warum wurde Back door nicht abgeschlossen"],
  };

  test.each(Object.entries(WORDINGS))("%s", async (meaning, sentences) => {
    const [language, ...wanted] = meaning.split(" ");
    const talk = createTalk();
    const heard = {};
    for (const text of sentences) {
      talk.hub.causes.whyNot = async (_, ...asked) => {
        heard[text] = asked;
        return { automations: [], incomplete: null };
      };
      await talk.say(text, { language, conversation: text });
    }
    expect([heard, talk.orders()]).toEqual([Object.fromEntries(sentences.map((text) => [text, wanted])), []]);
  });

  test.each([
    ["why did the desk lamp come on", "en"],
    ["what turned the desk lamp on", "en"],
    ["who turned on the desk lamp", "en"],
    ["why is the desk lamp still on", "en"],
    ["warum ist Desk lamp angegangen", "de"],
  ])("%s asks for the cause", async (text, language) => {
    const talk = createTalk();
    talk.call("light.desk", "turn_on");
    talk.wait(1000);
    expect(await talk.say(text, { language })).toMatch(/Evening (asked for|wollte)/);
  });

  test.each([
    "why not turn on the desk lamp",
    "why don't you unlock the front door",
    "why not, turn on the desk lamp when I am home",
  ])("%s moves nothing", async (text) => {
    const talk = createTalk();
    await talk.say(text);
    expect([talk.orders(), talk.hub.approvals(owner)]).toEqual([[], []]);
  });
});
