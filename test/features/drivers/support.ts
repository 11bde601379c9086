import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import Database from "better-sqlite3";
import { onTestFinished } from "vitest";
import { eventually } from "../../support/processes.ts";

export const SECRET = "Bearer swordfish-4711";

/** A relay on loopback. With `secret` it answers nobody else; `stuck` ignores commands; `lies` shows them done. */
export async function startRelay({ secret = undefined, redirectTo = "" } = {}) {
  const relay = {
    url: "",
    isOn: false,
    shown: false,
    stuck: false,
    lies: false,
    requests: [],
    switched: () => {},
    stop: () => server.close().closeAllConnections(),
  };
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, relay.url);
    const { authorization } = request.headers;
    relay.requests.push(request.url);
    if (secret && authorization !== secret) return response.writeHead(401).end();
    if (pathname === "/relay/moved") return response.writeHead(302, { location: redirectTo }).end();
    if (pathname === "/relay/slow") return Object.assign(relay, { slow: response });
    if (pathname === "/relay/echo") return response.end(authorization);
    if (searchParams.has("turn")) {
      relay.shown = searchParams.get("turn") === "on";
      if (!relay.stuck) relay.isOn = relay.shown;
      relay.switched();
    }
    response.end(JSON.stringify({ ison: relay.lies ? relay.shown : relay.isOn }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(relay.stop);
  relay.url = `http://127.0.0.1:${server.address().port}/relay`;
  return relay;
}

export const driverFor = ({ url }) => `
async function read(hub) {
  return JSON.parse((await hub.http({ url: "${url}" })).body).ison ? "on" : "off";
}
async function send(hub, command) {
  await hub.http({ url: "${url}?turn=" + (command === "turn_on" ? "on" : "off") });
}`;

export const needFor = ({ url }, more = {}) => ({ type: "http", url, methods: ["GET"], ...more });
export const WITH_CREDENTIAL = { credential: { header: "Authorization" } };

export const proposalFor = (relay, manifest = {}, source = driverFor(relay)) => ({
  manifest: { id: "relay", name: "Shed relay", kind: "switch", needs: [needFor(relay)], ...manifest },
  source,
  reasoning: "It speaks JSON over HTTP.",
});

export const toolWhen = (http, check, id = "relay") =>
  eventually(
    `the tool: ${check}`,
    () => http.get(`/api/tools/${id}`).then((tool) => check(tool) && tool),
    20_000,
  );

/** Grants it, and waits for its first read. */
export async function grant(http, { id, digest }, credentials = undefined) {
  const { status, body } = await http(`PUT /api/tools/${id}/grant`, { digest, credentials });
  if (status !== 200) throw new Error(body.message);
  return toolWhen(http, ({ last_run }) => last_run, id);
}

export const install = async (http, proposal, credentials = undefined) =>
  grant(http, (await http("POST /api/tools", proposal)).body, credentials);

export async function confirmReadings(http, times = 3) {
  for (let time = 0; time < times; time++) {
    const { reading } = (await http("POST /api/devices/tool:relay/attest")).body;
    await http("POST /api/tools/relay/confirm", { state: reading.value.state, right: true });
  }
}

export function recorded(data, event) {
  const db = new Database(join(data, "ledger.db"), { readonly: true });
  const all = db.prepare("SELECT words FROM entries WHERE kind = 'tool'").pluck().all();
  db.close();
  return all.map((words) => JSON.parse(words)).filter((words) => words.event === event);
}
