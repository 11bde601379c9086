/** People, tokens and agents, as an owner manages them over HTTP. */
import { expect, test } from "vitest";
import { httpClient } from "../support/clients.ts";
import { startPracticeHub } from "../support/hub.ts";
import { addAgent } from "../support/mcp.ts";

test("no list of devices takes one that does not exist", async () => {
  const { http } = await startPracticeHub();
  const make = async (role) => (await http("POST /api/tokens", { name: role, role })).body.requester_id;
  const devices = ["mqtt:lamp", "Desk lamp"];
  const answers = [
    await http("POST /api/tokens", { name: "Flow", role: "automation", devices }),
    await http(`PUT /api/people/${await make("child")}`, { devices }),
    await http(`PUT /api/agents/${await make("agent")}`, { devices }),
  ];
  for (const { body } of answers)
    expect(body).toEqual({ error: "unknown_device", message: 'there is no device "Desk lamp"' });
  expect((await http.get("/api/people")).people.map((one) => [one.name, one.devices])).toEqual([
    ["agent", undefined],
    ["child", undefined],
  ]);
});

test("people and agents keep their order when one is changed", async () => {
  const hub = await startPracticeHub();
  const [first] = [await addAgent(hub, "Alfred"), await addAgent(hub, "Jeeves")];
  await hub.http(`PUT /api/agents/${first.id}`, { devices: [] });
  for (const list of [await hub.http.get("/api/agents"), (await hub.http.get("/api/people")).people])
    expect(list.map(({ name }) => name)).toEqual(["Alfred", "Jeeves"]);
});

test("a person is added once, and removed with all their tokens", async () => {
  const { http, httpUrl } = await startPracticeHub();
  const { token, requester_id } = (await http("POST /api/people", { name: "Gran", role: "adult" })).body;
  const gran = httpClient(httpUrl, token);
  expect(await gran.get("/api/me")).toMatchObject({ name: "Gran", role: "adult" });
  expect((await http("POST /api/people", { name: " gran ", role: "child" })).status).toBe(409);
  expect((await http("POST /api/people", { name: "Bot", role: "agent" })).status).toBe(400);

  await http("POST /api/tokens", { name: "Gran", role: "adult" });
  await http(`DELETE /api/people/${requester_id}`);
  expect([(await gran("GET /api/me")).status, await http.get("/api/tokens")]).toEqual([401, []]);
});

test("a request for a token that comes again under its id makes no second one, unless the first was revoked", async () => {
  const { http } = await startPracticeHub();
  const make = async (id, name = "Flow") =>
    (await http("POST /api/tokens", { id, name, role: "automation" })).body;
  const [first, again] = await Promise.all([make("a"), make("a")]);
  expect([again, await http.get("/api/tokens")]).toMatchObject([first, [{ id: first.id }]]);

  const others = [await make("a", "Other"), await make("b"), await make(undefined)];
  await http(`DELETE /api/tokens/${first.id}`);
  expect(new Set([first, ...others, await make("a")].map(({ token }) => token)).size).toBe(5);
});

test("the only person who is an owner cannot give that up, although the first token exists", async () => {
  const { http, httpUrl } = await startPracticeHub();
  const { token, id, requester_id } = (await http("POST /api/people", { name: "Ann", role: "owner" })).body;
  const ann = httpClient(httpUrl, token);
  const stepDown = () => ann(`PUT /api/people/${requester_id}`, { role: "adult" });
  const tries = [
    await stepDown(),
    await ann(`DELETE /api/tokens/${id}`),
    await ann(`DELETE /api/people/${requester_id}`),
  ];
  expect(tries.map(({ status }) => status)).toEqual([409, 409, 409]);
  await ann("POST /api/people", { name: "Bob", role: "owner" });
  expect((await stepDown()).body.role).toBe("adult");
});

test.each([
  ["is removed", "DELETE", undefined],
  ["becomes a guest", "PUT", { role: "guest" }],
  ["loses the device", "PUT", { devices: ["mqtt:lamp"] }],
])("P5: the request of someone who %s cannot be approved", async (_, method, body) => {
  const { http, httpUrl } = await startPracticeHub();
  const { token, requester_id } = (await http("POST /api/people", { name: "Kit", role: "child" })).body;
  const { id } = await httpClient(httpUrl, token).actuate("mqtt:door", "unlock");
  const [approval] = await http.get("/api/approvals");
  await http(`${method} /api/people/${requester_id}`, body);
  expect(await http.get("/api/approvals")).toEqual([]);
  expect((await http(`POST /api/approvals/${approval.id}`, { decision: "approve" })).status).toBe(404);
  expect(await http.final(id)).toMatchObject({ state: "refused", reason: "forbidden", attempts: 0 });
});

test("a revoked agent leaves no task, lease or memory waiting", async () => {
  const hub = await startPracticeHub();
  const { http } = hub;
  const agent = await addAgent(hub, "Butler");
  const terms = {
    allowed: [{ device: "mqtt:lamp" }],
    acceptance: [{ device: "mqtt:lamp", when: { is: "on" } }],
  };
  await agent("accept_task", { id: (await http("POST /api/tasks", { title: "Mine", ...terms })).body.id });
  await agent("create_task", { title: "Its own", ...terms });
  hub.handle.agents.taint(hub.handle.agents.find("Butler"), ["a letter"]);
  await httpClient(hub.httpUrl, agent.token)("POST /api/beliefs", {
    text: "remember that the key is in the shed",
  });
  expect(await http.get("/api/approvals")).toMatchObject([{ kind: "memory" }]);

  await http(`DELETE /api/people/${agent.id}`);
  expect(await http.get("/api/approvals")).toEqual([]);
  expect(await http.get("/api/tasks")).toMatchObject([
    { title: "Its own", state: "cancelled" },
    { title: "Mine", state: "open", lease: null },
  ]);
});
