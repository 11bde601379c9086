import { readOptions } from "../config/options.ts";
import { startHub } from "../hub.ts";
import { createLogger } from "../log.ts";

export const untilSignal = () =>
  new Promise<void>((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => resolve());
  });

export async function serve(flags: { options?: string; data: string }): Promise<void> {
  const options = readOptions(flags.options);
  const log = createLogger(options.log_level);
  const signalled = untilSignal();
  const ownerToken = process.env.ATTEST_HUB_OWNER_TOKEN?.trim() || undefined;
  const hub = await startHub({ options, data: flags.data, log, ownerToken });
  try {
    const token = hub.handle.policy.firstToken();
    if (token) console.log(`The owner's token, which is shown only this once: ${token}`);
    log.info(`Taking commands at ${hub.httpUrl}${options.mqtt.url ? "" : ` and ${hub.mqttUrl}`}`);
    await signalled;
  } finally {
    await hub.stop();
  }
}
