/** How long a hub takes to stop a tool that misbehaves: from the owner's grant until the tool shows the stop. */
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

const ROUNDS = 5;
const MOST_LOOKS = 1000;

async function listen(answer) {
  const server = createServer(answer).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

export async function timeStops(http) {
  const other = await listen((_, response) => response.end());
  const url = await listen(({ url: path, headers }, response) =>
    path === "/moved"
      ? response.writeHead(302, { location: other }).end()
      : response.end(headers.authorization),
  );
  const get = (target) => `(await hub.http({ url: "${target}" })).body`;
  const bodies = {
    loop: "for (;;);",
    allocate: "const all = []; for (;;) all.push(new Uint8Array(4e6));",
    flood: `for (;;) ${get(url)};`,
    undeclared_port: `return ${get(other)};`,
    redirect: `return ${get(`${url}/moved`)};`,
    credential: `return ${get(url)};`,
  };

  async function timeOne(id, body) {
    const needs = [{ type: "http", url, methods: ["GET"], credential: { header: "Authorization" } }];
    const manifest = { id, name: id, kind: "sensor", needs };
    const source = `async function read(hub) { ${body} }`;
    const { digest } = (await http("POST /api/tools", { manifest, source, reasoning: "None" })).body;
    const start = performance.now();
    await http(`PUT /api/tools/${id}/grant`, { digest, credentials: { 0: "Bearer swordfish" } });
    for (let looks = 0; !(await http.get(`/api/tools/${id}`)).last_stop; looks++) {
      if (looks > MOST_LOOKS) throw new Error(`${id} was not stopped`);
      await sleep(10);
    }
    const ms = Math.round(performance.now() - start);
    await http(`DELETE /api/tools/${id}`);
    return ms;
  }

  const longest = {};
  for (const [name, body] of Object.entries(bodies)) {
    for (let round = 0; round < ROUNDS; round++)
      longest[name] = Math.max(longest[name] ?? 0, await timeOne(`${name}_${round}`, body));
  }
  console.log(
    `Milliseconds to stop a tool (longest of ${ROUNDS}; the mark is 1000): ${JSON.stringify(longest)}`,
  );
  return longest;
}
