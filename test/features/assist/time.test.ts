/** Orders with a time in them. It is 13:00 on Tuesday, 1 January 2030, in Auckland. */
import { expect, test } from "vitest";
import { createVirtualClock } from "../../support/clock.ts";
import { createHousehold } from "../../support/household.ts";
import { owner } from "../../support/rig.ts";

const MINUTE = 60_000;
const clockOf = (at, timeZone = "Pacific/Auckland") =>
  at && new Date(at).toLocaleString("sv", { timeZone, dateStyle: "short", timeStyle: "short" }).slice(5);

/** Each open goal as its command, its devices, its start and its end. All are then cancelled. */
function takeGoals({ hub }) {
  return hub.goals.list(owner).map(({ id, command, devices, starts_at, ends_at, hold }) => {
    hub.goals.cancel(owner, id);
    const end = ends_at && `${hold ? "held to" : "to"} ${clockOf(ends_at)}`;
    return [command, ...devices, clockOf(starts_at), end].filter(Boolean).join(" ");
  });
}

const STARTS = {
  en: [
    "turn on the heater TIME",
    {
      "in ten minutes": "01-01 13:10",
      "in half an hour": "01-01 13:30",
      "in an hour and a half": "01-01 14:30",
      "in a quarter of an hour or so": "01-01 13:15",
      "after 1 hour and 20 mins": "01-01 14:20",
      "twenty five minutes from now": "01-01 13:25",
      "in twenty": "01-01 13:20",
      "at six": "01-01 18:00",
      "at noon": "01-02 12:00",
      "at 06:30": "01-02 06:30",
      "at six oh five a.m.": "01-02 06:05",
      "at ten to seven": "01-01 18:50",
      "at half past six tomorrow": "01-02 06:30",
      "tomorrow evening at 6.15": "01-02 18:15",
      "at one tonight": "01-02 01:00",
      "on Friday at 7 pm": "01-04 19:00",
      "on the 3rd of April at 7": "04-03 07:00",
      "at sunset": "01-01 20:43",
      "at six, no, at seven": "01-01 19:00",
    },
  ],
  de: [
    "Mach den Heizlüfter TIME an",
    {
      "in einer Viertelstunde": "01-01 13:15",
      "in anderthalb Stunden": "01-01 14:30",
      "um halb sieben": "01-01 18:30",
      "um fünf vor halb elf": "01-01 22:25",
      "um dreiviertel acht": "01-01 19:45",
      "morgen früh um 6 Uhr 30": "01-02 06:30",
      "um ein Uhr nachts": "01-02 01:00",
      "übermorgen um 18 Uhr": "01-03 18:00",
      "am 3. April um acht Uhr abends": "04-03 20:00",
    },
  ],
};

test.each(Object.entries(STARTS))(
  "each way to say when sets that time, in %s",
  async (language, [order, times]) => {
    const talk = createHousehold(language);
    for (const [time, start] of Object.entries(times)) {
      await talk.say(order.replace("TIME", time));
      expect(takeGoals(talk), time).toEqual([`turn_on switch.heater ${start}`]);
    }
    expect(talk.orders()).toEqual([]);
  },
);

test.each([
  ["en", "turn on the heater from six to eight pm", ["turn_on switch.heater 01-01 18:00 to 01-01 20:00"]],
  ["en", "keep the hall light off", ["turn_off light.hall held to 01-02 07:00"]],
  ["en", "don't let the hall light come on tonight", ["turn_off light.hall held to 01-02 07:00"]],
  ["en", "lock the back door until morning", ["lock lock.back held to 01-02 07:00"]],
  ["en", "lock the back door for the night", []],
  ["en", "have the coffee maker come on at 7 tomorrow", ["turn_on switch.coffee 01-02 07:00"]],
  ["en", "turn on the fan and turn it off in ten minutes", ["turn_off fan.study 01-01 13:10"]],
  ["en", "turn on the fan for ten minutes, then turn it off", ["turn_off fan.study 01-01 13:10"]],
  [
    "en",
    "heater on at six and off at eight",
    ["turn_on switch.heater 01-01 18:00", "turn_off switch.heater 01-01 20:00"],
  ],
  ["en", "we're back at six so put the heater on at five", ["turn_on switch.heater 01-01 17:00"]],
  ["en", "wait 2 minutes and turn off the hall light", ["turn_off light.hall 01-01 13:02"]],
  ["en", "turn the heater on Friday at six", ["turn_on switch.heater 01-04 06:00"]],
  ["en", "the fan can go off in ten minutes", ["turn_off fan.study 01-01 13:10"]],
  ["en", "five more minutes and then turn the tv off", ["turn_off media_player.tv 01-01 13:05"]],
  ["en", "heater on for ten minutes, no, make it twenty", ["turn_on switch.heater to 01-01 13:20"]],
  ["en", "turn off the tv in ten minutes we're going to bed", ["turn_off media_player.tv 01-01 13:10"]],
  ["en", "add ten minute rice to the shopping list", []],
  ["de", "Lass das Flurlicht bis morgen früh aus", ["turn_off light.hall held to 01-02 07:00"]],
  ["de", "Fahr den Rollladen um 7 runter", ["close_cover cover.blinds 01-01 19:00"]],
])("in %s, “%s”", async (language, sentence, goals) => {
  const talk = createHousehold(language);
  expect((await talk.turn(sentence)).receipts).not.toEqual([]);
  expect(takeGoals(talk)).toEqual(goals);
});

test.each([
  ["turn on the fan for 20 minutes", "In 20 minutes, I will turn off Ceiling fan.", "fan.study turn_off"],
  ["let the fan run for 20 minutes", "In 20 minutes, I will turn off Ceiling fan.", "fan.study turn_off"],
  [
    "dim the hall light to 20% for 20 minutes",
    "I will set Hall light to 50%.",
    "light.hall turn_on brightness 128",
  ],
  [
    "play jazz in the kitchen for 20 minutes",
    "I will pause Kitchen speaker.",
    "media_player.kitchen media_pause",
  ],
])("“%s” ends as it says", async (sentence, promise, ending) => {
  const talk = createHousehold();
  expect(await talk.say(sentence)).toContain(promise);
  talk.wait(19 * MINUTE);
  expect(talk.orders()).toHaveLength(1);
  talk.wait(2 * MINUTE);
  expect(talk.orders()).toEqual([ending]);
});

test.each([
  ["2030-03-30T21:00:00Z", "tomorrow at seven", "2030-03-31T05:00:00.000Z", "Tomorrow at 7:00 AM"],
  ["2030-03-30T21:00:00Z", "at 2:30 am", "2030-03-31T01:30:00.000Z", "Tomorrow at 3:30 AM"],
  ["2030-10-26T20:00:00Z", "tomorrow at seven", "2030-10-27T06:00:00.000Z", "Tomorrow at 7:00 AM"],
  ["2030-10-26T20:00:00Z", "at 2:30 am", "2030-10-27T00:30:00.000Z", "Tomorrow at 2:30 AM"],
  ["2030-06-01T22:30:00Z", "tomorrow at seven", "2030-06-02T05:00:00.000Z", "Today at 7:00 AM"],
])("in Berlin at %s, “%s” is by the clock there", async (now, time, start, told) => {
  const clock = createVirtualClock(Date.parse(now));
  const talk = createHousehold("en", { clock, assist: { timeZone: () => "Europe/Berlin" } });
  expect(await talk.say(`turn on the heater ${time}`)).toBe(`${told}, I will turn on Heater.`);
  expect(talk.hub.goals.list(owner)).toMatchObject([{ starts_at: start }]);
});

test.each([
  [
    "en",
    "turn on the heater in a bit",
    "When should I do that?",
    "ten minutes",
    "turn_on switch.heater 01-01 13:10",
  ],
  [
    "en",
    "turn on the heater tomorrow evening",
    "At what time?",
    "seven",
    "turn_on switch.heater 01-02 19:00",
  ],
  ["en", "turn off the freezer for a sec", "For how long?", "ten", "turn_off switch.freezer to 01-01 13:10"],
  ["en", "keep the heater on", "For how long?", "until six", "turn_on switch.heater held to 01-01 18:00"],
  [
    "de",
    "Mach den Heizlüfter gleich an",
    "Wann soll ich das tun?",
    "halb acht",
    "turn_on switch.heater 01-01 19:30",
  ],
])("in %s, “%s” waits for its answer", async (language, sentence, speech, answer, goal) => {
  const talk = createHousehold(language);
  expect(await talk.turn(sentence)).toMatchObject({ speech, asks: true, receipts: [] });
  await talk.say(answer);
  expect(takeGoals(talk)).toEqual([goal]);
});

test("a time that is not plainly the order's moves nothing, now or later", async () => {
  const talk = createHousehold();
  for (const sentence of [
    ...["every day at seven", "on weekdays", "before six", "today at 9 am", "in 500 days", "at 25:00"].map(
      (time) => `turn on the heater ${time}`,
    ),
    ...[
      "I leave at six, turn on the heater",
      "she said turn on the heater at six",
      "don't turn on the heater at six",
    ],
    ...[
      "the heater was on for two hours",
      "should I turn on the heater at six?",
      "I keep the heater on all night",
    ],
    ...["turn on the heater at six, never mind", "turn off the TV now and the hall light in ten minutes"],
    "turn on the heater for ten minutes and the fan",
    "two minutes, and turn off the hall light",
  ])
    expect((await talk.turn(sentence, { conversation: sentence })).receipts, sentence).toEqual([]);
});

test("Home Assistant is never passed a sentence that has lost its time", async () => {
  const passed = [];
  const parse = async () => ({ intent: "StartSauna", slots: {} });
  const talk = createHousehold("en", {
    assist: { parse, pass: async ({ text }) => String(passed.push(text)) },
  });
  talk.hub.voice.set(owner, { intents: ["StartSauna"] });
  await talk.say("start the sauna in ten minutes");
  expect(passed).toEqual(["start the sauna in ten minutes"]);
});

test.each([
  ["no, make that seven", ["turn_on switch.heater 01-01 19:00"]],
  ["no, the fan", ["turn_on fan.study 01-01 18:00"]],
  ["and the fan", ["turn_on switch.heater 01-01 18:00", "turn_on fan.study 01-01 18:00"]],
  ["cancel that", []],
  ["never mind", []],
  ["delete the heater timer", []],
  ["can you cancel the six o'clock one?", []],
  ["cancel the fan timer", ["turn_on switch.heater 01-01 18:00"]],
  ["don't cancel that", ["turn_on switch.heater 01-01 18:00"]],
])("after an order for six, “%s”", async (sentence, goals) => {
  const talk = createHousehold();
  await talk.say("turn on the heater at six");
  await talk.say(sentence);
  expect([takeGoals(talk), talk.orders()]).toEqual([goals, []]);
});

test.each([
  [
    "en",
    "turn on the heater for ten minutes",
    ["how long has the heater got left", "when's the heater going off", "any timers running?"],
  ],
  ["de", "Mach den Heizlüfter zehn Minuten an", ["Wie lange läuft der Heizlüfter noch?", "Was ist geplant?"]],
])("in %s, what remains of “%s” can be asked for", async (language, order, questions) => {
  const talk = createHousehold(language);
  await talk.say(order);
  talk.wait(4 * MINUTE);
  for (const question of questions) expect(await talk.say(question), question).toMatch(/^In 6 Minute/i);
});

test("what has begun can be made longer, and taking it back switches it off", async () => {
  const talk = createHousehold();
  await talk.say("turn on the fan");
  expect(await talk.say("actually only for ten minutes")).toContain("In 10 minutes, I will turn off");
  expect(await talk.say("give it another ten minutes")).toContain("In 20 minutes, I will turn off");
  await talk.say("turn on the heater for ten minutes");
  await talk.say("cancel that");
  expect(talk.orders().at(-1)).toBe("switch.heater turn_off");
});

test("each speaker hears of the goals that are theirs to see, and only of exposed devices", async () => {
  const talk = createHousehold();
  talk.addDevice("switch.safe", "Safe", "off", "Study", { exposed: false });
  talk.ask("switch.safe", "turn_on", {}, { timing: { after: 60 } });
  await talk.say("movie night at eight");
  expect(await talk.say("what is scheduled")).toBe(
    "Today at 8:00 PM, I will turn on Movie night. The panel lists one more.",
  );
  await talk.say("never mind");
  const who = { id: "kid", name: "Kid", role: "child" };
  expect(await talk.say("cancel all timers", { who })).toBe(
    "I have nothing scheduled that was asked for here.",
  );
  expect(await talk.say("cancel all timers")).toBe("Cancelled. I will not turn on Movie night.");
  expect(takeGoals(talk)).toEqual(["turn_on switch.safe 01-01 13:01"]);
});

test("P5: a guarded command asks for approval when it is due", async () => {
  const talk = createHousehold();
  expect(await talk.say("unlock the front door in ten minutes")).toContain("That will need approval");
  talk.wait(10 * MINUTE + 1000);
  expect([talk.orders(), talk.hub.approvals(owner).length]).toEqual([[], 1]);
});

test.each([
  ["yes please", ["light.shed turn_off"]],
  ["no", []],
])("an offline device gets its command when it is back, after “%s”", async (answer, orders) => {
  const talk = createHousehold();
  expect(await talk.turn("turn off the shed light")).toMatchObject({ asks: true });
  await talk.say(answer);
  talk.wait(90 * MINUTE);
  talk.report("light.shed", "on");
  talk.wait(MINUTE);
  expect(talk.orders()).toEqual(orders);
});
