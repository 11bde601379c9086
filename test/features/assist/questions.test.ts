/** What a household asks besides a state, conditions, and what memory finds. */
import { expect, test } from "vitest";
import { createEmitter } from "../../../src/lib/emitter.ts";
import { createHousehold } from "../../support/household.ts";
import { owner } from "../../support/rig.ts";

const MINUTE = 60_000;
const child = { id: "kid", name: "Kid", role: "child" };

test.each([
  [
    "en",
    "Shed light is offline.",
    ["what is offline", "is anything not responding?", "is the shed light online"],
  ],
  ["en", "Plug 7 power is 1.2 kW.", ["how much power is the heater using", "what is the heater drawing"]],
  ["en", "Freezer energy today is 0.8 kWh.", ["how much electricity has the freezer used"]],
  ["en", "House power is 1650 W.", ["how much power are we using", "what's our electricity usage"]],
  ["en", "I can see no power sensor for TV.", ["how much power does the TV use"]],
  ["en", "Plug 7 power at 1.2 kW and Freezer power at 90 W.", ["what's using the most power"]],
  ["en", "Study is the warmest, at 26.5 °C.", ["which room is warmest", "is the study warmer than the hall"]],
  ["en", "Bedroom 1 is the coldest, at 17 °C.", ["where's the coldest place in the house"]],
  ["en", "Kitchen is the most humid, at 68%.", ["where is it most humid"]],
  ["de", "Schuppenlicht ist offline.", ["Welche Geräte sind nicht erreichbar?"]],
  ["de", "Gefrierschrank Leistung ist 90 W.", ["Wie viel Strom verbraucht der Gefrierschrank?"]],
  ["de", "Am wärmsten ist Büro, mit 26,5 °C.", ["Wo ist es am wärmsten?"]],
])("in %s, “%s” is the answer", async (language, speech, questions) => {
  const talk = createHousehold(language);
  for (const question of questions) expect(await talk.say(question), question).toContain(speech);
  expect(talk.orders()).toEqual([]);
});

test("no answer tells of a device that is not exposed", async () => {
  const talk = createHousehold();
  const hidden = (deviceClass) => ({ deviceClass, exposed: false });
  talk.addDevice("sensor.sauna", "Loft temperature", "40", "Loft", hidden("temperature"));
  talk.addDevice("sensor.rig", "Loft power", "9000", "Loft", hidden("power"));
  talk.addDevice("light.loft", "Loft light", "unavailable", "Loft", hidden());
  for (const question of ["which room is warmest", "what uses the most power", "what is offline"])
    expect(await talk.say(question)).not.toContain("Loft");
});

test("since when a device is so comes from its last change, for those who may know of that", async () => {
  const talk = createHousehold();
  expect(await talk.say("how long has the hall light been on")).toContain("I did not see it change");
  await talk.say("turn on the heater and lock the back door");
  talk.wait(95 * MINUTE);
  expect(await talk.say("how long has the heater been on")).toBe(
    "Heater has been on for 1 hour and 35 minutes.",
  );
  expect(await talk.say("when did we last lock the back door")).toBe(
    "Back door has been locked since today at 1:00 PM.",
  );
  expect(await talk.say("when was the heater last off")).toBe(
    "Heater was last off until today at 1:00 PM, and is on now.",
  );
  expect(await talk.say("when was the back door last locked", { who: child })).toContain("Only adults");
});

test("whether an automation worked is the verdict on its last run, for adults", async () => {
  const talk = createHousehold();
  const events = createEmitter();
  talk.hub.runs.listenTo(events);
  function run(id, name, ending) {
    const part = { run: id, entity: `automation.${name}`, name, caller: {} };
    events.emit("started", part, false);
    events.emit("ended", part, { ending });
    talk.wait(MINUTE);
  }
  run("1", "Bedtime", "finished");
  run("2", "Morning blinds", "finished");
  expect(await talk.say("did the bedtime automation work")).toMatch(/^Bedtime last ran today at 1:00 PM\./);
  run("3", "Bedtime", "error");
  for (const question of ["did bedtime run last night?", "did any automations fail"])
    expect(await talk.say(question)).toMatch(
      /^Bedtime last ran today at 1:02 PM, and stopped with an error\./,
    );
  expect(await talk.say("has the holiday routine run")).toBe("I have seen no run of that lately.");
  expect(await talk.say("did the bedtime automation work", { who: child })).toMatch(/^Only adults/);
});

test.each([
  ["en", "if it is over 25 in here, turn on the fan", ["fan.study turn_on"]],
  ["en", "if it's under 20 in here turn on the heater", []],
  ["en", "turn on the fan if the kitchen humidity is above 60 percent", ["fan.study turn_on"]],
  ["en", "if it is below zero in the kitchen, turn on the heater", []],
  ["en", "lock the back door if it's unlocked", ["lock.back lock"]],
  ["en", "if the hall light is still on, switch it off", ["light.hall turn_off"]],
  ["en", "if the shed light is off, turn on the fan", []],
  ["en", "turn on the heater unless the window is open", []],
  ["en", "turn on the heater if the window isn't closed", ["switch.heater turn_on"]],
  ["en", "if nobody is home turn off the hall light", []],
  ["en", "close the blinds if it's raining", ["cover.blinds close_cover"]],
  ["en", "when it is over 25 in here, turn on the fan", []],
  ["en", "if it gets over 25 in here, turn on the fan", []],
  ["en", "if it is over 25 in here, turn on the fan at six", []],
  ["en", "if the window is open and the dog is out, turn on the fan", []],
  ["de", "Wenn es hier über 25 Grad ist, mach den Ventilator an", ["fan.study turn_on"]],
  ["de", "Immer wenn es hier über 25 Grad ist, mach den Ventilator an", []],
])("in %s, “%s” is checked now or not at all", async (language, sentence, orders) => {
  const talk = createHousehold(language);
  await talk.say(sentence);
  expect([talk.orders(), talk.hub.goals.list(owner)]).toEqual([orders, []]);
});

test.each([
  [
    "en",
    "the bins go out on Tuesday",
    ["what did I say about the bins", "when do the bins go out", "which day is bin day"],
  ],
  ["en", "bin day is Thursday", ["when does the rubbish go out"]],
  [
    "en",
    "the wifi password is Sunflower",
    ["what's the wifi password", "what is the password for the wi-fi"],
  ],
  [
    "en",
    "the garage door needs oiling",
    ["what did I say about the garage door", "what did I tell you about the garage door"],
  ],
  ["en", "the cat was fed at seven", ["did anyone feed the cat"]],
  ["en", "Sam is allergic to peanuts", ["what is Sam allergic to", "who is allergic to peanuts"]],
  [
    "de",
    "der Müll wird am Dienstag abgeholt",
    ["Was habe ich über den Müll gesagt?", "Wann kommt der Müll raus?"],
  ],
])("in %s, memory finds that %s", async (language, statement, questions) => {
  const talk = createHousehold(language);
  talk.addDevice("switch.wifi", "WiFi", "on");
  await talk.say(`${language === "de" ? "Merk dir," : "remember that"} ${statement}`);
  for (const question of questions) expect(await talk.say(question), question).toContain(statement);
});

test.each([
  ["en", "I parked on level 3", "where did I park", "the car is on level 3"],
  ["de", "Ich habe auf Ebene 3 geparkt", "Wo habe ich geparkt?", "das Auto ist auf Ebene 3"],
])("in %s, “%s” is about the car", async (language, statement, question, answer) => {
  const talk = createHousehold(language);
  await talk.say(statement);
  expect(await talk.say(question)).toContain(answer);
});

test("a password is no device, and what one person told is not found for another", async () => {
  const talk = createHousehold();
  talk.addDevice("switch.wifi", "WiFi", "on");
  await talk.say("remember that the wifi password is Sunflower");
  expect(await talk.say("what's the wifi password", { who: child })).toBe(
    "I do not know: nobody has told me about the wifi password.",
  );
  const satellite = { id: "voice:hall", name: "Hall", role: "satellite" };
  expect(await talk.say("what's the wifi password", { who: satellite })).toMatch(
    /^I do not say passwords aloud/,
  );
});
