/** The lab, with the study's devices and script in Home Assistant, and a hub beside it in a process of its own. */
import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startLab } from "../../test/lab/lab.ts";
import { httpClient } from "../../test/support/clients.ts";
import { CLI, eventually, serve } from "../../test/support/processes.ts";
import { createAnswers, createArms } from "./arms.ts";
import { automationOf, nameOf, WITHIN_S } from "./automations.ts";
import { WITNESS } from "./devices.ts";

const DOWN_MS = 3000;
/** Fixed, so that it is found again after a restart. */
const HUB_PORT = 8099;
const GUARDED = { cover: ["open_cover", "close_cover"], button: ["press"] };

const furnish = (devices) => (home) => {
  const file = join(home, "mqtt.yaml");
  const entities = [...JSON.parse(readFileSync(file, "utf8")), ...devices.flatMap((one) => one.entities)];
  writeFileSync(file, JSON.stringify(entities));
  appendFileSync(join(home, "scripts.yaml"), readFileSync(join(import.meta.dirname, "script.yaml")));
  for (const device of devices.filter(({ arm }) => arm === "hub"))
    appendFileSync(join(home, "automations.yaml"), `- ${JSON.stringify(automationOf(device))}\n`);
};

/** What an owner would set up: a witness for each plug that has one, and a grant for what is guarded. */
async function setUp(http, devices) {
  async function change(route, body) {
    // A busy machine may close an idle connection just as it is used again.
    const answer = await eventually(route, () => http(route, body));
    if (answer.status >= 300) throw new Error(`${route} failed: ${JSON.stringify(answer.body)}`);
  }
  for (const { entity, witness: sensor } of devices) {
    const tie = { sensor, state: "on", when: { above: WITNESS.above }, lag_s: WITNESS.lagS };
    if (sensor) await change(`PUT /api/devices/${entity}/witness`, tie);
    const requester = `automation.${nameOf(entity)}`;
    for (const command of GUARDED[entity.split(".")[0]] ?? [])
      await change("POST /api/policy/grants", { requester, device: entity, command });
  }
}

/** Notes, by Home Assistant's own clock, when it shows each wall press and when it takes each call. */
async function watchPresses(session, devices) {
  const byEntity = new Map(devices.map((device) => [device.entity, device]));
  const on = (event_type, listener) =>
    session.subscribe({ type: "subscribe_events", event_type }, ({ data, time_fired }) =>
      listener(data, Date.parse(time_fired)),
    );
  await Promise.all([
    on("call_service", ({ service_data }, at) =>
      byEntity.get(String(service_data.entity_id))?.trial.calls.push(at),
    ),
    on("state_changed", ({ entity_id, new_state }, at) => {
      const press = byEntity.get(entity_id)?.trial?.press;
      if (press && press.state === (new_state.attributes.brightness ?? 0)) press.seenAt ??= at;
    }),
  ]);
}

export async function openStage(house) {
  const devices = house.devices();
  const lab = await startLab(furnish(devices));
  await house.start();
  const options = { ...lab.options, http: { port: HUB_PORT }, limits: { commands_per_minute: 1e6 } };
  let hub = await serve(lab.folder, options);
  const http = httpClient(hub.httpUrl);
  const answers = createAnswers();

  /** The hub's view is Home Assistant's, so this waits for both, and for the broker. */
  const everyDeviceIsThere = () =>
    eventually("the study's devices", async () => {
      await sleep(500);
      const shown = new Map((await http.get("/api/devices")).map(({ id, reading }) => [id, reading]));
      const isThere = ({ value, basis }) => basis !== "stale" && value.state !== "unavailable";
      return devices.every(({ entity, offline }) => offline || isThere(shown.get(entity)));
    });

  const scriptIsThere = () =>
    eventually("the hub's script", async () => {
      const [pulse] = await Promise.all(
        ["binary_sensor.attest_hub_running", "script.attest_hub_actuate"].map(lab.stateOf),
      );
      return pulse.state === "on";
    });

  await answers.listen(lab.session());
  await everyDeviceIsThere();
  await setUp(
    http,
    devices.filter(({ arm }) => arm === "hub"),
  );
  await scriptIsThere();
  // Home Assistant compiles a script's templates on its first run, which is no part of any command.
  const arms = createArms(lab, answers, hub.httpUrl);
  const warmUp = { kind: "light", command: "turn_on", entity: "light.steady", shown: "on" };
  await arms.script.ask({ ...warmUp });
  await lab.call("script.attest_hub_actuate", undefined, {
    target: warmUp.entity,
    command: "turn_off",
    within: WITHIN_S,
  });

  const parts = {
    home_assistant: {
      stop: lab.stopHomeAssistant,
      start: () => lab.startHomeAssistant().then(() => answers.listen(lab.session())),
    },
    broker: { stop: lab.stopBroker, start: lab.startBroker },
    hub: {
      stop: () => hub.stop("SIGKILL"),
      async start() {
        hub = await serve(lab.folder, options);
      },
    },
  };

  return {
    arms,
    folder: lab.folder,
    goalsAreOver: () => eventually("the last goal", async () => (await http.get("/api/goals")).length === 0),
    watchPresses: () => watchPresses(lab.session(), devices),
    async restart(name) {
      await parts[name].stop();
      await sleep(DOWN_MS);
      await parts[name].start();
      await everyDeviceIsThere();
      await scriptIsThere();
    },
    /** The hub's ledger has had every fault, with real timers, which makes it a hard case for a replay. */
    replay() {
      const args = [CLI, "ledger", "replay", "--json", "--data", join(lab.folder, "data")];
      const { stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
      const { receipts, same, skipped, diverged, divergences } = JSON.parse(stdout).commands;
      return { receipts, same, skipped, diverged, first: divergences[0]?.sentence };
    },
    async close() {
      await Promise.all([hub.stop(), house.stop()]);
      await lab.stop();
    },
  };
}
