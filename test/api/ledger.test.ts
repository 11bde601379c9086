/** Redaction and restores, through a whole hub and its files. */
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { declare, PRACTICE_HOUSE, startHouse } from "../../src/demo/house.ts";
import { startBroker } from "../../src/links/broker.ts";
import { openDataFolder } from "../../src/store/data-folder.ts";
import { filesWith, verify } from "../support/folder.ts";
import { startBareHub, startPracticeHub, temporaryFolder } from "../support/hub.ts";

test("P8: redacted words are in no file of a running hub, its logs and free pages included", async () => {
  const { http, data } = await startPracticeHub();
  const say = async (text) => (await http("POST /api/conversation", { text })).body;
  await http.actuate("mqtt:zanzibar", "turn_on");
  await say("remember that the spare key is in zanzibar");
  const { receipts } = await say("Turn ON the desk LAMP");
  expect([filesWith(data, "zanzibar"), filesWith(data, "desk LAMP")]).toEqual([
    expect.arrayContaining(["beliefs.db", "ledger.db-wal", "receipts"]),
    expect.arrayContaining(["ledger.db-wal"]),
  ]);

  expect((await http("POST /api/redactions", { containing: "Zanzibar" })).body).toMatchObject({
    receipts: 1,
  });
  expect((await http("POST /api/redactions", { receipt: receipts[0].id })).body).toMatchObject({
    entries: 4,
  });
  expect([filesWith(data, "zanzibar"), filesWith(data, "desk LAMP")]).toEqual([[], []]);
  expect(await verify(data)).toMatchObject({
    code: 0,
    output: expect.stringContaining("6 of them redacted"),
  });
  for (const body of [{}, { receipt: "a", entry: 2 }, { containing: "a" }])
    expect((await http("POST /api/redactions", body)).status).toBe(400);
});

async function outsideBroker() {
  const broker = await startBroker({ host: "127.0.0.1", port: 0 }, {});
  const house = await startHouse(broker.url, PRACTICE_HOUSE);
  onTestFinished(() => house.stop().then(broker.close));
  return { mqtt: { url: broker.url }, mqtt_devices: PRACTICE_HOUSE.map(declare) };
}

async function backedUpWithGrants(options) {
  const hub = await startBareHub(options);
  const { token, requester_id: requester } = (
    await hub.http("POST /api/tokens", { name: "Keypad", role: "automation" })
  ).body;
  const grant = async (device, command) =>
    (await hub.http("POST /api/policy/grants", { requester, device, command })).body.id;
  const grants = [await grant("mqtt:door", "unlock"), await grant("mqtt:garage", "open_cover")];
  await hub.stop();
  const backup = temporaryFolder();
  cpSync(hub.data, backup, { recursive: true, preserveTimestamps: true });
  return { data: hub.data, backup, grants, token };
}

test("P5: after a restored backup routine commands go on, and a grant waits until an owner confirms it", async () => {
  const options = await outsideBroker();
  const { backup, grants, token } = await backedUpWithGrants(options);
  const { http, handle, stop } = await startBareHub(options, backup);
  const requester = handle.policy.authenticate(token);
  const ask = async (to, command) =>
    (await handle.request({ requester, to, command, params: {} }).answered()).state;

  expect(await http.get("/api/status")).toMatchObject({ epoch: 1, restored_at: expect.any(String) });
  expect([await ask("mqtt:lamp", "turn_on"), await ask("mqtt:door", "unlock")]).toEqual(["verified", "held"]);
  expect((await http("POST /api/restore", { grants: ["none"] })).status).toBe(404);
  expect((await http("POST /api/restore", { grants: [grants[0]] })).status).toBe(204);
  expect([await ask("mqtt:door", "unlock"), await ask("mqtt:garage", "open_cover")]).toEqual([
    "verified",
    "held",
  ]);

  await http("POST /api/policy/grants", {
    requester: requester.id,
    device: "mqtt:garage",
    command: "open_cover",
  });
  await stop();
  const again = await startBareHub(options, backup);
  expect(await again.http.get("/api/status")).toMatchObject({ epoch: 2, restored_at: null });
  expect((await again.http.get("/api/policy")).grants.map(({ waiting }) => waiting)).toEqual([
    undefined,
    undefined,
  ]);
  expect(await verify(backup)).toMatchObject({
    code: 0,
    output: expect.stringContaining("A backup was restored"),
  });
});

test.each([
  ["a restart is no restore", () => {}, false],
  [
    "a backup copied over the folder is one",
    (backup, data) => cpSync(backup, data, { recursive: true }),
    true,
  ],
  [
    "so is an old ledger.db alone",
    (backup, data) => cpSync(join(backup, "ledger.db"), join(data, "ledger.db")),
    true,
  ],
  ["and a folder that has lost its mark", (_, data) => rmSync(join(data, "hub.mark")), true],
])("%s", async (_, restore, isNoticed) => {
  const options = { mqtt_devices: PRACTICE_HOUSE.map(declare) };
  const { data, backup } = await backedUpWithGrants(options);
  await (await startBareHub(options, data)).stop();
  restore(backup, data);
  expect(!!(await startBareHub(options, data)).handle.status().restored_at).toBe(isNoticed);
});

test("a disk image gives itself away by the head that the broker kept, and nobody else's head counts", async () => {
  const options = await outsideBroker();
  const { data, backup } = await backedUpWithGrants(options);
  const later = await startBareHub(options, data);
  await later.http.actuate("mqtt:lamp", "turn_on");
  const head = later.handle.restores.signedHead();
  later.handle.restores.compare({ ...head, seq: head.seq + 50 });
  expect(later.handle.status().restored_at).toBeNull();
  await later.stop();

  // An image brings back the mark with its birth time, so the files notice nothing.
  const folder = openDataFolder(backup, () => {});
  folder.mark.renew();
  folder.close();
  const { handle } = await startBareHub(options, backup);
  await expect.poll(() => handle.status().restored_at).not.toBeNull();
});
