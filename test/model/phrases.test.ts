import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { languages, readPhrases, readTranslation } from "../../src/config/bundled.ts";
import { createSpeechFormatter } from "../../src/features/assist/speech/formatter.ts";
import { createTranslator, speakerOf } from "../../src/model/phrases.ts";
import { compile } from "../../src/ui/messages.ts";
import { parseMessage } from "../../tools/parse-message.ts";

/** Word lists and regular expressions. */
const NO_MESSAGE = /^(words|statements|beliefs|seeing\.words)\./;
const english = readPhrases("en");
const messagesOf = (phrases) => Object.entries(phrases).filter(([key]) => !NO_MESSAGE.test(key));

const namesIn = (elements) =>
  elements.flatMap(({ type, value, options = {} }) => [
    ...(type !== 0 && value ? [value] : []),
    ...Object.values(options).flatMap((option) => namesIn(option.value)),
  ]);
const argumentsOf = (text) => [...new Set(namesIn(new IntlMessageFormat(text, "en").getAst()))].sort();
const placeholdersIn = (text) => [...text.matchAll(/\{\w+\}/g)].map(String).sort();

describe.each(languages())("%s", (language) => {
  const phrases = readPhrases(language);
  const { say } = createTranslator(phrases);

  test("has every phrase, and each message parses with the same arguments", () => {
    const own = new Map(readTranslation(language));
    const phraseAt = (key) => own.get(key);
    const differs = ([key, text]) => {
      const read = NO_MESSAGE.test(key) ? placeholdersIn : argumentsOf;
      return phraseAt(key) === undefined || String(read(phraseAt(key))) !== String(read(text));
    };
    // Which words are alike, and which verbs change, is each language's own affair.
    const shared = Object.entries(english).filter(
      ([key]) => !/^(words\.(un)?like|voice\.plural_verbs)\./.test(key),
    );
    expect(shared.filter(differs)).toEqual([]);
  });

  test("has no apostrophe that ICU would take for a quote", () => {
    expect(messagesOf(phrases).filter(([, text]) => /'['{}#<>|]/.test(text))).toEqual([]);
  });

  test("reads in the card and the panel as it does in the hub", () => {
    for (const [key, text] of messagesOf(phrases).filter(([key]) => !key.startsWith("voice."))) {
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
  ["fr", "ui.sends", { attempts: 0 }, "0 tries"],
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
