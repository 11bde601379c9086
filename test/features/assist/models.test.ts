/** The planner and the reader, against a host that misbehaves. `npm run test:lab:full` has a real one. */
import { expect, test } from "vitest";
import { startBareHub } from "../../support/hub.ts";
import { CHAT, EMBEDDING, planFor, standInForOllama } from "../../support/ollama.ts";
import { owner } from "../../support/rig.ts";
import { createTalk, HOUSE } from "../../support/talk.ts";

const VAGUE = ["make it cosy in here", { area: "study" }];
const GARBLED = "I got no usable answer from the model, so I did nothing.";

async function withModel(answer, { installed, house = HOUSE, assist, ...options } = {}) {
  const host = await standInForOllama(answer, installed);
  return Object.assign(createTalk(house, { ollama: { url: host.url, ...options }, assist }), { host });
}

test("what the hub understands by itself never reaches the host", async () => {
  const talk = await withModel();
  for (const sentence of [
    "turn on the desk lamp",
    "is the hall light on",
    "don't do that",
    "what's on my shopping list",
  ])
    await talk.say(sentence);
  expect(talk.host.requests).toEqual([]);
});

test("a plan is a request like any other, and its tokens and time are on the record", async () => {
  const talk = await withModel((request) => planFor(request, /Desk lamp/, "turn_on"));
  const reply = await talk.turn(...VAGUE);
  expect(reply).toMatchObject({
    speech: "Desk lamp is on.",
    understood_by: "planner",
    usage: [
      { purpose: "planner", model: CHAT.name, prompt_tokens: 300, answer_tokens: 20, ms: expect.any(Number) },
    ],
  });
  const [heard] = talk.hub.trace(owner, reply.receipts[0].id).entries;
  expect(heard).toMatchObject({ kind: "heard", words: { provenance: "believed", usage: reply.usage } });
  expect(heard.text).toMatch(/cosy in here” The planner \(chat:latest\) took [\d.]+ s and 320 tokens/);

  talk.host.counts = {};
  expect((await talk.turn(...VAGUE)).usage).toMatchObject([{ prompt_tokens: null, answer_tokens: null }]);
});

test("a wish reaches another room only after a yes, and not at all if it says “in here”", async () => {
  const talk = await withModel((request) => planFor(request, /Hall light/, "turn_off"));
  expect(await talk.say("make it cosy", { area: "study" })).toBe("Shall I turn off Hall light?");
  await talk.say(...VAGUE);
  expect(talk.host.planned().at(-1).messages[1].content).not.toContain("Hall light");
  expect(talk.orders()).toEqual([]);
});

test("each action is offered only for the devices that can do it", async () => {
  const lamp = (id, mode) => [
    `light.${id}`,
    id,
    "on",
    "Study",
    { attributes: { brightness: 99, supported_color_modes: [mode] } },
  ];
  const house = [
    lamp("dimmer", "brightness"),
    lamp("plain", "onoff"),
    ["switch.relay", "relay", "on", "Study"],
  ];
  const talk = await withModel(() => '{"steps":[]}', { house });
  await talk.say(...VAGUE);
  const [{ format }] = talk.host.planned();
  const offers = format.properties.steps.items.anyOf.map(({ properties: { action, devices } }) => [
    action.enum[0],
    devices.maxItems,
  ]);
  expect(Object.fromEntries(offers)).toEqual({
    turn_on: 3,
    turn_off: 3,
    increase: 1,
    decrease: 1,
    set: 1,
  });
});

test.each([
  ["an invented device", () => '{"steps":[{"devices":[99],"action":"turn_on"}]}', GARBLED],
  ["an id for a number", () => '{"steps":[{"devices":["lock.front"],"action":"unlock"}]}', GARBLED],
  ["an invented action", () => '{"steps":[{"devices":[1],"action":"explode"}]}', GARBLED],
  [
    "an action that the device lacks",
    (request) => planFor(request, /Desk lamp/, "unlock"),
    "I did not understand that.",
  ],
  ["a door that nobody spoke of", (request) => planFor(request, /door/, "unlock"), /^I (did not|got no)/],
  ["megabytes", () => "a".repeat(5e6), GARBLED],
  ["no JSON at all", (_, response) => void response.end("<html>"), GARBLED],
  ["an error", (_, response) => void response.writeHead(500).end("out of memory"), GARBLED],
  ["nothing, for too long", () => undefined, "The model took too long, so I did nothing."],
])(
  "the model gives %s: nothing is sent, and the speaker hears a plain sentence",
  async (name, answer, speech) => {
    const talk = await withModel(answer, { timeout_s: name.includes("too long") ? 0.2 : 60 });
    expect(
      await talk.say("it is too dark in here", { area: name.includes("door") ? "hall" : "study" }),
    ).toMatch(speech);
    expect([talk.orders(), talk.hub.approvals(owner)]).toEqual([[], []]);
  },
);

test.each([
  ["It is too dark to read in here.", "Shall I turn on Desk lamp?"],
  ["it's gloomy", "Shall I turn on Desk lamp?"],
  ["make it blorpy", "Shall I turn on Desk lamp?"],
  ["dad said turn on the desk lamp", "Do you mean Desk lamp?"],
  ["turn on the desk lamp early", "Do you mean Desk lamp?"],
  ["can I have it a bit cosier", "Desk lamp is on."],
])(
  "a plan is only offered, unless it is for a wish whose every word the model saw: %s",
  async (sentence, speech) => {
    const talk = await withModel((request) => planFor(request, /Desk lamp/, "turn_on"));
    expect([await talk.say(sentence, { area: "study" }), talk.host.read()]).toEqual([speech, []]);
  },
);

test("a device that the model puts in place of the one named is only proposed", async () => {
  const talk = await withModel((request) => planFor(request, /Coffee maker/, "turn_on"));
  expect([await talk.say("turn on the oven", { area: "kitchen" }), talk.orders()]).toEqual([
    "Do you mean Coffee maker?",
    [],
  ]);
  await talk.say("yes");
  expect(talk.orders()).toEqual(["switch.coffee turn_on"]);
});

test.each(["Yes, the lights are off.", "I have made sure of it."])(
  "P11: the reader's word on the house is not spoken: %s",
  async (answer) => {
    const talk = await withModel(() => answer);
    expect([await talk.say("are we safe"), talk.host.read().length]).toEqual([GARBLED, 1]);
  },
);

test.each([
  "4711",
  "put in the code 4711 for the front door",
  "set the front door code to 4711",
  "unlock the front door code 4710 no sorry 4711",
])("a code reaches no model, even where it is of no use: %s", async (sentence) => {
  const talk = await withModel();
  await talk.say(sentence);
  expect([JSON.stringify(talk.host.requests), talk.hub.approvals(owner)]).toEqual([
    expect.not.stringMatching(/471/),
    [],
  ]);
});

test("a guarded device that was spoken of still waits for approval", async () => {
  const talk = await withModel((request) => planFor(request, /Front door/, "unlock"));
  expect(await talk.say("let the plumber in at the front door")).toBe("Shall I unlock Front door?");
  expect(await talk.say("yes")).toMatch(/^Front door needs approval/);
  expect(talk.orders()).toEqual([]);
});

test.each([
  ["refuses", (host) => host.stop()],
  ["is silent", (host) => Object.assign(host.routes, { "/api/tags": () => undefined })],
])("P12: a sleeping host that %s is said to be asleep, and is no problem", async (_, sleep) => {
  const host = await standInForOllama();
  const mqtt_devices = [{ id: "lamp", kind: "light", command_topic: "lamp/set" }];
  const { http } = await startBareHub({ ollama: { url: host.url, timeout_s: 600 }, mqtt_devices });
  sleep(host);
  expect((await http("POST /api/conversation", { text: VAGUE[0] })).body.speech).toMatch(
    /its host is asleep/,
  );
  expect(await http.get("/api/models")).toMatchObject({ host: "asleep", tier: "none" });
  expect(await http.get("/api/health")).toEqual({ status: "online", problem: null, away: [] });
});

test("the reader answers from its sources, and says which", async () => {
  const appointments = async () => [
    { summary: "Dinner with Sam", start: "2030-01-01", end: "2030-01-02", location: "Harbour" },
  ];
  const talk = await withModel(
    ({ messages }) => (messages[1].content.includes("Harbour") ? "At the harbour." : "Canberra."),
    { assist: { appointments } },
  );
  expect(await talk.turn("where is dinner")).toMatchObject({
    speech: "According to Family, as the model reads it: At the harbour.",
    understood_by: "reader",
    untrusted_sources: ["calendar.family"],
  });
  expect(await talk.say("what is the capital of Australia")).toBe("The model says: Canberra.");
  expect([talk.host.planned(), talk.host.read().some(({ tools }) => tools)]).toEqual([[], false]);

  talk.host.stop();
  expect(await talk.say("where is dinner")).toBe("Family has Dinner with Sam today, at Harbour.");
});

test("the reader is never asked for an action, nor about a device", async () => {
  const talk = await withModel();
  for (const sentence of ["make it cosy", "could you sort out the mess?", "is the toaster in the kitchen on"])
    await talk.say(sentence);
  expect([talk.host.planned().length, talk.host.read()]).toEqual([3, []]);
});

test.each(["Front door is open.", "I have locked the doors.", '{"answer": 4}'])(
  "P11: the reader's words are not spoken if they are: %s",
  async (answer) => {
    expect(await (await withModel(() => answer)).say("what is new")).toBe(GARBLED);
  },
);

test("embeddings bring in a device that shares no word with the sentence", async () => {
  const lamps = Array.from({ length: 40 }, (_, n) => [`switch.s${n}`, `Plug ${n}`, "off", "Hall"]);
  const house = [...lamps, ["switch.kettle", "Kettle", "off", "Hall"]];
  const promptWith = async (installed) => {
    const talk = await withModel(undefined, { house, installed });
    talk.host.embed = (text) => (/tea|Kettle/.test(text) ? [1, 0] : [0, 1]);
    await expect
      .poll(() =>
        talk
          .say("I fancy some tea")
          .then(() => talk.host.requests.filter(({ input }) => input?.length > 1).length),
      )
      .toBe(installed.length > 1 ? 2 : 0);
    await talk.say("I fancy some tea");
    return talk.host.planned().at(-1).messages[1].content;
  };
  expect(await promptWith([CHAT])).not.toContain("Kettle");
  expect(await promptWith([CHAT, EMBEDDING])).toMatch(/1\. switch "Kettle"/);
});

const VISION = { name: "eyes:latest", size: 5e9, capabilities: ["completion", "vision"] };

test.each([
  [[], {}, { tier: "none", chat: null }],
  [[EMBEDDING], {}, { tier: "none", chat: null }],
  [[CHAT], {}, { tier: "text", chat: CHAT.name }],
  [[CHAT], { model: "other" }, { tier: "none", wanted: "other" }],
  [[EMBEDDING, CHAT], {}, { tier: "embeddings", embedding: EMBEDDING.name }],
  [[VISION, CHAT], { model: "eyes" }, { tier: "vision", chat: VISION.name }],
  [[CHAT, { ...CHAT, name: "qwen3:8b", size: 5e9 }], {}, { chat: "qwen3:8b" }],
])("the tier follows what the host has: %#", async (installed, options, view) => {
  const { url } = await standInForOllama(undefined, installed);
  const { http } = await startBareHub({ ollama: { url, ...options } });
  expect(await http.get("/api/models")).toMatchObject({ host: "awake", ...view });
});

test("an owner's pull shows its progress, and its end", async () => {
  const host = await standInForOllama();
  let stream;
  host.routes["/api/pull"] = (_, response) => {
    stream = response;
  };
  const write = (step) => stream.write(`${JSON.stringify(step)}\n`);
  const { http } = await startBareHub({ ollama: { url: host.url } });
  const pull = async () => (await http.get("/api/models")).pull;

  await http("POST /api/models/pull", { model: "qwen3:8b" });
  await expect.poll(() => stream).toBeDefined();
  write({ status: "pulling", digest: "a", completed: 100, total: 100 });
  write({ status: "pulling", digest: "b", completed: 50, total: 300 });
  await expect.poll(pull).toMatchObject({ state: "running", completed: 150, total: 400 });
  expect((await http("POST /api/models/pull", { model: "another" })).status).toBe(409);
  write({ error: "no space left on device" });
  await expect.poll(pull).toMatchObject({ state: "failed", detail: "no space left on device" });

  host.routes["/api/pull"] = (_, response) => void response.end('{"status":"success"}\n');
  await http("POST /api/models/pull", { model: "qwen3:8b" });
  await expect.poll(pull).toMatchObject({ state: "done" });
});
