/** Lets a Home Assistant on the same network find the conversation agent by itself. */
import { hostname } from "node:os";
import type { Logger } from "pino";
import { messageOf } from "../../errors.ts";

/** Returns a function that withdraws the offer. */
export async function offerByZeroconf(port: number, log: Logger): Promise<() => Promise<void>> {
  const { Bonjour } = await import("bonjour-service");
  const warn = (error: unknown) =>
    log.warn(`The conversation agent cannot be announced: ${messageOf(error)}`);
  const bonjour = new Bonjour({}, warn);
  const host = hostname().split(".")[0];
  bonjour
    .publish({ name: `attest-hub-${host}`.slice(0, 60), type: "wyoming", port, host: `${host}.local` })
    .on("error", warn);
  return () => new Promise((resolve) => bonjour.unpublishAll(() => bonjour.destroy(() => resolve())));
}
