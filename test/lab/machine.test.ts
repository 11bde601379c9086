/** A real broker that goes away, and a real disk that fills. */

import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { declare, PRACTICE_HOUSE, startHouse } from "../../src/demo/house.ts";
import { httpClient, mqttListener } from "../support/clients.ts";
import { runCli, scratchFolder, serve } from "../support/processes.ts";
import { assertInLab, MQTT_URL, startMosquitto } from "./lab.ts";

const folder = scratchFolder();
const options = { mqtt: { url: MQTT_URL }, mqtt_devices: PRACTICE_HOUSE.map(declare) };
let mosquitto;
let house;

beforeAll(async () => {
  assertInLab();
  mosquitto = await startMosquitto(folder);
  house = await startHouse(MQTT_URL, PRACTICE_HOUSE);
});

afterAll(async () => {
  await house?.stop();
  await mosquitto?.stop();
  rmSync(folder, { recursive: true });
});

async function serveOnSmallDisk(name, size) {
  const data = join(folder, name);
  mkdirSync(data);
  execFileSync("mount", ["-t", "tmpfs", "-o", `size=${size}`, "tmpfs", data]);
  const hub = await serve(folder, options, { data });
  onTestFinished(async () => {
    await hub.stop();
    execFileSync("umount", [data]);
  });
  const http = httpClient(hub.httpUrl);
  return { data, hub, http };
}

test("on a full disk nothing is sent until there is room, and on a read-only one the hub does not start", async () => {
  const { data, hub, http } = await serveOnSmallDisk("small", "2m");

  expect(() => writeFileSync(join(data, "filler"), Buffer.alloc(3e6))).toThrow("ENOSPC");
  const { status, body } = await http("POST /api/devices/mqtt:lamp/actuate?wait=true", {
    command: "turn_on",
  });
  expect([status, body]).toMatchObject([503, { state: "refused", reason: "storage", attempts: 0 }]);
  expect(await http("GET /api/health")).toMatchObject({
    status: 503,
    body: { problem: "database or disk is full" },
  });
  await hub.says(/The ledger cannot be written/);

  rmSync(join(data, "filler"));
  await expect.poll(async () => (await http("GET /api/health")).status).toBe(200);
  expect((await http.actuate("mqtt:lamp", "turn_on")).state).toBe("verified");
  expect(house.bodies.get("lamp").commands).toBe(1);
  await hub.stop();
  expect((await runCli(["ledger", "verify", "--data", data])).code).toBe(0);

  execFileSync("mount", ["-o", "remount,ro", data]);
  await expect(serve(folder, options, { data })).rejects.toThrow(
    /The data folder .* cannot be used: .*read-only/,
  );
});

test("on a full disk every write gets 503, and leaves nothing behind", async () => {
  const { data, http } = await serveOnSmallDisk("tight", "8m");
  const post = async (path, body) => (await http(`POST /api/${path}`, body)).body;
  const acceptance = [{ device: "mqtt:door", when: { is: "locked" } }];
  const task = { title: "Lock up", allowed: [{ device: "mqtt:door" }], acceptance };
  const tool = (id) => ({
    manifest: { id, name: id, kind: "sensor", needs: [] },
    source: "const read = () => 1",
    reasoning: "None",
  });
  const [belief] = (await post("beliefs", { text: "the party is on Friday" })).beliefs;
  const uncertain = await http.actuate("mqtt:fountain", "turn_on");
  const [token, open, { digest }] = [
    await post("tokens", { name: "Kit", role: "child" }),
    await post("tasks", task),
    await post("tools", tool("first")),
  ];
  const held = async () =>
    Promise.all(
      [
        "beliefs?about=stated",
        "tasks",
        "tools",
        "tokens",
        "policy",
        "voice",
        "arbiter",
        "synthesized",
        `receipts/${uncertain.id}`,
      ].map((path) => http.get(`/api/${path}`)),
    ).then((all) => JSON.stringify(all, (key, value) => (key === "score" ? undefined : value)));
  const before = await held();
  async function onFullDisk(route, body) {
    // SQLite reuses its log after a checkpoint, and a write that fits there needs no room.
    const ledger = new Database(join(data, "ledger.db"));
    ledger.pragma("wal_checkpoint(TRUNCATE)");
    ledger.close();
    expect(() => writeFileSync(join(data, "filler"), Buffer.alloc(9e6))).toThrow("ENOSPC");
    const answer = await http(route, body);
    rmSync(join(data, "filler"));
    await expect.poll(async () => (await http("GET /api/health")).status).toBe(200);
    return answer;
  }

  for (const [route, body] of [
    ["POST /api/beliefs", { text: "no, the party is on Saturday" }],
    [`PUT /api/beliefs/${belief.id}/truth`, { value: "no" }],
    [`DELETE /api/beliefs/${belief.id}`],
    ["POST /api/conversation", { text: "remember that the key is in the shed" }],
    ["POST /api/conversation", { text: "forget everything" }],
    ["POST /api/tokens", { name: "Sam", role: "adult" }],
    [`DELETE /api/tokens/${token.id}`],
    ["POST /api/policy/risks", { device: "mqtt:lamp", risk: "guarded" }],
    ["PUT /api/voice", { opened: ["mqtt:door"] }],
    ["PUT /api/arbiter", { framework: "nyaya" }],
    ["POST /api/synthesized", "A poem"],
    ["POST /api/redactions", { receipt: uncertain.id }],
    ["POST /api/tools", tool("second")],
    ["PUT /api/tools/first/grant", { digest }],
    ["DELETE /api/tools/first"],
    ["POST /api/tasks", task],
    [`POST /api/tasks/${open.id}/cancel`],
  ]) {
    const { status, body: answer } = await onFullDisk(route, body);
    expect([route, status, answer?.error, await held()]).toEqual([route, 503, "storage", before]);
  }
  // Like any outcome, it is written whole once there is room.
  expect((await onFullDisk(`POST /api/receipts/${uncertain.id}/settle`, { worked: true })).status).toBe(503);
});

test("P12: the hub outlives the broker, sends nothing late, and leaves a will", async () => {
  const hub = await serve(folder, options);
  onTestFinished(() => hub.stop());
  const http = httpClient(hub.httpUrl);
  const before = house.bodies.get("lamp").commands;

  await mosquitto.stop();
  await expect.poll(() => http.get("/api/health")).toMatchObject({ away: ["the MQTT broker"] });
  const { body } = await http("POST /api/devices/mqtt:lamp/actuate?wait=true", {
    command: "turn_off",
    expires_in: 0.3,
  });
  expect(body).toMatchObject({ state: "expired", reason: "away" });

  mosquitto = await startMosquitto(folder);
  const listener = await mqttListener(MQTT_URL);
  onTestFinished(listener.close);
  await expect
    .poll(() => [listener.on("attest/status"), listener.on("house/garage/availability")])
    .toEqual([["online"], ["online"]]);
  expect((await http.actuate("mqtt:lamp", "turn_on")).state).toBe("verified");
  expect(house.bodies.get("lamp").commands - before).toBe(1);

  await hub.stop("SIGKILL");
  await expect.poll(() => listener.on("attest/status")).toEqual(["online", "offline"]);
});
