/** Devices with steps, units and gamuts of their own, behind the real Home Assistant in a house in °F. */
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { httpClient } from "../support/clients.ts";
import { eventually, serve } from "../support/processes.ts";
import { startLab } from "./lab.ts";

let lab;
let hub;
let http;
let heard;

const WAYS = ["sent", "watched"];
const scenes = (way) => `
- id: ${way}_day
  name: ${way} day
  entities:
    light.${way}_daylight: { state: "on", color_mode: color_temp, color_temp_kelvin: 9009 }
    light.${way}_plain: { state: "on", brightness: 99 }
- id: ${way}_dusk
  name: ${way} dusk
  entities:
    light.${way}_deaf_dimmer: { state: "on", brightness: 40 }
`;

function furnish(home) {
  const file = join(home, "configuration.yaml");
  cpSync(join(import.meta.dirname, "particular"), join(home, "custom_components/particular"), {
    recursive: true,
  });
  writeFileSync(
    file,
    `${readFileSync(file, "utf8").replace("metric", "us_customary")}particular:\ncounter:\n  cups:\ntimer:\n  tea:\n`,
  );
  appendFileSync(join(home, "scenes.yaml"), WAYS.map(scenes).join(""));
}

beforeAll(async () => {
  lab = await startLab(furnish);
  heard = await lab.events("particular_heard");
  hub = await serve(lab.folder, { ...lab.options, http: { port: 8099 } });
  http = httpClient(hub.httpUrl);
  await eventually("watching", async () => (await http.get("/api/status")).watching);
});

afterAll(async () => {
  await hub?.stop();
  await lab?.stop();
});

const sendsTo = (id) => heard.filter(({ data }) => data.entity_id === id).length;

/** Calls an action around the hub, and gives the receipts that these devices get for it. */
async function watch(id, command, params, devices = [id].flat()) {
  const all = async () =>
    (await Promise.all(devices.map((one) => http.get(`/api/receipts?device=${one}`)))).flat();
  const known = new Set((await all()).map((receipt) => receipt.id));
  await lab.call(`${String(id).split(".")[0]}.${command}`, id, params);
  const fresh = async () => {
    const receipts = (await all()).filter((receipt) => !known.has(receipt.id) && receipt.final);
    return receipts.length === devices.length && receipts;
  };
  return eventually(`a receipt for ${id}`, fresh, 90_000);
}

const run = async (way, ...call) => (way === "sent" ? http.actuate(...call) : (await watch(...call))[0]);

/** Every notation on every colour mode. Each colour is far from the one before it. */
const COLORS = [
  { color_name: "dark orange" },
  { hs_color: [240, 100] },
  { color_temp_kelvin: 2700 },
  { rgb_color: [0, 255, 255] },
  { xy_color: [0.6, 0.3] },
  { color_temp_kelvin: 8000 },
  { rgbw_color: [255, 0, 255, 60] },
  { rgbww_color: [0, 255, 0, 40, 90] },
].map((params) => ["turn_on", params, "verified"]);

describe.concurrent.for(WAYS)("%s", (way) => {
  const [amiss, beyond] = way === "sent" ? ["failed", "refused"] : ["uncertain", "uncertain"];

  // biome-ignore format: One device a line.
  test.for([
    ["case 29 and 30", "cover.blind", [["close_cover", {}, "verified"]], 1],
    ["steps and slats", "cover.stepped", [["set_cover_position", { position: 34 }, "verified"], ["toggle_cover_tilt", {}, "verified"]]],
    ["case 32", "climate.celsius", [["set_temperature", { temperature: 71 }, "verified"], ["set_temperature", { temperature: 67 }, "verified"]]],
    ["a lost temperature", "climate.deaf", [["set_temperature", { temperature: 66 }, "failed"]]],
    ["case 33", "media_player.receiver", [["volume_up", {}, "verified"]], 1],
    ["case 33", "media_player.levelless", [["volume_up", {}, "uncertain"]], 1],
    ["a lost step", "media_player.deaf", [["volume_up", {}, "failed"]], 1],
    ["case 34", "lock.latch", [["open", {}, "verified"], ["open", {}, "verified"]], 2],
    ["a latch that does not move", "lock.deaf", [["open", {}, "uncertain"]], 1],
    ["case 35", "light.gamut", [["turn_on", { rgb_color: [0, 255, 0] }, "verified"]]],
    ["case 37", "light.wayward", [["turn_on", { brightness: 72 }, amiss]]],
    ["orange that is lost", "light.deaf_color", [["turn_on", { hs_color: [30, 100] }, "failed"]]],
    ["colours on a white lamp", "light.tunable", [["turn_on", { rgb_color: [255, 200, 150] }, "verified"], ["turn_on", { color_name: "orange" }, beyond]]],
    ...["hs", "xy", "rgb", "rgbw", "rgbww"].map((mode) => ["every notation", `light.${mode}`, COLORS]),
  ])("%s: %s", async ([, name, steps, sends], { expect }) => {
    const id = name.replace(".", `.${way}_`);
    for (const [command, params, state] of steps) {
      const receipt = await run(way, id, command, params);
      expect(receipt.state, `${JSON.stringify(params)}: ${receipt.message}`).toBe(state);
    }
    if (sends) await expect.poll(() => sendsTo(id)).toBe(sends);
  });

  test.for([
    ["case 36: a kelvin past the lamp's limit", "day", ["daylight", "plain"], "verified"],
    ["a lost dim", "dusk", ["deaf_dimmer"], "failed"],
  ])("%s in a scene", async ([, scene, lamps, state], { expect }) => {
    const call = [`scene.${way}_${scene}`, "turn_on", {}];
    const ids = lamps.map((name) => `light.${way}_${name}`);
    const receipts = way === "sent" ? (await http.actuate(...call)).members : await watch(...call, ids);
    expect(receipts.map((receipt) => receipt.state)).toEqual(ids.map(() => state));
  });
});

const shutters = (way) => Array.from({ length: 15 }, (_, n) => `cover.${way}_shutter_${n}`);

test.concurrent("case 39, watched: the 5 shutters that the box drops have failed, and no other", async ({
  expect,
}) => {
  const devices = shutters("watched");
  const receipts = await watch(devices, "close_cover", {});
  const shown = await Promise.all(devices.map(async (id) => (await lab.stateOf(id)).state));
  expect(shown.filter((state) => state === "closed")).toHaveLength(10);
  expect(receipts.map(({ state }) => state)).toEqual(
    shown.map((one) => (one === "closed" ? "verified" : "failed")),
  );
});

test.concurrent("case 39: 15 shutters of 35 s behind a box that takes 10 all close", async ({ expect }) => {
  const devices = shutters("sent");
  const { body } = await http("POST /api/actuate", { target: { devices }, command: "close_cover" });
  const ended = async () => {
    const receipt = await http.get(`/api/receipts/${body.id}`);
    return receipt.final && receipt;
  };
  expect((await eventually("the shutters", ended, 110_000)).message).toBe("15 of 15 are done.");
});

// biome-ignore format: One device a line.
const OTHER_KINDS = {
  "text.text": [["set_value", { value: "Hello" }]],
  "date.date": [["set_value", { date: "2027-02-03" }]],
  "time.time": [["set_value", { time: "07:30:00" }]],
  "datetime.date_and_time": [["set_value", { datetime: "2027-02-03 07:30:00" }], ["set_value", { datetime: "2027-02-03T07:30:00+02:00" }]],
  "update.demo_add_on": [["skip"], ["clear_skipped"], ["install"]],
  "camera.demo_camera": [["enable_motion_detection"], ["disable_motion_detection"]],
  "remote.remote_one": [["turn_on"], ["toggle"]],
  "media_player.walkman": [["join", { group_members: ["media_player.kitchen"] }], ["unjoin"], ["volume_down"]],
  "counter.cups": [["increment"], ["set_value", { value: 7 }], ["reset"]],
  "timer.tea": [["start", { duration: "0:05:00" }], ["pause"], ["cancel"]],
  "automation.ten_lamps": [["turn_off"], ["turn_on"]],
};

test.concurrent.for(Object.entries(OTHER_KINDS))(
  "the profile of %s holds",
  async ([id, steps], { expect }) => {
    for (const [command, params] of steps) {
      const receipt = await http.actuate(id, command, params);
      expect(receipt.state, `${command}: ${receipt.message}`).toBe("verified");
    }
  },
);

test("Home Assistant found no fault with these devices", () => {
  expect(lab.log()).not.toMatch(/ERROR.*particular/);
});
