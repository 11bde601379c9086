/** The whole hub in this process, with its embedded broker and a house on it. */
import { rmSync } from "node:fs";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { startHub } from "../../src/app/hub.ts";
import { optionsSchema } from "../../src/config/options.ts";
import { declare, PRACTICE_HOUSE, startHouse } from "../../src/demo/house.ts";
import { httpClient, mqttListener } from "./clients.ts";
import { OWNER_TOKEN, scratchFolder } from "./processes.ts";

export function temporaryFolder() {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function startBareHub(options = {}, data = temporaryFolder(), more = {}) {
  const parsed = optionsSchema.parse({ http: { port: 0 }, broker: { port: 0 }, ...options });
  const hub = await startHub({
    options: parsed,
    data,
    log: pino({ level: "silent" }),
    ownerToken: OWNER_TOKEN,
    ...more,
  });
  onTestFinished(hub.stop);
  const http = httpClient(hub.httpUrl);
  return {
    ...hub,
    data,
    http,
    as: async (role) =>
      httpClient(hub.httpUrl, (await http("POST /api/tokens", { name: `some ${role}`, role })).body.token),
    async listen(filter) {
      const listener = await mqttListener(hub.mqttUrl, filter);
      onTestFinished(listener.close);
      return listener;
    },
  };
}

export async function startPracticeHub(options = {}) {
  const hub = await startBareHub({ mqtt_devices: PRACTICE_HOUSE.map(declare), ...options });
  const house = await startHouse(hub.mqttUrl, PRACTICE_HOUSE);
  onTestFinished(house.stop);
  await hub.http("POST /api/devices/mqtt:garage/attest");
  return { ...hub, truth: house.bodies };
}
