import { expect, test } from "vitest";
import { startBareHub, startPracticeHub } from "../../support/hub.ts";
import { addAgent } from "../../support/mcp.ts";
import { eventually, OWNER_TOKEN, runCli } from "../../support/processes.ts";

const LATER = { command: "turn_on", after: 3600 };

test("over HTTP, a goal answers as waiting, is listed to its maker alone, and is cancelled", async () => {
  const hub = await startPracticeHub();
  const [maker, other] = [await hub.as("automation"), await hub.as("child")];
  const { status, body } = await maker("POST /api/devices/mqtt:lamp/actuate?wait=true", LATER);
  expect([status, body]).toMatchObject([200, { state: "waiting", final: false }]);
  expect(await maker.get("/api/goals")).toMatchObject([{ id: body.goal, device: "mqtt:lamp" }]);
  expect(await other.get("/api/goals")).toEqual([]);
  expect((await other(`DELETE /api/goals/${body.goal}`)).status).toBe(404);
  expect((await maker(`DELETE /api/goals/${body.goal}`)).status).toBe(204);
  expect((await maker.get(`/api/receipts/${body.id}`)).state).toBe("cancelled");
});

test("over MQTT, a goal and its ending are published, its tries are not, and a topic cancels one", async () => {
  const hub = await startPracticeHub();
  const client = await hub.listen("attest/devices/+/receipt");
  const topic = "attest/devices/mqtt:lamp/receipt";
  await client.publish("attest/devices/mqtt:lamp/actuate", { command: "turn_on", after: 0.2, for: 0.2 });
  await client.first(topic, ({ ending, final }) => ending && final);
  expect(client.on(topic).map((text) => JSON.parse(text))).toMatchObject([
    { command: "turn_on", state: "waiting" },
    { command: "turn_on", state: "verified" },
    { command: "turn_off", state: "verified" },
  ]);

  await client.publish("attest/devices/mqtt:lamp/actuate", { ...LATER, id: "later" });
  const { goal } = await client.first(topic, ({ id }) => id === "later");
  await client.publish(`attest/goals/${goal}/cancel`, "");
  expect((await hub.http.final("later")).state).toBe("cancelled");
});

test("an agent sets, lists and cancels a goal", async () => {
  const agent = await addAgent(await startPracticeHub(), "Butler");
  const { state, goal } = await agent("actuate", { device: "mqtt:lamp", ...LATER });
  expect([state, (await agent("list_goals")).goals]).toMatchObject(["waiting", [{ id: goal }]]);
  expect(JSON.stringify(await agent("actuate", { device: "mqtt:lamp", ...LATER, hold: true }))).toContain(
    "needs an end",
  );
  await agent("cancel_goal", { id: goal });
  expect((await agent("list_goals")).goals).toEqual([]);
});

test("the command line sets, lists and cancels a goal", async () => {
  const { httpUrl } = await startPracticeHub();
  const cli = (line) => runCli(line.split(" "), { ATTEST_HUB_URL: httpUrl, ATTEST_HUB_TOKEN: OWNER_TOKEN });
  const set = await cli("actuate mqtt:lamp turn_on --after 3600 --for 60 --then turn_off");
  const [, goal] = /goal +(\w+)/.exec(set.output);
  expect(set.code).toBe(2);
  expect((await cli("goals")).output).toMatch(/scheduled .*starts .*ends /);
  expect((await cli(`goals --cancel ${goal}`)).output).toContain("no open goals");
  expect((await cli("actuate mqtt:lamp turn_on --for 20m")).output).toContain("a number of seconds");
});

test("an import brings a goal's history, and starts nothing", async () => {
  const hub = await startPracticeHub();
  await hub.http("POST /api/devices/mqtt:lamp/actuate", { command: "turn_on", after: 0.1, for: 3600 });
  await eventually("the start", async () => (await hub.http.get("/api/goals"))[0].state === "running");
  await hub.http("POST /api/devices/mqtt:plug/actuate", LATER);
  const headers = { authorization: `Bearer ${OWNER_TOKEN}` };
  const file = await (await fetch(`${hub.httpUrl}/api/export`, { headers })).text();
  const other = await startBareHub();
  expect((await other.http("POST /api/import", file)).status).toBe(200);
  expect(await other.http.get("/api/goals")).toEqual([]);
  expect(await other.http.get("/api/receipts?imported=true")).toMatchObject([{ state: "verified" }]);
});
