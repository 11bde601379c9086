import { expect, test } from "vitest";
import { createTalk, HOUSE } from "../../support/talk.ts";

const ink = (name, level, low = false) => ({ name, type: "ink", level, low });

function withPrinters(names = ["Office printer"], attributes = {}) {
  const talk = createTalk(HOUSE);
  for (const [index, name] of names.entries()) {
    talk.addDevice(`printer.${index}`, name, "idle", undefined, {
      ...{ standing: false, grade: "device", readable: true },
      attributes: { jobs: [], own_jobs: 0, state_reasons: [], supplies: [], ...attributes },
      onSend: ({ job }, report) => report({ jobs: job ? [{ name: job, state: "completed" }] : [] }, 20),
    });
  }
  return talk;
}

const SHEET = "print text Shopping list\n\n[ ] Oat milk pages 1";

test.each([
  ["print the shopping list", "en"],
  ["please print out my shopping list", "en"],
  ["can you print the shopping list out?", "en"],
  ["print the list on the office printer", "en"],
  ["drucke die Shopping list aus", "de"],
  ["Shopping list drucken", "de"],
])("a list is printed, and said to be only once it is: %s", async (sentence, language) => {
  const talk = withPrinters();
  expect(await talk.turn(sentence, { language })).toMatchObject({
    speech: expect.stringMatching(/^Office printer (has printed it|hat es gedruckt)\.$/),
    untrusted_sources: ["todo.shopping"],
  });
  expect(talk.orders()).toEqual([`printer.0 ${SHEET}`]);
});

test("with two printers it asks which, and prints on one", async () => {
  const talk = withPrinters(["Laser", "Inkjet"]);
  expect(await talk.say("print the shopping list")).toBe("Which one: Laser or Inkjet?");
  await talk.say("the inkjet");
  expect(talk.orders()).toEqual([`printer.1 ${SHEET}`]);
});

test.each([
  ["print the kitchen light", /which list/],
  ["print it", /which list|not understand/],
  ["don't print the shopping list", /not changed anything/],
  ["print the shopping list tomorrow", /at a set time/],
  ["did you print the shopping list?", /./],
])("nothing is printed for: %s", async (sentence, reply) => {
  const talk = withPrinters();
  expect([await talk.say(sentence), talk.orders()]).toEqual([expect.stringMatching(reply), []]);
});

test("an empty list wastes no paper", async () => {
  const talk = withPrinters();
  talk.report("todo.shopping", { items: [{ summary: "Oat milk", status: "completed" }] });
  expect([await talk.say("print the shopping list"), talk.orders()]).toEqual([
    "There is nothing on Shopping list to print.",
    [],
  ]);
});

test.each([
  [
    "is the printer out of ink",
    { supplies: [ink("Black", 80), ink("Cyan", 0, true), ink("Yellow", 4, true)] },
    "Office printer is out of Cyan. Office printer is low on Yellow. Black is at 80% and Yellow is at 4%.",
  ],
  [
    "how much toner is left",
    { supplies: [ink("Black", 80)] },
    "Office printer is not short of ink or toner. Black is at 80%.",
  ],
  ["does the printer need ink", { state_reasons: ["toner-low"] }, "Office printer is low on ink or toner."],
  ["is the printer low on ink?", {}, "Office printer does not say how much ink or toner it has."],
  ["is the printer out of paper", { state_reasons: ["media-empty"] }, "Office printer is out of paper."],
  ["is the printer out of ink", { state: "unavailable" }, "Office printer is offline, so I cannot tell."],
])("P11: %s is answered from a new reading (%#)", async (sentence, now, reply) => {
  const talk = withPrinters();
  talk.devices.get("printer.0").onRead = () => now;
  expect(await talk.say(sentence)).toBe(reply);
});

test("printing can be stopped", async () => {
  const talk = withPrinters();
  await talk.say("stop printing");
  expect(talk.orders()).toEqual(["printer.0 cancel_job"]);
});

test("a job that a print server only passed on is not said to be printed", async () => {
  const talk = createTalk(HOUSE);
  talk.addDevice("printer.server", "Print server", "idle", undefined, {
    ...{ standing: false, grade: "device", readable: true },
    attributes: { jobs: [], own_jobs: 0, state_reasons: [], supplies: [] },
    onSend: ({ job }, report) => report({ jobs: [{ name: job, state: "unobservable" }] }, 20),
  });
  expect(await talk.turn("print the shopping list")).toMatchObject({
    speech: "I sent that to Print server, but cannot check it.",
    receipts: [{ state: "uncertain", reason: "unobservable", attempts: 1, attention: false }],
  });
});
