/** Speech and pictures leave the house only for a model that an owner named. */
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { lookAndTell } from "../../../src/features/cameras/vision.ts";
import { createModels } from "../../../src/links/ollama/host.ts";
import { CHAT, standInForOllama } from "../../support/ollama.ts";
import { owner } from "../../support/rig.ts";
import { createTalk, HOUSE } from "../../support/talk.ts";

const REMOTE = { remote_host: "https://ollama.com:443", remote_model: "giant:1t", size: 384 };
const ALL = ["completion", "vision", "embedding"];
const cloud = (name, fields = REMOTE) => ({ name, size: 384, capabilities: ALL, ...fields });

const usedBy = ({ requests }) => [
  ...new Set(requests.filter(({ path }) => /chat|embed/.test(path)).map(({ model }) => model)),
];

async function converse(host, options = {}) {
  const talk = createTalk(HOUSE, { ollama: { url: host.url, ...options } });
  for (const sentence of ["it is too dark in here", "what is the capital of Peru", "where is the key"])
    await talk.say(sentence);
}

function modelsOf(host, options = {}) {
  const models = createModels({ url: host.url, timeout_s: 60, ...options }, pino({ level: "silent" }));
  onTestFinished(models.stop);
  return models;
}

test.each([
  ["by both fields", cloud("giant:latest")],
  ["by its host alone", cloud("giant:latest", { remote_host: REMOTE.remote_host })],
  ["by its upstream name alone", cloud("giant:latest", { remote_model: REMOTE.remote_model })],
  ["by its tag", cloud("giant:cloud", {})],
  ["by the end of its tag", cloud("giant:120b-CLOUD", {})],
  ["behind a recommended name", cloud("qwen3:8b")],
])("a model that is remote %s is never picked", async (_, remote) => {
  const [beside, alone] = [
    await standInForOllama(undefined, [remote, CHAT]),
    await standInForOllama(undefined, [remote]),
  ];
  await converse(beside);
  await converse(alone);
  expect([usedBy(beside), usedBy(alone)]).toEqual([[CHAT.name], []]);
});

test("a model that only its details show to be remote is never picked", async () => {
  const host = await standInForOllama(undefined, [cloud("giant:latest"), CHAT]);
  host.routes["/api/tags"] = () => ({ models: [{ name: "giant:latest", size: 384 }, CHAT] });
  await converse(host);
  expect(usedBy(host)).toEqual([CHAT.name]);
});

test.each([
  ["giant:cloud", ["giant:cloud"]],
  ["giant", []],
])("an owner who names %s lets speech go to %j", async (model, used) => {
  const host = await standInForOllama(undefined, [cloud("other:cloud"), cloud("giant:cloud")]);
  await converse(host, { model });
  expect(usedBy(host)).toEqual(used);
});

test("no picture is taken for a remote model, although the named one cannot see", async () => {
  const host = await standInForOllama(() => "A cat.", [cloud("giant:cloud"), CHAT]);
  const pictures = { assertMayLook() {}, look: async () => ({ frames: [] }), believe: () => ({}) };
  const asking = { who: owner, camera: "camera.door", frames: 1, question: "Who is there?", usage: [] };
  await expect(lookAndTell({ pictures }, modelsOf(host, { model: "chat" }), asking)).rejects.toThrow(
    "there is no vision model",
  );
  expect(usedBy(host)).toEqual([]);
});

test("a model that becomes remote between two calls of one job gets no more", async () => {
  const local = { ...CHAT, capabilities: ALL };
  const host = await standInForOllama(undefined, [local]);
  const models = modelsOf(host);
  const inventory = await models.survey();
  Object.assign(local, REMOTE);
  await expect(models.chat(inventory, "author", [], [])).rejects.toMatchObject({ reason: "missing" });
  await expect(models.embed(inventory.embedding, ["a"], 5000, [])).rejects.toMatchObject({
    reason: "missing",
  });
  expect(usedBy(host)).toEqual([]);
});
