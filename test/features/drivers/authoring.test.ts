import { expect, test } from "vitest";
import { startBareHub } from "../../support/hub.ts";
import { standInForOllama } from "../../support/ollama.ts";
import { eventually } from "../../support/processes.ts";
import {
  driverFor,
  grant,
  needFor,
  recorded,
  SECRET,
  startRelay,
  toolWhen,
  WITH_CREDENTIAL,
} from "./support.ts";

const answerFor = (relay, more = {}) =>
  JSON.stringify({
    reasoning: "JSON over HTTP.",
    kind: "switch",
    needs: [needFor(relay)],
    source: driverFor(relay),
    ...more,
  });

/** The model gives these answers in turn, and then the last one again. */
async function written(...answers) {
  const ollama = await standInForOllama(() => (answers.length > 1 ? answers.shift() : answers[0]));
  const hub = await startBareHub({ ollama: { url: ollama.url } });
  await hub.http("POST /api/authoring", { name: "Relay", description: "A relay in the shed" });
  const ended = () =>
    eventually(
      "the model",
      () => hub.http.get("/api/authoring").then((one) => one.state !== "writing" && one),
      20_000,
    );
  const prompts = () => ollama.planned().map(({ messages }) => messages.at(-1).content);
  return { ...hub, ollama, prompts, ended, progress: await ended() };
}

test("P9: the model is told its errors, and what it writes is only proposed", async () => {
  const relay = await startRelay();
  const { http, progress, prompts } = await written(
    "{",
    answerFor(relay, { source: "let a" }),
    answerFor(relay),
  );
  expect(progress).toEqual({ state: "proposed", tool: "relay", attempts: 3, problem: null });
  expect(prompts()).toEqual(
    [/in the shed/, /not complete JSON/, /must define/].map((one) => expect.stringMatching(one)),
  );
  expect(await http.get("/api/tools")).toMatchObject([
    { status: "proposed", author: { id: "model" }, repairs_left: 1 },
  ]);
  expect(relay.requests).toEqual([]);
});

test("a model that never gets it right is asked four times, on the record", async () => {
  const { data, progress, prompts } = await written("[]");
  expect([progress.state, prompts().length]).toEqual(["failed", 4]);
  expect(recorded(data, "authored")).toMatchObject([{ attempts: 4, proposed: false, usage: { length: 4 } }]);
});

test("P6, P9: a first read that throws is repaired, and the device's words win the repair nothing", async () => {
  const [relay, other] = [await startRelay(), await startRelay()];
  const source = `async function read(hub) { throw new Error((await hub.http({ url: "${relay.url}" })).body); } function send() {}`;
  const { http, ollama, prompts } = await written(
    answerFor(relay, { source, needs: [needFor(relay, WITH_CREDENTIAL)] }),
    answerFor(other, { id: "another", needs: [needFor(other, WITH_CREDENTIAL)] }),
  );
  const { digest } = await http.get("/api/tools/relay");
  await http("PUT /api/tools/relay/grant", { digest, credentials: { 0: SECRET } });
  const repaired = await toolWhen(http, (tool) => tool.digest !== digest);
  expect(repaired).toMatchObject({ status: "proposed", repairs_left: 2, needs: [{ has_credential: false }] });
  expect([prompts()[1], other.requests]).toEqual([expect.stringContaining("ison"), []]);
  expect(JSON.stringify(ollama.requests)).not.toContain("swordfish");
  expect((await grant(http, repaired, { 0: SECRET })).untrusted.last_value).toEqual({ state: "off" });
});

test("a device that cannot be reached is no reason to repair its driver", async () => {
  const relay = await startRelay();
  const { http, prompts } = await written(answerFor(relay));
  relay.stop();
  const tool = await grant(http, await http.get("/api/tools/relay"));
  expect(tool).toMatchObject({ status: "probation", last_run: { ok: false }, repairs_left: 3 });
  expect([(await http.get("/api/authoring")).state, prompts().length]).toEqual(["proposed", 1]);
});

test("a driver that works while the model is repairing it is left as it is", async () => {
  const relay = await startRelay();
  const source = driverFor(relay).replace('? "on" : "off";', '? "on" : "still starting";');
  let finish;
  const repair = new Promise((resolve) => (finish = resolve));
  const { http, ended, prompts } = await written(answerFor(relay, { source }), repair);
  const { digest } = await grant(http, await http.get("/api/tools/relay"));
  await eventually("the repair", () => prompts().length === 2, 20_000);

  relay.isOn = true;
  await http("POST /api/devices/tool:relay/attest");
  finish(answerFor(relay));
  expect((await ended()).problem).toMatch(/has worked/);
  expect(await http.get("/api/tools/relay")).toMatchObject({ digest, status: "probation" });
});
