/** Devices made with matter.js, commissioned on the real Matter server, which is built on the Matter SDK. */
import { execFileSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { eventually, launch } from "../../support/processes.ts";
import { createDevice } from "./device.ts";

const SERVER_PORT = 5580;
const FIRST_PORT = 5541;
const PASSCODE = 20202021;
const LINK = "matter0";
const ADDRESS = "fd77::1";
const PER_KIND = 4;
/** Home Assistant shows a bolt that is not fully out as unlocked. */
const LOCK_STATES = { jammed: 0, locked: 1, unlocked: 2 };

const installed = (path) => join(process.env.ATTEST_HUB_LAB, "matter", path);
const load = (name) => createRequire(installed("node_modules/"))(`@matter/main${name}`);
const ip = (...lines) => execFileSync("ip", ["-batch", "-"], { input: lines.join("\n") });

/** Matter needs IPv6 and multicast, which the SDK does not do on loopback. Both ends of this cable stay in the lab. */
async function addLink() {
  ip(`link add ${LINK} type veth peer name matter1`);
  // The far end only gives it a carrier. If that heard the nodes too, the SDK would try to reach them there.
  writeFileSync("/proc/sys/net/ipv6/conf/matter1/disable_ipv6", "1");
  ip(
    `link set ${LINK} addrgenmode none`,
    `address add fe80::1/64 dev ${LINK} nodad`,
    `address add ${ADDRESS}/64 dev ${LINK} nodad`,
    "link set matter1 up",
    `link set ${LINK} up`,
  );
  await eventually("the link for Matter", () => networkInterfaces()[LINK]);
}

async function startServer(folder) {
  const roots = join(folder, "roots");
  mkdirSync(roots, { recursive: true });
  // With a store that is less than a day old, the server downloads no certificates.
  writeFileSync(join(roots, ".version"), "1");
  const root = new X509Certificate(Buffer.from(load("/protocol").TestCert_PAA_NoVID_Cert));
  writeFileSync(join(roots, "test.der"), root.raw);
  const program = [installed("bin/python"), join(import.meta.dirname, "matter-server.py")];
  const options = ["--storage-path", folder, "--paa-root-cert-dir", roots, "--primary-interface", LINK];
  const server = launch(
    "env",
    ["--chdir", folder, ...program, ...options, "--listen-address", "127.0.0.1", "--port", `${SERVER_PORT}`],
    { LD_LIBRARY_PATH: installed("lib") },
  );
  await server.says(/successfully initialized/);
  return server;
}

/** Matter sends a message again until it arrives, so a command is lost only behind that, and the node says so. */
function take(device, wanted) {
  const { Status, StatusResponseError } = load("/types");
  if (!device.command(wanted)) throw new StatusResponseError("The command was lost", Status.Timeout);
}

const KINDS = {
  switch(device) {
    const { OnOffServer } = load("/behaviors/on-off");
    class Relay extends OnOffServer.with("Lighting") {
      on() {
        take(device, "on");
      }
      off() {
        take(device, "off");
      }
    }
    return {
      type: load("/devices/on-off-plug-in-unit").OnOffPlugInUnitDevice.with(Relay),
      attributes: () => ({ onOff: { onOff: device.state === "on" } }),
    };
  },
  lock(device) {
    const { DoorLockServer } = load("/behaviors/door-lock");
    class Bolt extends DoorLockServer.with() {
      lockDoor() {
        take(device, "locked");
      }
      unlockDoor() {
        take(device, "unlocked");
      }
    }
    return {
      type: load("/devices/door-lock").DoorLockDevice.with(Bolt),
      attributes: () => ({
        doorLock: {
          lockState: LOCK_STATES[device.state],
          lockType: 0,
          actuatorEnabled: true,
          operatingMode: 0,
        },
      }),
    };
  },
};

async function startNode(domain, name, port) {
  const device = createDevice(domain === "lock" ? "unlocked" : "off");
  const { type, attributes } = KINDS[domain](device);
  const node = await load("").ServerNode.create({
    id: name,
    network: { port },
    commissioning: { passcode: PASSCODE, discriminator: port - FIRST_PORT },
    productDescription: { name, deviceType: type.deviceType },
    basicInformation: { vendorId: 0xfff1, productId: 0x8000, productName: name, nodeLabel: name },
  });
  const endpoint = await node.add(type, { id: domain, ...attributes() });
  device.on("report", () => endpoint.set(attributes()));

  // A node with no power hears no datagram.
  function onSocket({ socket }) {
    const emit = socket.emit.bind(socket);
    socket.emit = (event, ...rest) =>
      (event === "message" && device.dead && socket.address().port === port) || emit(event, ...rest);
  }
  subscribe("udp.socket", onSocket);
  await node.start().finally(() => unsubscribe("udp.socket", onSocket));
  return { device, node };
}

export default {
  name: "Matter",
  full: true,
  losesReports: false,

  async start(lab) {
    await addLink();
    const { Environment, Logger } = load("");
    Logger.level = "fatal";
    Environment.default.vars.set("storage.path", join(lab.folder, "matter-nodes"));
    Environment.default.vars.set("mdns.networkInterface", LINK);
    Environment.default.vars.set("runtime.signals", false);
    const server = await startServer(join(lab.folder, "matter"));
    await lab.addIntegration("matter", { url: `ws://127.0.0.1:${SERVER_PORT}/ws` });

    const entities = {};
    const nodes = [];
    for (const domain of Object.keys(KINDS).flatMap((one) => Array(PER_KIND).fill(one))) {
      const name = `matter_node_${nodes.length}`;
      const { device, node } = await startNode(domain, name, FIRST_PORT + nodes.length);
      nodes.push(node);
      entities[`${domain}.${name}`] = device;
      await lab
        .ask({ type: "matter/commission_on_network", pin: PASSCODE })
        .catch((error) => Promise.reject(new Error(`${name}: ${error.message}\n${server.output}`)));
    }
    for (const [id, device] of Object.entries(entities))
      await eventually(id, async () => (await lab.stateOf(id)).state === device.state);

    return {
      entities,
      async stop() {
        await server.stop("SIGKILL");
        await Promise.all(nodes.map((node) => node.close()));
        ip(`link delete ${LINK}`);
      },
    };
  },
};
