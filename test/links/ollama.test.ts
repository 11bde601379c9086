import { setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";
import { expect, test } from "vitest";
import { createModels } from "../../src/links/ollama/host.ts";
import { CHAT, EMBEDDING, standInForOllama } from "../support/ollama.ts";

const THINKER = { ...CHAT, capabilities: ["completion", "thinking"] };

async function connect(installed, answer, options) {
  const host = await standInForOllama(() => "Tuesday.", installed);
  if (answer) host.routes["/api/chat"] = answer;
  const models = createModels({ url: host.url, timeout_s: 20, ...options }, pino({ level: "silent" }));
  const ask = async () => models.chat(await models.survey(), "reader", [], []);
  return { host, models, ask };
}

/** A model that needs 600 tokens before it gets to its answer. */
const thinking =
  (whole, cut) =>
  ({ options }) =>
    options.num_predict < 600
      ? { message: cut, done_reason: "length" }
      : { message: whole, done_reason: "stop" };

test.each([
  [900, 900],
  [undefined, -1],
])(
  "with keep_alive_s %s every request says %s, and the model is loaded as it is asked",
  async (keep_alive_s, keep_alive) => {
    const { host, models, ask } = await connect([CHAT, EMBEDDING], undefined, { keep_alive_s });
    await ask();
    await models.embed(EMBEDDING, ["bins"], 5000, []);
    const kept = { keep_alive, options: { num_ctx: 4096 } };
    expect(host.requests.filter(({ path }) => !/tags|show/.test(path))).toMatchObject([
      { path: "/api/generate", prompt: "", ...kept },
      { path: "/api/chat", ...kept },
      { path: "/api/embed", keep_alive },
    ]);
  },
);

test("a model may take longer to load than it may take to answer", async () => {
  const { host, ask } = await connect([CHAT], undefined, { timeout_s: 1 });
  let loading;
  const loaded = () => (loading ??= sleep(1200));
  host.routes["/api/generate"] = () => loaded().then(() => ({ done: true }));
  host.routes["/api/chat"] = () => loaded().then(() => ({ message: { content: "Tuesday." } }));
  expect(await ask()).toBe("Tuesday.");
});

test.each([
  [
    "apart from its answer",
    THINKER,
    { thinking: "Hm.", content: "Tuesday." },
    { thinking: "Hm", content: "" },
  ],
  ["between tags", THINKER, { content: "<think>Hm.</think>\nTuesday." }, { content: "<think>Hm" }],
  ["with no opening tag", THINKER, { content: "Hm.\n</think>\n\nTuesday." }, { content: "Hm" }],
  ["unknown to its host", CHAT, { content: "<think>Hm.</think>Tuesday." }, { content: "<think>Hm" }],
])("a model that thinks %s gets room to, and only its answer counts", async (_, model, whole, cut) => {
  const { host, ask } = await connect([model], thinking(whole, cut));
  expect(await ask()).toBe("Tuesday.");
  const asked = host.read().length;
  expect(await ask()).toBe("Tuesday.");
  expect(host.read()).toHaveLength(asked + 1);
});

test("thoughts that never end are no answer", async () => {
  const { ask } = await connect([THINKER], () => ({
    message: { content: "Okay, the user" },
    done_reason: "length",
  }));
  await expect(ask()).rejects.toMatchObject({ reason: "garbled" });
});

test("of the models that are there, the one that ranks highest is used", async () => {
  const { models } = await connect([
    CHAT,
    ...["qwen3:8b", "qwen3.5:4b", "qwen3:1.7b"].map((name) => ({ ...CHAT, name })),
  ]);
  expect((await models.survey()).chat.name).toBe("qwen3.5:4b");
});
