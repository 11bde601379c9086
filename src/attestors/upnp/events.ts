/** Subscriptions to a renderer's events (GENA). An event is only a hint to look now. */
import type { IncomingHttpHeaders } from "node:http";
import type { LanClient } from "../../links/lan.ts";
import { type EventCallback, openCallback } from "./callbacks.ts";
import type { Service } from "./description.ts";
import { QUERY_MS } from "./soap.ts";

const LEASE_SECONDS = 300;
const MIN_LEASE_SECONDS = 4;
/** How long a device that refused a subscription is left alone. */
const RETRY_MS = 60_000;
/** However many events come, they cause one read in this time. */
const HINT_MS = 1000;
const TIMEOUT = `Second-${LEASE_SECONDS}`;

export function leaseOf({ sid, timeout }: IncomingHttpHeaders): { sid?: string; seconds: number } {
  const granted = Number(/^second-(\d{1,9})$/i.exec(`${timeout}`)?.[1] ?? LEASE_SECONDS);
  return {
    sid: typeof sid === "string" && /^[ -~]{1,200}$/.test(sid) ? sid : undefined,
    seconds: Math.max(MIN_LEASE_SECONDS, Math.min(LEASE_SECONDS, granted)),
  };
}

function subscription(url: URL, ask: LanClient, hear: () => void) {
  let address = "";
  let callback: EventCallback | undefined;
  let sid: string | undefined;
  let renewal: NodeJS.Timeout | undefined;
  let nextTry = 0;
  let isClosed = false;

  const request = (method: string, headers: Record<string, string>) =>
    ask({ url, method, headers, ms: QUERY_MS }).then(
      (reply) => (reply.status === 200 ? leaseOf(reply.headers) : undefined),
      () => undefined,
    );

  function end(): void {
    clearTimeout(renewal);
    callback?.close();
    if (sid) void request("UNSUBSCRIBE", { SID: sid });
    callback = undefined;
    sid = undefined;
    nextTry = performance.now() + RETRY_MS;
  }

  async function subscribe(): Promise<void> {
    nextTry = Number.POSITIVE_INFINITY;
    let lease = sid ? await request("SUBSCRIBE", { SID: sid, TIMEOUT }) : undefined;
    if (lease) sid = lease.sid ?? sid;
    else if (!isClosed) {
      // A device that restarted has forgotten the subscription, and this machine's address may have changed.
      const old = callback;
      sid = undefined;
      callback = await openCallback(address, url.hostname, hear).catch(() => undefined);
      old?.close();
      if (callback && !isClosed)
        lease = await request("SUBSCRIBE", { CALLBACK: `<${callback.url}>`, NT: "upnp:event", TIMEOUT });
      sid = lease?.sid;
    }
    if (isClosed || !lease || !sid) end();
    else renewal = setTimeout(subscribe, (lease.seconds * 1000) / 2).unref();
  }

  return {
    /** Subscribes where there is no subscription yet. The device has just answered to this local address. */
    keep(local: string) {
      address = local;
      if (!isClosed && performance.now() >= nextTry) void subscribe();
    },
    close() {
      isClosed = true;
      end();
    },
  };
}

export function followEvents(services: readonly Service[], ask: LanClient, hint: () => void) {
  let timer: NodeJS.Timeout | undefined;
  let nextHint = 0;
  function ring(): void {
    timer = undefined;
    nextHint = performance.now() + HINT_MS;
    hint();
  }
  function hear(): void {
    timer ??= setTimeout(ring, Math.max(0, nextHint - performance.now())).unref();
  }
  const subscriptions = services.flatMap(({ events }) => (events ? subscription(events, ask, hear) : []));
  return {
    keep(address: string) {
      for (const one of subscriptions) one.keep(address);
    },
    close() {
      clearTimeout(timer);
      for (const one of subscriptions) one.close();
    },
  };
}
