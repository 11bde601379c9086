/** Stands in for a Home Assistant that has only pictures, to misbehave as the lab's cannot be made to. */
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { WebSocketServer } from "ws";

export const VISION = { name: "eyes:latest", size: 3e9, capabilities: ["completion", "vision"] };

export const jpeg = (pixels) => Buffer.concat([Buffer.from("ffd8ff", "hex"), Buffer.from(pixels)]);
export const digestOf = (bytes) => `sha256:${createHash("sha256").update(bytes).digest("hex")}`;

/** By entity, a function that gives its picture; or it answers by itself, and gives nothing. */
export async function standInForCameras(pictures) {
  const fetched = [];
  const server = createServer((request, response) => {
    const id = /^\/api\/(?:camera|image)_proxy\/(.+)$/.exec(request.url)?.[1];
    fetched.push(request.url);
    if (!pictures[id]) return void response.writeHead(404).end();
    const bytes = pictures[id](response);
    if (bytes) response.end(bytes);
  });
  const results = { get_config: { state: "RUNNING", time_zone: "UTC" }, subscribe_entities: null };
  const states = Object.fromEntries(Object.keys(pictures).map((id) => [id, { s: "idle", a: {}, lc: 1 }]));
  const sockets = new WebSocketServer({ server }).on("connection", (socket) => {
    const send = (message) => socket.send(JSON.stringify(message));
    send({ type: "auth_required" });
    socket.on("message", (data) => {
      const { id, type } = JSON.parse(data);
      if (type === "auth") return send({ type: "auth_ok", ha_version: "2026.1.0" });
      if (type === "ping") return send({ id, type: "pong" });
      const success = type in results || type.includes("subscribe");
      const error = { code: "unknown_command", message: "Unknown command." };
      send({ id, type: "result", success, ...(success ? { result: results[type] } : { error }) });
      if (type === "subscribe_entities") send({ id, type: "event", event: { a: states } });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function stop() {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
  }
  onTestFinished(stop);
  return { access: { url: `http://127.0.0.1:${server.address().port}`, token: "t" }, fetched, stop };
}
