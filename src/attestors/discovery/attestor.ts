/** Devices on the network: those that announce themselves, those added by address, and those remembered. */
import type { Logger } from "pino";
import type { Options } from "../../config/options.ts";
import { messageOf } from "../../lib/errors.ts";
import { askerOf } from "../../links/lan.ts";
import type { Attach } from "../../model/ports.ts";
import type { Problems } from "../../model/problems.ts";
import { addressOf, parseTyped, targetsOf } from "./address.ts";
import { trackDevices } from "./devices.ts";
import type { ProbeTarget } from "./entry.ts";
import { type InspectNeeds, MOST_PER_ADDRESS } from "./inspect.ts";
import { busyMs } from "./pacing.ts";
import type { DeviceFile } from "./saved.ts";

/** No further URL is tried after this long. */
const ADDING_MS = 10_000;

export interface DiscoveryNeeds {
  readonly options: Options["discovery"];
  readonly drivers: InspectNeeds["drivers"];
  readonly file: DeviceFile;
  readonly problems: Problems;
  readonly log: Logger;
}

export type Discovery = ReturnType<typeof attachDiscovery>;

export function attachDiscovery(attach: Attach, { options, drivers, file, problems, log }: DiscoveryNeeds) {
  const devices = trackDevices(attach, { drivers, askerOf, busyMs }, file, log);
  if (options.enabled) devices.attach();
  function report(troubles: readonly string[]): void {
    const problem = { code: "discovery", subject: "discovery" } as const;
    if (troubles.length > 0) problems.raise({ ...problem, detail: `it cannot ${troubles.join(", or ")}` });
    else problems.clear(problem);
  }
  async function listen() {
    const { listenForDevices } = await import("./listening.ts");
    return listenForDevices(options.interfaces, { hear: devices.hear, doubt: devices.doubt }, report);
  }
  const listening = options.enabled
    ? listen().catch((error) => report([`start: ${messageOf(error)}`]))
    : undefined;

  /** Looks up an address that a person typed, and returns the ids of the devices there. They still need confirming. */
  async function add(text: string): Promise<string[]> {
    const typed = parseTyped(text);
    const address = await addressOf(typed.host);
    const end = performance.now() + ADDING_MS;
    const causes = new Set<string>();
    const attempt = (target: ProbeTarget) =>
      devices.add(target).catch((error): string[] => {
        causes.add(messageOf(error));
        return [];
      });

    async function tryUrls(): Promise<string[]> {
      for (const target of targetsOf(typed, address)) {
        const ids = performance.now() < end ? await attempt(target) : [];
        if (ids.length > 0) return ids;
      }
      return [];
    }

    async function trySsdp(): Promise<string[]> {
      const heard = typed.scheme || typed.path ? [] : ((await (await listening)?.ask(address)) ?? []);
      const targets = heard.slice(0, MOST_PER_ADDRESS).map((one): ProbeTarget => ({ ...one, by: "address" }));
      return (await Promise.all(targets.map(attempt))).flat();
    }

    const ids = new Set((await Promise.all([tryUrls(), trySsdp().catch(() => [])])).flat());
    if (ids.size > 0) return [...ids];
    const why = [...causes].slice(0, 3).join("; ") || "it describes none that there is room for";
    throw new Error(`No device was found at ${address}: ${why}.`);
  }

  return {
    add,
    forget: devices.forget,
    async stop() {
      devices.stop();
      (await listening)?.stop();
    },
  };
}
