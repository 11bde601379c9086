import { wyomingEntry } from "../api/home-assistant/wyoming-entry.ts";
import { createWyoming } from "../api/wyoming/server.ts";
import { offerByZeroconf } from "../api/wyoming/zeroconf.ts";
import { readVersion } from "../config/bundled.ts";
import type { Options } from "../config/options.ts";
import type { AssistHandle, Conversation } from "../features/assist/index.ts";
import type { Feature } from "../features/feature.ts";
import type { PersistedState } from "../kernel/receipts/state.ts";
import { messageOf } from "../lib/errors.ts";
import { type OptionalPort, openPort } from "../links/optional-port.ts";
import type { FeatureContext, SupervisorAccess } from "./feature.ts";

const PORTS_TRIED = 20;

/** Unless the options say otherwise, only Home Assistant may speak to the Wyoming port. */
function peersOf({ wyoming, home_assistant: { url } }: Options): readonly string[] {
  if (wyoming?.allow.length) return wyoming.allow;
  return url ? [new URL(url).hostname] : ["127.0.0.1", "::1"];
}

/** Without the option `wyoming` it does nothing. `moved` keeps the port of an add-on that had to take another. */
export function serveWyoming(
  hub: AssistHandle,
  conversation: Conversation,
  moved: PersistedState<number>,
  { options, folder, supervisor, home, log }: FeatureContext,
): Feature {
  const { wyoming: address, language } = options;
  let agent: ReturnType<typeof createWyoming> | undefined;
  let port: OptionalPort | undefined;
  let withdrawOffer: (() => Promise<unknown>) | undefined;

  /** An add-on keeps the port that Home Assistant knows for as long as that is free. */
  function portsFrom(first: number): number[] {
    if (!supervisor?.findsWyomingPort) return [first];
    return [moved.read() ?? [], Array.from({ length: PORTS_TRIED }, (_, step) => first + step)].flat();
  }

  async function offerAsAddOn({ hostname, discovery }: SupervisorAccess, number: number): Promise<void> {
    if (number !== (moved.read() ?? address?.port)) moved.write(number);
    if (moved.read()) home?.keep(wyomingEntry({ host: hostname, port: number }));
    await discovery.offer("wyoming", { uri: `tcp://${hostname}:${number}` });
  }

  function offer(number: number): void {
    const unoffered = (error: unknown) =>
      log.warn(`Add the Wyoming integration by hand, with port ${number}: ${messageOf(error)}`);
    if (supervisor) void offerAsAddOn(supervisor, number).catch(unoffered);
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
      port = await openPort(agent.server, "tcp", {
        host: address.host,
        ports: portsFrom(address.port),
        problem: { code: "port", subject: "wyoming" },
        problems: folder.problems,
        opened: offer,
      });
      return { wyomingUrl: port.url };
    },
    async stop(): Promise<void> {
      port?.stop();
      await withdrawOffer?.();
      agent?.stop();
    },
  };
}
