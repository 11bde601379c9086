/** ESPHome nodes with a relay or a lock, by the native API in plain text. A node acknowledges no command. */
import { once } from "node:events";
import { createServer } from "node:net";
import { createDevice } from "./device.ts";
import { entitiesOf, macOf, many } from "./setup.ts";

/** The types of the messages. Each of the first four is answered by the type after it. */
const [HELLO, DISCONNECT, PING, DEVICE_INFO] = [1, 5, 7, 9];
const [LIST_ENTITIES, LIST_DONE, SUBSCRIBE_STATES] = [11, 19, 20];
const KEY = Buffer.from([1, 0, 0, 0]);

/** A state's number is its place in `states`, and likewise for `commands`. */
const COMPONENTS = {
  switch: { family: 3, list: 17, state: 26, command: 33, states: ["off", "on"], commands: ["off", "on"] },
  lock: {
    ...{ family: 6, list: 58, state: 59, command: 60 },
    states: ["unknown", "locked", "unlocked", "jammed", "locking", "unlocking"],
    commands: ["unlocked", "locked"],
  },
};

/** Protocol Buffers, as far as these messages need them: every number, tag and length here fits one byte. */
function encode(fields) {
  const bytesOf = ([number, value]) => {
    if (typeof value === "number") return [number << 3, value];
    if (value === KEY) return [(number << 3) | 5, ...KEY];
    return [(number << 3) | 2, value.length, ...Buffer.from(value)];
  };
  return Object.entries(fields).flatMap(bytesOf);
}

/** Gives a number and where it ends, or nothing if it has not all come. */
function varint(bytes, at) {
  for (let value = 0, n = 0; at + n < bytes.length; n++) {
    value |= (bytes[at + n] & 0x7f) << (7 * n);
    if (bytes[at + n] < 0x80) return [value, at + n + 1];
  }
  return [];
}

/** A frame is a zero, the length of its body, its type and its body. */
function onFrames(socket, onFrame) {
  let bytes = Buffer.alloc(0);
  socket.on("data", (chunk) => {
    bytes = Buffer.concat([bytes, chunk]);
    while (bytes.length > 0) {
      const [length, typeAt = bytes.length] = varint(bytes, 1);
      const [type, bodyAt] = varint(bytes, typeAt);
      if (type === undefined || bytes.length < bodyAt + length) return;
      onFrame(type, bytes.subarray(bodyAt, bodyAt + length));
      bytes = bytes.subarray(bodyAt + length);
    }
  });
}

async function startNode(domain, n) {
  const component = COMPONENTS[domain];
  const device = createDevice(component.commands[0]);
  const [host, name] = [`127.${component.family}.0.${n}`, `esphome-${domain}-${n}`];
  const mac = macOf(component.family, n).join(":");
  const [sockets, subscribers] = [new Set(), new Set()];
  let published = device.state;

  function send(socket, type, fields = {}) {
    const body = encode(fields);
    if (!device.dead) socket.write(Buffer.from([0, body.length, type, ...body]));
  }
  const sendState = (socket) =>
    send(socket, component.state, { 1: KEY, 2: component.states.indexOf(published) });
  /** The firmware does not publish the same state twice in a row. */
  function publish(state) {
    if (state === published) return;
    published = state;
    subscribers.forEach(sendState);
  }
  device.on("report", () => publish(device.state));

  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on("error", () => {}).on("close", () => subscribers.delete(socket)));
    onFrames(socket, (type, body) => {
      if (type === HELLO) send(socket, type + 1, { 1: 1, 2: 12, 3: name, 4: name });
      if (type === PING || type === DISCONNECT) send(socket, type + 1);
      if (type === DEVICE_INFO)
        send(socket, type + 1, { 2: name, 3: mac, 4: "2025.10.5", 6: "esp32dev", 13: name });
      if (type === LIST_ENTITIES) {
        send(socket, component.list, { 1: "main", 2: KEY, 3: "Main" });
        send(socket, LIST_DONE);
      }
      if (type === SUBSCRIBE_STATES) {
        subscribers.add(socket);
        sendState(socket);
      }
      if (type !== component.command) return;
      // The key takes five bytes. The field after it is left out if it is zero.
      const wanted = component.commands[body[5] === 2 << 3 ? body[6] : 0];
      if (device.command(wanted) && device.state !== wanted)
        publish(wanted === "locked" ? "locking" : "unlocking");
    });
  });
  await once(server.listen(6053, host), "listening");

  function stop() {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
  return { device, uniqueId: new RegExp(`^${mac}.*\\W${domain}\\W`, "i"), host, stop };
}

export default {
  name: "ESPHome",
  losesReports: false,
  async start(lab) {
    const nodes = await Promise.all(
      Object.keys(COMPONENTS).flatMap((domain) => many((n) => startNode(domain, n))),
    );
    for (const { host } of nodes) await lab.addIntegration("esphome", { host, port: 6053 });
    return {
      entities: await entitiesOf(lab, "esphome", nodes),
      stop: () => nodes.forEach(({ stop }) => void stop()),
    };
  },
};
