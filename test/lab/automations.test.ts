/** What the hub brings into Home Assistant: the script, the blueprints, its notices, its agent. Most of it needs no MQTT. */
import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startBareHub } from "../support/hub.ts";
import { eventually } from "../support/processes.ts";
import { WYOMING } from "./agent.ts";
import { LOSSES } from "./devices.ts";
import { followTheGuide } from "./guide.ts";
import { startLab } from "./lab.ts";

let lab;
let branched;

const stateOf = async (id) => (await lab.stateOf(id).catch(() => undefined))?.state;
const blueprints = async () =>
  Object.keys(await lab.ask({ type: "blueprint/list", domain: "automation" })).filter((path) =>
    path.startsWith("attest_hub/"),
  );
const notifications = async () =>
  (await lab.ask({ type: "persistent_notification/get" })).filter(({ notification_id: id }) =>
    id.startsWith("attest_hub"),
  );

async function startHub(options = { home_assistant: lab.options.home_assistant }) {
  const hub = await startBareHub(options);
  await eventually(
    "the installation",
    async () =>
      (await stateOf("binary_sensor.attest_hub_running")) === "on" &&
      (await stateOf("script.attest_hub_actuate")) === "off" &&
      (await blueprints()).length === 4,
  );
  return hub;
}

async function branch(data) {
  const count = branched.length;
  await lab.fire("branch", data);
  return (await eventually("the automation", () => branched[count], 30_000)).data;
}

async function addAutomation(id, path, input) {
  await lab.post(`/api/config/automation/config/${id}`, {
    alias: id,
    use_blueprint: { path: `attest_hub/${path}.yaml`, input },
  });
  await eventually(id, async () => (await stateOf(`automation.${id}`)) === "on");
  onTestFinished(() => lab.session().delete(`config/automation/config/${id}`));
}

const ip = (...lines) => execFileSync("ip", ["-batch", "-"], { input: lines.join("\n") });

/** Multicast needs an interface besides loopback. This one is a cable with both ends inside the lab. */
function withZeroconf(home) {
  ip(
    "link add near type veth peer name far",
    "address add 192.0.2.1/24 dev near",
    "link set near up",
    "link set far up",
    "route replace 224.0.0.0/4 dev near",
  );
  appendFileSync(join(home, "configuration.yaml"), "zeroconf:\n");
}

beforeAll(async () => {
  lab = await startLab(withZeroconf);
  branched = await lab.events("branched");
});

afterAll(async () => {
  await lab?.stop();
  ip("link delete near", "route replace 224.0.0.0/4 dev lo");
});

test("an automation branches on the script's receipt, and is its requester", async () => {
  await startHub();
  LOSSES.set("lamp_0", 1);
  expect(await branch({ target: { entity_id: "light.lamp_0" }, command: "turn_on" })).toMatchObject({
    way: "done",
    receipt: { attempts: 2, requested_by: "Branch", requester_id: "automation.branch" },
  });
  expect(await branch({ target: "switch.unplugged", command: "switch.turn_on" })).toMatchObject({
    way: "not done",
    receipt: { state: "failed", reason: "offline" },
  });
  expect(
    (
      await branch({
        target: { entity_id: ["light.bed_light", "light.kitchen_lights"] },
        command: "turn_on",
        params: { brightness: 50 },
      })
    ).receipt.message,
  ).toBe("2 of 2 are done.");
  expect(
    (await branch({ target: "light.bed_light", command: "turn_on", params: { brightness_pct: 999 } })).receipt
      .reason,
  ).toBe("bad_params");
});

test("a target that is no id is refused, and the hub goes on", async () => {
  await startHub();
  expect((await branch({ target: { entity_id: { toString: 1 } }, command: "turn_on" })).receipt.reason).toBe(
    "no_targets",
  );
  expect((await branch({ target: "light.bed_light", command: { toString: 1 } })).receipt.reason).toBe(
    "bad_request",
  );
});

test("P5: through the script a guarded command is held, even for an owner, until it is approved or granted", async () => {
  const { http } = await startHub();
  const unlock = { target: "lock.front_door", command: "unlock" };
  const { service_response: asOwner } = await lab.post(
    "/api/services/script/attest_hub_actuate?return_response",
    unlock,
  );
  expect(asOwner).toMatchObject({ state: "held", requested_by: "Owner" });
  await http(`POST /api/receipts/${asOwner.id}/cancel`);

  const waiting = branch({ ...unlock, wait_for_approval: true });
  const { id } = await eventually("the approval", async () => (await http.get("/api/approvals"))[0]);
  await http(`POST /api/approvals/${id}`, { decision: "approve", always: true });
  expect([(await waiting).way, (await branch(unlock)).way]).toEqual(["done", "done"]);
  await http.actuate("lock.front_door", "lock");
});

test("P12: with the hub down, the script sends routine commands itself and returns uncertain, and sends nothing guarded", async () => {
  const { area_id } = await lab.ask({ type: "config/area_registry/create", name: "Porch" });
  for (const entity_id of ["light.lamp_1", "light.lamp_2", "cover.gate"])
    await lab.ask({ type: "config/entity_registry/update", entity_id, area_id });
  const hub = await startHub();
  await hub.http("POST /api/policy/risks", { device: "light.lamp_2", risk: "guarded" });
  const listed = async () =>
    JSON.stringify((await lab.session().get("config/script/config/attest_hub_routine")).variables);
  await expect.poll(listed).not.toContain("light.lamp_2");
  await lab.call("script.reload");
  await hub.stop();

  expect((await branch({ target: { area_id }, command: "toggle" })).receipt).toMatchObject({
    state: "uncertain",
    reason: "hub_down",
    sent: ["light.lamp_1"],
  });
  await expect.poll(() => lab.truth.get("lamp_1").state).toBe("ON");
  for (const [target, command] of [
    ["lock.front_door", "unlock"],
    ["cover.gate", "stop_cover"],
    ["scene.welcome", "turn_on"],
  ]) {
    expect((await branch({ target, command })).receipt).toMatchObject({
      state: "refused",
      reason: "hub_down",
    });
  }
  const stray = { target: "cover.hall_window", command: "open_cover", params: { area_id } };
  expect((await branch(stray)).receipt.state).toBe("refused");
  expect([
    lab.truth.get("gate").commands,
    lab.truth.get("lamp_2").commands,
    await stateOf("lock.front_door"),
  ]).toEqual([0, 0, "locked"]);
});

test("the blueprint closes up at night, and reports what stayed open", async () => {
  await startHub();
  const told = await lab.events("stayed_open");
  const entities = [
    "cover.hall_window",
    "lock.kitchen_door",
    "lock.poorly_installed_door",
    "cover.garage_door",
  ];
  await addAutomation("night", "close_up_at_night", {
    entities,
    actions: [{ event: "stayed_open", event_data: { message: "{{ message }}", ids: "{{ stayed_open }}" } }],
  });
  await lab.call("automation.trigger", "automation.night");
  expect((await eventually("its report", () => told[0])).data).toEqual({
    message: "Poorly Installed Door reports a fault: it is jammed.",
    ids: ["lock.poorly_installed_door"],
  });
  expect([await stateOf("lock.kitchen_door"), await stateOf("cover.hall_window")]).toEqual([
    "locked",
    "closed",
  ]);
});

test("one action removes all that the hub installed, and another brings it back", async () => {
  const { http } = await startHub(lab.options);
  const installed = async () => ({
    entities: (await lab.ask({ type: "get_states" })).filter(({ entity_id }) =>
      entity_id.includes("attest_hub"),
    ).length,
    blueprints: (await blueprints()).length,
    resources: (await lab.ask({ type: "lovelace/resources" })).length,
  });
  await expect.poll(installed).toEqual({ entities: 7, blueprints: 4, resources: 1 });
  await lab.call("persistent_notification.create", undefined, {
    notification_id: "attest_hub_x",
    message: "X",
  });
  expect((await http("DELETE /api/installation")).body).toEqual({ left: [] });
  await expect.poll(installed).toEqual({ entities: 0, blueprints: 0, resources: 0 });
  expect(await notifications()).toEqual([]);
  await http("POST /api/installation");
  await expect.poll(installed).toEqual({ entities: 7, blueprints: 4, resources: 1 });
});

test("with discovery on, Home Assistant finds the conversation agent by itself", async () => {
  await startHub({ ...lab.options, wyoming: { ...WYOMING, host: "0.0.0.0" }, discovery: { enabled: true } });
  const flows = () => lab.ask({ type: "config_entries/flow/progress" });
  await expect.poll(flows).toMatchObject([{ handler: "wyoming", context: { source: "zeroconf" } }]);
  const [{ flow_id }] = await flows();
  expect(await lab.post(`/api/config/config_entries/flow/${flow_id}`, {})).toMatchObject({
    type: "create_entry",
    title: "Attest Hub",
  });
});

describe("the guide's examples", () => followTheGuide(() => lab));
