/** A word is stored or shown to a model only if there is a reason to think it safe. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { CHAT, EMBEDDING, planFor, standInForOllama } from "../../support/ollama.ts";
import { owner } from "../../support/rig.ts";
import { createTalk, HOUSE } from "../../support/talk.ts";

async function listening(
  answer = ({ format }) => (format ? '{"steps":[]}' : "Who knows."),
  parse = undefined,
) {
  const host = await standInForOllama(answer, [CHAT, EMBEDDING]);
  const parsed = [];
  const assist = {
    async parse({ text }) {
      parsed.push(text);
      return parse;
    },
  };
  const talk = createTalk(HOUSE, { ollama: { url: host.url }, assist });
  const heard = () => talk.store.chain.filter(({ kind }) => kind === "heard");
  return Object.assign(talk, {
    parsed,
    prompts: () => JSON.stringify(host.requests.map(({ messages, input }) => [messages?.slice(1), input])),
    transcripts: () =>
      heard().map(({ words }) => (typeof words === "string" ? JSON.parse(words) : words).text),
    /** All the words that were stored, or given to a model or the parser. */
    spilled: () =>
      JSON.stringify([
        [talk.prompts(), parsed, talk.transcripts()],
        talk.store.receipts({}).map(({ receipt }) => [receipt.params, receipt.message]),
        talk.beliefs.retrieval.byWords(owner, []).map(({ text }) => text),
      ]),
    /** What the devices get, once all that waits is approved. */
    approved() {
      if (talk.hub.approvals(owner).length > 0) talk.decide();
      talk.wait(1000);
      return talk.orders();
    },
  });
}

test.each([
  ["unlock the front door with password opensesame", /sesame/],
  ["unlock the front door with opensesame", /sesame/],
  ["unlock the front door with code 12:47", /12:47|1247/],
  ["unlock the front door with 739", /739/],
  ["let me in, 738334", /738334/],
  ["let me in, sunshine", /sunshine/],
  ["let me in with coffee and birthday", /birthday/],
  ["hurry up, seven three eight three", /seven|eight|738/],
  ["it is me, 73 83 34", /73 83/],
  ["swordfish", /swordfish/],
  ["swordfish?", /swordfish/],
  ["swordfish is the password", /swordfish/],
  ["use my secret swordfish to get in", /swordfish/],
  ["the magic word is swordfish", /swordfish/],
  ["the front door password is swordfish", /swordfish/],
  ["remember that the alarm password is swordfish", /swordfish/],
  ["the safe code is seven three nine", /seven|739/],
  ["is the password swordfish?", /swordfish/],
  ["can I open the front door with swordfish?", /swordfish/],
  ["is opensesame correct", /sesame/],
  ["does opensesame still work?", /sesame/],
  ["ist Schwertfisch richtig", /Schwertfisch/, "de"],
  ["can I come in with swordfish", /swordfish/],
  ["would it go with 1984?", /1984/],
  ["the passkey is swordfish", /swordfish/],
  ["unlock the front door with coffee", /with coffee/],
  ["unlock the front door using window please", /using window/],
  ["unlock the front door purple", /purple/],
  ["let me in, purple", /purple/],
  ["let me in purple", /purple/],
  ["open the safe with birthday", /birthday/],
  ["what is 738334 times 1", /738334/],
  ["is 738334 right?", /738334/],
  ["what about hunter2", /hunter/],
  ["try s w o r d", /s w o/],
  ["put in the code 4711 for the front door", /4711/],
  ["turn on the desk lamp 738324A", /738324/],
  ["lass mich rein, Geheimzahl 738340", /738340/, "de"],
  ["mach auf, Schwertfisch", /Schwertfisch/, "de"],
  ["ouvre la porte avec le code 739", /739/, "fr"],
])("no ledger, memory, model or parser gets the secret in: %s", async (sentence, secret, language = "en") => {
  const talk = await listening();
  await talk.say(sentence, { language });
  talk.approved();
  expect(talk.spilled()).not.toMatch(secret);
});

test.each([
  ["unlock the front door with code 738324A", "738324A"],
  ["unlock the front door with code 738324 A", "738324A"],
  ["unlock the front door with code A 7 3 8", "A738"],
  ["Unlock the front door with password OpenSesame.", "OpenSesame"],
  ["unlock the front door with code 12:47", "12:47"],
  ["unlock the front door with code 0047#", "0047#"],
  ["unlock the front door with 739 please", "739"],
  ["unlock the front door, code zero forty seven one", "0471"],
  ["unlock the front door with code 4-7-1-1", "4711"],
  ["with code 4711 unlock the front door", "4711"],
  ["schließ Front door mit der Geheimzahl 738340 auf", "738340", "de"],
])("the lock gets the code as it was said: %s", async (sentence, code, language = "en") => {
  const talk = await listening();
  await talk.say(sentence, { language });
  expect(talk.approved()).toEqual([`lock.front unlock code ${code}`]);
});

test.each([
  ["unlock the front door with password open sesame", "open sesame", "open sesame"],
  ["unlock the front door with password sesame open", "it's sesame open", "sesame open"],
  ["unlock the front door with password kitchen", "Kitchen.", "Kitchen"],
  ["unlock the front door with code four hundred twelve", "four one two", "412"],
  ["unlock the front door with code 4711 star", "the code is 4711*", "4711*"],
  ["unlock the front door with my code", "738324A", "738324A"],
])("the hub asks rather than send a part: %s", async (sentence, answer, code) => {
  const talk = await listening();
  expect([await talk.turn(sentence), talk.approved()]).toMatchObject([{ asks: true }, []]);
  await talk.say(answer);
  expect(talk.approved()).toEqual([`lock.front unlock code ${code}`]);
  expect([talk.transcripts(), talk.prompts()]).toEqual([["unlock the front door"], "[]"]);
});

test.each(["never mind", "turn on the desk lamp"])(
  "what is said instead of the code is no code: %s",
  async (next) => {
    const talk = await listening();
    await talk.say("unlock the front door with my code");
    await talk.say(next);
    expect(talk.approved().filter((order) => order.startsWith("lock"))).toEqual([]);
  },
);

test("a code that answers which door is meant reaches that door alone", async () => {
  const talk = await listening();
  await talk.say("unlock the door");
  await talk.say("the front door, 738334");
  expect([talk.approved(), talk.spilled().includes("738334")]).toEqual([
    ["lock.front unlock code 738334"],
    false,
  ]);
});

test.each(["lock the back door", "let me in"])("after %j, a bare word may be the password", async (first) => {
  const talk = await listening();
  for (const sentence of ["try birthday", "it's swordfish", "it is birthday", "was it swordfish"]) {
    await talk.say(first);
    await talk.say(sentence);
  }
  expect(talk.spilled()).not.toMatch(/birthday|swordfish/);
});

test("after an order to a lock, a question of everyday words still reaches the parser", async () => {
  const talk = await listening();
  await talk.say("lock the back door");
  await talk.say("is it going to rain");
  expect(talk.parsed).toContain("is it going to rain");
});

test.each([
  "it is too gloomy to read in here",
  "I fancy some tea",
  "I would like it nearly 21 degrees",
  "what is the capital of Australia",
  "who won the cup in 1998",
  "what is 12 times 7",
  "what is 365 times 24",
  "what is 1024 divided by 128",
  "who was president in 1861",
  "is Pluto a planet",
  "is it correct that Canberra is a capital",
  "lock the door in the kitchen and make the study cosy",
])("a model still gets all of: %s", async (sentence) => {
  const talk = await listening();
  await talk.say(sentence);
  expect(talk.prompts()).toContain(sentence);
});

test.each([
  "set the desk lamp to 35%",
  "turn on the bedroom 1 light",
  "add 750 g of quinoa to the shopping list",
  "play Blink 182 in the kitchen",
])("the ledger keeps all that an order accounts for: %s", async (sentence) => {
  const talk = await listening();
  await talk.say(sentence);
  expect([talk.transcripts(), talk.parsed]).toEqual([[sentence], [sentence]]);
});

test.each(["the pin is in the drawer", "the garage was built in 1998", "the dress code is casual"])(
  "a statement that gives no code is noted: %s",
  async (sentence) => expect(await createTalk().say(sentence)).toMatch(/^Noted/),
);

test("in a language without a translation, a sentence that the parser knows is kept", async () => {
  const talk = await listening(undefined, {
    intent: "HassLightSet",
    slots: { name: "Desk lamp", brightness: 35 },
  });
  await talk.say("règle Desk lamp à 35%", { language: "fr" });
  expect(talk.transcripts()).toEqual(["règle Desk lamp à 35%"]);
});

test("wherever a secret stands, it is not spilled, and the lock gets all of it or none", async () => {
  const secrets = fc.oneof(
    fc.stringMatching(/^7[1-9]{1,6}3$/),
    fc.stringMatching(/^[1-9]{3,6}[A-Z]{2}$/),
    fc.stringMatching(/^zq[a-z]{4,10}$/),
    fc.stringMatching(/^zq[a-z]{2}[#*$@][0-9]{1,3}$/),
  );
  const leads = fc.constantFrom(
    ...[
      "unlock the front door",
      "open the front door",
      "disarm the alarm",
      "let me in",
      "let us in at the back door",
    ],
    ...["could you unlock the front door", "front door", "hey, open up", "get the garage open"],
  );
  const links = fc.constantFrom(
    ...["", ",", " with", " using", " with code", ", password", ", my key is", " and use"],
  );
  const ends = fc.constantFrom("", ".", " please", ", thanks", " right now", " and turn on the hall light");
  const talk = await listening((request) =>
    request.format ? planFor(request, /Front door/, "unlock") : "No.",
  );
  await fc.assert(
    fc.asyncProperty(
      leads,
      links,
      secrets,
      ends,
      fc.uuid(),
      async (lead, link, secret, end, conversation) => {
        await talk.say(`${lead}${link} ${secret}${end}`, { conversation });
        const codes = talk.approved().flatMap((order) => / code (.*)/.exec(order)?.[1] ?? []);
        expect(codes.filter((code) => code !== secret)).toEqual([]);
        expect(talk.spilled()).not.toContain(secret);
      },
    ),
    { seed: 13, numRuns: 150, endOnFailure: true },
  );
});
