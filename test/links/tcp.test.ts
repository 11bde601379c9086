import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { openSession } from "../../src/links/home-assistant.ts";
import { askerOf } from "../../src/links/lan.ts";
import { overHttp } from "../../src/sandbox/wire.ts";

const headers = { "x-price": "5 €" };
const lineTo = ({ hostname, port }) => ({
  address: hostname,
  port: Number(port),
  signal: new AbortController().signal,
  sending() {},
});
const senders = [
  ["a renderer", (url) => askerOf(url.hostname)({ url, headers })],
  ["a driver's device", (url) => overHttp(lineTo(url), { url, method: "GET" }, headers)],
  ["Home Assistant", (url) => openSession({ url: `${url}#/lovelace`, token: "t" })],
];

test.for(senders.flatMap(([to, send]) => ["http", "https"].map((protocol) => [to, protocol, send])))(
  "a request to %s over %s that cannot be made leaves no socket whose error would end the hub",
  async ([, protocol, send]) => {
    const server = createServer((socket) => socket.resetAndDestroy());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const sockets = [];
    const onSocket = ({ socket }) => sockets.push(socket);
    subscribe("net.client.socket", onSocket);
    onTestFinished(() => {
      unsubscribe("net.client.socket", onSocket);
      server.close();
    });

    const url = new URL(`${protocol}://127.0.0.1:${server.address().port}`);
    await expect(send(url)).rejects.toThrow(/Invalid character|fragment/);
    expect(sockets.map(({ destroyed }) => destroyed)).toEqual([true]);
  },
);
