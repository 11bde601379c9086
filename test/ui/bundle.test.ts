import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { languages, PANEL_FOLDER, readCard, readPhrases } from "../../src/config/bundled.ts";

const ROOT = join(import.meta.dirname, "../..");
const english = readPhrases("en");

test("the card is under 40 kB gzipped", () => {
  expect(gzipSync(readCard()).length).toBeLessThan(40_000);
});

test("the card carries English alone, and the hub has a file for each other language", () => {
  for (const language of languages().filter((one) => one !== "en")) {
    const file = JSON.parse(readFileSync(join(PANEL_FOLDER, `languages/card.${language}.json`), "utf8"));
    expect(file["card.description.card"]).toBe(readPhrases(language)["card.description.card"]);
    expect(readCard()).not.toContain(file["card.description.card"]);
  }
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
