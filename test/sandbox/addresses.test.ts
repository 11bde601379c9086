/** Only checks on addresses, with a made-up resolver: nothing here opens a connection. */
import { expect, onTestFinished, test, vi } from "vitest";
import { createLocator } from "../../src/sandbox/addresses.ts";
import { addressFor } from "../../src/sandbox/grants.ts";
import { createSandbox } from "../../src/sandbox/sandbox.ts";

const NAMES = {
  localhost: ["::1", "127.0.0.1"],
  "ha.example": ["192.168.1.9"],
  "alias.example": ["192.168.1.50", "::ffff:192.168.1.9"],
  "nas.example": ["192.168.1.7"],
  "relay.example": ["fd00::50", "192.168.1.50"],
  "cloud.example": ["203.0.113.5"],
  "both.example": ["192.168.1.50", "203.0.113.5"],
};
const surroundings = {
  resolve: async (name) => NAMES[name] ?? Promise.reject(new Error("not found")),
  interfaces: () => ["127.0.0.1/8", "192.168.1.2/24", "fe80::2/64"],
  forbidden: () => [
    { host: "0.0.0.0", port: 8099 },
    { host: "ha.example", port: 8123 },
    { host: "nas.example" },
    { host: "supervisor" },
  ],
};
const vet = async (host, port = 80) =>
  (await createSandbox(surroundings).vet([{ type: "tcp", host, port }]))[0];
const HERE =
  "localhost LOCALHOST. 127.0.0.1 127.9.9.9 127.1 2130706433 0x7f.1 0.0.0.0 ::1 :: ::ffff:127.0.0.1";

test.each([
  ["the hub", 8099, `${HERE} 192.168.1.2 fe80::2 64:ff9b::7f00:1`],
  ["Home Assistant", 8123, "ha.example 192.168.1.9 ::ffff:c0a8:109 alias.example localhost 192.168.1.2"],
  ["Supervisor", 80, "supervisor 192.168.1.7 172.30.32.2 172.30.33.255 ::ffff:172.30.32.1 fd0c:ac1e:2100::2"],
  ["metadata", 80, "169.254.169.254 169.254.170.2 fd00:ec2::254 64:ff9b::a9fe:a9fe"],
  ["multicast", 1900, "239.255.255.250 224.0.0.251 ff02::1"],
  ["broadcast", 9, "255.255.255.255 192.168.1.255"],
  ["not one device", 80, "0.0.0.0 :: 2002:7f00:1::"],
  ["not found", 80, "nowhere.example"],
])("P9: never granted: %s", async (why, port, hosts) => {
  for (const host of hosts.split(" ")) expect((await vet(host, port)).refused, host).toContain(why);
});

test.each([
  [false, "localhost ::1 ha.example relay.example 10.0.0.1 172.30.34.1 169.254.3.4 fe80::9"],
  [true, "cloud.example both.example 100.64.0.1 2001:db8::1 64:ff9b::a00:1"],
])("others can be granted, with outside %s", async (outside, hosts) => {
  for (const host of hosts.split(" "))
    expect(await vet(host)).toEqual({ need: { type: "tcp", host, port: 80 }, outside });
});

test("a URL's default port counts", async () => {
  const box = createSandbox({ ...surroundings, forbidden: () => [{ host: "ha.example", port: 443 }] });
  const needs = ["https", "http"].map((scheme) => ({
    type: "http",
    url: `${scheme}://[::ffff:192.168.1.9]/`,
  }));
  expect((await box.vet(needs)).map(({ refused }) => refused !== undefined)).toEqual([true, false]);
});

test("a name may not cross the home's border after it was granted", async () => {
  const locate = createLocator(surroundings);
  const choose = async (host, outside) =>
    addressFor({ type: "tcp", host, port: 80, outside }, await locate({ host, port: 80 }));
  expect((await choose("relay.example", false)).address).toBe("192.168.1.50");
  expect((await choose("both.example", true)).address).toBe("203.0.113.5");
  expect((await choose("both.example", false)).refused).toContain("now leads outside");
  expect((await choose("relay.example", true)).refused).toContain("now leads into");
});

test("a forbidden name is followed when it moves, and keeps its address when it stops resolving", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const answers = [["192.168.1.9"], ["192.168.1.10"], []];
  const forbidden = () => [{ host: "ha.example" }];
  const locate = createLocator({ ...surroundings, forbidden, resolve: async () => answers.shift() });
  for (const isRefused of [false, true, true]) {
    expect("refused" in (await locate({ host: "192.168.1.10", port: 80 }))).toBe(isRefused);
    vi.advanceTimersByTime(60_000);
  }
});
