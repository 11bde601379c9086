import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { httpClient } from "../support/clients.ts";
import { startBareHub } from "../support/hub.ts";
import { standInForOllama } from "../support/ollama.ts";

const PARCEL = { text: "the parcel is at the depot", retain: true, untrusted_sources: ["mail:17"] };
const contact = (id) => ({ id, kind: "binary_sensor", state_topic: id });
const QUESTION = {
  name: "Shed closed",
  sources: ["a", "b"].map((id) => ({ device: `mqtt:${id}`, when: { is: "off" } })),
};

test("P6: an untrusted belief is retained only by approval, and stays untrusted however it is repeated", async () => {
  const hub = await startBareHub();
  const agent = await hub.as("agent");
  const tell = async (more) => (await agent("POST /api/beliefs", { ...PARCEL, ...more })).body;
  expect(await tell()).toMatchObject({ held: true, assertions: [{ retained: false }] });
  expect(await tell({ untrusted_sources: [] })).toMatchObject({
    held: true,
    assertions: [{ retained: false }],
  });

  const approvals = await hub.http.get("/api/approvals");
  expect(approvals).toMatchObject([{ kind: "memory", what: expect.stringContaining(PARCEL.text) }]);
  await hub.http(`POST /api/approvals/${approvals[0].id}`, { decision: "approve" });
  expect(await agent.get("/api/beliefs")).toMatchObject([
    { status: "tentative", untrusted_sources: ["mail:17"], assertions: [{ retained: true }] },
  ]);
  expect(await hub.http.get("/api/beliefs")).toEqual([]);
});

test("P6: an untrusted telling takes no retained memory's place", async () => {
  const agent = await (await startBareHub()).as("agent");
  await agent("POST /api/beliefs", { ...PARCEL, untrusted_sources: [] });
  const { held, assertions } = (await agent("POST /api/beliefs", PARCEL)).body;
  expect([held, assertions[0].retained]).toEqual([true, false]);
});

test("an adult's own untrusted memory is put to nobody else", async () => {
  const hub = await startBareHub();
  const adult = await hub.as("adult");
  await adult("POST /api/beliefs", PARCEL);
  const [{ id }] = await adult.get("/api/approvals");
  const { status } = await hub.http(`POST /api/approvals/${id}`, { decision: "approve" });
  expect([await hub.http.get("/api/approvals"), status]).toEqual([[], 403]);
});

test("memory outlives a restart, and what is forgotten is in no file", async () => {
  const first = await startBareHub();
  const { token } = (await first.http("POST /api/tokens", { name: "Reader", role: "adult" })).body;
  await httpClient(first.httpUrl, token)("POST /api/beliefs", {
    text: "the diary is in the zanzibar box",
    retain: true,
  });
  await first.stop();
  const hub = await startBareHub({}, first.data);
  const adult = httpClient(hub.httpUrl, token);
  const holding = () =>
    readdirSync(hub.data).filter((file) => readFileSync(join(hub.data, file)).includes("zanzibar"));

  const found = await adult.get(`/api/memory?q=${encodeURIComponent('diary" OR * NEAR(')}`);
  expect([found, holding()]).toMatchObject([
    {
      lookup: { provenance: "attested", method: "full_text", found: 1 },
      beliefs: [{ provenance: "believed" }],
    },
    ["beliefs.db"],
  ]);
  await adult(`DELETE /api/beliefs/${found.beliefs[0].id}`);
  expect(holding()).toEqual([]);
});

test("with a model for it, memory is searched by meaning, and a password's value is not shown to it", async () => {
  const host = await standInForOllama();
  host.routes["/api/tags"] = () => ({ models: [{ name: "all-minilm" }] });
  host.routes["/api/show"] = () => ({ capabilities: ["embedding"] });
  host.routes["/api/embed"] = ({ input }) => ({
    embeddings: input.map((text) => (/torch|flashlight/.test(text) ? [1, 0] : [0, 1])),
  });
  const hub = await startBareHub({ ollama: { url: host.url } });
  for (const text of ["the torch is in the shed", "the wifi password is swordfish"])
    await hub.http("POST /api/beliefs", { text });
  expect(await hub.http.get("/api/memory?q=flashlight")).toMatchObject({
    lookup: { method: "embeddings" },
    beliefs: [{ name: "the torch is in the shed" }],
  });
  expect(JSON.stringify(host.requests)).not.toContain("swordfish");
});

test("only an owner asserts a cause, and a question asserts nothing", async () => {
  const hub = await startBareHub();
  const caused = await (await hub.as("adult"))("POST /api/beliefs", {
    text: "the floor is wet because it rained",
  });
  const asked = await hub.http("POST /api/beliefs", { text: "is the floor wet" });
  expect([caused.status, asked.body.assertions, await hub.http.get("/api/beliefs")]).toEqual([403, [], []]);
});

test("a question's answer is published, may be unknown, and goes with the question", async () => {
  const hub = await startBareHub({ mqtt_devices: [contact("a"), contact("b")] });
  const broker = await hub.listen();
  const latest = (topic = "attest/questions/shed") => JSON.parse(broker.on(topic).at(-1) || "null");
  await hub.http("PUT /api/questions/shed", QUESTION);
  await expect.poll(latest).toMatchObject({ state: "unknown", attributes: { status: "unknown" } });
  for (const id of ["a", "b"]) await broker.publish(id, "OFF");
  await expect.poll(latest).toMatchObject({
    state: "yes",
    attributes: { sources: [{ source: "mqtt:a", says: "yes" }, { says: "yes" }] },
  });
  await hub.http("DELETE /api/questions/shed");
  await expect
    .poll(() => [latest(), latest("homeassistant/sensor/attest_hub/shed/config")])
    .toEqual([null, null]);
});

test("an owner's machine is used without a restart, and a broken one is named", async () => {
  const hub = await startBareHub({ mqtt_devices: [contact("a"), contact("b")] });
  await hub.http("PUT /api/questions/shed", QUESTION);
  const machine = JSON.parse(readFileSync(join(import.meta.dirname, "../../machines/kripke.json"), "utf8"));
  mkdirSync(join(hub.data, "machines"));
  writeFileSync(
    join(hub.data, "machines/mine.json"),
    JSON.stringify({ ...machine, machine: "mine", version: "7" }),
  );
  writeFileSync(join(hub.data, "machines/broken.json"), "{");
  await expect
    .poll(() => hub.http.get("/api/arbiter"))
    .toMatchObject({ problems: [{ file: "broken.json" }] });
  const { verdict } = await hub.http.get("/api/beliefs/question:shed?framework=mine");
  expect((await hub.http.get(`/api/verdicts/${verdict}`)).trace.machine).toMatchObject({
    name: "mine",
    version: "7",
  });
});
