import { expect, test } from "vitest";
import { discoveryRig, pass } from "./discovery-rig.ts";

const [A, B] = ["http://127.0.0.2/d.xml", "http://127.0.0.3/d.xml"];
const at = (port) => `http://127.0.0.2:${port}/d.xml`;
const where = ({ kernel }, id) => {
  const { announced, pin } = kernel.routes.get(id);
  return `${announced.address} ${pin}`;
};

async function confirmedTv() {
  const rig = discoveryRig();
  await rig.arrive(A, "mac:a", "tv");
  rig.kernel.confirm("upnp:tv");
  await pass();
  return rig;
}

test("the same host at a new address moves without a new confirmation, and back again", async () => {
  const rig = await confirmedTv();
  for (const [from, to, address] of [
    [A, B, "127.0.0.3"],
    [B, A, "127.0.0.2"],
  ]) {
    rig.hosts.delete(from);
    await rig.arrive(to, "mac:a", "tv");
    expect(where(rig, "upnp:tv")).toBe(`${address} mac:a`);
    expect(await rig.kernel.send("upnp:tv")).toEqual({ result: "completed" });
    expect(rig.requests.at(-1)).toBe(`SEND ${to}`);
  }
  expect(rig.opened.size).toBe(1);
});

test("a host with two addresses stays at the first, until that one is silent", async () => {
  const rig = await confirmedTv();
  await rig.arrive(B, "mac:a", "tv");
  expect(where(rig, "upnp:tv")).toBe("127.0.0.2 mac:a");
  rig.hosts.delete(A);
  await pass(70_000);
  expect([where(rig, "upnp:tv"), rig.kernel.state("upnp:tv")]).toEqual(["127.0.0.3 mac:a", "idle"]);
});

test("P9: another host with the same claim is listed apart while the confirmed one answers", async () => {
  const rig = await confirmedTv();
  await rig.arrive(B, "mac:b", "tv");
  const [id, rival] = rig.kernel.ids();
  expect([where(rig, id), where(rig, rival)]).toEqual(["127.0.0.2 mac:a", "127.0.0.3 mac:b"]);
  expect([id, rival].map((one) => rig.kernel.routes.get(one).knownAs)).toEqual([["upnp:tv"], undefined]);
  expect(await rig.kernel.send(rival)).toMatchObject({ result: "rejected" });

  rig.hosts.delete(A);
  await pass(75_000);
  expect(rig.kernel.ids()).toEqual([id]);
  expect(where(rig, id)).toBe("127.0.0.3 mac:b");
});

test.each([
  ["announces itself", (rig) => rig.announce(A)],
  ["only answers again", () => pass(70_000)],
  ["is remembered over a restart", (rig) => rig.restart()],
])(
  "P9: a silent host loses its route to an unconfirmed claimant, and has it back when it %s",
  async (_, back) => {
    const rig = await confirmedTv();
    rig.hosts.delete(A);
    await rig.arrive(B, "mac:b", "tv");
    expect(rig.kernel.ids()).toEqual(["upnp:tv"]);
    expect(where(rig, "upnp:tv")).toBe("127.0.0.3 mac:b");
    expect(await rig.kernel.send("upnp:tv")).toEqual({ result: "rejected", detail: "it is not confirmed" });
    expect(rig.opened.size).toBe(0);

    rig.put(A, "mac:a", "tv");
    await back(rig);
    expect(where(rig, "upnp:tv")).toBe("127.0.0.2 mac:a");
    expect(await rig.kernel.send("upnp:tv")).toEqual({ result: "completed" });
  },
);

test.each(["confirm", "ignore"])(
  "case 28: a TV with a new UDN at every start is one TV: %s sticks",
  async (word) => {
    const rig = discoveryRig();
    await rig.arrive(A, "mac:a", "first");
    rig.kernel[word]("upnp:first");
    await rig.arrive(A, "mac:a", "second");
    rig.restart();
    rig.hosts.delete(A);
    await rig.arrive(B, "mac:a", "third");

    expect(rig.kernel.ids()).toEqual(["upnp:first"]);
    expect(rig.kernel.routes.get("upnp:first")).toMatchObject({ pin: "mac:a", knownAs: ["upnp:third"] });
    expect((await rig.kernel.send("upnp:first")).result).toBe(word === "confirm" ? "completed" : "rejected");
  },
);

test("case 28: four zones with one name and one address are four devices, however they are announced", async () => {
  const rig = discoveryRig();
  const zones = [1, 2, 3, 4];
  for (const zone of zones) rig.put(at(8000 + zone), "mac:a", `zone${zone}`);
  rig.hosts.get(at(8001)).delay = 1500;
  for (const zone of zones) rig.announce(at(8000 + zone), { ms: 0 });
  await rig.arrive(B, "mac:b", "a", "b", "c", "d");
  await pass(5000);
  const ids = rig.kernel.ids();
  expect(ids).toEqual(["a", "b", "c", "d", "zone1", "zone2", "zone3", "zone4"].map((id) => `upnp:${id}`));

  for (const zone of zones) rig.put(at(8000 + zone), "mac:a", `again${zone}`);
  for (const zone of zones) rig.announce(at(8000 + zone), { ms: 0 });
  await pass(2000);
  expect(rig.kernel.ids()).toEqual(ids);
  for (const zone of zones)
    expect(rig.kernel.routes.get(`upnp:zone${zone}`).knownAs).toEqual([`upnp:again${zone}`]);
});

test("another model at a TV's address does not inherit its confirmation", async () => {
  const rig = await confirmedTv();
  await rig.arrive(A, "mac:a", { claim: "other", model: "Another" });
  expect(rig.kernel.ids()).toEqual(["upnp:other", "upnp:tv"]);
  expect(rig.kernel.state("upnp:tv")).toBe("unavailable");
});

const printerAt = (address) => ({
  plain: [`http://${address}:631/ipp/print`, "mac:a", "p"],
  secure: [`https://${address}:631/ipp/print`, "certificate:c", "p"],
});
const [here, there] = [printerAt("127.0.0.2"), printerAt("127.0.0.3")];

test.each([
  ["plain", "secure", 2000],
  ["secure", "plain", 2000],
  ["plain", "secure", 0],
  ["secure", "plain", 0],
])(
  "a printer that offers both is one device over TLS: %s, then %s after %i ms",
  async (first, second, ms) => {
    const rig = discoveryRig();
    for (const way of Object.values(here)) rig.put(...way);
    await rig.announce(here[first][0], { ms });
    await rig.announce(here[second][0]);
    expect(rig.kernel.ids()).toEqual(["ipp:p"]);
    expect(where(rig, "ipp:p")).toBe("127.0.0.2 certificate:c");
  },
);

test.each([
  ["plain", "secure"],
  ["secure", "plain"],
])(
  "a printer confirmed as %s stays so when it announces %s, here or at a new address",
  async (way, other) => {
    const rig = discoveryRig();
    await rig.arrive(...here[way]);
    rig.kernel.confirm("ipp:p");
    await rig.arrive(...here[other]);
    expect(where(rig, "ipp:p")).toBe(`127.0.0.2 ${here[way][1]}`);

    rig.hosts.clear();
    rig.put(...there[way]);
    await rig.arrive(...there[other]);
    expect(rig.kernel.ids()).toEqual(["ipp:p"]);
    expect(where(rig, "ipp:p")).toBe(`127.0.0.3 ${here[way][1]}`);
  },
);

test("a printer that is pinned by its certificate never falls back to plain", async () => {
  const rig = discoveryRig();
  await rig.arrive(...here.secure);
  rig.kernel.confirm("ipp:p");
  rig.hosts.clear();
  await rig.arrive(...here.plain);
  await rig.arrive(...there.plain);
  await pass(120_000);
  expect([where(rig, "ipp:p"), rig.kernel.state("ipp:p")]).toEqual([
    "127.0.0.2 certificate:c",
    "unavailable",
  ]);
});

test("devices with no claim are told apart, and are known as nothing", async () => {
  const rig = discoveryRig();
  await rig.arrive(A, "mac:a", "");
  await rig.arrive(B, "mac:b", "");
  expect([...rig.kernel.routes.values()].map(({ knownAs }) => knownAs)).toEqual([undefined, undefined]);
});
