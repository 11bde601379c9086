/** Govee lamps, by their LAN API: JSON in UDP. A lamp acknowledges nothing, and tells its state only when asked. */
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createDevice } from "./device.ts";
import { entitiesOf, macOf, many } from "./setup.ts";

const GROUP = "239.255.255.250";
const [SCAN_PORT, REPLY_PORT, COMMAND_PORT] = [4001, 4002, 4003];
const ANSWER_MS = 40;

async function listen(port, address, onMessage) {
  const socket = createSocket("udp4", (bytes, sender) => onMessage(JSON.parse(bytes).msg, sender.address));
  await once(socket.bind(port, address), "listening");
  return socket;
}

async function startLamp(n) {
  const device = createDevice("off", { reports: false });
  const [ip, id] = [`127.4.0.${n}`, ["00", "00", ...macOf(4, n)].join(":")];
  let isStopped = false;
  function answer(to, cmd, data) {
    const send = () => isStopped || socket.send(JSON.stringify({ msg: { cmd, data } }), REPLY_PORT, to);
    if (!device.dead) setTimeout(send, ANSWER_MS);
  }
  const socket = await listen(COMMAND_PORT, ip, ({ cmd, data }, sender) => {
    if (cmd === "turn") device.command(data.value ? "on" : "off");
    const light = { brightness: 100, color: { r: 255, g: 255, b: 255 }, colorTemInKelvin: 0 };
    if (cmd === "devStatus") answer(sender, cmd, { onOff: Number(device.state === "on"), ...light });
  });
  return {
    device,
    uniqueId: new RegExp(`^${id}$`),
    announce: (to) => answer(to, "scan", { ip, device: id, sku: "H6008", wifiVersionSoft: "1.02.03" }),
    stop() {
      isStopped = true;
      socket.close();
    },
  };
}

export default {
  name: "Govee",
  async start(lab) {
    const lamps = await Promise.all(many(startLamp));
    const scans = await listen(SCAN_PORT, GROUP, ({ cmd }, sender) => {
      if (cmd === "scan") for (const lamp of lamps) lamp.announce(sender);
    });
    scans.addMembership(GROUP, "127.0.0.1");
    // Home Assistant leaves loopback out unless it is told to use it.
    await lab.ask({ type: "network/configure", config: { configured_adapters: ["lo"] } });
    await lab.addIntegration("govee_light_local", {});
    return {
      entities: await entitiesOf(lab, "govee_light_local", lamps),
      stop() {
        scans.close();
        for (const lamp of lamps) lamp.stop();
      },
    };
  },
};
