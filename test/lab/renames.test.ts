/** Entities get new ids in the real Home Assistant, while the hub runs and while it is down. */
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { httpClient } from "../support/clients.ts";
import { eventually, serve } from "../support/processes.ts";
import { LOSSES } from "./devices.ts";
import { startLab } from "./lab.ts";

let lab;
let hub;
let http;
let agent;
/** The receipts of `lamp_0` and `lamp_1`, newest first. */
const made = [[], []];

const automation = (id) => `
- id: ${id}
  alias: ${id}
  triggers: { trigger: event, event_type: ${id} }
  actions:
    - wait_for_trigger: { trigger: event, event_type: go_on }
    - action: script.attest_hub_actuate
      data: { target: { entity_id: lock.openable_lock }, command: unlock }
      response_variable: receipt
`;

const rename = (entity_id, new_entity_id) =>
  lab.ask({ type: "config/entity_registry/update", entity_id, new_entity_id });
const receiptsOf = (filter) => http.get(`/api/receipts?members=false&${filter}`);
const historyOf = async (device) => (await receiptsOf(`device=${device}`)).map(({ id }) => id);
const retried = async () => (await http.get("/api/watching")).mending.devices;

async function swap(a, b) {
  await rename(a, `${a}_aside`);
  await rename(b, a);
  await rename(`${a}_aside`, b);
}

async function startHub() {
  hub = await serve(lab.folder, { ...lab.options, http: { port: 8099 } });
  http = httpClient(hub.httpUrl);
  await eventually("watching", async () => (await http.get("/api/status")).watching);
  await eventually("the script", () => lab.stateOf("script.attest_hub_actuate"));
}

/** All that was set for `lamp_0` is under this id, and `lamp_1` has only its own history. */
async function expectFirstLampAt(first, second) {
  await expect.poll(retried, { timeout: 20_000 }).toEqual([first]);
  await expect.poll(() => historyOf(second), { timeout: 20_000 }).toEqual(made[1]);
  expect(await historyOf(first)).toEqual(made[0]);
  expect((await http.get("/api/watching")).hushes).toMatchObject([{ device: first }]);
  expect((await agent.get("/api/devices")).map(({ id }) => id)).toEqual([first]);
  expect((await http.get(`/api/devices/${second}`)).risks.turn_on).toBe("guarded");
}

beforeAll(async () => {
  lab = await startLab((home) =>
    appendFileSync(join(home, "automations.yaml"), automation("arrive") + automation("stranger")),
  );
  await startHub();
  const devices = ["light.lamp_0"];
  const { token } = (await http("POST /api/tokens", { name: "Agent", role: "agent", devices })).body;
  agent = httpClient(hub.httpUrl, token);
  await http("PUT /api/watching", { mending: { devices, areas: [], labels: [] } });
  await http("PUT /api/devices/light.lamp_0/hush", { mode: "muted" });
  made[0].push((await agent.actuate("light.lamp_0", "turn_on")).id);
  made[1].push((await http.actuate("light.lamp_1", "turn_on")).id);
  await http("POST /api/policy/risks", { device: "light.lamp_1", risk: "guarded" });
  await lab.call("light.turn_off", "light.lamp_0");
  const [watched] = await eventually("the watched call", async () => {
    const all = await receiptsOf("device=light.lamp_0&state=verified");
    return all.length === 2 && all;
  });
  made[0].unshift(watched.id);
});

afterAll(async () => {
  await hub?.stop();
  await lab?.stop();
});

test("settings, access and history follow a rename, a swap, and a swap while the hub is down", async () => {
  await rename("light.lamp_0", "light.hall");
  await expectFirstLampAt("light.hall", "light.lamp_1");
  await swap("light.hall", "light.lamp_1");
  await expectFirstLampAt("light.lamp_1", "light.hall");

  await hub.stop();
  await swap("light.hall", "light.lamp_1");
  await rename("light.lamp_2", "light.lamp_0");
  await startHub();
  await expectFirstLampAt("light.hall", "light.lamp_1");
  expect(await historyOf("light.lamp_0")).toEqual([]);

  LOSSES.set("lamp_0", 1);
  await lab.call("light.turn_on", "light.hall");
  await eventually("the auto-retry", () => lab.truth.get("lamp_0").state === "ON");
});

test("P5: a guarded entity is guarded from the first moment under its new id", async () => {
  await rename("light.lamp_1", "light.gate");
  const risks = await eventually("its new id", async () => (await http.get("/api/devices/light.gate")).risks);
  expect(risks.turn_on).toBe("guarded");
});

test("P5: a grant stays with its automation, also in a run that began under the other id", async () => {
  const grant = { requester: "automation.arrive", device: "lock.openable_lock", command: "unlock" };
  await http("POST /api/policy/grants", grant);
  for (const name of ["arrive", "stranger"]) await lab.fire(name);
  await swap("automation.arrive", "automation.stranger");
  await lab.fire("go_on");
  const outcomes = async () =>
    (await receiptsOf("device=lock.openable_lock"))
      .map(({ requested_by, requester_id, state }) => `${requested_by} ${requester_id} ${state}`)
      .sort();
  await expect
    .poll(outcomes, { timeout: 30_000 })
    .toEqual(["arrive automation.stranger verified", "stranger automation.arrive held"]);
});
