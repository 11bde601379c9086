/** The readers get their packets as arguments: nothing here has a socket. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { isAtHome, parseTyped, targetsOf } from "../../src/attestors/discovery/address.ts";
import { routeIdOf } from "../../src/attestors/discovery/entry.ts";
import { mdnsReader } from "../../src/attestors/discovery/mdns.ts";
import { isOn } from "../../src/attestors/discovery/sockets.ts";
import { ssdpReader } from "../../src/attestors/discovery/ssdp.ts";

const SEEDED = { seed: 28, numRuns: 2000 };
const [SENDER, OWN] = ["127.0.0.2", "127.0.0.1"];

function listener() {
  const [heard, doubted, sent] = [[], [], []];
  const sink = {
    admits: () => true,
    hear: (one) => heard.push(one),
    doubt: (address) => doubted.push(address),
  };
  const [ssdp, mdns] = [ssdpReader(sink), mdnsReader(sink, OWN, (packet) => sent.push(packet))];
  return {
    heard,
    doubted,
    sent,
    ssdp: (packet) => ssdp(Buffer.from(packet), { address: SENDER }),
    mdns: (packet, address = SENDER) => mdns.read(packet, { address }),
  };
}

const notify = (location, nts = "ssdp:alive", first = "NOTIFY * HTTP/1.1") =>
  `${first}\r\nNTS: ${nts}\r\nUSN: uuid:tv::upnp:rootdevice\r\nLocation: ${location}\r\nCache-Control: max-age = 60\r\n\r\n`;

const short = (number) => Buffer.from([number >> 8, number & 255]);
const counted = (parts) =>
  Buffer.concat(parts.flatMap((part) => [Buffer.from([Buffer.byteLength(part)]), Buffer.from(part)]));
const name = (text) => counted([...text.split("."), ""]);
const record = (owner, type, data, ttl = 120) =>
  Buffer.concat([name(owner), ...[type, 1, 0, ttl, data.length].map(short), data]);
const response = (...records) =>
  Buffer.concat([...[0, 0x8400, 0, records.length, 0, 0].map(short), ...records]);

function service(type, text = [], { ttl, address = SENDER } = {}) {
  const instance = `Office.${type}._tcp.local`;
  return [
    record(`${type}._tcp.local`, 12, name(instance), ttl),
    record(instance, 33, Buffer.concat([...[0, 0, 631].map(short), name("Box.local")]), ttl),
    record(instance, 16, counted(text), ttl),
    record("Box.local", 1, Buffer.from(address.split(".").map(Number)), ttl),
  ];
}

/** A good packet with some bytes changed, and perhaps cut short. */
const damaged = (packet) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.nat(packet.length - 1), fc.nat(255)), { maxLength: 6 }),
      fc.nat(4 * packet.length),
    )
    .map(([changes, length]) => {
      const copy = Buffer.from(packet);
      for (const [index, byte] of changes) copy[index] = byte;
      return copy.subarray(0, length);
    });
const noise = fc.uint8Array({ maxLength: 600, size: "max" }).map(Buffer.from);

test("SSDP: an announcement and an answer are sightings, and a goodbye is a doubt", () => {
  const { ssdp, heard, doubted } = listener();
  const url = `http://${SENDER}:49152/d.xml`;
  for (const packet of [notify(url), notify(url, "", "HTTP/1.1 200 OK"), notify(url, "ssdp:byebye")])
    ssdp(packet);
  const sighting = { protocol: "upnp", by: "ssdp", url, version: "uuid:tv ", leaseMs: 60_000 };
  expect([heard, doubted]).toEqual([[sighting, sighting], [SENDER]]);
});

test.each([
  `http://${OWN}/`,
  "http://localhost/",
  `http://${SENDER}@${OWN}/`,
  `ftp://${SENDER}/`,
  "/d.xml",
  "",
])("SSDP: the location %j is not its sender's", (location) => {
  const { ssdp, heard } = listener();
  ssdp(notify(location));
  expect(heard).toEqual([]);
});

test("mDNS: printers give URLs, and other services their host", () => {
  const { mdns, heard } = listener();
  mdns(response(...service("_ipp", ["rp=ipp/print"]), ...service("_http")));
  mdns(response(...service("_ipps", [`rp=//${OWN}/x`])));
  mdns(response(...service("_googlecast", ["fn=Living\nroom", "md=Dongle"])));
  expect(heard).toMatchObject([
    { protocol: "ipp", url: `http://${SENDER}:631/ipp/print` },
    { protocol: "ipp", url: `https://${SENDER}:631//${OWN}/x` },
    { protocol: "mdns", said: { claim: "box", name: "Living room", model: "Dongle", kind: "service" } },
  ]);
});

test("mDNS: the hub's own services, those spoken for and goodbyes are no sightings", () => {
  const { mdns, heard, doubted } = listener();
  mdns(response(...service("_wyoming", [], { address: OWN })), OWN);
  mdns(response(...service("_ipp", [], { address: "127.0.0.9" })));
  mdns(response(...service("_ipp", [], { ttl: 0 })));
  expect([heard, doubted]).toEqual([[], [SENDER]]);
});

test("mDNS: a name that is only mentioned is asked about, once", async () => {
  const { mdns, sent } = listener();
  for (const type of ["_ipp", "_ipp", "_http"]) mdns(response(service(type)[0]));
  await expect.poll(() => sent.map((packet) => packet.includes("_http"))).toEqual([false, true]);
});

test.each([
  ["ssdp", Buffer.from(notify(`http://${SENDER}:80/d.xml`))],
  ["mdns", response(...service("_ipp", ["rp=ipp/print", "UUID=1"]))],
  ["mdns", response(...service("_hap", ["md=Lamp"]))],
])("no %s packet throws, or leads to another host than its sender", (way, packet) => {
  const reader = listener();
  fc.assert(
    fc.property(fc.oneof(damaged(packet), noise), (bytes) => reader[way](bytes)),
    SEEDED,
  );
  expect(new Set(reader.heard.map(({ url }) => new URL(url).hostname))).toEqual(new Set([SENDER]));
});

test("only a sender in the interface's own subnet is on its link", () => {
  const link = { address: "192.168.1.5", netmask: "255.255.254.0" };
  const senders = ["192.168.0.9", "192.168.2.9", "64.168.1.5", "::1"];
  expect(senders.filter((address) => isOn(link, address))).toEqual(["192.168.0.9"]);
});

test("any claim gives a short id that is safe in a topic and a URL, and its own", () => {
  const claim = fc.string({ unit: "binary", maxLength: 200 });
  fc.assert(
    fc.property(claim, (text) => {
      expect(routeIdOf("upnp", text)).toMatch(/^upnp:[a-z0-9_-]{1,64}$/);
      expect(routeIdOf("upnp", `${text}/`)).not.toBe(routeIdOf("upnp", `${text}#`));
    }),
    SEEDED,
  );
});

test.each([
  ["ipp://printer.local/queue", ["ipp http://127.0.0.2:631/queue"]],
  ["IPPS://printer:443/queue", ["ipp https://127.0.0.2/queue"]],
  ["ipp://printer:80/queue", ["ipp http://127.0.0.2/queue"]],
  [" http://tv:8080/d.xml?a ", ["upnp http://127.0.0.2:8080/d.xml?a", "ipp http://127.0.0.2:8080/d.xml?a"]],
])("%j is looked for at %j", (typed, places) => {
  expect(targetsOf(parseTyped(typed), SENDER).map(({ protocol, url }) => `${protocol} ${url}`)).toEqual(
    places,
  );
});

test("whatever is typed is refused in a sentence, or looked for at the one address", () => {
  const pieces = fc.constantFrom(
    "ipp://",
    "http://",
    "tv",
    ":",
    "80",
    "/",
    "@",
    "\\",
    "[::1]",
    "#",
    "?",
    " ",
    ".",
  );
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: pieces })), (text) => {
      let typed;
      try {
        typed = parseTyped(text);
      } catch (error) {
        return void expect(error.message).toMatch(/^[A-Z].*\.$/);
      }
      for (const { url } of targetsOf(typed, SENDER)) expect(new URL(url).hostname).toBe(SENDER);
    }),
    SEEDED,
  );
});

test("only loopback, private and link-local addresses are at home", () => {
  const home = ["127.0.0.1", "10.1.2.3", "172.31.0.1", "192.168.1.1", "169.254.1.1"];
  const away = ["169.254.169.254", "172.32.0.1", "192.0.2.1", "0.0.0.0", "224.0.0.251", "::1", "tv"];
  expect([...home, ...away].filter(isAtHome)).toEqual(home);
});
