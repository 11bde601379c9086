/** Hot backups: the folder is copied file by file, as the Supervisor does it, while the hub goes on. */
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { declare, PRACTICE_HOUSE } from "../../src/demo/house.ts";
import { inspectDataFolder, openDataFolder } from "../../src/store/data-folder.ts";
import { SEGMENT } from "../../src/store/segments.ts";
import { discardSnapshot, takeSnapshot } from "../../src/store/snapshot.ts";
import { httpClient } from "../support/clients.ts";
import { filesWith, verify } from "../support/folder.ts";
import { startBareHub, startPracticeHub, temporaryFolder } from "../support/hub.ts";
import { runCli, serve } from "../support/processes.ts";

const STORED = join(import.meta.dirname, "formats/2");
const options = { mqtt_devices: PRACTICE_HOUSE.map(declare) };
const backup = (step, data) => runCli(["backup", step, "--data", data]);
const makeToken = async ({ http }, name) =>
  (await http("POST /api/tokens", { name, role: "child" })).body.token;
const namesAt = async ({ http }) => (await http.get("/api/tokens")).map(({ name }) => name);

function copyOf(folder) {
  const data = temporaryFolder();
  cpSync(folder, data, { recursive: true });
  return data;
}

/** Commands and changes of policy, without a pause, until the returned function is called. */
function keepBusy(hub) {
  const receipts = [];
  let isOn = true;
  const done = (async () => {
    for (let round = 0; isOn && round < 1000; round++) {
      receipts.push(await hub.http.actuate("mqtt:lamp", round % 2 ? "turn_off" : "turn_on"));
      if (round % 10 === 0) await makeToken(hub, `Guest ${round}`);
    }
  })();
  function stop() {
    isOn = false;
    return done;
  }
  return { receipts, stop };
}

test("a backup restores whole although each live file was copied at another time, and stops no command", async () => {
  const hub = await startPracticeHub({ limits: { commands_per_minute: 1e6 } });
  const token = await makeToken(hub, "Robin");
  await hub.http("POST /api/conversation", { text: "remember that the spare key is in the blue pot" });
  const goal = (await hub.http("POST /api/devices/mqtt:porch/actuate", { command: "turn_on", after: 3600 }))
    .body;
  const busy = keepBusy(hub);
  await expect.poll(() => busy.receipts.length).toBeGreaterThan(3);
  const before = busy.receipts.at(-1);

  expect((await backup("begin", hub.data)).code).toBe(0);
  const restored = temporaryFolder();
  for (const name of readdirSync(hub.data)) {
    cpSync(join(hub.data, name), join(restored, name), { recursive: true });
    await makeToken(hub, `After ${name}`);
  }
  expect((await backup("end", hub.data)).code).toBe(0);
  await busy.stop();
  expect(busy.receipts.filter(({ state }) => state !== "verified")).toEqual([]);
  expect(readdirSync(hub.data).filter((name) => name.startsWith("snapshot"))).toEqual([]);

  expect([(await verify(restored)).code, inspectDataFolder(restored)]).toEqual([0, []]);
  const { http, httpUrl } = await startBareHub(options, restored);
  expect(await http.get("/api/status")).toMatchObject({ problems: [], restored_at: expect.any(String) });
  expect(await http.get(`/api/receipts/${before.id}`)).toEqual(before);
  expect(await httpClient(httpUrl, token).get("/api/me")).toMatchObject({ name: "Robin" });
  expect((await namesAt({ http })).filter((name) => name.startsWith("After"))).toEqual([]);
  expect((await http("POST /api/conversation", { text: "where is the spare key" })).body.speech).toContain(
    "blue pot",
  );
  expect(await http.final(goal.id)).toMatchObject({ reason: "restored" });
  expect((await verify(restored)).code).toBe(0);
});

test("sealed history is as it was in the snapshot, whatever becomes of it afterwards", async () => {
  const data = copyOf(STORED);
  const hub = await startBareHub(options, data);
  await takeSnapshot(data);
  expect((await hub.http("POST /api/redactions", { receipt: "old" })).status).toBe(200);
  expect(await hub.http.get("/api/receipts/old")).toMatchObject({ redacted: true });
  const restored = copyOf(data);
  writeFileSync(
    join(restored, "segments", `${String(SEGMENT + 1).padStart(12, "0")}.jsonl.gz`),
    "sealed since",
  );

  const { http } = await startBareHub(options, restored);
  expect(await http.get("/api/receipts/old")).not.toHaveProperty("redacted");
  expect([(await verify(restored)).code, (await http.get("/api/status")).problems]).toEqual([0, []]);
});

test("a redaction during a backup shortens no file, and its words go with the snapshot", async () => {
  const hub = await startPracticeHub();
  const sizes = () => ["ledger.db", "ledger.db-wal"].map((name) => statSync(join(hub.data, name)).size);
  await hub.http("POST /api/conversation", { text: "turn on the desk LAMP" });
  await takeSnapshot(hub.data);
  const before = sizes();
  expect(filesWith(copyOf(hub.data), "on the desk LAMP")).toContain("ledger.db-wal");
  expect((await hub.http("POST /api/redactions", { containing: "on the desk LAMP" })).status).toBe(200);
  expect(sizes().map((size, index) => size >= before[index])).toEqual([true, true]);
  await makeToken(hub, "Later");

  // As a power cut would leave it.
  discardSnapshot(hub.data);
  const left = copyOf(hub.data);
  expect(filesWith(left, "on the desk LAMP")).toEqual([]);
  const again = await startBareHub({}, left);
  expect([await namesAt(again), (await again.http.get("/api/status")).problems]).toEqual([["Later"], []]);
});

test.each([
  ["is stopped", "SIGTERM"],
  ["crashes and starts again", "SIGKILL"],
])("if the end of a backup never comes and the hub %s, nothing goes back", async (_, signal) => {
  const folder = temporaryFolder();
  const data = join(folder, "data");
  const first = await serve(folder, {});
  await takeSnapshot(data);
  await makeToken({ http: httpClient(first.httpUrl) }, "Later");
  await first.stop(signal);

  // The Supervisor runs no hook for an add-on that is stopped.
  const hub = await startBareHub({}, signal === "SIGTERM" ? copyOf(data) : data);
  expect(await namesAt(hub)).toEqual(["Later"]);
  expect(!!(await hub.http.get("/api/status")).restored_at).toBe(signal === "SIGTERM");
});

test("a snapshot that was left behind gives way to the next, and goes when it is old", async () => {
  const hub = await startBareHub();
  await takeSnapshot(hub.data);
  await makeToken(hub, "Later");
  const snapshot = await takeSnapshot(hub.data);
  expect(await namesAt(await startBareHub({}, copyOf(hub.data)))).toEqual(["Later"]);

  await hub.stop();
  const folder = openDataFolder(hub.data, expect.fail);
  await folder.check();
  expect(existsSync(snapshot)).toBe(true);
  utimesSync(snapshot, 0, 0);
  await folder.check().finally(folder.close);
  expect(existsSync(snapshot)).toBe(false);
});

test.each([
  ["another backup comes first", (data) => takeSnapshot(data)],
  [
    "an earlier start was cut off half way",
    (data) => {
      for (const name of readdirSync(data).filter((one) => one !== "snapshot"))
        rmSync(join(data, name), { recursive: true });
      renameSync(join(data, "snapshot"), join(data, "snapshot.restoring"));
      renameSync(join(data, "snapshot.restoring/ledger.key"), join(data, "ledger.key"));
    },
  ],
])("a restored folder starts from its snapshot although %s", async (_, meddle) => {
  const hub = await startBareHub();
  await makeToken(hub, "Robin");
  await takeSnapshot(hub.data);
  const restored = copyOf(hub.data);
  writeFileSync(join(restored, "ledger.db"), "torn");
  await meddle(restored);
  expect(await namesAt(await startBareHub({}, restored))).toEqual(["Robin"]);
  expect(readdirSync(restored).filter((name) => name.startsWith("snapshot"))).toEqual([]);
});

test("a snapshot that came incomplete is not started from", async () => {
  const hub = await startBareHub();
  await takeSnapshot(hub.data);
  await makeToken(hub, "Later");
  await hub.stop();
  const restored = copyOf(hub.data);
  rmSync(join(restored, "snapshot/beliefs.db"));
  expect(await namesAt(await startBareHub({}, restored))).toEqual(["Later"]);
});

test("a folder that no hub has used needs no snapshot, and a wrong path is named", async () => {
  const data = join(temporaryFolder(), "data");
  expect(await backup("begin", data)).toEqual({ code: 1, output: `${data} is no folder.\n` });
  mkdirSync(data);
  expect(await takeSnapshot(data)).toBeUndefined();
});
