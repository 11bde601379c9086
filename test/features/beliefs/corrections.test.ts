import { expect, test } from "vitest";
import { WORKING_MS } from "../../../src/features/beliefs/memory.ts";
import { owner } from "../../support/rig.ts";
import { createTalk } from "../../support/talk.ts";

const known = async (talk, who = owner) =>
  (await talk.beliefs.list(who, "stated")).flatMap(({ assertions }) => assertions.map(({ text }) => text));

const NAMED = [
  [
    "en",
    "the party is on Friday",
    "no, the party will be on Saturday",
    "when is the party",
    "Friday",
    "Saturday",
  ],
  [
    "de",
    "die Feier am Freitag ist",
    "eigentlich ist die Feier am Samstag",
    "wann ist die Feier",
    "Freitag",
    "Samstag",
  ],
  [
    "en",
    "the party is on Friday",
    "the party has moved to Saturday",
    "when is the party",
    "Friday",
    "Saturday",
  ],
  [
    "de",
    "die Party am Freitag stattfindet",
    "nein, die Party findet am Samstag statt",
    "wann ist die Party",
    "Freitag",
    "Samstag",
  ],
  [
    "de",
    "der Klempner Herr Kurz ist",
    "nein, der Klempner ist Herr Lang",
    "wer ist der Klempner",
    "Kurz",
    "Lang",
  ],
  [
    "de",
    "Oma am 3. Mai Geburtstag hat",
    "nein, Oma hat am 4. Mai Geburtstag",
    "was weißt du über Oma",
    "3. Mai",
    "4. Mai",
  ],
  ["en", "the party is on Friday", "no, the party is on Saturday", "when is the party", "Friday", "Saturday"],
  ["en", "the party is on Friday", "no the party is on saturday", "when is the party", "Friday", "saturday"],
  ["en", "the party is on Friday", "the party is on Saturday", "when is the party", "Friday", "Saturday"],
  [
    "en",
    "the party is on Friday",
    "remember that the party is on 3 May",
    "when is the party",
    "Friday",
    "May",
  ],
  [
    "en",
    "the party is on Friday",
    "actually the party is tomorrow",
    "when is the party",
    "Friday",
    "tomorrow",
  ],
  [
    "en",
    "the party is on Friday",
    "the party is on Saturday, not Friday",
    "when is the party",
    "Friday",
    "Saturday",
  ],
  [
    "en",
    "the party is on Friday",
    "the party is not on Friday, it is on Sunday",
    "when is the party",
    "Friday",
    "Sunday",
  ],
  ["en", "the party is on Friday", "no, the party is cancelled", "when is the party", "Friday", "cancelled"],
  [
    "en",
    "the party is on Friday at 8",
    "no, the party is on Sunday at 9",
    "when is the party",
    "Friday",
    "Sunday",
  ],
  ["en", "the exam is on the 3rd", "the exam is on the 14th", "when is the exam", "3rd", "14th"],
  ["en", "the dentist is at 3 pm", "no, the dentist is at 4:30", "when is the dentist", "3 pm", "4:30"],
  [
    "en",
    "the film starts at eight",
    "sorry, the film starts at nine",
    "what do you know about the film",
    "eight",
    "nine",
  ],
  ["en", "the key is in the drawer", "no, the key is in the shed", "where is the key", "drawer", "shed"],
  ["en", "the plumber is Bob", "the plumber is Alice", "who is the plumber", "Bob", "Alice"],
  ["en", "the plumber is bob", "no, the plumber is alice", "who is the plumber", "bob", "alice"],
  [
    "en",
    "the dog is called Rex",
    "no, the dog is called Max",
    "what do you know about the dog",
    "Rex",
    "Max",
  ],
  ["en", "the rent is 900 euros", "the rent is 950 euros", "how much is the rent", "900", "950"],
  ["en", "the car is red", "the car is dark blue", "what do you know about the car", "red", "blue"],
  [
    "en",
    "the wifi password is swordfish",
    "no, the wifi password is marlin",
    "what is the wifi password",
    "swordfish",
    "marlin",
  ],
  ["en", "the theme is pirates", "no, the theme is outer space", "what is the theme", "pirates", "space"],
  ["en", "Sam likes tea", "no, Sam likes coffee", "what do you know about Sam", "tea", "coffee"],
  ["en", "I am allergic to nuts", "no, I am allergic to milk", "what do you remember", "nuts", "milk"],
  [
    "de",
    "die Party am Freitag ist",
    "nein, die Party ist am Samstag",
    "wann ist die Party",
    "Freitag",
    "Samstag",
  ],
  ["de", "die Party am Freitag ist", "die Party ist am 3. Mai", "wann ist die Party", "Freitag", "Mai"],
  [
    "de",
    "die Party am Freitag ist",
    "die Party ist nicht am Freitag, sondern am Sonntag",
    "wann ist die Party",
    "Freitag",
    "Sonntag",
  ],
  ["de", "der Termin um 15 Uhr ist", "der Termin ist um 16 Uhr", "wann ist der Termin", "15", "16"],
  [
    "de",
    "der Schlüssel im Flur liegt",
    "nein, der Schlüssel liegt im Keller",
    "wo ist der Schlüssel",
    "Flur",
    "Keller",
  ],
  ["de", "das Auto rot ist", "das Auto ist grün", "was weißt du über das Auto", "rot", "grün"],
  ["de", "der Hund Rex heißt", "nein, der Hund heißt Bello", "was weißt du über den Hund", "Rex", "Bello"],
  ["de", "die Miete 900 Euro ist", "Korrektur: die Miete ist 950 Euro", "was ist die Miete", "900", "950"],
  [
    "de",
    "das Motto Piraten ist",
    "nein, das Motto ist wilder Westen",
    "was ist das Motto",
    "Piraten",
    "Westen",
  ],
];
const FOLLOWING = [
  ["en", "the party is on Friday", "no, not Friday, Saturday", "when is the party", "Friday", "Saturday"],
  [
    "de",
    "die Party am Freitag ist",
    "nein, nicht am Freitag, sondern am Samstag",
    "wann ist die Party",
    "Freitag",
    "Samstag",
  ],
  ["en", "the party is on Friday", "no, it's on Saturday", "when is the party", "Friday", "on Saturday"],
  ["en", "the party is on Friday", "no, Saturday", "when is the party", "Friday", "Saturday"],
  ["en", "the party is on Friday", "I meant on Saturday", "when is the party", "Friday", "on Saturday"],
  [
    "en",
    "the party is on Friday",
    "forget that, the party is on Sunday",
    "when is the party",
    "Friday",
    "Sunday",
  ],
  ["en", "the party is on Friday at 8", "no, 9", "when is the party", "8", "on Friday at 9"],
  ["en", "the party is on Friday at 8", "no, the party is at 9", "when is the party", "8", "at 9 on Friday"],
  ["en", "the key is in the drawer", "no, in the shed", "where is the key", "drawer", "shed"],
  ["en", "the theme is pirates", "no, it is outer space", "what is the theme", "pirates", "space"],
  ["de", "die Party am Freitag ist", "nein, am Samstag", "wann ist die Party", "Freitag", "am Samstag"],
  [
    "de",
    "die Party am Freitag ist",
    "nein, sie ist am Samstag",
    "wann ist die Party",
    "Freitag",
    "am Samstag",
  ],
];
const remember = (language, what) => (language === "de" ? "merk dir, dass " : "remember that ") + what;

test.each([
  ...NAMED.flatMap((row) => [
    [...row, "one"],
    [...row, "another"],
  ]),
  ...FOLLOWING.map((row) => [...row, "one"]),
])(
  "%s: “%s” is replaced by “%s”, which stays as private and as long",
  async (language, told, correction, asked, old, value, conversation) => {
    const talk = createTalk();
    await talk.say(remember(language, told), { language });
    talk.wait(conversation === "one" ? 1000 : 3600_000);
    await talk.say(correction, { language, conversation });
    expect(await known(talk, talk.person("adult"))).toEqual([]);
    talk.wait(2 * WORKING_MS);
    const answer = await talk.say(asked, { language });
    expect(answer).toContain(value);
    expect(answer).not.toContain(old);
    expect(await known(talk)).toHaveLength(1);
  },
);

test("a correction leaves what else is known of its subject", async () => {
  const talk = createTalk();
  const others = [
    "the party is in the garden",
    "the party starts at 8",
    "the party ends at 11",
    "the party is a surprise",
  ];
  for (const text of ["the party is on Friday", ...others]) await talk.say(`remember that ${text}`);
  await talk.say("no, the party is on Saturday");
  expect((await known(talk)).sort()).toEqual([...others, "the party is on Saturday"].sort());
});

test.each([
  ["Sam likes tea", "Sam likes coffee"],
  ["Sam has 2 cats", "Sam has 3 dogs"],
  ["Sam is allergic to nuts", "no, Sam is away"],
  ["the party is on Friday", "no, the party is in the garden"],
  ["the party is on Friday", "Sam said the party is on Saturday"],
  ["the party is on Friday", "maybe the party is on Saturday"],
])("“%s” is not replaced by “%s”", async (told, later) => {
  const talk = createTalk();
  await talk.say(`remember that ${told}`);
  talk.wait(3600_000);
  await talk.say(later);
  expect(await known(talk)).toEqual([expect.any(String), told]);
});

test.each(["no, that is wrong", "no, it is wrong", "no, never mind", "no, the kitchen"])(
  "“%s” gives no new value",
  async (text) => {
    const talk = createTalk();
    await talk.say("remember that the theme is pirates");
    await talk.say(text);
    expect(await known(talk)).toEqual(["the theme is pirates"]);
  },
);

test.each(["no, Saturday", "no, it is on Saturday"])(
  "“%s” after a command corrects no memory",
  async (text) => {
    const talk = createTalk();
    await talk.say("remember that the party is on Friday");
    await talk.say("turn on the desk lamp");
    await talk.say(text);
    expect(await known(talk)).toEqual(["the party is on Friday"]);
  },
);

test("the old value is denied, and is not recited as something once said", async () => {
  const talk = createTalk();
  await talk.say("remember that the party is on Friday");
  await talk.say("the party is on Saturday");
  await talk.say("the key is in the drawer");
  talk.wait(1000);
  await talk.say("the key is in the shed");
  expect(await talk.say("is the party on Friday")).toMatch(/^Probably not\. .* Saturday\.$/);
  expect(await talk.say("who said the key is in the drawer")).not.toContain("that the key is in the drawer");
});

test.each([
  ["vegetarian", "a nurse", ["a nurse", "vegetarian"]],
  ["vegetarian", "vegan", ["a doctor", "vegan"]],
  ["a vegetarian", "a nurse", ["a doctor", "a nurse", "a vegetarian"]],
])(
  "of a doctor who is %s, a later “no, %s” erases nothing that it may not mean",
  async (other, value, kept) => {
    const talk = createTalk();
    for (const text of [
      "remember that Anna is a doctor",
      `remember that Anna is ${other}`,
      "hello",
      `no, Anna is ${value}`,
    ])
      await talk.say(text);
    const held = await talk.beliefs.list(owner, "stated");
    expect(held.map(({ name }) => name).sort()).toEqual(kept.map((one) => `Anna is ${one}`));
  },
);
