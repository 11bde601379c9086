/** Every route, for every role and for no token, against the table in docs/reference/access.md. */
import { expect, onTestFinished, test } from "vitest";
import { declare, PRACTICE_HOUSE } from "../../src/demo/house.ts";
import { httpClient } from "../support/clients.ts";
import { startPracticeHub } from "../support/hub.ts";
import { startPrinter } from "../support/printer.ts";
import { OWNER_TOKEN } from "../support/processes.ts";

const OWNERS = ["owner"];
const ADULTS = [...OWNERS, "adult"];
const AUTHORS = [...ADULTS, "agent"];
const COMMANDERS = [...ADULTS, "child", "automation", "agent"];
const SIGNED_IN = [...COMMANDERS, "guest"];
const ANYONE = [...SIGNED_IN, "nobody"];

const turnOn = { command: "turn_on" };
const shut = { name: "Shut", sources: [{ device: "mqtt:door", when: { is: "locked" } }] };
const task = { title: "Lock up", allowed: [{ device: "mqtt:door" }], acceptance: shut.sources };
const toolNamed = (id) => ({
  manifest: { id, name: id, kind: "sensor", needs: [] },
  source: "const read = () => 1",
  reasoning: "None",
});
const unlock = { requester: "mqtt", device: "mqtt:door", command: "unlock" };
const noIncident = (role) => ({ owner: 404, adult: 404, nobody: 401 })[role];
const noPicture = (role) => ({ owner: 400, adult: 400, nobody: 401 })[role];

/** Who may use each route, and what it is sent. `made` has things that belong to someone else. */
const routesOn = (made, role) => ({
  "GET /api/health": [ANYONE],
  "GET /api/openapi.json": [ANYONE],
  "GET /api/sign-in": [ANYONE],
  "GET /sign-in": [ANYONE, { query: `token=${OWNER_TOKEN}` }],
  "POST /api/sign-in": [ANYONE, { body: { token: OWNER_TOKEN } }],
  "DELETE /api/sign-in": [ANYONE],
  // With no Home Assistant to vouch, it signs nobody in.
  "POST /api/sessions": [[], { body: { home_assistant_token: "any" }, refusal: 409 }],
  "GET /api/me": [SIGNED_IN],
  "GET /api/status": [SIGNED_IN],
  "GET /api/events": [SIGNED_IN],
  "GET /api/devices": [SIGNED_IN],
  "GET /api/devices/{id}": [COMMANDERS, { id: "mqtt:door" }],
  "GET /api/devices/{id}/why": [COMMANDERS, { id: "mqtt:door" }],
  "GET /api/devices/{id}/why-not": [COMMANDERS, { id: "mqtt:door" }],
  "POST /api/devices/{id}/attest": [COMMANDERS, { id: "mqtt:door" }],
  "POST /api/devices/{id}/actuate": [COMMANDERS, { id: "mqtt:lamp", body: turnOn }],
  "POST /api/actuate": [COMMANDERS, { body: { ...turnOn, target: { devices: ["mqtt:lamp"] } } }],
  "GET /api/marks": [SIGNED_IN, { query: "devices=mqtt:lamp" }],
  "GET /api/receipts": [SIGNED_IN],
  "GET /api/history/requesters": [SIGNED_IN],
  "GET /api/receipts.csv": [SIGNED_IN],
  "GET /api/export": [OWNERS],
  // An empty file is no export, so not even an owner can.
  "POST /api/import": [[], { refusal: { owner: 400, nobody: 401 }[role] }],
  "GET /api/receipts/{id}": [ADULTS, { id: made.uncertain, refusal: 404 }],
  "GET /api/trace/{id}": [ADULTS, { id: made.uncertain, refusal: 404 }],
  "POST /api/receipts/{id}/settle": [ADULTS, { id: made.uncertain, body: { worked: true } }],
  "POST /api/receipts/{id}/cancel": [ADULTS, { id: made.held[0].receipt_id, refusal: 404 }],
  "GET /api/approvals": [SIGNED_IN],
  "POST /api/approvals/{id}": [ADULTS, { id: made.held[1].id, body: { decision: "approve" } }],
  "POST /api/approvals": [ADULTS, { body: { ids: [made.test], decision: "approve" } }],
  "GET /api/people": [OWNERS],
  "PUT /api/people/{id}": [OWNERS, { id: made.token.requester_id, body: { role: "agent" } }],
  "POST /api/people": [OWNERS, { body: { name: "Gran", role: "adult" } }],
  "DELETE /api/people/{id}": [OWNERS, { id: made.lodger }],
  "GET /api/ledger/check": [OWNERS],
  "POST /api/ledger/check": [OWNERS],
  "GET /api/tokens": [OWNERS],
  "POST /api/tokens": [OWNERS, { body: { name: "Another", role: "owner" } }],
  "DELETE /api/tokens/{id}": [OWNERS, { id: made.token.id }],
  "GET /api/agents": [OWNERS],
  "PUT /api/agents/{id}": [OWNERS, { id: made.agent.id, body: { commands_per_minute: 5 } }],
  "DELETE /api/agents/{id}/untrusted": [OWNERS, { id: made.agent.id }],
  "GET /api/tasks": [SIGNED_IN],
  "POST /api/tasks": [[...ADULTS, "agent"], { body: task }],
  "POST /api/tasks/{id}/cancel": [ADULTS, { id: made.task, refusal: role === "agent" ? 403 : 404 }],
  "GET /api/policy": [OWNERS],
  "POST /api/redactions": [OWNERS, { body: { containing: "nothing has this" } }],
  // No backup was restored.
  "POST /api/restore": [[], { body: {}, refusal: { owner: 409, nobody: 401 }[role] }],
  "GET /api/policy/changes": [OWNERS],
  "GET /api/policy/review": [OWNERS],
  "POST /api/policy/review": [OWNERS, { body: { verdicts: [{ device: "mqtt:porch", risk: "guarded" }] } }],
  "POST /api/policy/grants": [OWNERS, { body: unlock }],
  "DELETE /api/policy/grants/{id}": [OWNERS, { id: made.grant }],
  "POST /api/policy/risks": [OWNERS, { body: { device: "mqtt:garage", risk: "routine" } }],
  "DELETE /api/policy/risks/{id}": [OWNERS, { id: made.risk }],
  "POST /api/conversation": [SIGNED_IN, { body: { text: "is the lamp on" } }],
  // The practice house has no camera and no image. Who sees a real one is in seeing.test.ts.
  "POST /api/devices/{id}/look": [[], { id: "mqtt:lamp", refusal: noPicture(role) }],
  "POST /api/devices/{id}/image": [[], { id: "mqtt:lamp", refusal: noPicture(role) }],
  "POST /api/synthesized": [COMMANDERS, { body: "A poem" }],
  "GET /api/synthesized": [SIGNED_IN],
  "GET /api/synthesized/{id}": [ADULTS, { id: made.poem, refusal: 404 }],
  "GET /api/voice": [OWNERS],
  "PUT /api/voice": [OWNERS, { body: { opened: ["mqtt:door"] } }],
  "POST /api/voice/names": [OWNERS, { body: { names: ["Lamp"] } }],
  "GET /api/models": [OWNERS],
  // With no Ollama host, not even an owner can.
  "POST /api/models/pull": [[], { body: { model: "any" }, refusal: { owner: 409, nobody: 401 }[role] }],
  "GET /api/report": [ADULTS],
  "GET /api/incidents": [ADULTS],
  // There is no incident, so not even an adult can.
  "POST /api/incidents/{id}/retry": [[], { id: "mqtt:door", refusal: noIncident(role) }],
  "POST /api/incidents/{id}/dismiss": [[], { id: "mqtt:door", refusal: noIncident(role) }],
  "GET /api/important": [OWNERS],
  "PUT /api/devices/{id}/important": [OWNERS, { id: "mqtt:plug", body: { important: true } }],
  "DELETE /api/devices/{id}/important": [OWNERS, { id: "mqtt:plug" }],
  "GET /api/runs": [SIGNED_IN],
  // With no Home Assistant there is no run. Who reads a real one is in the lab's runs.test.ts.
  "GET /api/runs/{id}": [[], { id: "any", refusal: role === "nobody" ? 401 : 404 }],
  "GET /api/gaps": [SIGNED_IN],
  "GET /api/watching": [OWNERS],
  "PUT /api/watching": [OWNERS, { body: { paused: true } }],
  "GET /api/devices/{id}/auto-retry": [OWNERS, { id: "mqtt:lamp" }],
  "PUT /api/devices/{id}/auto-retry": [OWNERS, { id: "mqtt:lamp", body: { enabled: true } }],
  "PUT /api/devices/{id}/witness": [
    OWNERS,
    { id: "mqtt:lamp", body: { sensor: "mqtt:meter", state: "on", when: { above: 3 } } },
  ],
  "DELETE /api/devices/{id}/witness": [OWNERS, { id: "mqtt:lamp" }],
  "GET /api/goals": [SIGNED_IN],
  "DELETE /api/goals/{id}": [ADULTS, { id: made.goal, refusal: 404 }],
  "GET /api/longest-on": [OWNERS],
  "PUT /api/devices/{id}/longest-on": [OWNERS, { id: "mqtt:lamp", body: { seconds: 3600 } }],
  "DELETE /api/devices/{id}/longest-on": [OWNERS, { id: "mqtt:lamp" }],
  "PUT /api/devices/{id}/trust": [OWNERS, { id: "mqtt:lamp", body: { origin: "reported" } }],
  "DELETE /api/devices/{id}/trust": [OWNERS, { id: "mqtt:lamp" }],
  "PUT /api/devices/{id}/hush": [OWNERS, { id: "mqtt:plug", body: { mode: "muted" } }],
  "DELETE /api/devices/{id}/hush": [OWNERS, { id: "mqtt:plug" }],
  "GET /api/network": [ADULTS],
  "POST /api/devices/{id}/print": [COMMANDERS, { id: made.printer, body: "A note" }],
  "PUT /api/devices/{id}/confirmation": [ADULTS, { id: made.printer, body: { confirmed: true } }],
  "DELETE /api/devices/{id}/confirmation": [ADULTS, { id: made.printer }],
  "DELETE /api/network/{id}": [OWNERS, { id: made.printer }],
  "POST /api/network": [OWNERS, { body: { address: made.address } }],
  "PUT /api/devices/{id}/merge": [OWNERS, { id: "mqtt:porch", body: { into: "mqtt:lamp" } }],
  "DELETE /api/devices/{id}/merge": [OWNERS, { id: "mqtt:porch" }],
  // It has no echo to switch, so not even an owner can.
  "PUT /api/devices/{id}/echo": [
    [],
    { id: "mqtt:lamp", body: { echoes: false }, refusal: { owner: 409, nobody: 401 }[role] },
  ],
  "GET /api/tools": [AUTHORS],
  "POST /api/tools": [AUTHORS, { body: toolNamed("own") }],
  "GET /api/tools/{id}": [ADULTS, { id: "running", refusal: role === "agent" ? 404 : 403 }],
  "POST /api/tools/{id}/confirm": [
    ADULTS,
    { id: "running", body: { state: "on", right: false }, refusal: role === "agent" ? 404 : 403 },
  ],
  "PUT /api/tools/{id}/grant": [OWNERS, { id: "running", body: { digest: made.digest } }],
  "POST /api/tools/{id}/repairs": [OWNERS, { id: "running" }],
  "DELETE /api/tools/{id}/grant": [OWNERS, { id: "running" }],
  "DELETE /api/tools/{id}": [OWNERS, { id: "running" }],
  "GET /api/authoring": [OWNERS],
  "POST /api/authoring": [
    [],
    { body: { name: "Any", description: "Any" }, refusal: { owner: 409, nobody: 401 }[role] },
  ],
  "GET /api/beliefs": [SIGNED_IN],
  "POST /api/beliefs": [SIGNED_IN, { body: { text: "the kettle is broken" } }],
  "GET /api/memory": [SIGNED_IN, { query: "q=kettle" }],
  "GET /api/beliefs/{id}": [COMMANDERS, { id: "question:shut", refusal: 404 }],
  "POST /api/beliefs/{id}/attest": [COMMANDERS, { id: "question:shut", refusal: 404 }],
  "GET /api/verdicts/{id}": [COMMANDERS, { id: made.verdict, refusal: 404 }],
  "PUT /api/beliefs/{id}/truth": [ADULTS, { id: "question:shut", body: { value: "yes" } }],
  "DELETE /api/beliefs/{id}": [ADULTS, { id: made.stated, refusal: role === "child" ? 403 : 404 }],
  "GET /api/arbiter": [OWNERS],
  "PUT /api/arbiter": [OWNERS, { body: { framework: "nyaya" } }],
  "PUT /api/questions/{id}": [OWNERS, { id: "other", body: shut }],
  "DELETE /api/questions/{id}": [OWNERS, { id: "shut" }],
  "DELETE /api/installation": [OWNERS],
  "POST /api/installation": [OWNERS],
  "GET /api/setup": [OWNERS],
  "POST /api/setup/test": [OWNERS],
  "POST /api/setup/done": [OWNERS],
});

async function furnished(role) {
  const meter = { id: "meter", kind: "sensor", state_topic: "meter" };
  const hub = await startPracticeHub({ mqtt_devices: [...PRACTICE_HOUSE.map(declare), meter] });
  const post = async (path, body) => (await hub.http(`POST /api/${path}`, body)).body;
  const token = await post("tokens", { name: "Someone else", role: "automation" });
  const other = httpClient(hub.httpUrl, token.token);
  const uncertain = (await other.actuate("mqtt:fountain", "turn_on")).id;
  await other.actuate("mqtt:garage", "open_cover");
  await other.actuate("mqtt:door", "unlock");
  const agent = hub.handle.policy.authenticate(
    (await post("tokens", { name: "Butler", role: "agent" })).token,
  );
  hub.handle.agents.taint(agent, ["a letter"]);
  const planner = await hub.as("automation");
  const made = {
    agent,
    lodger: (await post("people", { name: "Lodger", role: "guest" })).requester_id,
    task: (await post("tasks", task)).id,
    token,
    uncertain,
    goal: (await planner("POST /api/devices/mqtt:plug/actuate", { ...turnOn, after: 86_400 })).body.goal,
    poem: (await post("synthesized", "A poem")).id,
    held: await hub.http.get("/api/approvals"),
    test: (await post("setup/test")).id,
    grant: (await post("policy/grants", { ...unlock, device: "mqtt:garage", command: "close_cover" })).id,
    risk: (await post("policy/risks", { device: "mqtt:plug", risk: "guarded" })).id,
  };
  const own = role === "nobody" ? null : (await post("tokens", { name: "Walker", role })).token;
  return { ...hub, made, own, as: httpClient(hub.httpUrl, own) };
}

test.each(ANYONE)("P5: every route answers %s as the table says", async (role) => {
  const { httpUrl, http, made, own } = await furnished(role);
  const printer = await startPrinter();
  onTestFinished(printer.stop);
  const address = printer.url.href.replace("http", "ipp");
  const { devices } = (await http("POST /api/network", { address })).body;
  await http("PUT /api/questions/shut", shut);
  const { verdict } = await http.get("/api/beliefs/question:shut?framework=kripke");
  const { beliefs } = (await http("POST /api/beliefs", { text: "the pipe is leaking", share: "household" }))
    .body;
  made.digest = (await http("POST /api/tools", toolNamed("running"))).body.digest;
  await http("PUT /api/tools/running/grant", { digest: made.digest });
  const routes = routesOn({ ...made, verdict, stated: beliefs[0].id, address, printer: devices[0] }, role);
  const { paths } = await http.get("/api/openapi.json");
  const served = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(Object.keys(routes).sort()).toEqual(served.sort());

  const [got, wanted] = [{}, {}];
  for (const [route, [allowed, { id, query = "", body, refusal = 403 } = {}]] of Object.entries(routes)) {
    const [method, path] = route.split(" ");
    const response = await fetch(`${httpUrl}${path.replace("{id}", id)}?${query}`, {
      method,
      headers: { "x-attest-hub": "test", ...(own && { authorization: `Bearer ${own}` }) },
      body: body && JSON.stringify(body),
    });
    await response.body?.cancel();
    got[route] = response.ok || response.status;
    wanted[route] = allowed.includes(role) || (own || allowed.length === 0 ? refusal : 401);
  }
  expect(got).toEqual(wanted);
});

test.each(SIGNED_IN)("%s reads only what the table says, by every route that reads", async (role) => {
  const { httpUrl, http, made, own, as } = await furnished(role);
  const isAdult = ADULTS.includes(role);
  const leave = new AbortController();
  onTestFinished(() => leave.abort());
  const stream = await fetch(`${httpUrl}/api/events`, {
    headers: { authorization: `Bearer ${own}` },
    signal: leave.signal,
  });

  const devices = (await as.get("/api/devices")).map(({ id }) => id);
  expect([
    devices.includes("mqtt:lamp"),
    devices.includes("mqtt:door"),
    devices.includes("mqtt:garage"),
  ]).toEqual([true, role !== "guest", role !== "guest"]);
  const seesOthers = {
    receipts: (await as.get("/api/receipts")).length > 0,
    filtered:
      (await as.get(`/api/receipts?requester=${made.token.requester_id}&device=mqtt:fountain`)).length > 0,
    approvals: (await as.get("/api/approvals")).length > 0,
    marks: (await as.get("/api/marks?devices=mqtt:fountain"))[0].marks.length > 0,
    why: (await as.get("/api/devices/mqtt:fountain/why")).cause !== null,
  };
  expect(seesOthers).toEqual({
    receipts: isAdult,
    filtered: isAdult,
    approvals: isAdult,
    marks: isAdult,
    why: isAdult,
  });

  await http(`POST /api/approvals/${made.held[1].id}`, { decision: "approve" });
  await http.actuate("mqtt:lamp", "turn_on");
  let heard = "";
  for await (const chunk of stream.body.pipeThrough(new TextDecoderStream())) {
    heard += chunk;
    if (/"device":"mqtt:lamp","reading":\{"value":\{"state":"on"/.test(heard)) break;
  }
  expect([heard.includes("Someone else"), heard.includes("mqtt:door")]).toEqual([isAdult, role !== "guest"]);
});

test.each([
  ["owner", "verified"],
  ["adult", "verified"],
  ["child", "held"],
  ["automation", "held"],
  ["agent", "held"],
  ["guest", "refused"],
])("P5: an unlock by %s is %s", async (role, state) => {
  const hub = await startPracticeHub();
  expect((await (await hub.as(role)).actuate("mqtt:door", "unlock")).state).toBe(state);
  expect(hub.truth.get("door").commands).toBe(Number(state === "verified"));
});
