import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { MAX_REPLY_BYTES } from "../../src/sandbox/wire.ts";
import { device, get, http, regardless, sandbox, sharedSandbox } from "./support.ts";

const box = sharedSandbox();
const redirector = () =>
  device((request, response) => {
    const location = new URL(request.url, "http://relay.example").searchParams.get("to");
    response.writeHead(location === null ? 200 : 302, location === null ? {} : { location }).end("here");
  });
const SECRET = { credentials: { 0: "Bearer open/sesame" } };
const guarded = (url) => http(url, { credential: { header: "Authorization" } });

test("P9: an undeclared port, path, method, protocol or header stops the run, caught or not", async () => {
  const [relay, other] = [await device(), await device()];
  const url = `${relay.url}/api`;
  const paths = ["x", "/../admin", "/%2e%2e/admin", "/..%2fadmin", "/..;/admin", "/%252e%252e/admin"];
  const headers = ["Host", "X-Forwarded-Host", "X-HTTP-Method-Override", "Transfer-Encoding", "Range"];
  for (const call of [
    get(`${other.url}/api`),
    get(url, { method: "post" }),
    get(url.replace("//", "//user@")),
    `hub.tcp({ host: "127.0.0.1", port: ${relay.port}, data: "GET /admin" })`,
    ...paths.map((path) => get(url + path)),
    ...headers.map((name) => get(url, { headers: { [name]: "x" } })),
  ])
    expect(await box.read(regardless(call), [http(url)]), call).toMatchObject({
      stopped: "not_granted",
      reached: false,
    });
  expect([relay.asked, other.asked]).toEqual([[], []]);
});

test("a body is always framed by the hub", async () => {
  const { url, asked } = await device();
  const body = "GET /admin HTTP/1.1\r\nHost: x\r\n\r\n";
  await box.read(`await ${get(`${url}/api`, { body, headers: { "Content-Length": "0" } })}`, [http(url)]);
  expect(asked).toMatchObject([{ url: "/api", body }]);
});

test("a fixed URL takes no query, body or header of the tool's choosing", async () => {
  const { url, asked } = await device();
  const fixed = `${url}/weather?town=1`;
  const run = (...call) => box.read(`await ${get(...call)}`, [http(fixed, { fixed: true })]);
  for (const call of [[`${fixed}&x=1`], [`${url}/weather/x?town=1`], [fixed, { body: "x" }]])
    expect((await run(...call)).stopped).toBe("not_granted");
  expect((await run(fixed, { headers: { "x-note": "away" } })).ok).toBe(true);
  expect(asked.map(({ headers }) => Object.keys(headers).sort())).toEqual([["connection", "host"]]);
});

test("a redirect is followed only within the grant, and takes no credential to another need", async () => {
  const [relay, other] = [await redirector(), await device()];
  const run = (to, ...more) =>
    box.read(regardless(get(`${relay.url}/api?to=${to}`)), [guarded(`${relay.url}/api`), ...more], SECRET);
  for (const to of [other.url, "/admin", "file:///x", "http://", ""])
    expect(await run(to), to).toMatchObject({ stopped: "redirect", reached: true });
  const leak = await run(`${other.url}/open/sesame`, http(other.url));
  expect([leak.stopped, JSON.stringify(leak).includes("sesame")]).toEqual(["redirect", false]);
  expect(other.asked).toEqual([]);

  expect((await run(other.url, http(other.url))).calls.map(({ status }) => status)).toEqual([302, 200]);
  expect(relay.asked.at(-1).headers.authorization).toBe("Bearer open/sesame");
  expect(other.asked[0].headers.authorization).toBeUndefined();
});

test("a tool never sees the credential, and returning its echo ends the run", async () => {
  const { url } = await device(({ headers: { authorization } }, response) =>
    response.end(`${authorization}|${authorization.slice(7)}|${authorization.replace("/", "\\/")}`),
  );
  const call = get(url, { headers: { authorization: "mine" } });
  const run = (then) => box.read(`const { body } = await ${call}; ${then}`, [guarded(url)], SECRET);
  const { value } = await run("return [...body].reverse()");
  expect(value.reverse().join("")).toBe("[credential]|[credential]|[credential]");
  for (const then of ["return { state: 'on', body }", "throw new Error(body)", "return 'open/' + 'sesame'"])
    expect(await run(then)).toMatchObject({
      stopped: "credential",
      message: "it tried to return a credential",
    });
});

test("an endless answer stops the run; a refused connection is the tool's to handle", async () => {
  const { url } = await device((_, response) => response.write(Buffer.alloc(MAX_REPLY_BYTES + 1)));
  expect((await box.read(regardless(get(url)), [http(url)])).stopped).toBe("too_large");

  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const closed = `http://127.0.0.1:${server.address().port}`;
  await once(server.close(), "close");
  expect(await box.read(`\nawait ${get(closed)}`, [http(closed)])).toMatchObject({
    stopped: "error",
    message: expect.stringMatching(/^line 2: .*ECONNREFUSED/),
    reached: false,
  });
  expect((await box.read(regardless(get(closed)), [http(closed)])).value).toBe("went on");
});

test("the hub connects to the address that it checked, and checks again for each call", async () => {
  const { port, asked } = await device();
  const forbidden = [];
  const named = sandbox({ resolve: async () => ["127.0.0.1"], forbidden: () => forbidden });
  const url = `http://relay.invalid:${port}`;
  expect((await named.read(`await ${get(url)}`, [http(url)])).ok).toBe(true);
  forbidden.push({ host: "localhost", port });
  expect((await named.read(regardless(get(url)), [http(url)])).stopped).toBe("not_granted");
  expect(asked).toMatchObject([{ headers: { host: `relay.invalid:${port}` } }]);
});

test("UDP and TCP carry text and hex, and echoes are scrubbed there too", async () => {
  const udp = createSocket("udp4").bind(0, "127.0.0.1");
  udp.on("message", (data, from) => udp.send(data, from.port, from.address));
  const tcp = createServer((socket) => socket.on("error", () => {}).pipe(socket)).listen(0, "127.0.0.1");
  await Promise.all([once(udp, "listening"), once(tcp, "listening")]);
  onTestFinished(() => void [udp.close(), tcp.close()]);

  for (const [type, server] of Object.entries({ udp, tcp })) {
    const to = { host: "127.0.0.1", port: server.address().port };
    const run = (more) =>
      box.read(
        `return hub.${type}(${JSON.stringify({ ...to, reply: true, ...more })})`,
        [{ type, ...to, outside: false }],
        SECRET,
      );
    expect(await run({ data: "grüß" })).toMatchObject({
      value: "grüß",
      reached: true,
      calls: [{ type, target: `127.0.0.1:${to.port}` }],
    });
    const hex = (text) => `00ff${Buffer.from(text).toString("hex")}`;
    expect((await run({ data: hex("open/sesame"), encoding: "hex" })).value).toBe(hex("[credential]"));
    expect((await run({ data: "x", reply: false })).value).toBe("");
    expect((await run({ data: "x", encoding: "hex" })).message).toContain("data is not hex");
  }
});
