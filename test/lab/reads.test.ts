/** What the table of integrations leaves out for Z-Wave and KNX: levels, positions, setpoints, and a node that sleeps. */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { httpClient } from "../support/clients.ts";
import { eventually, serve } from "../support/processes.ts";
import knx from "./integrations/knx.ts";
import zwave from "./integrations/zwave-js.ts";
import { startLab } from "./lab.ts";

const dimmer = (name, n) => ({
  name,
  address: `1/0/${n}`,
  state_address: `1/1/${n}`,
  brightness_address: `1/2/${n}`,
});
const BUS = {
  switch: [{ name: "knx_mute", address: "3/0/1" }],
  light: [{ ...dimmer("knx_dimmer", 1), brightness_state_address: "1/3/1" }, dimmer("knx_half_mute", 2)],
  cover: [
    {
      name: "knx_blind",
      position_address: "2/0/1",
      position_state_address: "2/1/1",
      travelling_time_down: 2,
      travelling_time_up: 2,
    },
  ],
};
const NODES = [{ domain: "light" }, { domain: "climate" }, { domain: "switch", sleeps: true }];
const [DIMMER, THERMOSTAT, SLEEPER] = NODES.map(({ domain }, n) => `${domain}.zwave_node_${n + 2}`);

let lab;
let hub;
let http;
let networks = [];
let devices;

beforeAll(async () => {
  lab = await startLab((home) => knx.furnish(home, BUS));
  networks = await Promise.all([knx.start(lab, BUS), zwave.start(lab, NODES)]);
  devices = Object.assign({}, ...networks.map(({ entities }) => entities));
  hub = await serve(lab.folder, lab.options);
  http = httpClient(hub.httpUrl);
  await eventually("watching", async () => (await http.get("/api/status")).watching);
});

afterAll(async () => {
  await hub?.stop();
  for (const network of networks) await network.stop();
  await lab?.stop();
});

const outcomeOf = ({ state, reason }) => [state, reason].filter(Boolean).join(" ");
const send = async (...command) => outcomeOf(await http.actuate(...command));

async function watch(id, command, params) {
  const receipts = async () =>
    (await http.get("/api/receipts?limit=1000")).filter(({ device }) => device === id);
  const { length } = await receipts();
  await lab.call(`${id.split(".")[0]}.${command}`, id, params);
  const [newest] = await eventually("its receipt", async () => {
    const all = await receipts();
    return all.length > length && all[0].final && all;
  });
  return outcomeOf(newest);
}

describe.concurrent("behind an echo", () => {
  test.each([
    [DIMMER, [20, 78]],
    ["light.knx_dimmer", [51, 200]],
  ])("a dim of %s is verified, repeated or failed by its true level", async (id, levels) => {
    const lamp = devices[id];
    expect([await send(id, "turn_on", { brightness: 51 }), lamp.level]).toEqual(["verified", levels[0]]);
    lamp.loses = 1;
    expect([await send(id, "turn_on", { brightness: 200 }), lamp.level]).toEqual(["verified", levels[1]]);
    lamp.loses = 1;
    expect(await watch(id, "turn_on", { brightness: 100 })).toBe("failed wrong_state");
    expect([await watch(id, "turn_off"), lamp.state]).toEqual(["verified", "off"]);
  });

  test("a Z-Wave thermostat is asked for its mode and its setpoint", async () => {
    expect(await send(THERMOSTAT, "set_hvac_mode", { hvac_mode: "heat" })).toBe("verified");
    expect(await send(THERMOSTAT, "set_temperature", { temperature: 21 })).toBe("verified");
    devices[THERMOSTAT].loses = 1;
    expect(await watch(THERMOSTAT, "set_temperature", { temperature: 24 })).toBe("failed wrong_state");
  });

  test("a Z-Wave node that sleeps is not asked, so its silence is no fault", async () => {
    expect(await send(SLEEPER, "turn_off")).toBe("uncertain already");
    expect((await http.get(`/api/devices/${SLEEPER}`)).grade).toBeNull();
  });

  test("a KNX blind is judged by its own position, and not by its time of travel", async () => {
    const id = "cover.knx_blind";
    expect([await send(id, "set_cover_position", { position: 40 }), devices[id].level]).toEqual([
      "verified",
      153,
    ]);
    devices[id].loses = 1;
    expect(await watch(id, "set_cover_position", { position: 80 })).toMatch(/^failed/);
  });

  test("what has no status address on KNX stays in a doubt that alerts nobody", async () => {
    expect(await send("switch.knx_mute", "turn_on")).toBe("uncertain echo");
    expect(await send("light.knx_half_mute", "turn_on", { brightness: 90 })).toBe("uncertain echo");
    expect(await send("light.knx_half_mute", "turn_off")).toBe("verified");
  });
});
