/** The house of `talk.ts` with what a household asks about: heaters, meters, and a thermometer in several rooms. */
import { createTalk, HOUSE } from "./talk.ts";

const sensor = (id, name, state, area, deviceClass, unit, more) => [
  ...[`sensor.${id}`, name, state, area],
  { deviceClass, attributes: { unit_of_measurement: unit }, ...more },
];

const MORE = [
  ["switch.heater", "Heater", "off", "Study", { unit: "plug" }],
  ["switch.freezer", "Freezer", "on", "Kitchen"],
  ["light.shed", "Shed light", "unavailable", "Garden"],
  sensor("study", "Study temperature", "26.5", "Study", "temperature", "°C"),
  sensor("bed", "Bedroom 1 temperature", "17", "Bedroom 1", "temperature", "°C"),
  sensor("freezer", "Freezer temperature", "-18", "Kitchen", "temperature", "°C"),
  sensor("garden", "Outside temperature", "4", "Garden", "temperature", "°C"),
  sensor("study_humidity", "Study humidity", "45", "Study", "humidity", "%"),
  sensor("kitchen_humidity", "Kitchen humidity", "68", "Kitchen", "humidity", "%"),
  sensor("plug", "Plug 7 power", "1.2", "Study", "power", "kW", { unit: "plug" }),
  sensor("freezer_power", "Freezer power", "90", "Kitchen", "power", "W"),
  sensor("freezer_energy", "Freezer energy today", "0.8", "Kitchen", "energy", "kWh"),
  sensor("house", "House power", "1650", undefined, "power", "W"),
  ["weather.home", "Forecast", "rainy", undefined, { attributes: { temperature: 4 } }],
  [
    "sun.sun",
    "Sun",
    "above_horizon",
    undefined,
    { exposed: false, attributes: { next_setting: "2030-01-01T07:43:00Z" } },
  ],
];

const GERMAN = {
  ...{ "Kitchen light": "Küchenlicht", "Hall light": "Flurlicht", "Coffee maker": "Kaffeemaschine" },
  ...{
    "Ceiling fan": "Ventilator",
    "Front door": "Haustür",
    "Back door": "Hintertür",
    "Garage door": "Garagentor",
  },
  ...{
    "Study blinds": "Rollladen",
    Sprinklers: "Rasensprenger",
    Heater: "Heizlüfter",
    Freezer: "Gefrierschrank",
  },
  ...{ "Freezer power": "Gefrierschrank Leistung", "Freezer temperature": "Gefrierschrank Temperatur" },
  ...{
    "Freezer energy today": "Gefrierschrank Energie",
    "House power": "Haus Leistung",
    "Shed light": "Schuppenlicht",
  },
  ...{
    "Study window": "Bürofenster",
    TV: "Fernseher",
    Kitchen: "Küche",
    Hall: "Flur",
    Study: "Büro",
    Garden: "Garten",
  },
};

/** It is 13:00 on Tuesday, 1 January 2030, by the household's clock, and the speaker is in the study. */
export function createHousehold(language = "en", options = {}) {
  const named = (name) => (language === "de" && GERMAN[name]) || name;
  const house = [...HOUSE, ...MORE].map(([id, name, state, area, more]) => [
    id,
    named(name),
    state,
    named(area),
    more,
  ]);
  const talk = createTalk(house, options);
  const { turn } = talk;
  talk.turn = (text, more) => turn(text, { language, area: named("Study"), ...more });
  talk.say = async (...given) => (await talk.turn(...given)).speech;
  return talk;
}
