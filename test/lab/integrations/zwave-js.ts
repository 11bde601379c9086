/** The real Z-Wave JS driver and server, on the driver's own mock controller and mock nodes. */
import { once } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";
import { eventually } from "../../support/processes.ts";
import { createDevice, PER_KIND } from "./device.ts";

const PORT = 3000;
const INTERVIEW_MS = 150_000;
const CONTROLLER = 1;
const HEATING = 1;
const FULL_LEVEL = 99;
const [UNSECURED, SECURED] = [0, 255];
const [ACCESS_CONTROL, LOCK_JAMMED] = [6, 11];

const load = (name) => createRequire(join(process.env.ATTEST_HUB_LAB, "zwave/"))(name);

/** What each kind of node is, which commands it takes, and how it reports. */
function kindsOfNode() {
  const cc = load("@zwave-js/cc");
  const { CommandClasses } = load("@zwave-js/core");
  const nodeId = CONTROLLER;
  const handles = [false, false, false, false];
  return {
    switch: {
      state: "off",
      capabilities: { genericDeviceClass: 0x10 },
      classes: [{ ccId: CommandClasses["Binary Switch"], version: 2 }],
      get: cc.BinarySwitchCCGet,
      set: cc.BinarySwitchCCSet,
      take: (device, { targetValue }) => device.command(targetValue ? "on" : "off"),
      report: ({ state }) => new cc.BinarySwitchCCReport({ nodeId, currentValue: state === "on" }),
    },
    light: {
      state: "off",
      capabilities: { genericDeviceClass: 0x11 },
      classes: [{ ccId: CommandClasses["Multilevel Switch"], version: 2 }],
      get: cc.MultilevelSwitchCCGet,
      set: cc.MultilevelSwitchCCSet,
      take(device, { targetValue }) {
        const hasArrived = device.command(targetValue > 0 ? "on" : "off");
        // 255 stands for the level that it had last.
        if (hasArrived && targetValue > 0 && targetValue <= FULL_LEVEL) device.level = targetValue;
        return hasArrived;
      },
      report: ({ state, level = FULL_LEVEL }) =>
        new cc.MultilevelSwitchCCReport({ nodeId, currentValue: state === "on" ? level : 0 }),
    },
    climate: {
      state: "off",
      capabilities: { genericDeviceClass: 0x08, specificDeviceClass: 0x06 },
      // The mock node answers for its mode by itself.
      classes: [
        { ccId: CommandClasses["Thermostat Mode"], version: 2, supportedModes: [0, HEATING] },
        {
          ccId: CommandClasses["Thermostat Setpoint"],
          version: 3,
          setpoints: { [HEATING]: { minValue: 5, maxValue: 30, scale: "°C" } },
        },
      ],
      get: cc.ThermostatSetpointCCGet,
      set: cc.ThermostatSetpointCCSet,
      take: (device, { value }) => device.command("heat") && Object.assign(device, { temperature: value }),
      report: ({ temperature = 18 }) =>
        new cc.ThermostatSetpointCCReport({ nodeId, type: HEATING, value: temperature, scale: 0 }),
    },
    lock: {
      state: "unlocked",
      // It runs on a battery, and listens for a beam once a second.
      capabilities: { genericDeviceClass: 0x40, isListening: false, isFrequentListening: "1000ms" },
      classes: [
        { ccId: CommandClasses["Door Lock"], version: 4 },
        { ccId: CommandClasses.Battery, version: 1 },
        {
          ccId: CommandClasses.Notification,
          version: 8,
          notificationTypesAndEvents: { [ACCESS_CONTROL]: [LOCK_JAMMED] },
        },
      ],
      get: cc.DoorLockCCOperationGet,
      set: cc.DoorLockCCOperationSet,
      take: (device, { mode }) => device.command(mode === SECURED ? "locked" : "unlocked"),
      // The worst that a jammed lock does: it claims the mode, and only its bolt gives it away.
      report: ({ state }) =>
        new cc.DoorLockCCOperationReport({
          nodeId,
          currentMode: state === "unlocked" ? UNSECURED : SECURED,
          boltStatus: state === "locked" ? "locked" : "unlocked",
          doorStatus: "closed",
          latchStatus: "closed",
          insideHandlesCanOpenDoor: handles,
          outsideHandlesCanOpenDoor: handles,
        }),
      notification: ({ state }) =>
        new cc.NotificationCCReport({
          nodeId,
          notificationType: ACCESS_CONTROL,
          notificationEvent: state === "jammed" ? LOCK_JAMMED : 0,
        }),
    },
  };
}

/** The driver writes the wanted value on the radio's acknowledgement, or on the node's own word if it is supervised. */
const TABLE = [
  { domain: "switch", row: "switch" },
  { domain: "switch", row: "supervised switch", isSupervised: true },
  { domain: "light", row: "dimmer" },
  { domain: "lock", row: "lock" },
].flatMap((node) => Array(PER_KIND / 2).fill(node));

async function addNode(controller, { id, domain, row, isSupervised, sleeps }) {
  const { BatteryCCGet, BatteryCCReport, WakeUpCCWakeUpNotification } = load("@zwave-js/cc");
  const { CommandClasses } = load("@zwave-js/core");
  const { MockNode, createMockZWaveRequestFrame } = load("@zwave-js/testing");
  const kind = kindsOfNode()[domain];
  const device = createDevice(kind.state, { kind: row });
  const commandClasses = [
    CommandClasses.Version,
    ...(isSupervised ? [CommandClasses.Supervision] : []),
    ...(sleeps ? [CommandClasses["Wake Up"]] : []),
    ...kind.classes.map((one) => ({ ...one, isSupported: true })),
  ];
  const node = await MockNode.create({
    id,
    controller,
    capabilities: { ...kind.capabilities, ...(sleeps && { isListening: false }), commandClasses },
  });
  controller.addNode(node);
  node.defineBehavior(...load("zwave-js/Testing").createDefaultMockNodeBehaviors());
  node.defineBehavior({
    handleCC(_controller, _self, received) {
      if (received instanceof BatteryCCGet)
        return { action: "sendCC", cc: new BatteryCCReport({ nodeId: CONTROLLER, level: 80 }) };
      if (received instanceof kind.get) return { action: "sendCC", cc: kind.report(device) };
      // The radio acknowledges a frame before it is decrypted, so a command can be lost after that.
      if (received instanceof kind.set) return { action: kind.take(device, received) ? "ok" : "stop" };
    },
  });
  const receive = node.onControllerFrame.bind(node);
  node.onControllerFrame = async (frame) => device.dead || receive(frame);
  const send = (cc) => node.sendToController(createMockZWaveRequestFrame(cc, { ackRequested: false }));
  device.on("report", () => [kind.notification?.(device), kind.report(device)].filter(Boolean).forEach(send));
  return Object.assign(device, { wake: () => send(new WakeUpCCWakeUpNotification({ nodeId: CONTROLLER })) });
}

export default {
  name: "Z-Wave JS",
  waitsForTheDead: true,

  async start(lab, wanted = TABLE) {
    const nodes = wanted.map((node, n) => ({ ...node, id: n + 2, name: `zwave_node_${n + 2}` }));
    const testing = load("zwave-js/Testing");
    // The driver sends no statistics unless it is asked to.
    const { driver, mockPort, serial, continueStartup } = await testing.createAndStartDriverWithMockPort({
      storage: { cacheDir: join(lab.folder, "zwave") },
      testingHooks: { skipFirmwareIdentification: true },
    });
    const { MockController } = load("@zwave-js/testing");
    const controller = await MockController.create({
      homeId: 0x7e570001,
      ownNodeId: CONTROLLER,
      mockPort,
      serial,
    });
    controller.defineBehavior(...testing.createDefaultMockControllerBehaviors());
    const entities = {};
    for (const node of nodes) entities[`${node.domain}.${node.name}`] = await addNode(controller, node);
    continueStartup();
    await once(driver, "driver ready");
    // Home Assistant would have it look for firmware on the internet.
    driver.controller.getAvailableFirmwareUpdates = async () => [];
    driver.controller.getAllAvailableFirmwareUpdates = async () => new Map();
    // A node that sleeps is interviewed only while it is awake.
    for (const { id, domain, name } of nodes.filter(({ sleeps }) => sleeps))
      driver.controller.nodes.get(id).once("sleep", entities[`${domain}.${name}`].wake);
    await once(driver, "all nodes ready", { signal: AbortSignal.timeout(INTERVIEW_MS) });
    for (const { id, sleeps } of nodes) if (sleeps) driver.controller.nodes.get(id).markAsAsleep();
    // Home Assistant names each entity after its node.
    for (const { id, name } of nodes) driver.controller.nodes.get(id).name = name;

    const logger = { error: console.error, warn() {}, info() {}, debug() {} };
    const { ZwavejsServer } = load("@zwave-js/server");
    const server = new ZwavejsServer(driver, { host: "127.0.0.1", port: PORT, logger });
    await server.start();
    await lab.addIntegration("zwave_js", { url: `ws://127.0.0.1:${PORT}` });
    for (const [id, device] of Object.entries(entities))
      await eventually(id, async () => (await lab.stateOf(id)).state === device.state);

    return {
      entities,
      async stop() {
        await server.destroy();
        await driver.destroy();
        controller.destroy();
      },
    };
  },
};
