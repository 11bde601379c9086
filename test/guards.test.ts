import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GUARDS } from "./support/guards.ts";

test("the source still has each guard that `npm run test:guards` takes out", () => {
  const sourceOf = (file) => readFileSync(join(import.meta.dirname, "../src", file), "utf8");
  expect(GUARDS.filter(([, file, guard]) => !sourceOf(file).includes(guard))).toEqual([]);
});
