import { describe, expect, test } from "vitest";
import { languages, readPhrases, readTranslation } from "../../src/config/bundled.ts";
import { createSpeechFormatter } from "../../src/features/assist/speech/formatter.ts";
import { isWordList } from "../../src/model/languages.ts";
import { createTranslator, speakerOf } from "../../src/model/phrases.ts";
import { compile } from "../../src/ui/messages.ts";
import { parseMessage } from "../../tools/parse-message.ts";
import { argumentsOf, flawsOf } from "../../tools/translation-flaws.ts";

const english = readPhrases("en");

describe.each(languages())("%s", (language) => {
  const { say } = createTranslator(readPhrases(language));

  test("has every phrase that it needs, each with its arguments and the language's plural forms", () => {
    expect(flawsOf(language)).toEqual([]);
  });

  test("reads in the card and the panel as it does in the hub", () => {
    const isShown = ([key, text]) => text.includes("{") && !isWordList(key) && !key.startsWith("voice.");
    for (const [key, text] of readTranslation(language).filter(isShown)) {
      const compiled = compile(parseMessage(text, language), language);
      const inBrowser = speakerOf(() => compiled);
      const names = argumentsOf(text);
      for (const value of [0, 1, 2, 1200]) {
        const all = Object.fromEntries(names.map((name) => [name, value]));
        for (const values of [{}, all, ...names.map((name) => ({ ...all, [name]: 1 }))])
          expect(inBrowser.say(key, values), key).toBe(say(key, values));
      }
    }
  });
});

test.each([
  ["en", "health.misses", { misses: 1, of: 1 }, "Its only command in the past week missed."],
  ["en", "health.misses", { misses: 1, of: 5 }, "1 of its 5 commands in the past week missed."],
  ["de", "health.misses", { misses: 1, of: 1 }, "Der einzige Befehl der letzten Woche wurde verpasst."],
  ["de", "health.misses", { misses: 1, of: 5 }, "1 von 5 Befehlen der letzten Woche wurde verpasst."],
  ["de", "health.misses", { misses: 2, of: 5 }, "2 von 5 Befehlen der letzten Woche wurden verpasst."],
  ["en", "panel.devices.success_of", { done: 0, total: 1 }, "Its last command was not verified"],
  ["en", "panel.devices.success_of", { done: 1, total: 1 }, "Its last command was verified"],
  ["en", "panel.devices.success_of", { done: 1, total: 3 }, "1 of its last 3 commands was verified"],
  ["en", "receipt.members.count", { done: 1, total: 2 }, "1 of 2 is done."],
  ["en", "receipt.members.count", { done: 0, total: 2 }, "0 of 2 are done."],
  ["en", "voice.is.untold", { count: 1 }, "there is one more"],
  ["de", "voice.is.untold", { count: 3 }, "dazu kommen noch drei"],
  ["en", "voice.unit.degrees", { amount: 1 }, "1 degree"],
  ["de", "voice.unit.degrees", { amount: 21.5 }, "21,5 Grad"],
  ["de", "voice.unit.kelvin", { amount: 2700 }, "2700 Kelvin"],
  ["en", "panel.ledger.epoch", { epoch: 12345 }, "Epoch 12345"],
  ["da", "ui.sends", { attempts: 0 }, "0 tries"],
])("in %s, %s with %j is “%s”", (language, key, values, expected) => {
  expect(createSpeechFormatter(readPhrases(language)).say(key, values)).toBe(expected);
});

test("a name that looks like ICU or HTML stays text", () => {
  const name = "Ana's '{shown}' <b>#</b> {n, plural, other {$&}}";
  expect(createTranslator(english).say("receipt.verified.other", { name, shown: "on" })).toBe(
    `${name} is on.`,
  );
});

test("a missing value is left blank", () => {
  expect(createTranslator(english).say("receipt.job.aborted", { name: "Laser" })).toBe(
    "Laser gave the job up.",
  );
});

test("the build refuses a message that the card cannot show", () => {
  expect(() => parseMessage("{at, date}", "en")).toThrow("only arguments and plurals: {at, date}");
});
