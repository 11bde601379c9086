import { expect, test } from "vitest";
import { httpClient } from "../../support/clients.ts";
import { startBareHub } from "../../support/hub.ts";
import { grant, proposalFor, startRelay } from "./support.ts";

test("an agent sees and replaces only its own tools, and has five waiting at most", async () => {
  const [hub, relay] = [await startBareHub(), await startRelay()];
  const agent = await hub.as("agent");
  await hub.http("POST /api/tools", proposalFor(relay));
  expect((await agent("POST /api/tools", proposalFor(relay))).body.error).toBe("id_in_use");
  const answers = [];
  for (const id of "abcdef")
    answers.push((await agent("POST /api/tools", proposalFor(relay, { id }))).body.error);
  expect(answers).toEqual([...Array(5), "too_many_pending"]);
  expect((await agent.get("/api/tools")).map(({ id }) => id).join("")).toBe("abcde");
});

test("an author gets its errors back for three repairs, and then an owner must allow more", async () => {
  const [hub, relay] = [await startBareHub(), await startRelay()];
  const agent = await hub.as("agent");
  const propose = async (source) => (await agent("POST /api/tools", proposalFor(relay, {}, source))).body;
  for (let tries = 0; tries < 4; tries++)
    expect((await propose("function read() {}")).message).toMatch(/must define.*send/);
  expect(await agent.get("/api/tools/relay")).toMatchObject({ status: "faulty", repairs_left: 0 });
  expect((await propose()).error).toBe("conflict");
  await hub.http("POST /api/tools/relay/repairs");
  await grant(hub.http, await propose());

  expect((await propose("function (")).error).toBe("bad_request");
  expect(await agent.get("/api/tools/relay")).toMatchObject({ status: "probation", repairs_left: 1 });
});

test("P9: writing a tool does not add it to an agent's devices", async () => {
  const [{ http, httpUrl }, relay] = [await startBareHub(), await startRelay()];
  const { token } = (await http("POST /api/tokens", { name: "Narrow", role: "agent", devices: [] })).body;
  const agent = httpClient(httpUrl, token);
  await grant(http, (await agent("POST /api/tools", proposalFor(relay))).body);
  expect((await agent.actuate("tool:relay", "turn_on")).reason).toBe("forbidden");
  expect((await agent.get("/api/tools/relay")).untrusted.last_value).toBe(null);
});

test("P9: a run's error may quote the device, so it is only for those who may read that", async () => {
  const { http, httpUrl } = await startBareHub();
  const { token } = (await http("POST /api/tokens", { name: "Narrow", role: "agent", devices: [] })).body;
  const agent = httpClient(httpUrl, token);
  const propose = (source) =>
    agent("POST /api/tools", proposalFor({}, { kind: "sensor", needs: [] }, source));
  const errorFor = async (client) => (await client.get("/api/tools/relay")).untrusted.last_error;

  await propose("function (");
  expect(await errorFor(agent)).toMatch(/^source: /);
  await grant(http, (await propose('function read() { throw new Error("the safe is open"); }')).body);
  expect([await errorFor(http), await errorFor(agent)]).toEqual([expect.stringContaining("the safe"), null]);
});
