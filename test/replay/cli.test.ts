/** `ledger replay` on what a real hub recorded, with real timers, beside that hub. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { declare, PRACTICE_HOUSE, startHouse } from "../../src/demo/house.ts";
import { httpClient } from "../support/clients.ts";
import { startBareHub, startPracticeHub, temporaryFolder } from "../support/hub.ts";
import { eventually, runCli, serve } from "../support/processes.ts";

const replay = (data, ...flags) => runCli(["ledger", "replay", "--data", data, ...flags]);
const says = (code, text) => ({ code, output: expect.stringContaining(text) });

test("a real hub's commands replay exactly, and an edited household says what would have happened", async () => {
  const folder = temporaryFolder();
  const data = join(folder, "data");
  const hub = await serve(folder, { mqtt_devices: PRACTICE_HOUSE.map(declare) });
  onTestFinished(() => hub.stop());
  const house = await startHouse(hub.mqttUrl, PRACTICE_HOUSE);
  onTestFinished(house.stop);
  const owner = httpClient(hub.httpUrl);
  const { token } = (await owner("POST /api/tokens", { name: "Zoë", role: "child" })).body;
  const child = httpClient(hub.httpUrl, token);
  const { id } = await child.actuate("mqtt:lamp", "turn_on");
  await Promise.all(["porch", "plug", "fountain"].map((name) => child.actuate(`mqtt:${name}`, "turn_on")));
  const sends = () => [...house.bodies.values()].map(({ commands }) => commands);
  const before = sends();

  const household = JSON.parse(readFileSync(join(data, "household.json"), "utf8"));
  function policy(name, device, save = (text) => text) {
    const text = JSON.stringify({ ...household, risks: [{ device, risk: "guarded" }] }, null, 2);
    writeFileSync(join(folder, name), save(text));
    return ["--policy", join(folder, name)];
  }
  const [all, one, strict, typo] = await Promise.all([
    replay(data),
    replay(data, "--receipt", id, "--json"),
    replay(data, ...policy("windows.json", "mqtt:lamp ", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`)),
    replay(data, ...policy("typo.json", "mqtt:lmap")),
  ]);
  expect(all).toMatchObject(says(0, "4 receipts: 4 as recorded, 0 otherwise, 0 skipped.\nNo divergence."));
  expect(JSON.parse(one.output).commands).toMatchObject({ label: "exact", receipts: 1, same: 1 });
  expect(strict).toMatchObject(says(2, `for receipt ${id}`));
  expect(strict.output).toContain("That changes a send.");
  expect(typo).toMatchObject(says(1, 'risks[0].device: the ledger has no command to a device "mqtt:lmap"'));
  expect(sends()).toEqual(before);
}, 60_000);

test("a ledger that was recorded in another format is incompatible, and a wrong span is named", async () => {
  const { data, http, stop } = await startPracticeHub();
  await http.actuate("mqtt:lamp", "turn_on");
  await stop();
  new Database(join(data, "ledger.db"))
    .exec("UPDATE entries SET words = json_set(words, '$.format', 0) WHERE kind IN ('boot', 'runtime')")
    .close();
  const [old, empty, mistyped, unknown] = await Promise.all([
    replay(data),
    replay(data, "--from", "2099-01-01"),
    replay(data, "--to", "yesterday"),
    replay(data, "--receipt", "none"),
  ]);
  expect(old.output).toMatch(/Label: incompatible.*: 0 as recorded.*Nothing was replayed/s);
  expect(empty).toMatchObject(says(1, "The span has no entries"));
  expect(mistyped).toMatchObject(says(1, "--to takes an entry's number or a time"));
  expect(unknown).toMatchObject(says(1, 'no receipt "none"'));
}, 60_000);

test("stored verdicts are judged again by another framework", async () => {
  const names = ["a", "b", "c"];
  const hub = await startBareHub({
    mqtt_devices: names.map((id) => ({ id, kind: "binary_sensor", state_topic: id })),
  });
  const { publish } = await hub.listen("none");
  for (const id of names) await publish(id, id === "c" ? "OFF" : "ON");
  await eventually("readings", async () =>
    (await hub.http.get("/api/devices")).every(({ reading }) => reading),
  );
  const sources = names.map((id) => ({ device: `mqtt:${id}`, when: { is: "on" } }));
  expect((await hub.http("PUT /api/questions/shed", { name: "Shed open", sources })).status).toBeLessThan(
    300,
  );
  const { verdict } = await hub.http.get("/api/beliefs/question:shed");
  const { framework } = (await hub.http.get(`/api/verdicts/${verdict}`)).trace;

  const [same, other, typo] = await Promise.all(
    [framework, "kripke", "kripky"].map((name) => replay(hub.data, "--framework", name)),
  );
  expect(same).toMatchObject(says(0, "as recorded, 0 otherwise, 0 skipped"));
  expect(other).toMatchObject(says(2, "and kripke would have found nothing"));
  expect(typo).toMatchObject(says(1, "kripky"));

  const machines = temporaryFolder();
  const kripke = JSON.parse(readFileSync(join(import.meta.dirname, "../../machines/kripke.json"), "utf8"));
  writeFileSync(join(machines, "mine.json"), JSON.stringify({ ...kripke, machine: "mine" }));
  const [mine, reversed] = await Promise.all([
    replay(hub.data, "--framework", "mine", "--machines", machines),
    replay(hub.data, "--framework", "kripke", "--from", "2030-02-01", "--to", "2030-01-01"),
  ]);
  expect(mine).toMatchObject(says(2, "and mine would have found nothing"));
  expect(reversed).toMatchObject(says(1, "The span ends before it begins."));
}, 60_000);
