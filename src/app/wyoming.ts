import { openPort } from "../api/wyoming/port.ts";
import { createWyoming } from "../api/wyoming/server.ts";
import { offerByZeroconf } from "../api/wyoming/zeroconf.ts";
import { readVersion } from "../config/bundled.ts";
import type { Options } from "../config/options.ts";
import type { AssistHandle, Conversation } from "../features/assist/index.ts";
import type { Feature } from "../features/feature.ts";
import { messageOf } from "../lib/errors.ts";
import type { FeatureContext } from "./feature.ts";

/** Unless the options say otherwise, only Home Assistant may speak to the Wyoming port. */
function peersOf({ wyoming, home_assistant: { url } }: Options): readonly string[] {
  if (wyoming?.allow.length) return wyoming.allow;
  return url ? [new URL(url).hostname] : ["127.0.0.1", "::1"];
}

/** Without the option `wyoming` it does nothing. */
export function serveWyoming(
  hub: AssistHandle,
  conversation: Conversation,
  { options, folder, supervisor, log }: FeatureContext,
): Feature {
  const { wyoming: address, language } = options;
  let agent: ReturnType<typeof createWyoming> | undefined;
  let port: Awaited<ReturnType<typeof openPort>> | undefined;
  let withdrawOffer: (() => Promise<unknown>) | undefined;

  function offer(number: number): void {
    const unoffered = (error: unknown) =>
      log.warn(`Add the Wyoming integration by hand, with port ${number}: ${messageOf(error)}`);
    if (supervisor) void supervisor.offerAgent(number).catch(unoffered);
    else if (options.discovery.enabled) withdrawOffer = offerByZeroconf(number, log);
  }

  return {
    async listening() {
      if (!address) return {};
      agent = createWyoming({
        hub,
        conversation,
        version: readVersion(),
        log,
        allowed: peersOf(options),
        language,
      });
      port = await openPort(agent.server, address, folder.problems, offer);
      return { wyomingUrl: port.url };
    },
    async stop(): Promise<void> {
      port?.stop();
      await withdrawOffer?.();
      agent?.stop();
    },
  };
}
