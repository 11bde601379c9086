import { describe, expect, test } from "vitest";
import { owner } from "../../support/rig.ts";
import { createTalk } from "../../support/talk.ts";
import { createJumpingClock } from "../../support/wall-clock.ts";

const DAY = 24 * 3600_000;

describe.each([
  ["three years back", -3 * 365 * DAY],
  ["a year ahead", 365 * DAY],
])("with the clock %s for a while", (_, skew) => {
  const createHouse = () => createTalk(undefined, { clock: createJumpingClock() });

  test("the word that came last stands", async () => {
    const talk = createHouse();
    for (const [now, place] of [
      [0, "drawer"],
      [skew, "basket"],
      [0, "car"],
    ]) {
      talk.clock.setSkew(now);
      talk.wait(60_000);
      await talk.say(`the keys are in the ${place}`);
      expect(await talk.say("where are the keys")).toContain(place);
    }
  });

  test("a correction replaces the latest statement that it can be about", async () => {
    const talk = createHouse();
    for (const [now, sentence] of [
      [Math.max(0, skew), "remember that the party starts at 7 pm"],
      [Math.min(0, skew), "remember that the party ends at 11 pm"],
      [0, "remember that the ladder is in the shed"],
      [0, "no, the party is at 10 pm"],
    ]) {
      talk.clock.setSkew(now);
      talk.wait(60_000);
      await talk.say(sentence);
    }
    const beliefs = await talk.beliefs.list(owner, "stated");
    const known = beliefs.flatMap(({ assertions }) => assertions.map(({ text }) => text)).join();
    expect(known.match(/\d+/g).sort()).toEqual(["10", "7"]);
  });

  test("what was only mentioned stays for its week, and no longer", async () => {
    const talk = createHouse();
    const asked = async () => [await talk.say("where are the keys"), await talk.say("where is the ladder")];
    await talk.say("the keys are in the drawer");
    talk.clock.setSkew(skew);
    await talk.say("the ladder is in the shed");
    talk.clock.setSkew(0);
    talk.wait(6 * DAY);
    await talk.say("the hose is in the garage");
    expect(await asked()).toEqual([expect.stringContaining("drawer"), expect.stringContaining("shed")]);
    talk.wait(2 * DAY);
    await talk.say("the hose is in the garage");
    expect((await asked()).join()).not.toMatch(/drawer|shed/);
  });
});
