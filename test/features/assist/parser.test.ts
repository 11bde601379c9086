/** What the hub makes of Home Assistant's parses. The lab has the real parser. */
import { expect, test } from "vitest";
import { parseWith } from "../../../src/api/home-assistant/assist.ts";
import { owner } from "../../support/rig.ts";
import { createTalk, HOUSE } from "../../support/talk.ts";

function parsing(intent, slots = {}) {
  const passed = [];
  const pass = async ({ text }) => passed.push(text) && "From Home Assistant.";
  return Object.assign(createTalk(HOUSE, { assist: { parse: async () => ({ intent, slots }), pass } }), {
    passed,
  });
}

test.each([
  ["HassTurnOn", { area: "Kitchen", domain: "light" }, "Kitchen light and Counter strip are on."],
  ["HassTurnOn", { name: "Back door" }, "Back door is locked."],
  ["HassTurnOff", { name: "Front door" }, "Front door needs approval on a phone or on the dashboard."],
  ["HassTurnOff", { area: "Hall" }, "Hall light is off."],
  ["HassTurnOff", { floor: "Upstairs", domain: "cover", device_class: "blind" }, "Study blinds are closed."],
  ["HassSetVolumeRelative", { name: "TV", volume_step: -10 }, "TV is at 10% volume."],
  ["HassGetState", { name: "Garage door", state: "open" }, "No, Garage door is closed."],
  ["HassTurnOn", { name: "Something that is not exposed" }, "I cannot find a device like that."],
  ["HassLightSet", { name: "Desk lamp", brightness: { odd: true } }, "I cannot do that with Desk lamp."],
])(
  "a language with no translation is understood, and answered in English: %s %j",
  async (intent, slots, speech) => {
    expect(await parsing(intent, slots).turn("et eller andet", { language: "da" })).toMatchObject({
      speech,
      understood_by: "parser",
    });
  },
);

test.each([
  [
    "takes one light for all",
    "turn on the light in the kitchen",
    "HassTurnOn",
    { area: "Kitchen", domain: "light" },
    ["light.kitchen turn_on"],
  ],
  [
    "overlooks a name",
    "turn on the counter strip",
    "HassTurnOn",
    { area: "Kitchen" },
    ["light.counter turn_on"],
  ],
  [
    "takes a device for a title",
    "play the TV",
    "HassMediaSearchAndPlay",
    { search_query: "the TV", area: "Kitchen" },
    ["media_player.tv media_play"],
  ],
  [
    "takes a second order for a title",
    "play jazz and turn on the desk lamp",
    "HassMediaSearchAndPlay",
    { search_query: "jazz and turn on the desk lamp", area: "Kitchen" },
    [expect.stringMatching(/id jazz media/), "light.desk turn_on"],
  ],
])("the resolver overrules a parse that %s", async (_, sentence, intent, slots, orders) => {
  const talk = parsing(intent, slots);
  const { understood_by } = await talk.turn(sentence, { area: "kitchen" });
  expect([understood_by, talk.orders()]).toEqual(["resolver", orders]);
});

test.each([
  "let's play monopoly",
  "play jazz and turn the blorp lamp on",
  "play jazz no wait never play that",
])("a parse makes no title of: %s", async (sentence) => {
  const talk = parsing("HassMediaSearchAndPlay", {
    search_query: sentence.split(/play (.*)/)[1],
    area: "Kitchen",
  });
  await talk.say(sentence, { area: "kitchen" });
  expect(talk.orders()).toEqual([]);
});

test("a parse does not act on a question or a negation", async () => {
  const talk = parsing("HassTurnOn", { name: "Kitchen light" });
  await talk.say("kitchen light on?");
  await talk.say("do not turn on the kitchen light");
  expect(talk.orders()).toEqual([]);
});

test("only intents that move no device are passed to Home Assistant", async () => {
  const isPassed = async (intent, slots, role = "adult") => {
    const talk = parsing(intent, slots);
    talk.hub.voice.set(owner, { intents: ["TellJoke", "HassTurnOn"] });
    await talk.say("some sentence", { who: talk.person(role) });
    return talk.passed.length > 0;
  };
  const passing = [
    ["HassGetCurrentTime"],
    ["HassGetWeather", {}, "guest"],
    ["HassStartTimer", { minutes: 5 }],
    ["TellJoke"],
  ];
  const kept = [
    ["HassStartTimer", { conversation_command: "unlock the door" }],
    ["OpenGate"],
    ["HassTurnOn"],
    ["TellJoke", {}, "guest"],
  ];
  for (const given of passing) expect(await isPassed(...given), given[0]).toBe(true);
  for (const given of kept) expect(await isPassed(...given), given[0]).toBe(false);
});

test.each([
  ["is missing", () => Promise.reject(new Error("unknown command"))],
  ["hangs", () => new Promise(() => {})],
  ["has changed its shape", async () => ({ results: [{ match: true, intent: "HassTurnOff" }] })],
  ["names a sentence trigger", async () => ({ results: [{ match: true, source: "trigger" }] })],
])("if the parser %s, the rest still works", async (_, ask) => {
  const talk = createTalk(HOUSE, { assist: { parse: (turn) => parseWith({ ask }, turn) } });
  expect(await talk.turn("turn on the desk lamp")).toMatchObject({
    speech: "Desk lamp is on.",
    understood_by: "resolver",
  });
});
