/** The lab, with the study's devices and script in Home Assistant, and a hub beside it in a process of its own. */
import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startLab } from "../../test/lab/lab.ts";
import { httpClient } from "../../test/support/clients.ts";
import { CLI, eventually, serve } from "../../test/support/processes.ts";
import { createArms } from "./arms.ts";
import { WITNESS } from "./devices.ts";

const DOWN_MS = 3000;
/** Fixed, so that it is found again after a restart. */
const HUB_PORT = 8099;

const furnish = (devices) => (home) => {
  const file = join(home, "mqtt.yaml");
  const entities = [...JSON.parse(readFileSync(file, "utf8")), ...devices.flatMap((one) => one.entities)];
  writeFileSync(file, JSON.stringify(entities));
  appendFileSync(join(home, "scripts.yaml"), readFileSync(join(import.meta.dirname, "script.yaml")));
};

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
  const arms = createArms(lab, hub.httpUrl);

  /** The hub's view is Home Assistant's, so this waits for both, and for the broker. */
  const everyDeviceIsThere = () =>
    eventually("the study's devices", async () => {
      await sleep(500);
      const shown = new Map((await http.get("/api/devices")).map(({ id, reading }) => [id, reading]));
      const isThere = ({ value, basis }) => basis !== "stale" && value.state !== "unavailable";
      return devices.every(({ entity, offline }) => offline || isThere(shown.get(entity)));
    });

  await arms.script.listen(lab.session());
  await everyDeviceIsThere();
  for (const { entity, witness: sensor } of devices.filter(({ arm, witness }) => witness && arm === "hub")) {
    const tie = { sensor, state: "on", when: { above: WITNESS.above }, lag_s: WITNESS.lagS };
    const { status, body } = await http(`PUT /api/devices/${entity}/witness`, tie);
    if (status >= 300) throw new Error(`${sensor} was not tied: ${JSON.stringify(body)}`);
  }

  const parts = {
    home_assistant: {
      stop: lab.stopHomeAssistant,
      start: () => lab.startHomeAssistant().then(() => arms.script.listen(lab.session())),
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
    watchPresses: () => watchPresses(lab.session(), devices),
    async restart(name) {
      await parts[name].stop();
      await sleep(DOWN_MS);
      await parts[name].start();
      await everyDeviceIsThere();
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
