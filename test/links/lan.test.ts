import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { askerOf } from "../../src/links/lan.ts";

async function host(address, answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    answer(response, request.url);
  });
  await once(server.listen(0, address), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, server, url: new URL(`http://${address}:${server.address().port}/`) };
}

const redirect = (response, location) => response.writeHead(302, { location }).end();
const ask = askerOf("127.0.0.1");

test("a reply names the host that gave it, and a host with another pin is sent nothing", async () => {
  const { url, requests } = await host("127.0.0.1", (response) => response.end("hello"));
  const reply = await askerOf("127.0.0.1", "host:127.0.0.1")({ url });
  expect(reply).toMatchObject({ status: 200, body: Buffer.from("hello"), pin: "host:127.0.0.1" });
  await expect(askerOf("127.0.0.1", "mac:other")({ url, method: "POST", body: "x" })).rejects.toMatchObject({
    message: "another host has its address",
    unsent: true,
  });
  expect(requests).toEqual(["GET /"]);
});

test("neither a URL nor a redirect leads to another host", async () => {
  const other = await host("127.0.0.2", (response) => response.end());
  const { url } = await host("127.0.0.1", (response) => redirect(response, other.url.href));
  for (const start of [url, other.url]) await expect(ask({ url: start })).rejects.toThrow("another host");
  expect(other.requests).toEqual([]);
});

test("a redirect on the same host is followed a few times, and only for a GET", async () => {
  const { url, requests } = await host("127.0.0.1", (response, path) => redirect(response, `${path}x`));
  for (const method of ["GET", "POST"]) expect((await ask({ url, method })).status).toBe(302);
  expect(requests).toEqual(["GET /", "GET /x", "GET /xx", "GET /xxx", "POST /"]);
});

test.each([
  ["says nothing", () => {}, 300, "no answer within 0.3 s"],
  ["never ends its reply", (response) => response.write("x"), 300, "no answer within 0.3 s"],
  ["says too much", (response) => response.end(Buffer.alloc(600_000)), 20_000, "its reply is over"],
  ["hangs up in its reply", (response) => response.write("x", () => response.destroy()), 20_000, ""],
])("a host that %s is given up on, and may have got the request", async (_, answer, ms, why) => {
  const { url } = await host("127.0.0.1", answer);
  await expect(ask({ url, ms })).rejects.toMatchObject({
    message: expect.stringContaining(why),
    unsent: false,
  });
});
