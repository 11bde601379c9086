import { describe, expect, onTestFinished, test } from "vitest";
import * as schemas from "../../src/operations/schemas.ts";
import { httpClient } from "../support/clients.ts";
import { startBareHub, startPracticeHub } from "../support/hub.ts";
import { OWNER_TOKEN } from "../support/processes.ts";

const ACTUATE = "POST /api/devices/mqtt:lamp/actuate?wait=true";

test("a command is verified, and can be looked up and traced", async () => {
  const { http, truth } = await startPracticeHub();
  expect((await http.get("/api/devices"))[0]).toMatchObject({
    id: "mqtt:lamp",
    name: "Desk lamp",
    kind: "light",
    area: "Office",
    commands: ["turn_on", "turn_off", "toggle"],
    reading: { value: { state: "off" } },
  });

  const { status, body } = await http(ACTUATE, { id: "a/b c", command: "turn_on" });
  expect([status, truth.get("lamp").state]).toEqual([200, "ON"]);
  expect(schemas.receipt.strict().parse(body)).toMatchObject({
    id: "a/b c",
    state: "verified",
    requested_by: "owner",
    message: "Desk lamp is on.",
  });
  expect(await http.get("/api/receipts/a%2Fb%20c")).toEqual(body);
  expect(await http.get("/api/receipts?device=mqtt:lamp")).toEqual([body]);
  const { entries } = await http.get("/api/trace/a%2Fb%20c");
  expect([entries[0].text, entries.at(-1).text]).toEqual([
    "owner asked: Turn on Desk lamp.",
    "Desk lamp is on.",
  ]);
  expect((await http(ACTUATE, { id: "a/b c", command: "turn_on" })).body).toEqual(body);
});

test("without wait, it answers while the command is under way", async () => {
  const { http } = await startPracticeHub();
  const { body } = await http("POST /api/devices/mqtt:lamp/actuate", { command: "turn_on" });
  expect(body.final).toBe(false);
  expect((await http.final(body.id)).state).toBe("verified");
});

test("a request to an area has a result for each member", async () => {
  const { http } = await startPracticeHub();
  const { body } = await http("POST /api/actuate?wait=true", {
    target: { areas: ["Office"] },
    command: "turn_on",
  });
  expect(schemas.receipt.strict().parse(body).members).toMatchObject([
    { device: "mqtt:lamp", state: "verified" },
    { device: "mqtt:plug", state: "failed", reason: "offline" },
  ]);
});

test("P5: a program's unlock waits for an adult", async () => {
  const hub = await startPracticeHub();
  const [program, child, adult] = await Promise.all(["automation", "child", "adult"].map(hub.as));
  const held = await program.actuate("mqtt:door", "unlock");
  const [{ id, receipt_id }] = await adult.get("/api/approvals");
  expect([held.state, receipt_id, await child.get("/api/approvals")]).toEqual(["held", held.id, []]);

  const decide = async (who, decision = "approve") =>
    (await who(`POST /api/approvals/${id}`, { decision })).status;
  expect([await decide(program), await decide(child), await decide(adult, "maybe")]).toEqual([403, 403, 400]);
  expect(hub.truth.get("door").commands).toBe(0);
  expect([await decide(adult), await decide(adult)]).toEqual([200, 404]);
  expect(await program.final(held.id)).toMatchObject({ state: "verified", requested_by: "some automation" });
});

test.each([
  ["broken JSON", '{"command": "turn_on", "params": {"code": 4711', 400, "not valid JSON"],
  ["no body", "", 400, "empty"],
  ["no command", {}, 400, "command:"],
  ["a mistyped key", { command: "turn_on", param: {} }, 400, "param: there is no such key"],
  ["a negative expiry", { command: "turn_on", expires_in: -1 }, 400, "expires_in"],
  ["a NUL in the id", { command: "turn_on", id: "a\0b" }, 400, "control characters"],
  ["an unknown command", { command: "'; DROP TABLE entries; --" }, 400, "has no command"],
  ["a parameter out of range", { command: "turn_on", params: { transition: -1 } }, 400, "from 0 to"],
  [
    "deep nesting",
    `{"command":"turn_on","params":{"a":${"[".repeat(20_000)}${"]".repeat(20_000)}}}`,
    413,
    "nested",
  ],
  ["too much", { command: "turn_on", id: "x".repeat(70_000) }, 413, "over 65536 bytes"],
])("%s is refused by name, and nothing is sent", async (_, payload, status, cause) => {
  const { http, truth } = await startPracticeHub();
  const answer = await http(ACTUATE, payload);
  expect(answer).toMatchObject({ status, body: { message: expect.stringContaining(cause) } });
  expect(answer.body.message).not.toContain("4711");
  expect([(await http.actuate("mqtt:lamp", "turn_off")).attempts - truth.get("lamp").commands]).toEqual([0]);
});

test("a device id that is no topic does not cost the hub its broker", async () => {
  const hub = await startPracticeHub();
  const listener = await hub.listen("attest/receipt");
  expect((await hub.http("POST /api/devices/a%2F%23/actuate", { command: "turn_on" })).status).toBe(404);
  expect(await listener.first("attest/receipt")).toMatchObject({ device: "a/#", reason: "unknown_device" });
});

describe("tokens", () => {
  test("the description of the routes is whole", async () => {
    const { paths, components } = await (await startBareHub()).http.get("/api/openapi.json");
    const referred = [...JSON.stringify([paths, components]).matchAll(/"\$ref":"([^"]+)"/g)].map(
      ([, ref]) => ref,
    );
    expect(new Set(referred)).toEqual(
      new Set(Object.keys(components.schemas).map((name) => `#/components/schemas/${name}`)),
    );
  });

  test("are made and revoked by owners only, and outlive a restart", async () => {
    const first = await startBareHub();
    const { body: made } = await first.http("POST /api/tokens", { name: "Zoë", role: "adult" });
    await first.stop();
    const hub = await startBareHub({}, first.data);
    const adult = httpClient(hub.httpUrl, made.token);

    expect((await adult("GET /api/devices")).status).toBe(200);
    expect((await adult("POST /api/tokens", { name: "Me", role: "owner" })).status).toBe(403);
    expect(await hub.http.get("/api/tokens")).toMatchObject([{ id: made.id, name: "Zoë", role: "adult" }]);
    expect((await hub.http(`DELETE /api/tokens/${made.id}`)).status).toBe(204);
    expect((await adult("GET /api/devices")).status).toBe(401);
  });

  test("the sign-in link gives a cookie that another site cannot command with", async () => {
    const { httpUrl } = await startBareHub();
    const signIn = await fetch(`${httpUrl}/sign-in?token=${OWNER_TOKEN}`, { redirect: "manual" });
    const headers = { cookie: signIn.headers.get("set-cookie").split(";")[0] };
    expect((await fetch(`${httpUrl}/api/receipts`, { headers })).status).toBe(200);
    expect((await fetch(`${httpUrl}/api/actuate`, { method: "POST", headers })).status).toBe(401);
  });
});

test("an owner reclassifies a device and grants it", async () => {
  const hub = await startPracticeHub();
  const { body: token } = await hub.http("POST /api/tokens", { name: "Flow", role: "automation" });
  const program = httpClient(hub.httpUrl, token.token);
  await hub.http("POST /api/policy/risks", { device: "mqtt:lamp", risk: "guarded" });
  expect((await program.actuate("mqtt:lamp", "turn_on")).state).toBe("held");
  await hub.http("POST /api/policy/grants", {
    requester: token.requester_id,
    device: "mqtt:lamp",
    command: "turn_on",
  });
  expect((await program.actuate("mqtt:lamp", "turn_on")).state).toBe("verified");
});

test("the event stream is live, and shows only what its holder may read", async () => {
  const hub = await startPracticeHub();
  const { token } = (await hub.http("POST /api/tokens", { name: "Kid", role: "child" })).body;
  const leave = new AbortController();
  onTestFinished(() => leave.abort());
  const response = await fetch(`${hub.httpUrl}/api/events`, {
    headers: { authorization: `Bearer ${token}` },
    signal: leave.signal,
  });

  await hub.http(ACTUATE, { id: "theirs", command: "turn_on" });
  await httpClient(hub.httpUrl, token)(ACTUATE, { id: "mine", command: "turn_off" });
  let text = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (text.includes('"state":"verified"')) break;
  }
  expect(text).toMatch(/event: state\ndata: \{"device":"mqtt:lamp".*event: receipt\ndata: \{"id":"mine"/s);
  expect(text).not.toContain("theirs");
});
