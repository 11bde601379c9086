/** What can be told without Home Assistant. The rest is in the lab. */
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { effectsOfScene } from "../../src/attestors/home-assistant/scenes.ts";
import { effectsOfScript } from "../../src/attestors/home-assistant/scripts.ts";
import { reachedBy } from "../../src/attestors/home-assistant/targets.ts";
import { readIntegrations } from "../../src/config/bundled.ts";
import { startBareHub } from "../support/hub.ts";

const registry = { lookUp: (id) => ({ area: { id: id.endsWith("hall") ? "hall" : "other" }, labels: [] }) };
const reach = (domain, target) =>
  reachedBy(domain, target, ["lock.hall", "lock.back", "light.hall"], registry, (id) =>
    id === "lock.both" ? ["lock.hall", "lock.back"] : [],
  );

test.each([
  [{ entity_id: "all", exclude: { area_id: ["hall"] } }, ["lock.back"]],
  [{ entity_id: "lock.both", exclude: { entity_id: ["lock.back"] } }, ["lock.hall"]],
  [{ area_id: "hall", exclude: { entity_id: ["lock.both"] } }, []],
])("what %j excludes is not watched, and so is never retried", (target, reached) => {
  expect(reach("lock", target)).toEqual(reached);
});

const unlock = { action: "lock.unlock", target: { entity_id: "lock.hall" } };
const UNLOCKS = [{ route: "lock.hall", command: "unlock" }];

test.each([
  [unlock, UNLOCKS],
  [{ service: "lock.unlock", data: { entity_id: "lock.hall" } }, UNLOCKS],
  [{ action: "lock.unlock", target: { area_id: "hall" } }, UNLOCKS],
  [{ action: "lock.unlock", entity_id: "all" }, [...UNLOCKS, { route: "lock.back", command: "unlock" }]],
  [
    {
      choose: [{ conditions: [], sequence: [{ repeat: { count: 2, sequence: [{ parallel: [unlock] }] } }] }],
    },
    UNLOCKS,
  ],
  [
    { action: "media_player.join", entity_id: "media_player.a", data: { group_members: ["media_player.b"] } },
    ["a", "b"].map((name) => ({ route: `media_player.${name}`, command: "join" })),
  ],
  [{ action: "script.other" }, [{ route: "script.other", command: "turn_on" }]],
  [{ scene: "scene.night" }, [{ route: "scene.night", command: "turn_on" }]],
  [{ ...unlock, enabled: false }, []],
  [{ delay: 5 }, []],
  [{ action: "persistent_notification.create" }, []],
  [{ action: "notify.someone" }, ["external"]],
  [{ action: "notify.mobile_app_pixel", data: { message: "{{ meal }} is ready" } }, []],
  [{ action: "notify.mobile_app_pixel", data: { message: "{{ anything }}" } }, ["external"]],
  [{ action: "notify.mobile_app_pixel", data: { message: "command_activity" } }, ["external"]],
  [{ action: "notify.mobile_app_pixel", data: "{{ anything }}" }, ["external"]],
  [{ action: "notify.notify", data: { message: "Dinner" } }, ["external"]],
  [{ action: "{{ anything }}" }, ["unknown"]],
  [{ action: "light.turn_on", target: { entity_id: "{{ which }}" } }, ["unknown"]],
  [{ action: "light.turn_on", target: { entity_id: "light.hall" }, data: "{{ more }}" }, ["unknown"]],
  [{ action: "shell_command.open" }, ["unknown"]],
  [{ event: "open_sesame" }, ["unknown"]],
  [{ device_id: "abc", domain: "lock", type: "unlock" }, ["unknown"]],
])("a script with the step %j has the effects %j", (step, effects) => {
  expect(effectsOfScript({ sequence: [step] }, readIntegrations().actions, reach)).toEqual(effects);
});

test.each([
  ["light.a", true, { command: "turn_on", params: {} }],
  ["light.a", { state: "off", brightness: null }, { command: "turn_off" }],
  [
    "light.a",
    { state: "on", color_mode: "color_temp", color_temp_kelvin: 2700, hs_color: [1, 2] },
    { command: "turn_on", params: { color_temp_kelvin: 2700 } },
  ],
  [
    "cover.a",
    { state: "open", current_position: 30 },
    { command: "set_cover_position", params: { position: 30 } },
  ],
  ["lock.a", "unlocked", { command: "unlock" }],
  ["alarm_control_panel.a", "disarmed", {}],
  ["lock.a", undefined, {}],
])("a scene that stores %s as %j does %j", (route, stored, effect) => {
  expect(effectsOfScene([route], { [route]: stored })).toEqual([{ route, ...effect }]);
});

test.each([
  ["hangs up", (socket) => socket.close(), "the connection closed"],
  ["says nothing", () => {}, "no answer within 5 s"],
  ["is something else", (socket) => socket.send("<html>"), "what answers there is not Home Assistant"],
])("P12: the hub starts beside a Home Assistant that %s, and says so", async (_, greet, detail) => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }).on("connection", greet);
  onTestFinished(() => server.close());
  await once(server, "listening");
  const { http } = await startBareHub({
    home_assistant: { url: `http://127.0.0.1:${server.address().port}`, token: "t" },
  });

  expect((await http.get("/api/status")).connections[0]).toEqual({
    name: "Home Assistant",
    connected: false,
    detail,
  });
  expect((await http.actuate("light.kitchen", "turn_on")).message).toContain("Home Assistant is away");
});
