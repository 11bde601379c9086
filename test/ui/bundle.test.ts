import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readCard, readPhrases } from "../../src/config/bundled.ts";

const ROOT = join(import.meta.dirname, "../..");
const english = readPhrases("en");

test("the card is under 40 kB gzipped", () => {
  expect(gzipSync(readCard()).length).toBeLessThan(40_000);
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
