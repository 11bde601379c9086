/** Receipts for commands that others meant to give, and that reached no device. */
import { createBuckets } from "../../lib/buckets.ts";
import { own } from "../../lib/json.ts";
import { requesterOf } from "../../model/callers.ts";
import type { Call } from "../../model/ports.ts";
import type { Heading } from "../../model/receipt.ts";
import { interpret } from "./interpret.ts";
import type { HostWithRows } from "./rows.ts";
import type { WatcherEvents } from "./watcher.ts";

/** A broken automation fails in the same way at each run. One an hour goes into the chain, and the rest are rows. */
const CHAINED_PER_MINUTE = 1 / 60;

export function createUnsent(host: HostWithRows, on: WatcherEvents) {
  const { clock, directory, journal, receiptWriter, profiles, authority, budget, rows } = host;
  const chained = createBuckets(clock);

  return (call: Call, reason: "unknown_device" | "run_stopped"): void => {
    const requester = requesterOf(call.caller, authority.household());
    const route = directory.route(call.route);
    const profile = route && own(profiles, route.kind);
    // Only a profile says which parameters are no secret.
    const params = profile ? interpret(route, profile, call, directory.value(route.id)).asked.params : {};
    const heading: Heading = {
      id: rows.nextId(),
      device: call.route,
      name: route?.name ?? call.route,
      command: call.command,
      params: host.withoutSecrets(params),
      watched: true,
      ...(call.through && { through: call.through }),
      requested_by: requester.name,
      requester_id: requester.id,
    };
    on.opened(call, heading);
    const opening = { heading, fingerprint: "", causes: [], at: clock.date() };
    const outcome = { state: "failed", reason, detail: call.through ?? requester.name } as const;
    const isNews = chained.take([
      { key: `${requester.id} ${call.route}`, perMinute: CHAINED_PER_MINUTE, burst: 1 },
    ]);
    if (isNews && !journal.problem() && budget.mayChainWatched(requester)) {
      receiptWriter.finish(receiptWriter.open(opening), outcome);
      return;
    }
    const row = receiptWriter.draft(opening, outcome).receipt;
    if (!rows.add(row)) on.lost(opening.at, "storage");
    host.announce(row);
  };
}
