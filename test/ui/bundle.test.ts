import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { languages, readCard, readPhrases } from "../../src/config/bundled.ts";

const ROOT = join(import.meta.dirname, "../..");
const english = readPhrases("en");
const placeholdersIn = (text) => [...text.matchAll(/\{\w+\}/g)].map(String).sort();

test("the card is under 40 kB gzipped", () => {
  expect(gzipSync(readCard()).length).toBeLessThan(40_000);
});

test.each(languages())("%s has every phrase, with the same placeholders", (language) => {
  const own = parse(readFileSync(join(ROOT, `translations/${language}.yaml`), "utf8"));
  const phraseAt = (key) => key.split(".").reduce((tree, step) => tree?.[step], own);
  const differs = ([key, text]) =>
    phraseAt(key) === undefined || String(placeholdersIn(phraseAt(key))) !== String(placeholdersIn(text));
  // Which words are alike, and which verbs change, is each language's own affair.
  const shared = Object.entries(english).filter(
    ([key]) => !/^(words\.(un)?like|voice\.plural_verbs)\./.test(key),
  );
  expect(shared.filter(differs)).toEqual([]);
});

test("every phrase that the source names is there", () => {
  const files = readdirSync(join(ROOT, "src"), { recursive: true }).filter((file) => file.endsWith(".ts"));
  const named = files.flatMap((file) => [
    ...readFileSync(join(ROOT, "src", file), "utf8").matchAll(
      /"((?:ui|card|panel|phone|trace|approval|health)\.[\w.]+)"/g,
    ),
  ]);
  const isThere = (key) => Object.keys(english).some((one) => one === key || one.startsWith(`${key}.`));
  expect(named.length).toBeGreaterThan(100);
  expect(named.map(([, key]) => key).filter((key) => !isThere(key))).toEqual([]);
});
