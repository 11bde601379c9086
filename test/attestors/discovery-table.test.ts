import { expect, test } from "vitest";
import { LINGER_MS, POLL_MS } from "../../src/attestors/discovery/devices.ts";
import { MOST_PER_ADDRESS } from "../../src/attestors/discovery/inspect.ts";
import * as pacing from "../../src/attestors/discovery/pacing.ts";
import { MOST_LISTED } from "../../src/attestors/discovery/table.ts";
import { discoveryRig, pass } from "./discovery-rig.ts";

const [A, B] = ["http://127.0.0.2/d.xml", "http://127.0.0.3/d.xml"];
const crowdAt = (n) => `http://127.1.${n >> 8}.${n & 255}/d.xml`;
const range = (length) => Array.from({ length }, (_, n) => n);

async function withTv() {
  const rig = discoveryRig();
  await rig.arrive(A, "mac:a", "tv");
  rig.requests.length = 0;
  return rig;
}

test("it attaches at the first device, which is listed as it describes itself", async () => {
  const { kernel, arrive } = discoveryRig();
  expect(kernel.attached).toEqual([]);
  await arrive(A, "mac:a", { claim: "tv", traits: { root_claim: "root" } });
  expect(kernel.attached).toEqual(["the network"]);
  expect(kernel.routes.get("upnp:tv")).toEqual({
    id: "upnp:tv",
    identity: "upnp:tv",
    name: "TV",
    kind: "media_player",
    pin: "mac:a",
    announced: { by: "ssdp", address: "127.0.0.2", model: "Model", capabilities: ["plays_audio"] },
    knownAs: ["upnp:tv", "upnp:root"],
    exposed: true,
    readOnly: false,
    grade: "device",
    readable: true,
  });
  expect(kernel.seen.get("upnp:tv")).toEqual({
    basis: "stale",
    value: { state: "unknown", root_claim: "root" },
  });
});

test("P9: an unconfirmed device is read only when asked, and gets no subscription and no command", async () => {
  const { kernel, requests, opened, announce, file } = await withTv();
  for (const _ of range(5)) await announce(A, { ms: POLL_MS });
  expect(requests).toEqual([]);
  kernel.attestor.read("upnp:tv", "device");
  expect(await kernel.send("upnp:tv")).toMatchObject({ result: "rejected" });
  await pass();
  expect(kernel.seen.get("upnp:tv")).toMatchObject({ basis: "read", value: { state: "idle" } });
  expect([requests, opened.size, file.writes]).toEqual([[`READ ${A}`], 0, 0]);
});

test("a confirmed device stays open, is polled, and is seen to leave and return", async () => {
  const { kernel, requests, opened, hosts, put, file } = await withTv();
  kernel.confirm("upnp:tv");
  expect(file.writes).toBe(1);
  await pass(3 * POLL_MS + 5000);
  expect(requests.filter((request) => request.startsWith("READ"))).toHaveLength(4);
  expect([kernel.seen.get("upnp:tv").basis, opened.size]).toEqual(["report", 1]);
  hosts.clear();
  await pass(2 * LINGER_MS);
  expect(kernel.state("upnp:tv")).toBe("unavailable");
  put(A, "mac:a", "tv");
  await pass(POLL_MS + 6000);
  expect([kernel.state("upnp:tv"), file.writes]).toEqual(["idle", 1]);
});

test("an ignored device is closed and left alone", async () => {
  const { kernel, requests, opened, devices } = await withTv();
  kernel.confirm("upnp:tv");
  await pass();
  requests.length = 0;
  kernel.ignore("upnp:tv");
  devices.doubt("127.0.0.2", "ssdp");
  await pass(4 * LINGER_MS);
  expect([requests, opened.size, kernel.ids()]).toEqual([[], 0, ["upnp:tv"]]);
});

test("a goodbye and a lease's end are checked with the device, and one that left is removed in time", async () => {
  const { kernel, devices, hosts, announce, arrive } = await withTv();
  devices.doubt("127.0.0.2", "ssdp");
  await pass(10_000);
  expect(kernel.state("upnp:tv")).toBe("unknown");

  await arrive(B, "mac:b", "radio");
  await announce(B, { leaseMs: 30_000 });
  hosts.clear();
  devices.doubt("127.0.0.2", "ssdp");
  await pass(10_000);
  expect(kernel.ids().map(kernel.state)).toEqual(["unknown", "unavailable"]);
  await pass(30_000);
  expect(kernel.state("upnp:radio")).toBe("unavailable");
  await pass(LINGER_MS);
  expect(kernel.ids()).toEqual([]);
});

test("after a restart a confirmed device is there at once, and can be read and commanded unannounced", async () => {
  const rig = await withTv();
  const { kernel, file } = rig;
  await rig.arrive(B, "mac:b", "passing");
  kernel.confirm("upnp:tv");
  const route = kernel.routes.get("upnp:tv");
  rig.restart();
  expect([...kernel.routes.values()]).toEqual([route]);
  expect(kernel.seen.get("upnp:tv")).toEqual({ basis: "stale", value: { state: "unknown", takes: 1 } });
  kernel.attestor.read("upnp:tv", "device");
  expect(await kernel.send("upnp:tv")).toEqual({ result: "completed" });
  await pass();
  expect([kernel.seen.get("upnp:tv").basis, kernel.state("upnp:tv"), file.writes]).toEqual([
    "read",
    "idle",
    1,
  ]);

  rig.devices.forget("upnp:tv");
  expect([kernel.ids(), file.content.devices, rig.opened.size]).toEqual([[], [], 0]);
});

test("P4: a command to a remembered device that is slow to answer is rejected, and not sent later", async () => {
  const rig = await withTv();
  rig.kernel.confirm("upnp:tv");
  rig.restart();
  rig.hosts.get(A).delay = 3000;
  const sent = rig.kernel.send("upnp:tv");
  await pass(20_000);
  expect(await sent).toMatchObject({ result: "rejected" });
  expect(rig.requests).not.toContain(`SEND ${A}`);
});

test.each([["text"], [{ version: 2, devices: [] }], [{ version: 1, devices: [{ id: "upnp:#" }] }]])(
  "the saved list %j is set aside",
  async (content) => {
    const { warnings, kernel, arrive } = discoveryRig(content);
    expect(warnings).toEqual([expect.stringContaining("set aside")]);
    await arrive(A, "mac:a", "tv");
    expect(kernel.ids()).toEqual(["upnp:tv"]);
  },
);

test("a service with no driver is listed once for its host, unless a driver has that host", async () => {
  const { kernel, announce, arrive, devices } = discoveryRig();
  const said = { claim: "nas", name: "NAS", model: "", kind: "service", capabilities: [], traits: {} };
  const service = () => announce("mdns://127.0.0.2/nas", { protocol: "mdns", by: "mdns", said });
  await service();
  expect([kernel.routes.get("mdns:nas").readOnly, kernel.state("mdns:nas")]).toEqual([true, "on"]);
  devices.doubt("127.0.0.2", "mdns");
  await pass(3000);
  expect(kernel.state("mdns:nas")).toBe("unavailable");
  await service();
  expect(kernel.state("mdns:nas")).toBe("on");
  await arrive(A, "mac:a", "tv");
  await service();
  expect(kernel.ids()).toEqual(["upnp:tv"]);
});

test.each([
  ["before", 0],
  ["among", 250],
  ["after", 500],
])("a device that announces itself %s 500 silent hosts is listed within 2 s", async (_, place) => {
  const { kernel, announce, put } = discoveryRig();
  put(A, "mac:a", "tv");
  for (const url of range(500).map(crowdAt).toSpliced(place, 0, A)) announce(url, { ms: 0 });
  await pass(2000);
  expect(kernel.ids()).toEqual(["upnp:tv"]);
});

test("a host that keeps announcing and never answers is asked less and less", async () => {
  const { announce, requests } = discoveryRig();
  for (const _ of range(600)) await announce(A, { ms: 1000 });
  expect(requests.length).toBeGreaterThan(3);
  expect(requests.length).toBeLessThan(15);
});

test("a flood fills the list only so far, and leaves room for what a person keeps or adds", async () => {
  const rig = await withTv();
  const { kernel, put, announce } = rig;
  kernel.confirm("upnp:tv");
  for (const n of range(100)) put(`${B}?${n}`, "mac:b", { claim: `b${n}`, name: `B${n}` });
  for (const n of range(100)) await announce(`${B}?${n}`, { ms: 100 });
  expect(kernel.routes.size).toBe(1 + MOST_PER_ADDRESS);

  for (const n of range(1500)) put(crowdAt(n), `mac:${n}`, `c${n}`);
  for (const n of range(1500)) announce(crowdAt(n), { ms: 0 });
  await pass(10_000);
  expect(kernel.routes.size).toBe(MOST_LISTED);

  const url = "http://127.0.0.9/d.xml";
  put(url, "mac:z", "mine");
  expect(await rig.devices.add({ protocol: "upnp", by: "address", url })).toEqual(["upnp:mine"]);
  expect([kernel.routes.size, kernel.routes.has("upnp:tv")]).toEqual([MOST_LISTED, true]);
});

test("packets are limited for each address, and for all", async () => {
  discoveryRig();
  const admits = pacing.createPacketGate();
  expect(range(9000).filter(() => admits("one"))).toHaveLength(pacing.PACKETS_PER_SECOND_PER_ADDRESS);
  expect(admits("another")).toBe(true);
  await pass(1000);
  expect(range(9000).filter((n) => admits(`host ${n}`))).toHaveLength(pacing.PACKETS_PER_SECOND);
});

test("inspections go on slowly while the hub is busy, and briskly once it is not", async () => {
  discoveryRig();
  const busyUntil = performance.now() + 1000;
  let started = 0;
  const jobs = pacing.createProbeQueue(() => Math.min(performance.now(), busyUntil));
  for (const n of range(200)) jobs.push({ address: `host ${n}`, run: async () => void started++ });
  await pass(1000);
  expect(started).toBeGreaterThan(15);
  expect(started).toBeLessThan(25);
  await pass(1000);
  expect(started).toBe(200);
});
