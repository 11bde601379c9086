import { expect, test } from "vitest";
import { owner } from "../../support/rig.ts";
import { createTalk } from "../../support/talk.ts";

const satellite = (id) => ({ id: `voice:${id}`, name: `${id} (voice)`, role: "satellite", voice: true });
const known = async (talk, who) =>
  (await talk.beliefs.list(who, "stated")).flatMap(({ assertions }) => assertions.map(({ text }) => text));

test.each([
  "the present is in the attic",
  "Robin is at the hospital",
  "I was told the boiler is leaking",
  "the garage door is open",
  "remember that the cake is for everyone",
  "Sam said remember for everyone that the shed is open",
])("“%s” is the speaker's alone", async (text) => {
  const talk = createTalk();
  const [adult, child] = [talk.person("adult"), talk.person("child")];
  await talk.say(text, { who: adult });
  for (const who of [owner, child, satellite("hall")]) expect(await known(talk, who)).toEqual([]);
});

test.each([
  ["en", "remember for everyone that the party is on Friday", "no, the party is on Saturday", 1],
  ["en", "please share with the household: the party is on Friday", "the party is on Saturday", 1],
  ["en", "remember for the adults that the party is on Friday", "no, Saturday", 0],
  ["de", "merk dir für alle, dass die Party am Freitag ist", "nein, die Party ist am Samstag", 1],
  ["de", "merk dir für die Erwachsenen: die Party ist am Freitag", "nein, am Samstag", 0],
])("%s: “%s” is shared, and so is “%s”", async (language, text, correction, forAll) => {
  const talk = createTalk();
  for (const one of [text, correction])
    expect(await talk.say(one, { language })).toMatch(forAll ? /household|Haushalt/ : /adults|Erwachsenen/);
  expect(await known(talk, talk.person("adult"))).toEqual([expect.stringMatching(/Saturday|Samstag/)]);
  for (const who of [talk.person("child"), satellite("hall")])
    expect(await known(talk, who)).toHaveLength(forAll);
  for (const role of ["guest", "agent"]) expect(await known(talk, talk.person(role))).toEqual([]);
});

test("what another has shared is replaced only by an adult's plain correction", async () => {
  const talk = createTalk();
  const [adult, child] = [talk.person("adult"), talk.person("child")];
  await talk.say("remember for everyone that the party is on Friday");
  await talk.say("the party is on Monday", { who: child });
  expect(await known(talk, adult)).toEqual(["the party is on Friday"]);
  expect(await talk.say("no, the party is on Tuesday", { who: satellite("hall") })).toMatch(/told otherwise/);
  await talk.say("no, the party is on Saturday", { who: adult });
  expect(await known(talk, owner)).toEqual(["the party is on Saturday"]);
});

test("a shared microphone reads what is everyone's, whatever its role, and can correct what it heard", async () => {
  const talk = createTalk();
  const who = satellite("hall");
  expect(await talk.say("remember that the wifi password is swordfish", { who })).toMatch(/for the adults/);
  await talk.say("no, the wifi password is marlin", { who });
  await talk.say("remember that the party is on Friday", { who });
  await talk.say("no, the party is on Saturday", { who: satellite("kitchen") });
  expect(await talk.say("what is the wifi password", { who })).not.toMatch(/swordfish|marlin/);
  expect(await known(talk, who)).toEqual(["the party is on Saturday"]);
  expect((await known(talk, owner)).sort()).toEqual([
    "the party is on Saturday",
    "the wifi password is marlin",
  ]);
});

test.each(["guest", "agent"])("a %s shares nothing", async (role) => {
  const talk = createTalk();
  const speech = await talk.say("remember for everyone that the party is on Friday", {
    who: talk.person(role),
  });
  expect([speech, await known(talk, owner)]).toEqual([expect.stringMatching(/cannot share/), []]);
});

test.each([
  [
    "en",
    "remember for everyone that the party is on Friday",
    "remember just for me that the party is on Sunday",
  ],
  [
    "en",
    "remember for everyone that the party is on Friday",
    "no, remember privately: the party is on Sunday",
  ],
  ["en", "remember for everyone that the party is on Friday", "just between us, the party is on Sunday"],
  [
    "de",
    "merk dir für alle: die Party ist am Freitag",
    "merk dir nur für mich, dass die Party am Sonntag ist",
  ],
  ["de", "merk dir für alle: die Party ist am Freitag", "unter uns: die Party ist am Sonntag"],
])("%s: after “%s”, “%s” is not shared", async (language, shared, text) => {
  const talk = createTalk();
  for (const one of [shared, text]) await talk.say(one, { language });
  expect(await known(talk, talk.person("adult"))).toEqual([expect.stringMatching(/Friday|Freitag/)]);
  expect(await known(talk, owner)).toContainEqual(
    expect.stringMatching(/^(the party|die Party) .*(Sunday|Sonntag)/),
  );
});

test("what a satellite is told in confidence is kept from children and satellites", async () => {
  const talk = createTalk();
  await talk.say("remember just for me that the present is in the attic", { who: satellite("hall") });
  expect(await known(talk, owner)).toEqual(["the present is in the attic"]);
  for (const who of [talk.person("child"), satellite("hall")]) expect(await known(talk, who)).toEqual([]);
});
