import { expect, test } from "vitest";
import { inTime, oneAtATime, within } from "../../src/lib/waiting.ts";

const never = new Promise(() => {});

test("work that is late is an error to `inTime`, and nothing to `within`", async () => {
  await expect(inTime(1, never)).rejects.toThrow("no answer within 0.001 s");
  const works = [Promise.resolve("done"), Promise.reject(new Error("no")), never, undefined];
  expect(await Promise.all(works.map((work) => within(1, work)))).toEqual(["done", ...Array(3)]);
});

test("work in turn waits for the work before it, even if that fails", async () => {
  const [inTurn, steps] = [oneAtATime(), []];
  const work = (name) => async () => {
    steps.push(`${name} begins`);
    await within(1, never);
    steps.push(`${name} ends`);
    if (name === "a") throw new Error("no");
  };
  const ends = await Promise.allSettled([inTurn(work("a")), inTurn(work("b"))]);
  expect(ends.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
  expect(steps).toEqual(["a begins", "a ends", "b begins", "b ends"]);
});
