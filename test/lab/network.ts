/** A home network inside the lab: a second namespace at the end of a cable, with a real printer and renderer. */
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { eventually, launch, scratchFolder } from "../support/processes.ts";

export const HUB_ADDRESS = "10.77.0.1";
export const DEVICE_ADDRESS = "10.77.0.2";
export const PRINTER_PORT = 8631;
export const RENDERER_UDN = "5f0c1e52-7a11-4c3b-9d27-0a77e57ab001";

const BUS = (socket) => `<busconfig>
  <type>system</type><listen>unix:path=${socket}</listen><auth>EXTERNAL</auth>
  <policy context="default">
    <allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>`;
const AVAHI = `[server]
host-name=lab-devices
use-ipv6=no
allow-interfaces=far
[wide-area]
enable-wide-area=no
[publish]
publish-workstation=no
`;

/** A tone, as 8 kHz mono. */
export function wav(seconds) {
  const samples = Buffer.from(Array.from({ length: 8000 * seconds }, (_, n) => 128 + 40 * Math.sin(n / 3)));
  const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
  const format = words(16, 0x1_0001, 8000, 8000, 0x8_0001);
  const parts = [
    "RIFF",
    words(36 + samples.length),
    "WAVEfmt ",
    format,
    "data",
    words(samples.length),
    samples,
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

export async function startNetwork() {
  if (Object.keys(networkInterfaces()).some((name) => name !== "lo"))
    throw new Error("This multicasts, so it runs only in the lab: use test/lab/run.");
  const folder = scratchFolder();
  const holder = launch("unshare", ["--net", "sh", "-c", "echo ready; exec sleep infinity"]);
  await holder.says(/ready/);
  const enter = [`--net=/proc/${holder.pid}/ns/net`];
  const running = [holder];
  const env = { DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${join(folder, "bus")}` };

  const near = (...lines) => execFileSync("ip", ["-batch", "-"], { input: lines.join("\n") });
  const far = (...lines) =>
    execFileSync("nsenter", [...enter, "ip", "-batch", "-"], { input: lines.join("\n") });
  function run(...command) {
    running.push(launch("nsenter", [...enter, ...command], env));
    return running.at(-1);
  }
  function file(name, text) {
    writeFileSync(join(folder, name), text, { mode: 0o755 });
    return join(folder, name);
  }

  near(
    `link add near type veth peer name far netns ${holder.pid}`,
    `address add ${HUB_ADDRESS}/16 dev near`,
    "link set near up",
    "route replace 224.0.0.0/4 dev near",
  );
  far(
    "link set lo up",
    `address add ${DEVICE_ADDRESS}/16 dev far`,
    "link set far up",
    "route add 224.0.0.0/4 dev far",
  );
  await eventually("the cable", () => networkInterfaces().near);

  let avahi;
  async function startAvahi() {
    const bus = `--config-file=${file("bus.conf", BUS(join(folder, "bus")))}`;
    await run("dbus-daemon", bus, "--nofork", "--nopidfile", "--print-address").says(/unix:/);
    // It keeps its pid and socket under /run, so it gets one of its own.
    const line = `mount -t tmpfs tmpfs /run && exec avahi-daemon -f "$0" --no-drop-root --no-chroot --no-rlimits`;
    await run("unshare", "--mount", "sh", "-c", line, file("avahi.conf", AVAHI)).says(/startup complete/);
  }

  return {
    folder,
    /** Runs a program, or lines for `ip`, on the devices' side. */
    run,
    far,
    near,
    async startPrinter(name = "Study printer") {
      avahi ??= startAvahi();
      await avahi;
      const [spool, keys, busy] = ["spool", "keys", "busy"].map((one) => join(folder, one));
      for (const one of [spool, keys]) mkdirSync(one, { recursive: true });
      const command = file("print", `#!/bin/sh\nwhile [ -e "${busy}" ]; do sleep 0.05; done\n`);
      const formats = "application/pdf,text/plain,image/jpeg,image/pwg-raster";
      const options = [
        "-v",
        "-k",
        "-p",
        `${PRINTER_PORT}`,
        "-d",
        spool,
        "-K",
        keys,
        "-f",
        formats,
        "-c",
        command,
      ];
      const printer = run("ippeveprinter", ...options, name);
      await eventually("the printer", () =>
        fetch(`http://${DEVICE_ADDRESS}:${PRINTER_PORT}/`).then((reply) => reply.text()),
      );
      return Object.assign(printer, {
        /** The documents that it has taken, without what it made of them. */
        spool: () => readdirSync(spool).filter((one) => !one.endsWith(".prn")),
        /** While it is busy, a job stays `processing`. */
        setBusy: (isBusy) => (isBusy ? writeFileSync(busy, "") : rmSync(busy, { force: true })),
      });
    },
    async startRenderer(name = "Kitchen speaker") {
      const sinks = ["--gstout-audiopipe", "fakesink sync=true", "--gstout-videosink", "fakesink"];
      const options = ["-I", "far", "-p", "49494", "-f", name, "-u", RENDERER_UDN, "--logfile", "stdout"];
      const renderer = run("gmediarender", ...options, ...sinks);
      await renderer.says(/Ready for rendering/);
      return renderer;
    },
    /** Frames to this address vanish on the cable, with no error at either end, until the returned function is called. */
    dropFramesTo(address) {
      const [side, link] = address === DEVICE_ADDRESS ? [near, "near"] : [far, "far"];
      side(`neighbour replace ${address} lladdr 02:00:00:00:00:01 nud permanent dev ${link}`);
      return () => side(`neighbour delete ${address} dev ${link}`);
    },
    /** Whether a socket at either end, open or closed, still has bytes to send over the cable. */
    isSending: () =>
      ["self", holder.pid].some((pid) =>
        /:\w{4} \w{4}4D0A:\w{4} \w\w 0*[1-9A-F]\w*:/.test(readFileSync(`/proc/${pid}/net/tcp`, "latin1")),
      ),
    /** Gives the devices another address, as a new lease would. */
    moveTo: (address) =>
      far("address flush dev far", `address add ${address}/16 dev far`, "route replace 224.0.0.0/4 dev far"),
    async stop() {
      near("link delete near", "route replace 224.0.0.0/4 dev lo");
      rmSync(join(folder, "busy"), { force: true });
      await Promise.all(running.map((one) => one.stop("SIGKILL")));
      rmSync(folder, { recursive: true });
    },
  };
}
