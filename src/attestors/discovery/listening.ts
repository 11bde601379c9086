/** Keeps SSDP and mDNS going on each interface, as interfaces and ports come and go. */
import { messageOf } from "../../lib/errors.ts";
import { listenToMdns } from "./mdns.ts";
import { createPacketGate, MAX_PACKET_BYTES } from "./pacing.ts";
import { isOn, type Listener, linksOf, type NetworkInterface, type SightingSink } from "./sockets.ts";
import { askBySsdp, listenToSsdp, searchSsdp } from "./ssdp.ts";

const RETRY_MS = 10_000;
const SEARCH_MS = 5 * 60_000;
/** UDP gets lost, so the first search is made twice. */
const SECOND_SEARCH_MS = 2000;
const LISTENERS = { "hear SSDP": listenToSsdp, "search by SSDP": searchSsdp, "use mDNS": listenToMdns };

/** `report` is told after each try what cannot be done. */
export function listenForDevices(
  names: readonly string[],
  devices: Omit<SightingSink, "admits">,
  report: (troubles: string[]) => void,
) {
  const listeners = new Map<string, Listener>();
  const gate = createPacketGate();
  const admits = (address: string, bytes: number) => bytes <= MAX_PACKET_BYTES && gate(address);
  let isStopped = false;

  async function open(key: string, link: NetworkInterface, start: typeof listenToSsdp): Promise<void> {
    const listener = await start(link, {
      ...devices,
      admits: (address, bytes) => isOn(link, address) && admits(address, bytes),
    });
    if (isStopped) return listener.close();
    listeners.set(key, listener);
    listener.search();
    setTimeout(() => listeners.get(key)?.search(), SECOND_SEARCH_MS).unref();
  }

  function close(key: string): void {
    listeners.get(key)?.close();
    listeners.delete(key);
  }

  async function reopen(): Promise<string[]> {
    const wanted = linksOf(names).flatMap((link) =>
      Object.entries(LISTENERS).map(([what, start]) => ({
        key: `${what} on ${link.name} (${link.address})`,
        link,
        start,
      })),
    );
    for (const key of listeners.keys()) if (!wanted.some((one) => one.key === key)) close(key);
    if (wanted.length === 0)
      return [`find a network interface with an IPv4 address${names.length > 0 ? ` among ${names}` : ""}`];
    const failures: string[] = [];
    for (const { key, link, start } of wanted)
      if (!listeners.has(key))
        await open(key, link, start).catch((error) => failures.push(`${key}: ${messageOf(error)}`));
    return failures;
  }

  async function check(): Promise<void> {
    report(await reopen().catch((error) => [`list the interfaces: ${messageOf(error)}`]));
  }

  const search = () => {
    for (const listener of listeners.values()) listener.search();
  };
  const timers = [setInterval(check, RETRY_MS).unref(), setInterval(search, SEARCH_MS).unref()];
  void check();

  return {
    ask: (address: string) => askBySsdp(address, admits),
    stop(): void {
      isStopped = true;
      timers.forEach(clearInterval);
      for (const key of listeners.keys()) close(key);
    },
  };
}
