/** A plain command waits for what Home Assistant's entities hang on. */
import { afterAll, beforeAll, expect, test } from "vitest";
import { httpClient } from "../support/clients.ts";
import { serve } from "../support/processes.ts";
import { startLab } from "./lab.ts";

let lab;
let hub;
let http;

beforeAll(async () => {
  lab = await startLab();
  hub = await serve(lab.folder, lab.options);
  http = httpClient(hub.httpUrl);
});

afterAll(async () => {
  await hub?.stop();
  await lab?.stop();
});

const shown = async (id) => (await http.get(`/api/devices/${id}`)).reading.value;
const ask = async (id, command, expires_in) =>
  (await http(`POST /api/devices/${id}/actuate?wait=true`, { command, expires_in })).body;

test("P12: a command waits while Home Assistant has lost its broker, but not for a device that was dead before", async () => {
  await http.actuate("light.steady", "turn_off");
  const before = lab.truth.get("steady").commands;
  await lab.stopBroker();
  await expect.poll(() => shown("light.steady")).toMatchObject({ state: "unavailable", outage: "MQTT" });

  expect(await ask("switch.unplugged", "turn_on", 60)).toMatchObject({ state: "failed", reason: "offline" });
  expect(await ask("light.steady", "turn_off", 0.5)).toMatchObject({ state: "expired", reason: "away" });
  const waiting = ask("light.steady", "turn_on", 60);
  await lab.startBroker();
  const { state, attempts } = await waiting;
  expect(state).toBe("verified");
  expect(lab.truth.get("steady").state).toBe("ON");
  expect(lab.truth.get("steady").commands - before).toBeLessThanOrEqual(attempts);
});

test("P12: a command waits for an integration that is loaded anew", async () => {
  const [{ entry_id }] = await lab.ask({ type: "config_entries/get", domain: "mqtt" });
  await http.actuate("light.steady", "turn_off");
  const receipts = [];
  await lab.session().subscribe({ type: "subscribe_events", event_type: "state_changed" }, ({ data }) => {
    if (data.entity_id === "light.steady" && data.new_state?.attributes.restored)
      receipts.push(
        lab
          .session()
          .ping()
          .then(() => ask("light.steady", "turn_on", 60)),
      );
  });
  await lab.post(`/api/config/config_entries/entry/${entry_id}/reload`, {});
  expect(await Promise.all(receipts)).toMatchObject([{ state: "verified" }]);
});
