/** Orders that could be taken for more than they say, or for something else. */
import { expect, test } from "vitest";
import { createTalk } from "../../support/talk.ts";

const NAMES = {
  en: [
    "Hall",
    "Hall light",
    "Floor lamp",
    "Study",
    "Ceiling light",
    "Desk lamp",
    "Coffee maker",
    "Shopping list",
    "TV",
  ],
  de: [
    "Flur",
    "Flurlicht",
    "Stehlampe",
    "Büro",
    "Deckenlampe",
    "Tischlampe",
    "Kaffeemaschine",
    "Einkauf",
    "Fernseher",
  ],
};

/** Says the sentences in the hall, where `lit` are on, and returns what the last one sent. */
async function ordersOf(language, sentences, lit = []) {
  const [hall, own, lamp, study, ceiling, desk, coffee, list, tv] = NAMES[language];
  const light = (id, name, area) => [
    `light.${id}`,
    name,
    lit.includes(id) ? "on" : "off",
    area,
    { attributes: { brightness: 102 } },
  ];
  const talk = createTalk([
    light("own", own, hall),
    light("lamp", lamp, hall),
    light("ceiling", ceiling, study),
    light("desk", desk, study),
    ["switch.coffee", coffee, "off", hall],
    ["todo.list", list, "0", hall, { attributes: { items: [] } }],
    ["media_player.tv", tv, "playing", hall, { deviceClass: "tv" }],
    [
      "climate.hall",
      "Thermostat",
      "heat",
      hall,
      { attributes: { temperature: 20, min_temp: 7, max_temp: 30 } },
    ],
  ]);
  let orders = [];
  for (const sentence of [sentences].flat()) {
    await talk.say(sentence, { language, area: hall });
    orders = talk.orders();
  }
  return orders;
}

test.each([
  ["en", "can I have some light in here?", [], ["light.own turn_on"]],
  ["en", "hallway light on", [], ["light.own turn_on"]],
  ["en", "turn on the light in the study", [], ["light.ceiling turn_on"]],
  ["en", "turn off the light", ["own", "lamp"], ["light.own turn_off"]],
  ["en", "turn off the light", ["lamp"], ["light.lamp turn_off"]],
  ["en", "turn on the lights", [], ["light.own turn_on", "light.lamp turn_on"]],
  ["de", "Mach das Licht an", [], ["light.own turn_on"]],
  ["de", "Mach das Licht im Büro an", [], ["light.ceiling turn_on"]],
  ["de", "Mach das Licht aus", ["lamp"], ["light.lamp turn_off"]],
])("the light is one light: %s, %s, with %j on", async (language, sentence, lit, orders) => {
  expect(await ordersOf(language, sentence, lit)).toEqual(orders);
});

test.each([
  ["en", "brighter", 153],
  ["en", "dim the lights to 20%", 51],
  ["en", "dim the light to 40, no, 20", 51],
  ["de", "Mach die Lichter heller", 153],
  ["de", "Dimme das Licht auf 20 Prozent", 51],
])("dimming switches on no other lamp: %s, %s", async (language, sentence, level) => {
  expect(await ordersOf(language, sentence, ["lamp"])).toEqual([`light.lamp turn_on brightness ${level}`]);
});

const add = (item) => `todo.list add_item item ${item}`;

test.each([
  ["en", "put the coffee on and add sugar to the list", ["switch.coffee turn_on", add("sugar")]],
  ["en", "add sugar to the list and turn on the light in the hall", [add("sugar"), "light.own turn_on"]],
  ["en", "put the kettle on and add sugar to the list", []],
  ["en", "add milk and pop tarts to the list", [add("milk"), add("pop tarts")]],
  [
    "de",
    "Mach die Kaffeemaschine an und setz Zucker auf die Liste",
    ["switch.coffee turn_on", add("Zucker")],
  ],
  ["de", "Setz den Tee auf und schreib Zucker auf die Liste", []],
])("an order is no item for a list: %s, %s", async (language, sentence, orders) => {
  expect(await ordersOf(language, sentence)).toEqual(orders);
});

test.each([
  ["en", ["pause the TV", "play the TV again"], "media_play"],
  ["en", ["pause the TV", "play it again"], "media_play"],
  ["en", ["play that song again"], "media_previous_track"],
  ["de", ["Pausiere den Fernseher", "Spiel den Fernseher nochmal ab"], "media_play"],
  ["de", ["Spiel das Lied nochmal ab"], "media_previous_track"],
])("again resumes a player, and repeats a song: %s, %j", async (language, sentences, command) => {
  expect(await ordersOf(language, sentences)).toEqual([`media_player.tv ${command}`]);
});

test.each([
  [["better put the floor lamp on then"], ["light.lamp turn_on"]],
  [["what's the thermostat on?", "make it 22"], ["climate.hall set_temperature temperature 22"]],
  [["is the floor lamp on?", "make it 22"], []],
])("%j", async (sentences, orders) => {
  expect(await ordersOf("en", sentences)).toEqual(orders);
});
