import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { startBroker } from "../src/links/broker.ts";
import { scratchFolder } from "../test/support/processes.ts";
import { againstRelay } from "./against-relay.ts";

export async function run() {
  const folder = scratchFolder();
  const broker = await startBroker({ host: "127.0.0.1", port: 0 });
  const aedes = await againstRelay(
    "Request to receipt over aedes, against a bare relay",
    broker.url,
    folder,
  ).finally(broker.close);
  rmSync(folder, { recursive: true });

  const inLab = spawnSync(join(import.meta.dirname, "../test/lab/run"), ["tsx", "bench/latency-in-lab.ts"], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (inLab.status !== 0) {
    console.error("The lab could not run, so Mosquitto and Home Assistant were not measured.");
    process.exitCode = 1;
    return { aedes };
  }
  const lines = inLab.stdout.trim().split("\n");
  console.log(lines.slice(0, -1).join("\n"));
  return { aedes, ...JSON.parse(lines.at(-1)) };
}
