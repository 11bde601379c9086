import { describe, expect, test } from "vitest";
import { WORKING_MS } from "../../../src/features/beliefs/memory.ts";
import { owner } from "../../support/rig.ts";
import { createTalk } from "../../support/talk.ts";

const satellite = (id) => ({ id: `voice:${id}`, name: `${id} (voice)`, role: "satellite", voice: true });
const shared = (text) => `share with everyone: ${text}`;
const statusOf = async (talk, who = owner) =>
  (await talk.beliefs.list(who, "stated")).map(({ status }) => status);

describe("remember, where is, forget", () => {
  test.each([
    [
      "en",
      "remember that the spare key is in the blue drawer",
      "where is the spare key",
      "forget the spare key",
      /blue drawer/,
    ],
    [
      "en",
      "remember that the wifi password is swordfish",
      "what is the wifi password",
      "forget that",
      /swordfish/,
    ],
    [
      "en",
      "remember that I am allergic to nuts",
      "what do you remember",
      "forget everything",
      /allergic to nuts/,
    ],
    [
      "de",
      "merk dir, dass der Schlüssel in der Schublade liegt",
      "wo ist der Schlüssel",
      "vergiss den Schlüssel",
      /Schublade/,
    ],
  ])("%s: %s", async (language, told, asked, forgotten, answer) => {
    const talk = createTalk();
    const say = (text) => talk.say(text, { language });
    expect(await say(told)).toMatch(/^(I will remember that|Das merke ich mir)\.$/);
    talk.wait(60_000);
    expect(await say(asked)).toMatch(answer);
    await say(forgotten);
    expect([await say(asked), await statusOf(talk)]).toEqual([expect.not.stringMatching(answer), []]);
  });

  test("it says who said so and when, and a new place supersedes the old", async () => {
    const talk = createTalk();
    await talk.say("remember that the spare key is on the mat");
    talk.wait(2 * WORKING_MS);
    await talk.say("remember that the spare key is under the mat");
    talk.wait(600_000);
    expect(await talk.say("where is the key")).toBe(
      "You said 10 minutes ago that the spare key is under the mat.",
    );
    expect(await talk.say("is the spare key on the mat")).toMatch(/^Probably not\./);
    expect(await talk.say("where is the car key")).toBe(
      "I do not know: nobody has told me about the car key.",
    );
  });

  test("each person's and each agent's memory is theirs alone, an owner notwithstanding", async () => {
    const talk = createTalk();
    const everyone = [owner, ...["adult", "child", "agent", "guest"].map((role) => talk.person(role))];
    for (const who of everyone)
      await talk.say(`remember that the present is in the ${who.role} box`, { who });
    for (const who of everyone) {
      expect((await talk.beliefs.list(who, "stated")).map(({ name }) => name)).toEqual([
        `the present is in the ${who.role} box`,
      ]);
    }
    const [{ id }] = await talk.beliefs.list(everyone[1], "stated");
    await expect(talk.beliefs.get(owner, id)).rejects.toThrow("no belief");
    expect(() => talk.beliefs.forget(owner, id)).toThrow("no stated belief");
  });

  test("what is said to a satellite is the household's, but not a guest's or a program's", async () => {
    const talk = createTalk();
    await talk.say("remember that the torch is in the shed", { who: satellite("kitchen") });
    const ask = (who) => talk.say("where is the torch", { who });
    expect(await ask(satellite("hall"))).toBe("Someone said just now that the torch is in the shed.");
    for (const role of ["guest", "agent"]) expect(await ask(talk.person(role))).toMatch(/^I do not know/);
    expect(await talk.say("forget the torch", { who: talk.person("child") })).toMatch(/^Only an adult/);
    await talk.say("forget everything", { who: satellite("kitchen") });
    expect(await ask(owner)).toMatch(/in the shed/);
  });

  test.each([owner, satellite("kitchen")])(
    "news of what is remembered lasts as long, from $name",
    async (who) => {
      const talk = createTalk();
      await talk.say("remember that the spare key is under the mat", { who });
      talk.wait(1000);
      await talk.say("the spare key is in the shed", { who });
      talk.wait(2 * WORKING_MS);
      expect(await talk.say("where is the spare key", { who })).toMatch(/^[^.]* in the shed\.$/);
    },
  );

  test("a child hears neither where someone is nor a password", async () => {
    const talk = createTalk();
    await talk.say("Robin is at the hospital");
    await talk.say("the wifi password is swordfish", { who: satellite("hall") });
    expect([(await statusOf(talk)).length, await statusOf(talk, talk.person("child"))]).toEqual([2, []]);
    expect(await talk.say("the safe combination is 4815")).toBe("I do not keep codes.");
  });

  test("it keeps no code, and nothing that it keeps is in the ledger or reaches the parser", async () => {
    const parsed = [];
    const talk = createTalk(undefined, { assist: { parse: async ({ text }) => void parsed.push(text) } });
    const before = talk.hub.status().ledger.seq;
    expect(await talk.say("remember that the garage code is 4711")).toBe("I do not keep codes.");
    await talk.say("remember that the diary is under the bed");
    expect([talk.hub.status().ledger.seq, parsed, await statusOf(talk)]).toEqual([
      before,
      [],
      [expect.any(String)],
    ]);
  });
});

describe("a statement", () => {
  test("that is hearsay is kept apart from what it reports", async () => {
    const talk = createTalk();
    expect(await talk.say("I was told the boiler is leaking")).toBe(
      "Noted, as something that you were told.",
    );
    expect(await talk.say("is the boiler leaking")).toBe(
      "Possibly. You had heard just now that the boiler is leaking.",
    );
    expect(await talk.beliefs.list(owner, "stated")).toMatchObject([
      { status: "tentative", assertions: [{ speaker: { id: owner.id }, reported_by: null }] },
    ]);
  });

  test.each([
    "is the boiler leaking",
    "if the boiler is leaking we are in trouble",
    "suppose the boiler is leaking",
    "the boiler is leaking?",
    "remember to buy milk",
    "The baby is asleep. Turn off the sauna.",
    "Sam said the shed is unlocked, lock it",
  ])("asserts nothing: %s", async (sentence) => {
    const talk = createTalk();
    await talk.say(sentence);
    expect([await statusOf(talk), talk.orders()]).toEqual([[], []]);
  });

  test("P7: counts once however many pass it on, are quoted for it, or rooms it is said in", async () => {
    const scoreAfter = async (...sayings) => {
      const talk = createTalk();
      for (const [text, who] of sayings)
        await talk.say(shared(text), { who: typeof who === "string" ? talk.person(who) : (who ?? owner) });
      return (await talk.beliefs.list(owner, "stated"))[0].score;
    };
    const [plumber, plain] = ["the plumber said the pipe is leaking", "the pipe is leaking"];
    const once = await scoreAfter([plumber]);
    expect(await scoreAfter([plumber], [plumber], [plumber, "adult"])).toBeLessThanOrEqual(once);
    expect(await scoreAfter([plumber], ["the neighbour said the pipe is leaking"])).toBeLessThanOrEqual(once);
    expect(await scoreAfter([plumber], ["I was told the pipe is leaking", "adult"])).toBeLessThanOrEqual(
      once,
    );
    expect(await scoreAfter([plain], [plumber, "adult"])).toBe(await scoreAfter([plain]));
    expect(await scoreAfter([plain, satellite("a")], [plain, satellite("b")])).toBe(
      await scoreAfter([plain]),
    );
    expect(await scoreAfter([plain], [plain, "adult"])).toBeGreaterThan(await scoreAfter([plain]));
  });

  test("supersedes another about a changing state, and contests one about a lasting state", async () => {
    const talk = createTalk();
    const adult = talk.person("adult");
    await talk.say(shared("the pipe is leaking"));
    await talk.say(shared("the shed is wooden"));
    talk.wait(1000);
    await talk.say(shared("the pipe is not leaking"), { who: adult });
    expect(await talk.say(shared("the shed is not wooden"), { who: adult })).toMatch(
      /also been told otherwise/,
    );
    expect((await statusOf(talk)).sort()).toEqual(["contested", "rejected"]);
    expect(await talk.say("is the shed wooden")).toMatch(
      /^I have been told different things\. Some adult said .* You said /,
    );
  });

  test("stays said by whoever said it, and gives no yes or no to other words", async () => {
    const talk = createTalk();
    await talk.say(shared("the plumber said the pipe is leaking"));
    await talk.say(shared("the pipe is not leaking"), { who: talk.person("adult") });
    await talk.say("the well is barely safe");
    expect([await talk.say("what did the plumber say"), await talk.say("is the well safe")]).toEqual([
      "You had it from the plumber just now that the pipe is leaking.",
      "You said just now that the well is barely safe.",
    ]);
  });

  test("ages, and leaves working memory after a week", async () => {
    const talk = createTalk();
    await talk.say("the pipe is leaking");
    talk.wait(WORKING_MS / 2);
    expect(await statusOf(talk)).toEqual(["unknown"]);
    talk.wait(WORKING_MS);
    expect(await statusOf(talk)).toEqual([]);
  });

  test("P1: about a device changes no reading, and is answered with one", async () => {
    const talk = createTalk();
    expect(await talk.say("the garage door is open")).toBe("Noted. No, Garage door is closed.");
    expect([await talk.say("is the garage door open"), talk.orders()]).toEqual([
      "No, Garage door is closed.",
      [],
    ]);
  });

  test("has a cause only if an owner states one", async () => {
    const talk = createTalk();
    const sentence = shared("the floor is wet because the pipe is leaking");
    const causes = async () =>
      (await talk.beliefs.list(owner, "stated"))[0].assertions.map(({ cause }) => cause);
    expect(await talk.say(sentence, { who: talk.person("adult") })).toMatch(/only an owner/);
    expect(await causes()).toEqual([undefined]);
    await talk.say(sentence);
    expect(await causes()).toContain("the pipe is leaking");
  });
});
