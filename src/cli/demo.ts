import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createLogger } from "../app/log.ts";
import { startPractice } from "../demo/practice.ts";
import { systemRandom } from "../lib/system.ts";
import { listen } from "../links/listen.ts";
import { outcomeLine, print } from "./print.ts";
import { untilSignal } from "./serve.ts";

/** The usual port if it is free, and otherwise any: a real broker may be running here. */
async function addressNear(port: number) {
  const probe = createServer();
  const address = { host: "127.0.0.1", port };
  const free = await listen(probe, "tcp", address, "").catch(() => false);
  await new Promise((resolve) => probe.close(resolve));
  return free ? address : { ...address, port: 0 };
}

export async function demo(): Promise<void> {
  const signalled = untilSignal();
  const addresses = { http: await addressNear(8099), broker: await addressNear(1883) };
  const data = mkdtempSync(join(tmpdir(), "attest-hub-demo-"));
  const token = process.env.ATTEST_HUB_OWNER_TOKEN?.trim() || systemRandom(16);
  const hub = await startPractice({ data, log: createLogger("error"), ownerToken: token }, addresses);

  async function show(): Promise<void> {
    print("A practice house, whose devices go wrong as real ones do.");
    for await (const step of hub.tour()) {
      if (typeof step === "string") console.log(`\n${step}`);
      else print(`  ${"ending" in step ? step.message : outcomeLine(step)}`);
    }
    print();
    print("The hub stays up until you press Ctrl+C. In a browser:");
    print(`  ${hub.httpUrl}/sign-in?token=${encodeURIComponent(token)}`);
    print("In another terminal:");
    print(`  export ATTEST_HUB_URL=${hub.httpUrl} ATTEST_HUB_TOKEN=${token}`);
    print("  npx attest-hub actuate mqtt:porch turn_on");
    print("  npx attest-hub why mqtt:garage");
    print(`  mosquitto_pub -p ${new URL(hub.mqttUrl).port} -t attest/devices/mqtt:lamp/actuate -m toggle`);
    await signalled;
  }

  try {
    await Promise.race([show(), signalled]);
  } finally {
    await hub.stop();
    rmSync(data, { recursive: true });
  }
}
