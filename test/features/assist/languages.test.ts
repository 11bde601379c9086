import { describe, expect, test } from "vitest";
import { languages, readPhrases } from "../../../src/config/bundled.ts";
import { createSpeechFormatter } from "../../../src/features/assist/speech/formatter.ts";
import { createAnswerReader } from "../../../src/features/assist/words/answers.ts";
import { asSentences } from "../../../src/lib/spoken.ts";
import { listOf } from "../../../src/lib/tokens.ts";
import { baseLanguage, hasWordLists, isWordList } from "../../../src/model/languages.ts";
import { createTalk } from "../../support/talk.ts";

const PARSER_ONLY = languages().filter((one) => !hasWordLists(one));

const HOME = [
  ["switch.a", "灯", "off", "厨房"],
  ["switch.b", "灯", "off", "Salle d’eau"],
  ["switch.hob", "Häll", "off"],
  ["switch.hall", "Hall", "off"],
  ["switch.dead", "Pompa", "unavailable"],
  ["lock.front", "Porte", "locked"],
];

/** Its parser takes "!NAME" for the order to turn that on, and knows nothing else. */
function speaking(language) {
  const parse = async ({ text }) =>
    text.startsWith("!") ? { intent: "HassTurnOn", slots: { name: text.slice(1).split(" ")[0] } } : undefined;
  const talk = createTalk(HOME, { assist: { parse } });
  return { ...talk, turn: (text) => talk.turn(text, { language }) };
}

// Danish has no translation.
describe.each([...PARSER_ONLY, "da"])("in %s", (language) => {
  const phrases = readPhrases(language);
  const { say } = createSpeechFormatter(phrases);
  const word = (list) => listOf(phrases[`answers.${list}`])[0];

  test("each word of an answer has one meaning", () => {
    const read = createAnswerReader(phrases);
    for (const [key, text] of Object.entries(phrases).filter(([key]) => key.startsWith("answers.")))
      for (const one of listOf(text)) expect([...read(one, []).says], one).toEqual([key.split(".")[1]]);
  });

  test("“which one?” is answered by a place, an ordinal or “all”, and by nothing that says more", async () => {
    const talk = speaking(language);
    for (const [answer, orders] of [
      ["厨房。", ["switch.a turn_on"]],
      [`${word("small")} salle d'eau`, ["switch.b turn_on"]],
      [word("second"), ["switch.b turn_on"]],
      [word("all"), ["switch.a turn_on", "switch.b turn_on"]],
      [word("third"), []],
      [word("yes"), []],
      [`${word("no")}, ${word("first")}`, []],
      [`${word("first")} blorp`, []],
      [`${word("first")}?`, []],
    ]) {
      expect(await talk.turn("!灯")).toMatchObject({ asks: true });
      await talk.turn(answer);
      expect(talk.orders(), answer).toEqual(orders);
      for (const id of ["switch.a", "switch.b"]) talk.report(id, "off");
    }
  });

  test("the offer for an offline device is taken with a yes, and with nothing else", async () => {
    const talk = speaking(language);
    for (const answer of [word("no"), `${word("yes")} blorp`, word("thanks")]) {
      await talk.turn("!Pompa");
      expect((await talk.turn(answer)).receipts).toEqual([]);
    }
    expect(await talk.turn("!Pompa")).toMatchObject({ asks: true });
    expect((await talk.turn(word("yes"))).receipts).toMatchObject([{ state: "waiting" }]);
  });

  test("English words mean nothing, and no code is asked for", async () => {
    const talk = speaking(language);
    for (const sentence of ["turn on Hall", "help", "never on", "remember that the key is in the shed"])
      expect((await talk.turn(sentence)).speech).toBe(say("voice.not_understood"));
    expect(await talk.turn("!Porte avec 4711")).toMatchObject({
      speech: say("voice.parser_only.long_number"),
      asks: false,
    });
    expect(talk.orders()).toEqual([]);
  });
});

test("names that differ only in an accent are told apart", async () => {
  const talk = speaking("sv");
  await talk.turn("!Häll");
  expect(talk.orders()).toEqual(["switch.hob turn_on"]);
});

test("a translation without word lists inherits none", () => {
  const keys = PARSER_ONLY.flatMap((language) => Object.keys(readPhrases(language)));
  expect(keys.filter(isWordList)).toEqual([]);
});

test("a region or a script does not change the language", () => {
  const tags = ["pt-BR", "zh-CN", "zh-cn", "zh-Hans", "zh_TW", "zh-HK", "de-CH", "*"];
  expect(tags.map(baseLanguage)).toEqual(["pt", "zh", "zh", "zh", "zh", "zh", "de", "und"]);
});

test.each([
  ["zh-Hans", ["灯已打开", "要再试吗？"], "灯已打开。要再试吗？"],
  ["en", ["灯 is on", "noted"], "灯 is on. Noted."],
  ["es", ["¿cuál?", "él lo hizo"], "¿Cuál? Él lo hizo."],
  ["fr", ["il a dit « non. »", "éteint"], "Il a dit « non. » Éteint."],
])("sentences in %s", (locale, pieces, expected) => {
  expect(asSentences(locale, ...pieces)).toBe(expected);
});
