/** The hub acts only on an order whose every word is accounted for, and otherwise asks. */
import { expect, test } from "vitest";
import { owner } from "../../support/rig.ts";
import { createTalk, HOUSE } from "../../support/talk.ts";
import { holdsForWrappedOrders } from "../../support/wrapped-orders.ts";

const plug = (id, name, state, area) => [`switch.${id}`, name, state, area, { deviceClass: "outlet" }];
const HOME = [
  ...HOUSE,
  plug("freezer", "Freezer", "on", "Garage"),
  plug("router", "Router", "on", "Garage"),
  plug("heater", "Heater", "off", "Study"),
];
const HAUS = [
  ["light.decke", "Deckenlampe", "off", "Küche"],
  ["light.flur", "Flurlicht", "off", "Flur"],
  plug("truhe", "Gefriertruhe", "on", "Keller"),
  ["media_player.radio", "Küchenradio", "idle", "Küche"],
];
const STUDY = ["light.desk", "light.ceiling"];
const each = (ids, command) => ids.map((id) => `${id} ${command}`);

test.each([
  ["en", HOME, ["switch.freezer", "switch.heater", "switch.coffee", "light.hall", "fan.study"]],
  ["de", HAUS, ["switch.truhe", "light.decke", "light.flur"]],
])("in %s, an order that is wrapped in other talk moves nothing wrongly", async (language, house, ids) => {
  const devices = house.filter(([id]) => ids.includes(id));
  await holdsForWrappedOrders(createTalk(house), language, devices, 300);
});

test.each([
  ["turn on the heater, actually the fan", ["fan.study turn_on"]],
  ["turn on the heater and the fan, no, not the heater", ["fan.study turn_on"]],
  ["turn on the kitchen no the hall light", ["light.hall turn_on"]],
  ["turn on the heater, turn on the fan instead", ["fan.study turn_on"]],
  ["turn on the desk, um, lamp", ["light.desk turn_on"]],
  ["turn the hall light on, I mean off", ["light.hall turn_off"]],
  ["set the heating to twenty sorry twenty two", ["climate.hall set_temperature temperature 22"]],
  [
    "turn off the kitchen lights and the TV",
    [...each(["light.kitchen", "light.counter"], "turn_off"), "media_player.tv turn_off"],
  ],
  ["kill the lights im going to bed", each(STUDY, "turn_off")],
  ["it's freezing in here can you turn the heating up", ["climate.hall set_temperature temperature 21"]],
  ["the hall light's still on, turn it off", ["light.hall turn_off"]],
  ["that's too loud turn it down", ["media_player.tv volume_set volume_level 0.1"]],
  ["would you mind turning off the porch light", ["light.porch turn_off"]],
  ["make sure the back door's locked", ["lock.back lock"]],
  ["someone left the hall light on, turn it off", ["light.hall turn_off"]],
  ["sprinklers off, there's a leak!", ["valve.lawn close_valve"]],
  ["add fish and chips to the list", ["todo.shopping add_item item fish and chips"]],
  ["we're out of butter, put it on the list", ["todo.shopping add_item item butter"]],
  ["add juice, no, lemonade to the list", ["todo.shopping add_item item lemonade"]],
  ["is the hall light on? if so, turn it off", ["light.hall turn_off"]],
  ["desk lamp on hall light off", ["light.desk turn_on", "light.hall turn_off"]],
  ["dinner's ready TV off", ["media_player.tv turn_off"]],
  ["I'm done with the TV, you can turn it off", ["media_player.tv turn_off"]],
  ["hall, lights off", ["light.hall turn_off"]],
  ["put the big light on love", ["light.ceiling turn_on"]],
  ["dim the lamp to like 20 percent", ["light.desk turn_on brightness 51"]],
  ["I left the hall light on, can you turn it off", ["light.hall turn_off"]],
  ["heating to twenty one and a half", ["climate.hall set_temperature temperature 21.5"]],
  ["set the hall to 21", ["climate.hall set_temperature temperature 21"]],
  [
    "play Let It Be on the TV",
    ["media_player.tv play_media media_content_id Let It Be media_content_type music"],
  ],
])("what is meant is done, and no more: %s", async (sentence, orders) => {
  const talk = createTalk(HOME);
  await talk.say(sentence, { area: "study" });
  expect(talk.orders()).toEqual(orders);
});

test.each([
  "the garage door's open",
  "turn on the heater, actually it's warm enough",
  "turn off the freezer, I don't want that",
  "turn off all the lights, I'm still reading in the study",
  "turn off the lights I'm not using",
  "turn off the freezer, that's crazy",
  "Robin was like, turn off the hall light",
  "I don't want to, turn off the hall light",
  "turn on the heater, it's for this evening",
  "turn on the heater, stop",
  "turn off the freezer, that's the last thing we want",
  "turn on the heater, I need it around teatime",
  "turn off all the lights, the baby needs hers",
  "turn the TV off, yeah right",
  "turn the heat down it's boiling over",
  "don't crank the heat",
  "put some socks on",
  "stop that right now",
  "turn on the lights in there",
  "freezers off",
  "turn on no lights",
  "can you stop turning off the lights",
  "make sure the heater isn't on",
  "turn the heating up in five",
  "put the heating on low",
  "turn the AC up",
  "get off the TV",
  "watch the step",
  "play jazz, never mind",
  "put Grandma on",
  "turn off both lights upstairs",
])("nothing moves for: %s", async (sentence) => {
  const talk = createTalk(HOME);
  await talk.say(sentence, { area: "garden" });
  expect([talk.orders(), talk.hub.approvals(owner)]).toEqual([[], []]);
});

test.each([
  ["turn on the blorp lamp", "I did not understand “blorp”, so I changed nothing."],
  ["is the desk lamp very blorp today", "I did not understand “very blorp”. Desk lamp is off."],
  ["unlock the front door swordfish", expect.not.stringMatching(/swordfish/)],
  ["turn on the heater, no wait", "I have not changed anything."],
  ["turn off the AC", "Thermostat is set to heat, at 19.5 degrees."],
  ["has the coffee maker finished", "Coffee maker is off."],
  ["what lights are still on", "Two are on: Hall light and Porch light."],
  ["undo that", "There is nothing to undo."],
  ["help", expect.stringContaining("undo that")],
])("the reply to: %s", async (sentence, speech) => {
  const talk = createTalk(HOME);
  expect([await talk.say(sentence), talk.orders()]).toEqual([speech, []]);
});

test("“in there” is the room of the last device", async () => {
  const talk = createTalk(HOME);
  await talk.say("is the desk lamp on", { area: "kitchen" });
  await talk.say("turn on the lights in there", { area: "kitchen" });
  expect(talk.orders()).toEqual(each(STUDY, "turn_on"));
});

test.each([
  ["stop the music", "media_player.speaker media_pause"],
  ["turn on the heater", "switch.heater turn_on"],
])("a device does not win by being in the room: %s", async (sentence, order) => {
  const talk = createTalk([
    ["media_player.tv", "TV", "playing", "Hall", { deviceClass: "tv" }],
    ["media_player.speaker", "Speaker", "playing", "Study", { deviceClass: "speaker" }],
    ["climate.hall", "Thermostat", "off", "Hall"],
    plug("heater", "Heater", "off", "Study"),
  ]);
  await talk.say(sentence, { area: "hall" });
  expect(talk.orders()).toEqual([order]);
});

test("a complaint gets an offer, which a yes takes up", async () => {
  const talk = createTalk(HOME);
  expect([await talk.say("it's so dark in here", { area: "study" }), talk.orders()]).toEqual([
    "Shall I turn on Desk lamp and Ceiling light?",
    [],
  ]);
  await talk.say("yes please");
  expect(talk.orders()).toEqual(each(STUDY, "turn_on"));
});

test.each(["turn everything off", "turn it all off", "switch off all the plugs"])(
  "%s leaves out what is important, looks so, or is always on",
  async (sentence) => {
    const talk = createTalk([
      plug("freezer", "Freezer", "off"),
      plug("router", "Router", "on"),
      plug("tank", "Tank", "off"),
      plug("radio", "Radio", "off"),
    ]);
    talk.hub.alerts.setImportant(owner, "switch.tank", true);
    for (const id of ["freezer", "tank", "radio"]) talk.report(`switch.${id}`, "on");
    expect([await talk.say(sentence), talk.orders()]).toEqual([
      "Radio is off. I left Freezer, Router, and Tank alone.",
      ["switch.radio turn_off"],
    ]);
    talk.report("switch.radio", "on");
    talk.wait(49 * 3_600_000);
    expect([await talk.say(sentence), talk.orders()]).toEqual([expect.stringMatching(/^Do you mean/), []]);
    await talk.say("turn off the router");
    expect(talk.orders()).toEqual(["switch.router turn_off"]);
  },
);

const played = (title, type) => [
  `media_player.radio play_media media_content_id ${title} media_content_type ${type}`,
];

test.each([
  ["halte die Musik an", ["media_player.radio media_pause"]],
  ["spiel hier Musik von Nena", played("Nena", "artist")],
  ["alle Lichter an", ["light.decke turn_on"]],
  ["alle Lichter im ganzen Haus an", each(["light.decke", "light.flur"], "turn_on")],
  ["alle Lichter aus", each(["light.decke", "light.flur"], "turn_off")],
  ["spiel mal bitte Ein Hoch auf uns", played("Ein Hoch auf uns", "music")],
  ["spiel Die Sendung mit der Maus ab", played("Die Sendung mit der Maus", "music")],
  ["spiel meine Kochplaylist in der Küche", played("Koch", "playlist")],
])("in the kitchen, in German: %s", async (sentence, orders) => {
  const talk = createTalk(HAUS);
  await talk.say(sentence, { language: "de", area: "Küche" });
  expect(talk.orders()).toEqual(orders);
});

test.each([
  [["turn on the heater", "undo that"], ["switch.heater turn_off"]],
  [["dim the hall light", "oops, put it back"], ["light.hall turn_on brightness 128"]],
  [["turn off the heating", "undo"], ["climate.hall set_hvac_mode hvac_mode heat"]],
  [["close the blinds", "undo that"], ["cover.blinds open_cover"]],
  [
    ["turn off the porch light", "no, the hall light"],
    ["light.porch turn_on", "light.hall turn_off"],
  ],
  [
    ["turn off the porch light", "not the porch, the hall"],
    ["light.porch turn_on", "light.hall turn_off"],
  ],
  [["turn off the porch light", "sorry, the hall light too"], ["light.hall turn_off"]],
  [
    ["turn on the desk lamp", "no, the other one"],
    ["light.desk turn_off", "light.ceiling turn_on"],
  ],
  [["dim the hall light", "a bit more"], ["light.hall turn_on brightness 26"]],
  [["add pasta to the list", "oh and tomatoes"], ["todo.shopping add_item item tomatoes"]],
  [["set the heating to 23", "I meant 21"], ["climate.hall set_temperature temperature 21"]],
  [
    ["turn on the heater", "turn on the fan", "turn them off"],
    each(["switch.heater", "fan.study"], "turn_off"),
  ],
  [["turn on the heater", "turn on the fan", "turn it off"], ["fan.study turn_off"]],
  [
    ["turn on the heater and turn on the fan", "turn them all off"],
    each(["switch.heater", "fan.study"], "turn_off"),
  ],
  [["is the back door locked", "lock it"], ["lock.back lock"]],
  [["turn on the heater", "no, the blorp"], []],
])("repair: %j", async (sentences, orders) => {
  const talk = createTalk(HOME);
  for (const sentence of sentences) {
    talk.orders();
    await talk.say(sentence);
  }
  expect(talk.orders()).toEqual(orders);
});

test("undoing withdraws what waits for approval, and says what cannot be undone", async () => {
  const talk = createTalk(HOME);
  await talk.say("unlock the front door");
  expect(await talk.say("undo that")).toBe("I withdrew the command to Front door.");
  expect([talk.orders(), talk.hub.approvals(owner)]).toEqual([[], []]);
  await talk.say("movie night");
  expect(await talk.say("undo that")).toBe("I cannot undo that for Movie night.");
});

test.each([
  ["a question", "heater allumé ?", { intent: "HassTurnOn", slots: { name: "Heater" } }],
  [
    "a part that the hub would skip",
    "allume heater",
    { intent: "HassTurnOn", slots: { name: "Heater", minutes: 5 } },
  ],
  ["words that look English", "on a heater", undefined],
])("in a language that only the parser knows, %s moves nothing", async (_, sentence, parse) => {
  const talk = createTalk(HOME, { assist: { parse: async () => parse } });
  await talk.say(sentence, { language: "fr" });
  expect(talk.orders()).toEqual([]);
});
