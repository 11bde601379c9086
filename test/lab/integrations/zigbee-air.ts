/**
 * Zigbee devices that speak the cluster library, for the simulated radios of ZHA and Zigbee2MQTT. A radio connects
 * over TCP, and each line is JSON: first the `nodes`, then frames both ways, and whether each was `delivered`.
 */
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { ieeeOf } from "../../support/zigbee2mqtt.ts";
import { createDevice } from "./device.ts";

const AIR_MS = 10;
const [POWER, GROUPS, ON_OFF, LEVEL, LOCK, COVERING] = [1, 4, 6, 8, 0x101, 0x102];
const [THERMOSTAT, FAN, COLOR, TUYA] = [0x201, 0x202, 0x300, 0xef00];
const [READ, READ_RESPONSE, WRITE, WRITE_RESPONSE, REPORT, DEFAULT_RESPONSE] = [0, 1, 2, 4, 10, 11];
const UNSUPPORTED_ATTRIBUTE = 0x86;
/** Each type's code, and its size in bytes. */
const [BOOL, BITS16, UINT8, UINT16, INT16, ENUM8] = [
  [0x10, 1],
  [0x19, 2],
  [0x20, 1],
  [0x21, 2],
  [0x29, 2],
  [0x30, 1],
];
const [HEATING_ONLY, HEAT] = [2, 4];
const LOCK_STATES = ["jammed", "locked", "unlocked"];

/** By cluster and attribute: its type, and its value on a device. */
const ATTRIBUTES = {
  [POWER]: { 33: [UINT8, () => 180] },
  [ON_OFF]: { 0: [BOOL, ({ state, inverts }) => Number((state === "on") !== Boolean(inverts))] },
  [LEVEL]: { 0: [UINT8, ({ level }) => level] },
  [LOCK]: { 0: [ENUM8, ({ state }) => LOCK_STATES.indexOf(state)] },
  [COVERING]: { 8: [UINT8, ({ lift }) => lift] },
  [THERMOSTAT]: {
    0: [INT16, () => 1900],
    18: [INT16, ({ setPoint }) => setPoint],
    27: [ENUM8, () => HEATING_ONLY],
    28: [ENUM8, () => HEAT],
  },
  [FAN]: { 0: [ENUM8, ({ speed }) => speed] },
  [COLOR]: {
    3: [UINT16, ({ x }) => x],
    4: [UINT16, ({ y }) => y],
    7: [UINT16, ({ mireds }) => mireds],
    8: [ENUM8, ({ colorMode }) => colorMode],
    16394: [BITS16, () => 0b11000],
  },
};

/** By cluster and attribute, what a write sets on a device. */
const WRITABLE = { [THERMOSTAT]: { 18: "setPoint" }, [FAN]: { 0: "speed" } };

/** By cluster and command: what it makes of a device, given the command's payload. */
const COMMANDS = {
  [ON_OFF]: { 0: () => ({ state: "off" }), 1: () => ({ state: "on" }) },
  [LEVEL]: { 4: ([level]) => (level > 0 ? { state: "on", level } : { state: "off" }) },
  [LOCK]: { 0: () => ({ state: "locked" }), 1: () => ({ state: "unlocked" }) },
  [COVERING]: { 0: () => ({ lift: 0 }), 1: () => ({ lift: 100 }), 5: ([lift]) => ({ lift }) },
  [COLOR]: {
    7: (bytes) => ({ colorMode: 1, x: bytes.readUInt16LE(0), y: bytes.readUInt16LE(2) }),
    10: (bytes) => ({ colorMode: 2, mireds: bytes.readUInt16LE(0) }),
  },
};

export const MODELS = {
  light: {
    manufacturer: "Philips",
    model: "LCT015",
    deviceType: 0x10d,
    endpoints: [11],
    has: [0, 4, ON_OFF, LEVEL, COLOR],
  },
  switch: { manufacturer: "innr", model: "SP 220", deviceType: 0x10a, endpoints: [1], has: [0, 4, ON_OFF] },
  lock: {
    manufacturer: "Yale",
    model: "YRD226 TSDB",
    deviceType: 0xa,
    endpoints: [1],
    has: [0, POWER, LOCK],
    onBattery: true,
  },
};

function encode(device, [[type, size], valueOn]) {
  const value = valueOn(device);
  return [type, ...[value & 0xff, value >> 8].slice(0, size)];
}

/**
 * A node of the network. Besides what every simulated device has, its `device` keeps a level, a colour and
 * the like, and `ignores` the clusters that are listed there, although it acknowledges their commands.
 */
export function createNode(name, model, traits = {}) {
  const atFirst = {
    level: 254,
    colorMode: 2,
    mireds: 250,
    x: 20_000,
    y: 20_000,
    lift: 0,
    setPoint: 2000,
    speed: 0,
    groups: [],
    ignores: [],
  };
  const create = () =>
    createDevice(traits.state ?? (model.has.includes(LOCK) ? "unlocked" : "off"), { ...atFirst, ...traits });
  const devices = new Map(model.endpoints.map((endpoint) => [endpoint, create()]));
  return { name, ...model, devices, device: devices.get(model.endpoints[0]) };
}

/** The frame that a device answers with, or nothing if this one never reached it. */
function answer(device, cluster, frame) {
  const [control] = frame;
  const hasManufacturer = control & 4;
  const [sequence, command, ...rest] = frame.subarray(hasManufacturer ? 3 : 1);
  const payload = Buffer.from(rest);
  const isGlobal = (control & 3) === 0;
  if (device.dead) return undefined;
  if (isGlobal && command === READ) {
    const records = Array.from({ length: payload.length / 2 }, (_, n) => {
      const attribute = ATTRIBUTES[cluster]?.[payload.readUInt16LE(2 * n)];
      const found = attribute ? [0, ...encode(device, attribute)] : [UNSUPPORTED_ATTRIBUTE];
      return [...payload.subarray(2 * n, 2 * n + 2), ...found];
    });
    return [0x18, sequence, READ_RESPONSE, ...records.flat()];
  }
  if (isGlobal && command === WRITE) {
    const setting = WRITABLE[cluster]?.[payload.readUInt16LE(0)];
    if (setting && !device.ignores.includes(cluster))
      device[setting] = payload.readUIntLE(3, payload.length - 3);
    return [0x18, sequence, WRITE_RESPONSE, 0];
  }
  if (!isGlobal && cluster === GROUPS) {
    device.groups = [...device.groups, payload.readUInt16LE(0)];
    return [0x19, sequence, command, 0, ...payload.subarray(0, 2)];
  }
  if (!isGlobal && !device.ignores.includes(cluster)) {
    const { state, ...settings } = COMMANDS[cluster]?.[command]?.(payload) ?? {};
    if (state && !device.command(state)) return undefined;
    Object.assign(device, settings);
  }
  return !isGlobal && cluster === LOCK
    ? [0x19, sequence, command, 0]
    : [0x18, sequence, DEFAULT_RESPONSE, command, 0];
}

/** Gives each node its place in the list as its address, from 1. */
export async function startAir(nodes) {
  const radios = new Set();
  const tell = (message) => radios.forEach((radio) => void radio.write(`${JSON.stringify(message)}\n`));
  const send = (from, bytes) => tell({ ...from, data: Buffer.from(bytes).toString("hex") });
  let sequence = 0;

  for (const [n, node] of nodes.entries()) {
    Object.assign(node, { address: n + 1, ieee: ieeeOf(n + 2) });
    const cluster = node.has.find((one) => one === ON_OFF || one === LOCK);
    for (const [endpoint, device] of node.devices) {
      const report = () => [0x18, sequence++ % 256, REPORT, 0, 0, ...encode(device, ATTRIBUTES[cluster][0])];
      if (cluster)
        device.on(
          "report",
          () => device.reports && send({ address: node.address, endpoint, cluster }, report()),
        );
    }
  }

  async function hear({ id, data, group, ...to }) {
    await sleep(AIR_MS);
    for (const { device } of nodes)
      if (device.groups.includes(group)) answer(device, to.cluster, Buffer.from(data, "hex"));
    const device = nodes[to.address - 1]?.devices.get(to.endpoint);
    const reply = device && answer(device, to.cluster, Buffer.from(data, "hex"));
    if (id === undefined) return;
    tell({ id, delivered: Boolean(reply) });
    if (reply) send({ ...to, answers: id }, reply);
  }

  const valuesOf = (device, cluster) =>
    Object.fromEntries(
      Object.entries(ATTRIBUTES[cluster] ?? {}).map(([id, [, valueOn]]) => [id, valueOn(device)]),
    );
  const listed = ({ device, devices: _, has, ...node }) => ({
    ...node,
    clusters: Object.fromEntries(has.map((cluster) => [cluster, valuesOf(device, cluster)])),
  });

  const server = createServer({ noDelay: true }, (radio) => {
    radios.add(radio.on("close", () => radios.delete(radio)));
    radio.write(`${JSON.stringify({ nodes: nodes.map(listed) })}\n`);
    createInterface({ input: radio })
      .on("line", (line) => hear(JSON.parse(line)))
      .on("error", () => radio.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: server.address().port,
    stop() {
      server.close();
      for (const radio of radios) radio.destroy();
    },
  };
}

export const CLUSTERS = { POWER, ON_OFF, LEVEL, LOCK, COVERING, THERMOSTAT, FAN, COLOR, TUYA };
