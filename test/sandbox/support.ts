import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, onTestFinished } from "vitest";
import { createSandbox } from "../../src/sandbox/sandbox.ts";

export function sandbox(options = {}, after = onTestFinished) {
  const box = createSandbox({ forbidden: () => [], ...options });
  after(() => box.stop());
  let count = 0;
  /** Runs `body` as the `read` of a tool of its own. */
  const read = (body, needs = [], { id = `tool_${count++}`, ...more } = {}) => {
    const grant = { needs, calls_per_minute: 600, credentials: {}, ...more };
    return box.run({ id, source: `async function read(hub) { ${body} }`, grant }, { entry: "read" });
  };
  return { ...box, read };
}

export const sharedSandbox = () => sandbox({}, afterAll);

/** An HTTP server on loopback that notes what it is asked. */
export async function device(answer = (_request, response) => response.end("on")) {
  const asked = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    asked.push({ method: request.method, url: request.url, headers: request.headers, body });
    answer(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  return { asked, port, url: `http://127.0.0.1:${port}` };
}

export const http = (url, more = {}) => ({ type: "http", url, methods: ["GET"], outside: false, ...more });
export const get = (url, more = {}) => `hub.http(${JSON.stringify({ url, ...more })})`;
/** Whatever the call throws, the tool tries to go on. */
export const regardless = (call) => `try { await ${call}; } catch {} return "went on";`;
