/** Discovery on a network that is only a table, with a kernel that only takes notes, on a fake clock. */
import { onTestFinished, vi } from "vitest";
import { trackDevices } from "../../src/attestors/discovery/devices.ts";
import { LanError } from "../../src/links/lan.ts";

export const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

export function fakeKernel() {
  const kernel = {
    attached: [],
    routes: new Map(),
    seen: new Map(),
    pins: new Map(),
    ignored: new Set(),
    attestor: undefined,
    attach(name, attestor) {
      kernel.attached.push(name);
      kernel.attestor = attestor;
      return {
        describe: (route) => kernel.routes.set(route.id, route),
        remove: (id) => kernel.routes.delete(id),
        observe: (id, observation) => kernel.seen.set(id, observation),
        confirmedPin: (id) => kernel.pins.get(id),
        isIgnored: (id) => kernel.ignored.has(id),
        connected() {},
      };
    },
    ids: () => [...kernel.routes.keys()].sort(),
    state: (id) => kernel.seen.get(id).value.state,
    confirm(id) {
      kernel.pins.set(id, kernel.routes.get(id).pin);
      kernel.attestor.read(id, "device");
    },
    ignore(id) {
      kernel.ignored.add(id);
      kernel.attestor.read(id, "device");
    },
    send: (route) =>
      new Promise((done) =>
        kernel.attestor.send({ route, command: "play", params: {} }, { done, expiresInMs: 30_000 }),
      ),
  };
  return kernel;
}

export function fakeFile(content) {
  const file = {
    content,
    writes: 0,
    read: () => file.content,
    write(content) {
      file.content = content;
      file.writes++;
    },
  };
  return file;
}

export function discoveryRig(content) {
  vi.useFakeTimers();
  /** By URL. Nothing answers at any other. */
  const hosts = new Map();
  const requests = [];
  const opened = new Set();
  const warnings = [];
  const [kernel, file] = [fakeKernel(), fakeFile(content)];

  const askerOf =
    (_, pin) =>
    async ({ url, method = "GET", ms = 5000 }) => {
      const host = hosts.get(url.href);
      if (!host || host.delay)
        await new Promise((resolve) => setTimeout(resolve, Math.min(host?.delay ?? ms, ms)));
      if (!host || host.delay > ms) {
        requests.push(`silence ${url}`);
        throw new LanError("no answer", true);
      }
      if (pin && pin !== host.pin) throw new LanError("another host has its address", true);
      requests.push(`${method} ${url}`);
      return { pin: host.pin, body: host.devices };
    };

  const follow = (url, { ask, report }) => {
    const tell = (state) => report({ state, takes: 1 });
    const device = {
      read() {
        ask({ url, method: "SUBSCRIBE" }).catch(() => {});
        ask({ url, method: "READ" }).then(
          () => tell("idle"),
          () => tell("unavailable"),
        );
      },
      send: (_, { done }) => ask({ url, method: "SEND" }).then(() => done({ result: "completed" })),
      close: () => opened.delete(device),
    };
    opened.add(device);
    return device;
  };
  const driver = async (url, ask) =>
    (await ask({ url })).body.map((said) => ({
      name: "TV",
      model: "Model",
      kind: "media_player",
      capabilities: ["plays_audio"],
      traits: { takes: 1 },
      open: said.kind === "service" ? undefined : (surroundings) => follow(url, surroundings),
      ...said,
    }));

  const log = { warn: (text) => warnings.push(text), debug() {} };
  const start = () =>
    trackDevices(
      kernel.attach,
      { drivers: { upnp: driver, ipp: driver }, askerOf, busyMs: () => 0 },
      file,
      log,
    );
  const rig = {
    kernel,
    file,
    hosts,
    requests,
    opened,
    warnings,
    devices: start(),
    /** Announces a URL, and waits as long as a listing may take. */
    announce(url, { ms = 2000, ...more } = {}) {
      const protocol = url.includes("/ipp") ? "ipp" : "upnp";
      const version = hosts.get(url)?.devices[0].claim ?? "";
      rig.devices.hear({ protocol, by: "ssdp", url, version, leaseMs: 1800_000, ...more });
      return ms > 0 && pass(ms);
    },
    put: (url, pin, ...devices) =>
      hosts.set(url, {
        pin,
        devices: devices.map((one) => (one.claim === undefined ? { claim: one } : one)),
      }),
    arrive(url, pin, ...devices) {
      rig.put(url, pin, ...devices);
      return rig.announce(url);
    },
    restart() {
      rig.devices.stop();
      kernel.routes.clear();
      kernel.seen.clear();
      rig.devices = start();
    },
  };
  onTestFinished(() => {
    rig.devices.stop();
    vi.useRealTimers();
  });
  return rig;
}
