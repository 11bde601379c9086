/** Bad input in every place of every route and tool that the hub describes, judged by its effect. */
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { text as textOf } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { readFrames, writeFrame } from "../../src/api/wyoming/frames.ts";
import { transcriptSchema } from "../../src/api/wyoming/server.ts";
import { MAX_DOCUMENT_BYTES } from "../../src/links/documents.ts";
import { manySchema, requestSchema } from "../../src/operations/requests.ts";
import { connectMqtt } from "../support/clients.ts";
import { startWatchedHub } from "../support/effects.ts";
import { examplesOn, knownOn, LATER, question, toolNamed } from "../support/examples.ts";
import { addAgent } from "../support/mcp.ts";
import { OWNER_TOKEN } from "../support/processes.ts";
import { SQL, spoil, spoilWhole, validFor } from "../support/spoil.ts";

// These would turn a sweep away, or slow it, before its values reach a handler. They have tests of their own.
vi.mock("../../src/api/mcp/pace.ts", () => ({ createPace: () => (_, __, next) => next() }));
vi.mock("../../src/api/http/throttle.ts", () => ({
  GUESS_EVERY_MS: 0,
  createThrottle: () => async (_, __, check) => check(),
}));

/** Half a character goes as the bytes that a careless encoder makes of it. */
const encode = (text) => String(text).split("\ud800").map(encodeURIComponent).join("%ED%A0%80");
const shapeOf = ({ text }) => text.replace(/"(\\.|[^"\\])*"/g, '""');

/** Not fetch, which is slower. */
async function exchange(url, options, body) {
  const sent = request(url, options).on("error", () => {});
  const [response] = await once(sent.end(body), "response");
  const isEndless = response.headers["content-type"] === "text/event-stream";
  if (isEndless) sent.destroy();
  return {
    status: response.statusCode,
    text: isEndless ? "" : await textOf(response),
    line: response.statusMessage,
  };
}

function senderOn({ httpUrl }, method, path) {
  const headers = {
    authorization: `Bearer ${OWNER_TOKEN}`,
    "x-attest-hub": "test",
    "content-type": "text/plain",
  };
  return async ({ id, query, body, raw = JSON.stringify(body) }) => {
    const search = Object.entries(query).map(([name, value]) => `${name}=${encode(value)}`);
    const url = `${httpUrl}${path.replace("{id}", encode(id))}?${search.join("&")}`;
    const length = { "content-length": Buffer.byteLength(raw ?? "") };
    const { status, text, line } = await exchange(url, { method, headers: { ...headers, ...length } }, raw);
    // Node itself refuses a URL that is too long, with only a status line.
    return { status, text, refusal: status < 400 ? undefined : text ? JSON.parse(text).message : line };
  };
}

function* spoilRequest({ parameters, requestBody }, valid, known) {
  for (const { name, in: place, schema } of parameters) {
    const given = place === "path" ? valid.id : validFor(schema, known, name);
    const having = (value) =>
      place === "path" ? { id: value } : { query: { ...valid.query, [name]: value } };
    for (const one of spoil({ type: "string" }, given, known, [name]))
      if (typeof one.bad === "string") yield { ...one, put: (bad) => having(one.put(bad)) };
    yield { path: [name], kind: "a wildcard", bad: "%", put: having };
    yield { path: [name], kind: "too many bytes", bad: "x".repeat(17_000), put: having };
  }
  if (!requestBody) return;
  const schema = requestBody.content["application/json"]?.schema;
  // To a route that takes plain text, brackets are only text.
  for (const one of spoilWhole(valid.body, schema ? undefined : MAX_DOCUMENT_BYTES))
    if (schema || valid.raw || one.kind !== "deep nesting") yield { ...one, put: (raw) => ({ raw }) };
  for (const body of schema ? [valid.body, ...(valid.others ?? [])] : [])
    for (const one of spoil(schema, body, known)) yield { ...one, put: (bad) => ({ body: one.put(bad) }) };
}

test("no bad input to any route does harm, and each refusal names its cause", async () => {
  const hub = await startWatchedHub();
  const known = knownOn(hub);
  const examples = Object.entries(examplesOn(hub, known));
  const { paths } = await hub.http.get("/api/openapi.json");
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => [method.toUpperCase(), path, operation]),
  );

  await hub.http.actuate("mqtt:lamp", "turn_on");
  await hub.http("POST /api/beliefs", { text: known.text });

  // Those that read come first, while no bad value has been kept that they could rightly find.
  for (const [method, path, operation] of routes.sort(
    ([one], [other]) => (other === "GET") - (one === "GET"),
  )) {
    const { parameters, requestBody } = operation;
    const [route, send] = [`${method} ${path}`, senderOn(hub, method, path)];
    if (parameters.length === 0 && !requestBody) {
      await hub.attempt(route, () => send({ id: "", query: { stray: "\0" } }), { kind: "a NUL" });
      continue;
    }
    const schema = requestBody?.content["application/json"]?.schema;
    const required = parameters.filter((one) => one.required && one.in === "query");
    const valid = {
      id: "plain",
      query: Object.fromEntries(required.map(({ name, schema }) => [name, validFor(schema, known, name)])),
      body: schema ? validFor(schema, known) : requestBody && "A note",
    };
    const own = examples.filter(([part]) => `${route}$`.includes(part));
    for (const [, make] of own) Object.assign(valid, await make(valid));
    await hub.settled();

    const onlyReads = method === "GET";
    for (const { put, ...place } of spoilRequest(operation, valid, known)) {
      const what = `${route} with ${place.kind} in ${place.path.join(".")}`;
      const sendWith = (value) => send({ ...valid, ...put(value) });
      const answer = await hub.attempt(route, () => sendWith(place.bad), { ...place, onlyReads });
      if (answer.status >= 500 || answer.status === 429) hub.faults.push(`${what}: ${answer.status}`);
      if (onlyReads && !answer.refusal && shapeOf(answer) !== shapeOf(await sendWith("unheard")))
        hub.faults.push(`${what}: found more than an unknown word does`);
    }
    // Last, since it may use up what it names: so that was there to be hit all along.
    const { status, refusal } = await send(valid);
    if (refusal && status !== 409 && status !== 401)
      hub.faults.push(`${route} needs an example that works: ${refusal}`);
  }
  await hub.expectUnharmed();
});

test("text that SQL or a search could take for its own comes back as it went in, and finds only itself", async () => {
  const { http, expectUnharmed } = await startWatchedHub();
  const texts = [
    "a",
    "A",
    "%",
    "_",
    "a%",
    "a'--",
    'a" OR "b',
    "a' OR 'a'='a",
    "a*",
    "1",
    "01",
    "1.0",
    "ä",
    SQL,
  ];
  for (const id of texts) {
    await http(`POST /api/devices/${encode(id)}/actuate`, { id, command: "turn_on" });
  }
  for (const id of texts) {
    const found = await http.get(`/api/receipts?device=${encode(id)}`);
    expect([found, await http.get(`/api/receipts/${encode(id)}`)]).toMatchObject([
      [{ id, device: id }],
      { id },
    ]);
  }

  const said = ["the kettle is broken", "the safe is in O'Neill's den", "the ladder is 100% wet"];
  for (const text of said) await http("POST /api/beliefs", { text });
  const search = async (q) =>
    (await http.get(`/api/memory?q=${encode(q)}`)).beliefs.map(({ assertions }) => assertions[0].text);
  expect(await search(`O'Neill's "den"`)).toEqual([said[1]]);
  for (const q of ["*", "%", "k*", 'x" OR "k"*', "keys:k* NOT x", "NEAR(x y)", SQL])
    expect(await search(q)).toEqual([]);
  await expectUnharmed();
});

test("no bad input to any MCP tool does harm, and each refusal names its cause", async () => {
  const hub = await startWatchedHub();
  const known = { ...knownOn(hub), to: "Peer", framework: "nyaya" };
  const devices = ["mqtt:lamp", "mqtt:door", "camera.door"];
  const [agent] = await Promise.all(["Agent", "Peer"].map((name) => addAgent(hub, name, { devices })));
  await hub.http(`PUT /api/agents/${agent.id}`, { commands_per_minute: 6000 });
  const receipt = async () => ({
    id: (await agent("actuate", { device: "mqtt:lamp", command: "turn_on" })).id,
  });
  const belief = async () => ({ id: (await agent("tell", { text: known.text })).beliefs[0].id });
  const terms = { title: "Lock up", allowed: [{ device: "mqtt:door" }], acceptance: question.sources };
  const task = async () => {
    for (const { id, state } of await hub.http.get("/api/tasks"))
      if (/open|accepted/.test(state)) await agent("cancel_task", { id });
    return { id: (await agent("create_task", terms)).id };
  };
  const examples = {
    ...{ get_receipt: receipt, trace: receipt, get_belief: belief, pass_belief: belief },
    ...{ accept_task: task, cancel_task: task },
    report_task: async () => ({ id: (await agent("accept_task", await task())).id }),
    create_task: () => terms,
    cancel_goal: async () => ({ id: (await agent("actuate", { device: "mqtt:lamp", ...LATER })).goal }),
    hand_in: () => ({ text: "A poem" }),
    propose_tool: async () => (await hub.http("DELETE /api/tools/own")) && toolNamed("own"),
  };

  async function post(body) {
    const headers = {
      authorization: `Bearer ${agent.token}`,
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
    };
    const response = await exchange(`${hub.httpUrl}/mcp`, { method: "POST", headers }, body);
    const { result, error, message = error?.message } = JSON.parse(response.text);
    const text = result?.content[0].text ?? "";
    return { text, refusal: result?.isError ? JSON.parse(text).message : message };
  }
  const messageOf = (params) => JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });

  for (const { name, inputSchema, annotations } of (await agent.client.listTools()).tools) {
    const valid = { ...validFor(inputSchema, known), ...(await examples[name]?.()) };
    const call = (given) => post(messageOf({ name, arguments: given }));
    // It records that it looked.
    const onlyReads = annotations.readOnlyHint && name !== "look";
    await hub.settled();
    for (const one of spoil(inputSchema, valid, known)) {
      await hub.attempt(name, () => call(one.put(one.bad)), { ...one, onlyReads });
      // A report ends its task, and a tool has only so many repairs.
      if (/report_task|propose_tool/.test(name)) Object.assign(valid, await examples[name]());
    }
    const { refusal } = await call(valid);
    if (refusal) hub.faults.push(`${name} needs an example that works: ${refusal}`);
  }
  await hub.settled();
  for (const one of spoil({ type: "string" }, "", known, ["name"]))
    await hub.attempt("a call", () => post(messageOf({ name: one.bad })), one);
  for (const one of spoilWhole({ method: "ping" }, 5 * 1024 * 1024))
    await hub.attempt("/mcp", () => post(one.bad), one);
  await hub.expectUnharmed();
});

test("no bad input on an MQTT topic does harm, and each refused receipt names its cause", async () => {
  const hub = await startWatchedHub();
  const known = knownOn(hub);
  const client = await connectMqtt(hub.mqttUrl);
  onTestFinished(() => client.endAsync(true));
  await client.subscribeAsync(["attest/receipt", "attest/devices/+/receipt"]);
  async function publish(topic, payload) {
    client.publish(`attest/${topic}`, payload);
    const [, text] = await once(client, "message");
    const { state, message } = JSON.parse(text);
    return { text: String(text), refusal: state === "refused" ? message : undefined };
  }

  const valid = { command: "turn_on" };
  for (const [topic, schema, given] of [
    ["devices/mqtt:lamp/actuate", requestSchema, valid],
    // Each member of a request that is taken has a receipt too, so this one has none.
    ["actuate", manySchema, { ...valid, target: { devices: [] } }],
  ]) {
    for (const one of spoilWhole(given)) await hub.attempt(topic, () => publish(topic, one.bad), one);
    for (const one of spoil(z.toJSONSchema(schema, { io: "input" }), given, known))
      await hub.attempt(topic, () => publish(topic, JSON.stringify(one.put(one.bad))), one);
  }
  for (const { bad, ...one } of spoil({ type: "string" }, "", known, ["device"])) {
    // MQTT has no way to send these.
    if (typeof bad !== "string" || !bad.isWellFormed()) continue;
    client.publish(`attest/devices/${bad}/attest`, bad);
    await hub.attempt("a topic", () => publish(`devices/${bad}/actuate`, "turn_on"), one);
  }
  await hub.expectUnharmed();
});

test("no bad input to the Wyoming port does harm, and each refusal names its cause", async () => {
  const hub = await startWatchedHub();
  async function send(bytes) {
    const socket = connect(Number(new URL(hub.wyomingUrl).port), "127.0.0.1").on("error", () => {});
    const { value } = await readFrames(socket.end(bytes)).next();
    socket.destroy();
    return { text: JSON.stringify(value), refusal: value.type === "error" ? value.data.text : undefined };
  }

  const valid = { text: "is the lamp on" };
  const schema = z.toJSONSchema(transcriptSchema, { io: "input" });
  for (const one of spoil(schema, valid, knownOn(hub)))
    if (one.path.length > 0)
      await hub.attempt(
        "a transcript",
        () => send(writeFrame({ type: "transcript", data: one.put(one.bad) })),
        one,
      );
  for (const one of spoilWhole({ type: "ping" }))
    await hub.attempt("a frame", () => send(Buffer.concat([Buffer.from(one.bad), Buffer.from("\n")])), one);
  expect((await send(writeFrame({ type: "transcript", data: valid }))).refusal).toBeUndefined();
  await hub.expectUnharmed();
});
