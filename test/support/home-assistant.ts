/** Stands in for the part of Home Assistant that lists entities and keeps what the hub installs. It can go down. */
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { WebSocketServer } from "ws";

export async function standInForHomeAssistant(entities = []) {
  /** By REST path, blueprint path, resource or entity. `failing` holds the paths and commands that fail. */
  const [things, failing] = [new Map(), new Set()];
  const having = (kind) => [...things].filter(([, thing]) => thing.kind === kind);
  const commands = {
    get_config: () => ({ state: "RUNNING", time_zone: "UTC" }),
    "persistent_notification/get": () => [],
    "lovelace/resources": () => having("resource").map(([id, { url }]) => ({ id, url })),
    "lovelace/resources/create": ({ url }) => void things.set("card", { kind: "resource", url }),
    "lovelace/resources/update": () => null,
    "lovelace/resources/delete": ({ resource_id }) => things.delete(resource_id),
    "blueprint/list": () => Object.fromEntries(having("blueprint").map(([path]) => [path, {}])),
    "blueprint/save": ({ path }) => void things.set(path, { kind: "blueprint" }),
    "blueprint/delete": ({ path }) => things.delete(path),
    "config/entity_registry/list": () => having("entity").map(([entity_id, one]) => ({ entity_id, ...one })),
    "config/entity_registry/remove": ({ entity_id }) => things.delete(entity_id),
  };

  const server = createServer(async (request, response) => {
    const { method, url } = request;
    if (failing.has(url)) return void response.writeHead(500).end();
    if (method === "POST") things.set(url, await json(request));
    if (!things.has(url)) return void response.writeHead(404).end();
    response.end(JSON.stringify(things.get(url)));
    if (method === "DELETE") things.delete(url);
  });
  const sockets = new WebSocketServer({ server }).on("connection", (socket) => {
    const send = (message) => socket.send(JSON.stringify(message));
    send({ type: "auth_required" });
    socket.on("message", (data) => {
      const { id, type, ...given } = JSON.parse(data);
      if (type === "auth") return send({ type: "auth_ok", ha_version: "2026.1.0" });
      if (type === "ping") return send({ id, type: "pong" });
      const success = !failing.has(type) && (type in commands || type.includes("subscribe"));
      const error = { code: failing.has(type) ? "home_assistant_error" : "unknown_command", message: "No." };
      send({ id, type: "result", success, ...(success ? { result: commands[type]?.(given) } : { error }) });
      const states = Object.fromEntries(entities.map((one) => [one, { s: "on", a: {}, lc: 1 }]));
      if (type === "subscribe_entities") send({ id, type: "event", event: { a: states } });
    });
  });

  const up = (port) => once(server.listen(port, "127.0.0.1"), "listening");
  function down() {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
  }
  await up(0);
  onTestFinished(down);
  const { port } = server.address();
  const access = { url: `http://127.0.0.1:${port}`, token: "t" };
  return { access, entities, things, failing, down, up: () => up(port) };
}
