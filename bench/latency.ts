import { rmSync } from "node:fs";
import { startBroker } from "../src/links/broker.ts";
import { scratchFolder } from "../test/support/processes.ts";
import { againstRelay } from "./against-relay.ts";
import { inLab } from "./in-lab.ts";

export async function run() {
  const folder = scratchFolder();
  const broker = await startBroker({ host: "127.0.0.1", port: 0 });
  const aedes = await againstRelay(
    "Request to receipt over aedes, against a bare relay",
    broker.url,
    folder,
  ).finally(broker.close);
  rmSync(folder, { recursive: true });

  return { aedes, ...inLab("latency-in-lab.ts") };
}
