/** What holds for any text, tried on a soup of each language's own words. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readPhrases } from "../../../src/config/bundled.ts";
import { createStatementReader } from "../../../src/features/beliefs/statements/read.ts";
import { listOf } from "../../../src/lib/tokens.ts";

const RUNS = { seed: 7, numRuns: 600 };

describe.each([
  ["en", "if", "Sam said", ["the boiler is leaking", "the key is in the drawer", "the door", "Robin"]],
  ["de", "wenn", "Sam hat gesagt", ["der Kessel leckt", "dass die Tür offen ist", "die Tür", "Robin"]],
])("in %s", (language, condition, report, plain) => {
  const phrases = readPhrases(language);
  const { read, keysOf } = createStatementReader(phrases);
  const lists = Object.keys(phrases).flatMap((key) =>
    key.startsWith("statements.word.") ? [listOf(phrases[key])] : [],
  );
  const word = fc.oneof(
    fc.constantFrom(...plain),
    fc.oneof(...lists.map((list) => fc.constantFrom(...list))),
  );
  const soup = (marks: string[]) =>
    fc
      .array(fc.tuple(word, fc.constantFrom("", "", "", ...marks)), { minLength: 1, maxLength: 6 })
      .map((words) => words.map((pair) => pair.join("")).join(" "));
  const sentence = soup([","]);
  const holds = (check: (text: string) => boolean, texts = sentence) =>
    fc.assert(
      fc.property(texts, (text) => {
        expect(check(text)).toBe(true);
      }),
      RUNS,
    );

  test("any text gives one to eight readings, and no assertion is empty", () => {
    const anything = fc.oneof(soup([...',.?!"\n-']), fc.string({ unit: "binary", maxLength: 1000 }));
    holds((text) => {
      const found = read(text);
      const whole = found.every(
        (one) => one.is !== "assertion" || Object.values(one.proposition).every(Boolean),
      );
      return whole && found.length >= 1 && found.length <= 8 && keysOf(text).every(Boolean);
    }, anything);
  });

  test("a sentence with a question mark neither asserts nor forgets", () => {
    holds((text) => read(`${text}?`).every(({ is }) => is === "question" || is === "nothing"));
  });

  test("a sentence under a condition neither asserts nor forgets", () => {
    holds((text) => read(`${condition} ${text}`).every(({ is }) => is === "question" || is === "nothing"));
  });

  test("what someone else said is never first-hand, and makes nothing be forgotten", () => {
    holds((text) =>
      read(`${report} ${text}`).every(
        (one) => one.is !== "forget" && (one.is !== "assertion" || !!one.reported),
      ),
    );
  });

  test("time grows in step with length", { timeout: 30_000 }, () => {
    // Forty times the longest statement, so that work growing with the square would show.
    for (const piece of [
      `${report} `,
      `${plain[0]}, `,
      `${plain[2]}, `,
      "a",
      "a!",
      "- ",
      '"',
      "x.y ",
      "ge",
    ]) {
      const text = piece.repeat(40_000 / piece.length);
      expect(read(text).length).toBeLessThanOrEqual(8);
      keysOf(text);
    }
  });
});
