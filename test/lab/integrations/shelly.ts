/** Shelly Plus 1 relays, by the RPC of generation 2 over a websocket. A relay notifies its peers of each change. */
import { once } from "node:events";
import { createServer } from "node:http";
import { WebSocketServer } from "ws";
import { createDevice } from "./device.ts";
import { entitiesOf, macOf, many } from "./setup.ts";

const FIRMWARE = { fw_id: "20250924-062720/1.7.1-gd336f31", ver: "1.7.1" };

async function startRelay(n) {
  const device = createDevice();
  const [host, mac, name] = [`127.1.0.${n}`, macOf(1, n).join(""), `Shelly ${n}`];
  const src = `shellyplus1-${mac.toLowerCase()}`;
  const info = {
    name,
    id: src,
    mac,
    model: "SNSW-001X16EU",
    gen: 2,
    app: "Plus1",
    auth_en: false,
    ...FIRMWARE,
  };
  const output = () => device.state === "on";
  const methods = {
    "Shelly.GetDeviceInfo": () => info,
    "Shelly.ListMethods": () => ({ methods: Object.keys(methods) }),
    "Shelly.GetComponents": () => ({ components: [], cfg_rev: 1, offset: 0, total: 0 }),
    "Shelly.GetConfig": () => ({
      sys: { device: { name, mac, fw_id: info.fw_id }, ui_data: {}, cfg_rev: 1 },
      ble: { enable: false },
      wifi: { ap: { enable: false }, sta: { enable: true } },
      ws: { enable: false, server: null },
      "switch:0": { id: 0, name: null, in_mode: "follow", auto_on: false, auto_off: false },
    }),
    "Shelly.GetStatus": () => ({
      sys: { mac, restart_required: false, uptime: Math.round(process.uptime()), available_updates: {} },
      "switch:0": { id: 0, source: "init", output: output() },
    }),
    "Script.List": () => ({ scripts: [] }),
    "Switch.Set"({ on }) {
      const was_on = output();
      return device.command(on ? "on" : "off") && { was_on };
    },
  };

  const server = createServer((_, response) => {
    if (!device.dead) response.setHeader("content-type", "application/json").end(JSON.stringify(info));
  });
  const sockets = new WebSocketServer({ server, path: "/rpc", autoPong: false });
  const send = (socket, frame) =>
    device.dead || socket.send(JSON.stringify({ src, dst: socket.peer, ...frame }));
  sockets.on("connection", (socket) => {
    socket.on("error", () => {}).on("ping", (data) => device.dead || socket.pong(data));
    socket.on("message", (text) => {
      const { id, src: peer, method, params } = JSON.parse(text);
      socket.peer = peer;
      const result = methods[method]?.(params);
      if (result) send(socket, { id, result });
      else if (!methods[method])
        send(socket, { id, error: { code: 404, message: `No handler for ${method}` } });
    });
  });
  let notified = output();
  device.on("report", () => {
    if (output() === notified) return;
    notified = output();
    const params = { ts: Date.now() / 1000, "switch:0": { id: 0, output: notified } };
    for (const socket of sockets.clients) if (socket.peer) send(socket, { method: "NotifyStatus", params });
  });
  await once(server.listen(80, host), "listening");

  function stop() {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
  }
  return { device, uniqueId: new RegExp(`^${mac}-switch:0$`), host, stop };
}

export default {
  name: "Shelly",
  losesReports: false,
  async start(lab) {
    const relays = await Promise.all(many(startRelay));
    for (const { host } of relays) await lab.addIntegration("shelly", { host, port: 80 });
    return {
      entities: await entitiesOf(lab, "shelly", relays),
      stop: () => relays.forEach(({ stop }) => void stop()),
    };
  },
};
