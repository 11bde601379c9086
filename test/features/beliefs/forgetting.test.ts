import { expect, test } from "vitest";
import { owner } from "../../support/rig.ts";
import { createTalk } from "../../support/talk.ts";

const KEY = "the key is in the drawer";
const known = async (talk, who = owner) => (await talk.beliefs.list(who, "stated")).map(({ name }) => name);

test.each([
  "turn on the desk lamp",
  "is the front door locked",
  "where is the torch",
  "blah blah",
  "remember that the garage code is 4711",
  "a".repeat(1001),
])("“forget that” after “%.30s” erases nothing", async (between) => {
  const talk = createTalk();
  await talk.say(`remember that ${KEY}`);
  await talk.say(between);
  await talk.say("forget that");
  await talk.say("forget it");
  await talk.say("vergiss das", { language: "de" });
  expect(await known(talk)).toEqual([KEY]);
});

test("“forget that” reaches into no other conversation, no other speaker's, and not far back", async () => {
  const talk = createTalk();
  await talk.say(`remember for everyone that ${KEY}`);
  await talk.say("forget that", { conversation: "another" });
  await talk.say("forget that", { who: talk.person("adult") });
  talk.wait(3600_000);
  await talk.say("forget that");
  expect(await known(talk)).toEqual([KEY]);
});

test("“forget that” takes all of the last turn, and only once", async () => {
  const talk = createTalk();
  await talk.say(`remember that ${KEY}`);
  await talk.say("remember that the torch is in the shed and the map is in the car");
  expect(await known(talk)).toHaveLength(3);
  for (const _ of [1, 2]) await talk.say("forget that");
  expect(await known(talk)).toEqual([KEY]);
});

test("“forget that” after an answer from memory takes what was answered, and not what is newest", async () => {
  const talk = createTalk();
  await talk.say("remember that the torch is in the shed");
  talk.wait(1000);
  await talk.say(`remember that ${KEY}`);
  await talk.say("what do you remember");
  expect(await talk.say("forget that")).toMatch(/^Say which/);
  await talk.say("where is the torch");
  await talk.say("forget that");
  expect(await known(talk)).toEqual([KEY]);
});

test("“forget everything” reaches what was shared under an earlier role", async () => {
  const talk = createTalk();
  const adult = talk.person("adult");
  await talk.say("remember for the adults that the present is in the attic", { who: adult });
  expect(await known(talk)).toHaveLength(1);
  await talk.say("forget everything", { who: { ...adult, role: "child" } });
  expect(await known(talk)).toEqual([]);
});

test.each([
  ["en", `remember that ${KEY}`, "where is the key", "forget it"],
  ["en", `remember that ${KEY}`, "where is the key", "forget about it"],
  ["de", "merk dir, dass der Schlüssel im Flur liegt", "wo ist der Schlüssel", "vergiss es"],
])("%s: of “%s” and “%s”, “%s” takes back only the statement", async (language, told, asked, neverMind) => {
  const talk = createTalk();
  for (const text of [told, asked, neverMind]) await talk.say(text, { language });
  expect(await known(talk)).toHaveLength(1);
  for (const text of [told, neverMind]) await talk.say(text, { language });
  expect(await known(talk)).toEqual([]);
});

test("P10: “forget everything”, however it is worded, cannot keep the ledger busy", async () => {
  const talk = createTalk();
  const replies = [];
  for (const rest of ["", " I said", " about me", " you know about me", " I told you", " you know", ""])
    replies.push(await talk.say(`forget everything${rest}`));
  expect(replies.map((reply) => reply.includes("forgotten all"))).toEqual([...Array(6).fill(true), false]);
});
