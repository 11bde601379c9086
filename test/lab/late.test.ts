/** P4 on real links: two network namespaces, with a cable between them that can lose every frame. */
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { createCalls } from "../../src/attestors/home-assistant/calls.ts";
import { openDeadlines } from "../../src/attestors/home-assistant/deadline.ts";
import { askerOf, expiring } from "../../src/links/lan.ts";
import { createMqttLink } from "../../src/links/mqtt.ts";
import { overTcp } from "../../src/sandbox/wire.ts";
import { httpClient } from "../support/clients.ts";
import { startBareHub, temporaryFolder } from "../support/hub.ts";
import { CLI, eventually, OWNER_TOKEN, writeOptions } from "../support/processes.ts";
import { startProxy } from "../support/proxy.ts";
import { HA_URL, startLab } from "./lab.ts";
import { DEVICE_ADDRESS, HUB_ADDRESS, startNetwork } from "./network.ts";

/** Home Assistant has an address of its own, so that the hub can be asked while that one is cut off. */
const HA_ADDRESS = "10.77.0.3";
const DOOR = "lock.front_door";

let lab;
let network;
let calls;

beforeAll(async () => {
  lab = await startLab();
  network = await startNetwork();
  network.near(`address add ${HA_ADDRESS}/16 dev near`);
  calls = await lab.events("call_service");
});

afterAll(async () => {
  await network?.stop();
  await lab?.stop();
});

/** Waits until no socket has anything left that could still arrive. */
const drained = () => eventually("the send queues", () => !network.isSending());

function runFar(...command) {
  const running = network.run(...command);
  onTestFinished(() => running.stop("SIGKILL"));
  return running;
}

describe("a call to Home Assistant", () => {
  async function doorCalls() {
    await lab.session().ping();
    return calls.flatMap(({ data }) => (data.domain === "lock" ? data.service : []));
  }

  async function hubAcrossCable(token) {
    const folder = temporaryFolder();
    const home_assistant = { url: `http://${HA_ADDRESS}:8123`, token };
    const options = writeOptions(folder, { home_assistant, http: { host: DEVICE_ADDRESS, port: 0 } });
    const serve = [process.execPath, CLI, "serve", "--options", options, "--data", join(folder, "data")];
    const hub = runFar("env", `ATTEST_HUB_OWNER_TOKEN=${OWNER_TOKEN}`, ...serve);
    calls.length = 0;
    return httpClient((await hub.says(/Taking commands at ([^ "]+)/))[1]);
  }

  async function hubBehindProxy(token = lab.token) {
    const proxy = await startProxy(HA_URL);
    const { http } = await startBareHub({ home_assistant: { url: proxy.url, token } });
    calls.length = 0;
    return { proxy, http };
  }

  const unlock = async (http, expires_in) =>
    (await http(`POST /api/devices/${DOOR}/actuate`, { command: "unlock", expires_in })).body;
  const isConnected = async (http) =>
    (await http.get("/api/status")).connections.find(({ name }) => name === "Home Assistant").connected;

  test("P4: an unlock that went into a dead link does not run after the lock that followed it", async () => {
    const http = await hubAcrossCable(lab.token);
    const heal = network.dropFramesTo(HA_ADDRESS);
    await unlock(http, 5);
    await eventually("the link to be missed", async () => !(await isConnected(http)));
    heal();
    expect(await http.actuate(DOOR, "lock")).toMatchObject({ state: "verified" });
    await drained();
    expect(await doorCalls()).toEqual(["lock"]);
  });

  test("P4: an unlock does not run late after a stall that is too short to be noticed", async () => {
    const http = await hubAcrossCable(lab.token);
    const heal = network.dropFramesTo(HA_ADDRESS);
    const { id } = await unlock(http, 0.5);
    await sleep(1000);
    heal();
    expect(await http.final(id)).toMatchObject({ state: "expired", reason: "not_sent", attempts: 0 });
    expect(await doorCalls()).toEqual([]);
  });

  test.for(["an administrator", "anyone else"])(
    "P4: an unlock does not run late out of a proxy, with the token of %s",
    async (who) => {
      const token = who === "an administrator" ? lab.token : (await lab.addUser("Robin")).token;
      const { proxy, http } = await hubBehindProxy(token);
      proxy.hold();
      const { id } = await unlock(http, 0.5);
      await sleep(1000);
      proxy.release();
      expect(await http.final(id)).toMatchObject({ state: "expired", attempts: 0 });
      expect(await http.actuate(DOOR, "lock")).toMatchObject({ state: "verified" });
      expect(await doorCalls()).toEqual(["lock"]);
    },
  );

  test("P3: an unlock that a proxy keeps from an old connection does not overtake a newer lock", async () => {
    const { proxy, http } = await hubBehindProxy();
    proxy.hold((chunk) => chunk.length > 100);
    await unlock(http, 600);
    await eventually("the call", proxy.isHolding);
    proxy.hangUp();
    expect(await http.actuate(DOOR, "lock")).toMatchObject({ state: "verified" });
    proxy.release();
    await http.actuate("light.bed_light", "turn_on");
    expect(await doorCalls()).toEqual(["lock"]);
  });

  test.for([3600_000, -3600_000])("a jump of %i ms between the clocks costs one try", async (ms) => {
    const callWithin = await openDeadlines(lab.session());
    const now = performance.now.bind(performance);
    const jumped = vi.spyOn(performance, "now").mockImplementation(() => now() + ms);
    onTestFinished(() => jumped.mockRestore());
    const press = () => callWithin("input_button.press", "input_button.bell", {}, 8000);
    expect([await press(), await press()]).toEqual([false, true]);
  });

  test("a switch that works, and then calls a missing action, has not turned the call down", async () => {
    const note = (value) => ({
      action: "input_text.set_value",
      data: { entity_id: "input_text.note", value },
    });
    const flows = "/api/config/config_entries/flow";
    const { flow_id } = await lab.post(flows, { handler: "template" });
    await lab.post(`${flows}/${flow_id}`, { next_step_id: "switch" });
    await lab.post(`${flows}/${flow_id}`, {
      name: "Pump",
      value_template: "{{ is_state('input_text.note', 'pumping') }}",
      turn_on: [note("pumping"), { action: "notify.old_phone" }],
      turn_off: [note("still")],
    });
    const { send } = createCalls(lab.session(), undefined, await openDeadlines(lab.session()));
    await eventually("the switch", () => lab.stateOf("switch.pump"));
    expect(await send("switch.turn_on", "switch.pump", {}, 8000)).toMatchObject({ result: "unknown" });
    expect((await lab.stateOf("input_text.note")).state).toBe("pumping");
    expect(await send("switch.explode", "switch.pump", {}, 8000)).toMatchObject({ result: "rejected" });
  });

  test.for(["{{ 6 * 7 }}", "0123", "42", "None", `{% raw %}'\\" é 🔒`])(
    "the text %s stays text",
    async (value) => {
      const { http } = await hubBehindProxy();
      expect((await http.actuate("input_text.note", "set_value", { value })).state).toBe("verified");
      expect((await lab.stateOf("input_text.note")).state).toBe(value);
    },
  );
});

describe("a command over MQTT", () => {
  test("P4: it does not reach a broker late, out of the hub's send queue", async () => {
    const file = join(temporaryFolder(), "mosquitto.conf");
    writeFileSync(file, "listener 1884\nallow_anonymous true\nuser root\n");
    const broker = runFar("mosquitto", "-v", "-c", file);
    await broker.says(/running/);
    const link = createMqttLink(`mqtt://${DEVICE_ADDRESS}:1884`, {});
    onTestFinished(link.close);
    await link.start();

    let heal;
    function justAsItGoesOut() {
      heal = network.dropFramesTo(DEVICE_ADDRESS);
      return ["door/set", "UNLOCK"];
    }
    await new Promise((done) => link.command(justAsItGoesOut, { expiresInMs: 1000, done }));
    await sleep(1500);
    heal();
    await eventually("the link", () => link.publish("door/later", "", {}));
    await broker.says(/door\/later/);
    expect(broker.output).not.toContain("door/set");
  });

  test("P4: it does not reach a device late, out of the embedded broker's send queue", async () => {
    const door = { id: "door", kind: "lock", command_topic: "door/set" };
    const credentials = { username: "hub", password: "secret" };
    const { http } = await startBareHub({
      broker: { host: HUB_ADDRESS, port: 1885 },
      mqtt: credentials,
      mqtt_devices: [door],
    });
    const address = ["-h", HUB_ADDRESS, "-p", "1885", "-u", "hub", "-P", "secret", "-k", "5"];
    const device = runFar("mosquitto_sub", ...address, "-t", "door/set", "-t", "attest/status");
    await device.says(/online/);

    const heal = network.dropFramesTo(DEVICE_ADDRESS);
    await http("POST /api/devices/mqtt:door/actuate?wait=true", { command: "unlock", expires_in: 1 });
    await sleep(1500);
    heal();
    await eventually("a later command", async () => {
      await http.actuate("mqtt:door", "lock");
      await sleep(500);
      return /^LOCK/m.test(device.output);
    });
    expect(device.output).not.toContain("UNLOCK");
  });
});

describe("a command to a device on the network", () => {
  async function listening(port) {
    const print = `net.createServer((s) => s.on("error", () => {}).pipe(process.stdout, { end: false }))`;
    const device = runFar(process.execPath, "-e", `${print}.listen(${port}, () => console.log("ready"))`);
    await device.says(/ready/);
    return device;
  }

  /** The frames vanish from the moment that the next connection stands. */
  function dropAfterHandshake() {
    let heal;
    function onSocket({ socket }) {
      socket.once("connect", () => {
        heal ??= network.dropFramesTo(DEVICE_ADDRESS);
      });
    }
    subscribe("net.client.socket", onSocket);
    return () => {
      unsubscribe("net.client.socket", onSocket);
      heal();
    };
  }

  const post = (port) => ({
    url: new URL(`http://${DEVICE_ADDRESS}:${port}/`),
    method: "POST",
    body: "Play",
  });
  const line = (port) => ({ address: DEVICE_ADDRESS, port, signal: AbortSignal.timeout(1000), sending() {} });

  test.for([
    ["a renderer's or a printer's", 9001, (port) => expiring(askerOf(DEVICE_ADDRESS), 1000)(post(port))],
    ["a driver's", 9002, (port) => overTcp(line(port), Buffer.from("Play"), false)],
  ])("P4: %s request does not arrive after its expiry", async ([, port, send]) => {
    const device = await listening(port);
    const heal = dropAfterHandshake();
    const failure = await send(port).catch((error) => error);
    heal();
    await drained();
    expect([failure instanceof Error, device.output]).toEqual([true, "ready\n"]);
  });
});
