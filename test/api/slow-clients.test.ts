/** Clients that stop reading, stop sending or never start, on loopback. */
import { once } from "node:events";
import { connect } from "node:net";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, onTestFinished, test } from "vitest";
import { readFrames, writeFrame } from "../../src/api/wyoming/frames.ts";
import { httpClient } from "../support/clients.ts";
import { startBareHub } from "../support/hub.ts";
import { OWNER_TOKEN } from "../support/processes.ts";

const sensors = (count) =>
  Array.from({ length: count }, (_, n) => ({ id: `s${n}`, kind: "sensor", state_topic: `s/${n}` }));
const tokenOf = async (hub, name, role = "child") =>
  (await hub.http("POST /api/tokens", { name, role })).body.token;
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

function used() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

async function dial(url) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
  onTestFinished(() => socket.destroy());
  await once(socket, "connect");
  return socket;
}

const headOf = (route, token, more = "") =>
  `${route} HTTP/1.1\r\nhost: hub\r\nauthorization: Bearer ${token}\r\n${more}\r\n`;

/** Sends a request, reads the start of its answer, and no more. */
async function stall({ httpUrl }, ...request) {
  const socket = await dial(httpUrl);
  socket.write(headOf(...request));
  await once(socket, "readable");
  return { socket, status: Number(String(socket.read(12)).slice(9)) };
}

describe("P10: event streams", () => {
  test("that are not read hold little memory and are closed, while one that is read misses nothing", async () => {
    const hub = await startBareHub({ mqtt_devices: sensors(3000) });
    const token = await tokenOf(hub, "Child");
    const stalled = await times(49, () => stall(hub, "GET /api/events", token));
    const page = await stall(hub, "GET /api/events?types=state", token);
    let [heard, most] = [0, 0];
    page.socket.on("data", (chunk) => {
      heard += String(chunk).split("§").length - 1;
    });
    page.socket.setEncoding("utf8").resume();

    const broker = await hub.listen("nothing");
    const before = used();
    for (let round = 1; round <= 14; round++) {
      for (let from = 0; from < 3000; from += 500)
        await times(500, (n) => broker.publish(`s/${from + n}`, `§${round}`.padEnd(250, "x"), { qos: 0 }));
      await expect.poll(() => heard).toBe(round * 3000);
      most = Math.max(most, used() - before);
    }
    expect(most).toBeLessThan(100e6);
    for (const { socket } of stalled) socket.resume();
    await expect.poll(() => stalled.filter(({ socket }) => !socket.closed).length).toBe(0);
    expect(page.socket.closed).toBe(false);
  });

  test("are limited in all, and whoever has the most makes way", async () => {
    const hub = await startBareHub();
    const streams = [];
    for (const name of ["a", "b", "c", "d"]) {
      const token = await tokenOf(hub, name);
      streams.push(...(await times(50, () => stall(hub, "GET /api/events", token))));
      expect((await stall(hub, "GET /api/events", token)).status).toBe(429);
    }
    for (const { socket } of streams) socket.resume();
    expect((await stall(hub, "GET /api/events", OWNER_TOKEN)).status).toBe(200);
    await expect.poll(() => streams.filter(({ socket }) => socket.closed).length).toBe(1);
  });
});

describe("P10: one requester", () => {
  /** Gives the statuses of those that are answered although their bodies never come. */
  async function begin(hub, count, ...request) {
    const statuses = [];
    const sockets = await times(count, () => dial(hub.httpUrl));
    for (const socket of sockets) {
      socket.once("data", (chunk) => statuses.push(Number(String(chunk).slice(9, 12))));
      socket.write(headOf(...request));
    }
    return { statuses, sockets };
  }

  test.each([
    ["POST /api/devices/printer/print", "content-length: 20000000", 26],
    ["POST /mcp", "transfer-encoding: chunked", 14],
  ])(
    "cannot fill the memory with unfinished bodies for %s, or downloads besides",
    async (route, header, refused) => {
      const hub = await startBareHub();
      const token = await tokenOf(hub, "Agent", "agent");
      const { statuses } = await begin(hub, 30, route, token, `${header}\r\n`);
      await expect.poll(() => statuses).toEqual(Array(refused).fill(429));
      const statusOf = async (who, path) => (await stall(hub, `GET ${path}`, who)).status;
      expect(await statusOf(token, "/api/me")).toBe(200);
      expect(await statusOf(token, "/api/receipts.csv")).toBe(429);
      expect(await statusOf(OWNER_TOKEN, "/api/receipts.csv")).toBe(200);
    },
  );

  test("can lock while it waits for hundreds of lights that do not answer", async () => {
    const device = (id, kind) => ({ id, kind, command_topic: `${id}/set`, state_topic: `${id}/state` });
    const lights = Array.from({ length: 600 }, (_, n) => device(`l${n}`, "light"));
    const hub = await startBareHub({ mqtt_devices: [device("door", "lock"), ...lights] });
    const broker = await hub.listen("+/set");
    const statuses = [];
    const body = JSON.stringify({ command: "turn_off" });
    for (const { id } of lights) {
      const socket = await dial(hub.httpUrl);
      socket.once("data", (chunk) => statuses.push(Number(String(chunk).slice(9, 12))));
      const route = `POST /api/devices/mqtt:${id}/actuate?wait=true`;
      socket.write(headOf(route, OWNER_TOKEN, `content-length: ${body.length}\r\n`) + body);
    }
    expect(
      (await hub.http("POST /api/devices/mqtt:door/actuate", { command: "lock" })).body.id,
    ).toBeDefined();
    await expect.poll(() => broker.on("door/set")).toContain("LOCK");
    expect(statuses).not.toContain(429);
  });

  test("has only so many requests under way, and others are served", async () => {
    const hub = await startBareHub();
    const token = await tokenOf(hub, "Child");
    const request = ["POST /api/actuate?wait=true", token, "content-length: 10\r\n"];
    const batches = [];
    for (const count of [...Array(8).fill(250), 10]) {
      batches.push(await begin(hub, count, ...request));
      await hub.http("GET /api/health");
    }
    await expect.poll(() => batches.flatMap(({ statuses }) => statuses)).toEqual(Array(10).fill(429));
    expect((await hub.http("GET /api/devices")).status).toBe(200);
    for (const socket of batches.flatMap(({ sockets }) => sockets)) socket.destroy();
    await expect.poll(async () => (await httpClient(hub.httpUrl, token)("GET /api/me")).status).toBe(200);
  });

  test("whose token is revoked while its body is on the way is not served", async () => {
    const hub = await startBareHub();
    const { token, id } = (await hub.http("POST /api/tokens", { name: "Former", role: "owner" })).body;
    const body = JSON.stringify({ name: "Back door", role: "owner" });
    const socket = await dial(hub.httpUrl);
    socket.write(
      headOf("POST /api/tokens", token, `content-length: ${body.length}\r\nexpect: 100-continue\r\n`),
    );
    await once(socket, "data");
    await hub.http(`DELETE /api/tokens/${id}`);
    socket.write(body);
    expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 401/);
  });
});

describe("before anyone has signed in", () => {
  test("idle connections make way for new ones, and a stream keeps its own", async () => {
    const hub = await startBareHub();
    const stream = await stall(hub, "GET /api/events", OWNER_TOKEN);
    const idle = [];
    for (let batch = 0; batch < 21; batch++) idle.push(...(await times(100, () => dial(hub.httpUrl))));
    for (const socket of [stream.socket, ...idle]) socket.resume();
    await expect.poll(() => idle.filter(({ closed }) => closed).length).toBe(100);
    expect([(await hub.http("GET /api/devices")).status, stream.socket.closed]).toEqual([200, false]);
  });

  test("a program can open hundreds of connections before it asks on each", async () => {
    const hub = await startBareHub();
    const sockets = [];
    for (let batch = 0; batch < 7; batch++) sockets.push(...(await times(100, () => dial(hub.httpUrl))));
    await hub.http("GET /api/health");
    const answers = sockets.map((socket) => {
      socket.write(headOf("GET /api/me", OWNER_TOKEN));
      return new Promise((resolve) => socket.once("data", resolve).once("close", resolve));
    });
    const statuses = (await Promise.all(answers)).map((answer) => String(answer).slice(9, 12));
    expect(statuses).toEqual(Array(700).fill("200"));
  });

  test("a connection that sends requests without waiting for the answers is closed, after a few", async () => {
    const hub = await startBareHub();
    const answersTo = async (count) => {
      const socket = await dial(hub.httpUrl);
      const ask = (more) => headOf("GET /api/health", "", more);
      let text = "";
      socket.on("data", (chunk) => (text += chunk));
      socket.write(ask().repeat(count - 1) + ask("connection: close\r\n"));
      await new Promise((resolve) => socket.once("close", resolve));
      return text.split("200 OK").length - 1;
    };
    expect(await answersTo(10)).toBe(10);
    expect(await answersTo(500)).toBeLessThan(50);
  });

  test("idle Wyoming connections keep no sentence out", async () => {
    const { wyomingUrl } = await startBareHub({ wyoming: { port: 0 } });
    const ask = async (type) => {
      const socket = await dial(wyomingUrl);
      socket.write(writeFrame({ type, data: { text: "hello" } }));
      const frames = readFrames(socket.iterator({ destroyOnReturn: false }));
      return (await frames.next().catch(() => ({}))).value?.type;
    };
    for (let idle = 0; idle < 70; idle++) await ask("ping");
    expect(await ask("transcript")).toBe("handled");
  });
});
