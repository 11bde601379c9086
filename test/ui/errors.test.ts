import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { z } from "zod";
import { STATUS_OF } from "../../src/api/http/statuses.ts";
import { languages, readPhrases } from "../../src/config/bundled.ts";
import { createTranslator } from "../../src/model/phrases.ts";
import { check } from "../../src/operations/requests.ts";
import { Refused } from "../../src/ui/link.ts";
import { explain } from "../../src/ui/parts/errors.ts";

const phrases = readPhrases("en");
const t = createTranslator(phrases);

function refusalOf(schema, data) {
  try {
    check(schema, data);
  } catch ({ reason, message }) {
    return new Refused(reason, message);
  }
}

test.each([
  [z.object({ name: z.string().max(2) }), { name: "long" }, "too_big"],
  [z.object({ list: z.array(z.number().min(1)) }), { list: [0] }, "too_small"],
  [z.object({ name: z.string() }), {}, "too_small"],
  [z.object({ role: z.enum(["adult", "child"]) }), { role: "king" }, "invalid"],
  [z.object({ id: z.string().regex(/^\w+$/, "must match a pattern") }), { id: "a b" }, "invalid"],
  [z.strictObject({}), { more: 1 }, "invalid"],
  [z.url(), "no address", "invalid"],
])("a schema's complaint reaches nobody as it was written (%#)", (schema, data, key) => {
  expect(explain(t, refusalOf(schema, data))).toBe(phrases[`ui.error.${key}`]);
});

test("a refusal in whole words keeps its cause, unless the page has words of its own", () => {
  const refused = new Refused("conflict", "another import is under way");
  expect([explain(t, refused), explain(t, refused, { conflict: "Wait." })]).toEqual([
    "That did not work: another import is under way.",
    "Wait.",
  ]);
});

test.each(languages().filter((one) => one !== "en"))(
  "in %s, no refusal keeps the hub's English",
  (language) => {
    const own = createTranslator(readPhrases(language));
    const detail = "the hub's own words";
    const told = [...Object.keys(STATUS_OF), "a new reason"].flatMap((reason) => [
      explain(own, new Refused(reason, detail)),
      own.outcome({ state: "refused", reason, detail }, "Lamp"),
    ]);
    expect(told.filter((text) => text.includes(detail) || /(ui|receipt)\./.test(text))).toEqual([]);
  },
);

test("a refusal is told by its very words, by where it was met, or else by its reason", () => {
  const german = createTranslator(readPhrases("de"));
  const told = (message, wording?) => explain(german, new Refused("bad_request", message), wording);
  expect([
    told("the hub does not keep codes"),
    told("No device.", { clause: "no_device" }),
    told("no"),
  ]).toEqual([
    "Das hat nicht geklappt: Der Hub merkt sich keine Codes.",
    expect.stringContaining("kein Drucker."),
    "Das hat nicht geklappt: Die Anfrage ist so nicht gültig.",
  ]);
});

test("the words that are translated as they stand are still the hub's", () => {
  const root = join(import.meta.dirname, "../../src");
  const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const source = files.map((file) => readFileSync(join(root, file), "utf8")).join();
  const words = Object.keys(readPhrases("de")).flatMap(
    (key) => /^receipt\.detail\.(.*)/.exec(key)?.[1] ?? [],
  );
  expect([words.length > 0, words.filter((one) => !source.includes(`"${one}"`))]).toEqual([true, []]);
});
