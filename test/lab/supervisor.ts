/** Stands in for the Supervisor, which needs Docker: its API for add-ons, its proxy to Core, and ingress. */
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { buffer } from "node:stream/consumers";
import { WebSocket, WebSocketServer } from "ws";

export const SLUG = "1a2b3c4d_attest_hub";
export const TOKEN = "the-token-of-the-add-on";
const INGRESS_PATH = "/api/hassio_ingress/lab";

/**
 * `core` is the Home Assistant behind it, with the token of the one user that every add-on acts as. `peer` is the
 * address that ingress comes from. `mqtt` is the service on offer; a test may change it, and `busy` and `drops`.
 * `port` is the one that it has picked for ingress, and `hostname` what Home Assistant calls the add-on.
 */
export async function standInForSupervisor({
  core,
  mqtt,
  port = 0,
  hostname,
  peer = "127.0.0.1",
  hostNetwork,
} = {}) {
  const asked = [];
  const asCore = { authorization: `Bearer ${core?.token}` };

  /** The proxy opens only once Core has finished starting. */
  async function running() {
    if (!core) return undefined;
    const config = await fetch(`${core.url}/api/config`, { headers: asCore })
      .then((response) => response.json())
      .catch(() => undefined);
    return config?.state === "RUNNING" ? config : undefined;
  }

  async function answer(request) {
    const { url, method, headers } = request;
    const ok = (data) => [200, JSON.stringify({ result: "ok", data })];
    const error = (message) => [400, JSON.stringify({ result: "error", message })];
    if (supervisor.busy) return error("System is not ready with state: setup");
    if (headers.authorization !== `Bearer ${TOKEN}`) return [401, "401: Unauthorized"];
    if (url === "/addons/self/info")
      return ok({
        slug: SLUG,
        hostname,
        ingress_port: port,
        host_network: hostNetwork,
        ingress_url: `${INGRESS_PATH}/`,
      });
    if (url === "/services/mqtt")
      return supervisor.mqtt
        ? ok({ ssl: false, protocol: "3.1.1", ...supervisor.mqtt })
        : error("Service not enabled");
    if (url === "/discovery" && method === "POST") {
      const { service, config } = JSON.parse(await buffer(request));
      const uuid = supervisor.offers[service]?.uuid ?? randomBytes(16).toString("hex");
      supervisor.discovered.push({ service, config });
      supervisor.offers[service] = { service, config, uuid };
      return ok({ uuid });
    }
    if (url.startsWith("/discovery/") && method === "DELETE") {
      const offer = Object.values(supervisor.offers).find(({ uuid }) => url.endsWith(uuid));
      return offer && delete supervisor.offers[offer.service] ? ok({}) : [404, "Discovery message not found"];
    }
    // All the rest needs a privilege that the add-on does not ask for.
    if (!/^\/core\/api\/(?!hassio[/_])/.test(url)) return [403, "403: Forbidden"];
    if (!["GET", "POST", "DELETE"].includes(method)) return [405, "405: Method Not Allowed"];
    if (!(await running())) return [502, "502: Bad Gateway"];
    const body = method === "POST" ? await buffer(request) : undefined;
    const response = await fetch(core.url + url.slice("/core".length), { method, body, headers: asCore });
    return [response.status, await response.text()];
  }

  /** The session's cookie is simply the user's id. Whoever the browser claims to be is dropped. */
  function ingress(request, response) {
    const user = /ingress_session=(\w+)/.exec(request.headers.cookie ?? "")?.[1];
    if (!user) return response.writeHead(401).end();
    const kept = Object.entries(request.headers).filter(
      ([name]) => !/^(x-remote-user-|content-length)/.test(name),
    );
    const headers = { ...Object.fromEntries(kept), "x-remote-user-id": user, "x-ingress-path": INGRESS_PATH };
    const url = `http://127.0.0.1:${port}${request.url.slice(INGRESS_PATH.length)}`;
    const onward = forward(url, { method: request.method, headers, localAddress: peer }, (reply) => {
      response.writeHead(reply.statusCode, reply.headers).flushHeaders();
      reply.pipe(response);
    });
    onward.on("error", () => (response.headersSent ? response.destroy() : response.writeHead(502).end()));
    response.once("close", () => onward.destroy());
    request.pipe(onward);
  }

  async function relay(addOn, version) {
    const say = (message) => addOn.send(JSON.stringify(message));
    say({ type: "auth_required", ha_version: version });
    const [login] = await once(addOn, "message", { signal: AbortSignal.timeout(10_000) });
    if (JSON.parse(login).access_token !== TOKEN) {
      say({ type: "auth_invalid", message: "Invalid access" });
      return addOn.close();
    }
    // It says so before it has reached Core, which may then fail.
    say({ type: "auth_ok", ha_version: version });
    if (supervisor.drops > 0) {
      supervisor.drops--;
      return addOn.close();
    }

    addOn.pause();
    const home = new WebSocket(`${core.url}/api/websocket`);
    home.on("error", () => {}).on("close", () => addOn.terminate());
    home.on("message", (text) => {
      const { type } = JSON.parse(text);
      if (type === "auth_required") home.send(JSON.stringify({ type: "auth", access_token: core.token }));
      else if (type === "auth_ok") addOn.resume();
      else addOn.send(String(text));
    });
    addOn.on("close", () => home.terminate());
    addOn.on("message", (text) => {
      const { id, type } = JSON.parse(text);
      if (!/^(supervisor|hassio)\//.test(type)) return home.send(String(text));
      say({ id, type: "result", success: false, error: { code: "unauthorized", message: "Unauthorized" } });
    });
  }

  const server = createServer(async (request, response) => {
    if (request.url.startsWith(`${INGRESS_PATH}/`)) return ingress(request, response);
    const [status, body] = await answer(request).catch(() => [502, "502: Bad Gateway"]);
    asked.push({ path: request.url, status });
    response.writeHead(status).end(body);
  });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 4 * 1024 * 1024 });
  server.on("upgrade", async (request, socket, head) => {
    socket.on("error", () => {});
    if (!/^\/core(\/api)?\/websocket$/.test(request.url)) return socket.end("HTTP/1.1 404 Not Found\r\n\r\n");
    const config = await running();
    if (!config) return socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
    sockets.handleUpgrade(request, socket, head, (addOn) => {
      addOn.on("error", () => {});
      relay(addOn, config.version).catch(() => addOn.terminate());
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  const supervisor = {
    mqtt,
    /** It is starting itself, and answers nothing. */
    busy: false,
    /** How many of the next sockets close right after `auth_ok`. */
    drops: 0,
    asked,
    /** What add-ons have offered to Home Assistant. */
    discovered: [],
    /** The offers that stand, by service. */
    offers: {},
    env: { SUPERVISOR_TOKEN: TOKEN, ATTEST_HUB_SUPERVISOR_URL: url, ATTEST_HUB_SUPERVISOR_PEER: peer },
    /** Asks the hub through ingress, as the panel in this user's browser would. */
    ingress: (userId, path, body) =>
      fetch(url + INGRESS_PATH + path, {
        method: body ? "POST" : "GET",
        headers: { cookie: `ingress_session=${userId}`, "x-attest-hub": "1" },
        body: body && JSON.stringify(body),
      }),
    stop() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
  return supervisor;
}
