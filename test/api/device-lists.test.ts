/** A setting's list of devices takes no id that names none. */
import { expect, test } from "vitest";
import { declare, PRACTICE_HOUSE } from "../../src/demo/house.ts";
import { startBareHub } from "../support/hub.ts";

test.each([
  ["auto-retry", "/api/watching", (devices) => ({ mending: { devices } })],
  ["its exceptions", "/api/watching", (devices) => ({ mending: { except: { devices } } })],
  ["what a voice reaches", "/api/voice", (opened) => ({ opened })],
])("%s: a new id must be a device's, and one whose device has gone may stay", async (_, path, listing) => {
  const all = PRACTICE_HOUSE.map(declare);
  const first = await startBareHub({ mqtt_devices: all });
  expect((await first.http(`PUT ${path}`, listing(["mqtt:lamp"]))).status).toBeLessThan(300);
  await first.stop();

  const { http } = await startBareHub({ mqtt_devices: all.filter(({ id }) => id !== "lamp") }, first.data);
  expect((await http("GET /api/devices/mqtt:lamp")).status).toBe(404);
  const kept = listing(["mqtt:lamp", "mqtt:porch"]);
  expect((await http(`PUT ${path}`, kept)).status).toBeLessThan(300);
  expect((await http(`PUT ${path}`, listing(["mqtt:porch", "Desk lamp"]))).status).toBe(404);
  expect(await http.get(path)).toMatchObject(kept);
});
