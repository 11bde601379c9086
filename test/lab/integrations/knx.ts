/** A KNXnet/IP tunnelling server, with actuators on its bus. */
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../../support/processes.ts";
import { createDevice, PER_KIND } from "./device.ts";

const PORT = 3671;
const CHANNEL = 1;
/** A telegram takes about this long on a twisted pair. */
const TELEGRAM_MS = 20;
const [TUNNEL, ACTUATOR] = [0x11fa, 0x1101];

/** The requests of KNXnet/IP. The number of each one's answer is the next. */
const [DESCRIPTION, CONNECT, CONNECTION_STATE, DISCONNECT, TUNNELLING] = [0x203, 0x205, 0x207, 0x209, 0x420];
const [CONFIRMATION, INDICATION] = [0x2e, 0x29];
const [READ, RESPONSE, WRITE] = [0x00, 0x40, 0x80];

const each = (config) => Array.from({ length: PER_KIND / 2 }, (_, n) => config(n));
const CONFIG = {
  switch: [
    ...each((n) => ({ name: `knx_relay_${n}`, address: `1/0/${n}`, state_address: `1/1/${n}` })),
    ...each((n) => ({ name: `knx_mute_relay_${n}`, address: `2/0/${n}` })),
  ],
  light: each((n) => ({
    name: `knx_dimmer_${n}`,
    address: `3/0/${n}`,
    state_address: `3/1/${n}`,
    brightness_address: `3/2/${n}`,
    brightness_state_address: `3/3/${n}`,
  })),
};

const word = (number) => [number >> 8, number & 0xff];

function numberOf(address) {
  const [main, middle, sub] = address.split("/").map(Number);
  return (main << 11) | (middle << 8) | sub;
}

/** `heard` gets each telegram from the tunnel. The result's `send` puts one from an actuator on the bus. */
async function startTunnel(heard) {
  const socket = createSocket("udp4").bind(PORT, "127.0.0.1");
  await once(socket, "listening");
  let client;
  let sequence = 0;
  let lastHeard;
  let isOpen = true;

  const frame = (service, body, { port }) =>
    isOpen &&
    socket.send(
      Buffer.from([6, 0x10, ...word(service), ...word(6 + body.length), ...body]),
      port,
      "127.0.0.1",
    );
  const tunnel = (cemi) => client && frame(TUNNELLING, [4, CHANNEL, sequence++ & 0xff, 0, ...cemi], client);

  socket.on("message", (message, from) => {
    const service = message.readUInt16BE(2);
    const answer = (...body) => frame(service + 1, body, from);
    if (service === DESCRIPTION) {
      const device = [
        54,
        1,
        2,
        0,
        ...word(0x1100),
        ...Buffer.alloc(18),
        ...Buffer.from("Lab".padEnd(30, "\0")),
      ];
      const coreAndTunnelling = [6, 2, 2, 1, 4, 1];
      answer(...device, ...coreAndTunnelling);
    } else if (service === CONNECT) {
      [client, sequence, lastHeard] = [from, 0, undefined];
      answer(CHANNEL, 0, 8, 1, 127, 0, 0, 1, ...word(PORT), 4, 4, ...word(TUNNEL));
    } else if (service === CONNECTION_STATE || service === DISCONNECT) {
      answer(CHANNEL, 0);
    } else if (service === TUNNELLING) {
      answer(4, CHANNEL, message[8], 0);
      if (message[8] === lastHeard) return;
      lastHeard = message[8];
      const cemi = message.subarray(10);
      // Any device on the line acknowledges a telegram, so the confirmation says nothing of the actuator.
      tunnel([CONFIRMATION, ...cemi.subarray(1)]);
      setTimeout(heard, TELEGRAM_MS, cemi.readUInt16BE(6), cemi[10] & 0xc0, cemi[11] ?? cemi[10] & 0x3f);
    }
  });

  return {
    /** A boolean is sent as one bit, and a number as one byte. */
    send(address, type, value) {
      const data = typeof value === "boolean" ? [type | value] : [type, value];
      tunnel([
        INDICATION,
        0,
        0xbc,
        0xe0,
        ...word(ACTUATOR),
        ...word(numberOf(address)),
        data.length,
        0,
        ...data,
      ]);
    },
    stop() {
      isOpen = false;
      socket.close();
    },
  };
}

function createActuator(config, send) {
  const traits = config.state_address ? {} : { kind: "switch with no status address", answers: false };
  const device = createDevice("off", { ...traits, reports: !!config.state_address, level: 255 });
  let commanded;
  const statuses = () =>
    [
      [config.state_address, device.state === "on"],
      [config.brightness_state_address, device.state === "on" ? device.level : 0],
    ].filter(([address]) => address);
  device.on("report", () => {
    for (const [address, value] of statuses()) send(address, WRITE, value);
    // What no command did was a push button, whose own telegram is on the bus.
    if (!device.reports && commanded === undefined) send(config.address, WRITE, device.state === "on");
    commanded = undefined;
  });

  function hear(destination, type, value) {
    const is = (address) => address && numberOf(address) === destination;
    if (type === WRITE && is(config.address) && device.command(value ? "on" : "off")) commanded = value;
    if (type === WRITE && is(config.brightness_address) && device.command(value ? "on" : "off") && value)
      device.level = value;
    if (type !== READ || device.dead) return;
    for (const [address, status] of statuses()) if (is(address)) send(address, RESPONSE, status);
  }
  return { device, hear };
}

/** On the bus, a `level` of 255 is closed. */
function createBlind(config, send) {
  const device = createDevice("off", { level: 0 });
  function hear(destination, type, value) {
    if (type === WRITE && destination === numberOf(config.position_address) && device.command("on"))
      setTimeout(() => {
        device.level = value;
        send(config.position_state_address, WRITE, value);
      }, config.travelling_time_down * 1000).unref();
    if (type === READ && destination === numberOf(config.position_state_address) && !device.dead)
      send(config.position_state_address, RESPONSE, device.level);
  }
  return { device, hear };
}

export default {
  name: "KNX",

  furnish: (home, configured = CONFIG) =>
    appendFileSync(join(home, "configuration.yaml"), `\nknx: ${JSON.stringify(configured)}\n`),

  async start(lab, configured = CONFIG) {
    const actuators = Object.entries(configured).flatMap(([domain, configs]) =>
      configs.map((config) => ({
        id: `${domain}.${config.name}`,
        ...(domain === "cover" ? createBlind : createActuator)(config, (...telegram) =>
          tunnel.send(...telegram),
        ),
      })),
    );
    const tunnel = await startTunnel((...telegram) => {
      for (const { hear } of actuators) hear(...telegram);
    });
    await lab.addIntegration(
      "knx",
      { connection_type: "tunneling" },
      { tunneling_type: "tunneling", host: "127.0.0.1", port: PORT, route_back: true },
    );
    for (const { id, device } of actuators) {
      await eventually(id, async () => (await lab.stateOf(id)).state !== "unavailable");
      device.press("off");
    }
    return {
      entities: Object.fromEntries(actuators.map(({ id, device }) => [id, device])),
      stop: tunnel.stop,
    };
  },
};
