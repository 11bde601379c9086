import { expect, onTestFinished, test } from "vitest";
import { openDataFolder } from "../../src/store/data-folder.ts";
import { temporaryFolder } from "../support/hub.ts";
import { createDice } from "../support/random.ts";
import { createMemoryStore } from "../support/store.ts";

test("rows and notes come back from the file as they do from the tests' store in memory", () => {
  const { store, close } = openDataFolder(temporaryFolder(), console.error);
  onTestFinished(close);
  const [model, dice] = [createMemoryStore(), createDice(1)];
  const some = () => ({
    device: dice.pick(["a", "b", "it's"]),
    requester: dice.pick(["x", "y"]),
    state: dice.pick(["verified", "uncertain"]),
  });
  const rows = Array.from({ length: 500 }, (_, n) => ({
    key: 1.9e15 + n * 97e6,
    ...some(),
    names: `[${n % 7}]`,
    rest: `[${n}]`,
  }));
  for (const one of [store, model]) one.keep(rows, rows[20].key, { ages: { a: 1 } });

  const filters = Array.from({ length: 200 }, () => ({
    ...Object.fromEntries(
      Object.entries({ ...some(), before: dice.pick(rows).key }).filter(() => dice.chance(0.5)),
    ),
    limit: dice.pick([1, 30, 1000]),
  }));
  for (const filter of [...filters, { device: "unheard of", limit: 5 }])
    expect(store.rows(filter)).toEqual(model.rows(filter));
  expect([store.note("ages"), store.note("other")]).toEqual([{ a: 1 }, undefined]);
});
