/** Lets a Home Assistant on the same network find the conversation agent by itself. */
import { hostname } from "node:os";
import type { Logger } from "pino";
import { messageOf } from "../../lib/errors.ts";
import { within } from "../../lib/waiting.ts";

const WITHDRAWING_MS = 2000;

async function offer(port: number, warn: (error: unknown) => void): Promise<() => Promise<void>> {
  const { Bonjour } = await import("bonjour-service");
  const bonjour = new Bonjour({}, warn);
  const host = hostname().split(".")[0];
  bonjour
    .publish({ name: `attest-hub-${host}`.slice(0, 60), type: "wyoming", port, host: `${host}.local` })
    .on("error", warn);
  return () => new Promise((resolve) => bonjour.unpublishAll(() => bonjour.destroy(() => resolve())));
}

/** Returns a function that withdraws the offer. A failure holds up neither the start nor the stop. */
export function offerByZeroconf(port: number, log: Logger): () => Promise<unknown> {
  const warn = (error: unknown) =>
    log.warn(`The conversation agent cannot be announced: ${messageOf(error)}`);
  const offered = offer(port, warn).catch(warn);
  const withdraw = async () => (await offered)?.();
  return () => within(WITHDRAWING_MS, withdraw());
}
