import { expect, test } from "vitest";
import { z } from "zod";
import { readPhrases } from "../../src/config/bundled.ts";
import { check } from "../../src/operations/requests.ts";
import { Refused } from "../../src/ui/link.ts";
import { explain } from "../../src/ui/parts/errors.ts";

const phrases = readPhrases("en");
const t = {
  has: (key) => key in phrases,
  say: (key, { detail } = {}) => phrases[key].replace("{detail}", detail),
};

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
