/** Lists of receipts, and what they say about a device. */

import { mayReadReceipt } from "../../kernel/queries/receipts.ts";
import { take } from "../../lib/paging.ts";
import type { ReceiptFilter } from "../../model/ports.ts";
import type { Receipt } from "../../model/receipt.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";
import { isAdult } from "../../model/roles.ts";
import type { Why } from "../../model/trace.ts";
import type { HostWithRows } from "../monitoring/index.ts";
import type { Renames } from "../renames/index.ts";
import { askedOn, createOrder, type ListedReceipt } from "./order.ts";

export interface HistoryFilter extends Omit<ReceiptFilter, "before"> {
  /** The id of the last receipt of the page before. */
  readonly before?: string;
  /** Only those requested from this time on. */
  readonly since?: string;
  /** Only those requested up to this time. */
  readonly until?: string;
}

/** One command that was tried: how it ended, and how long the device took to show it. */
export interface CommandSample {
  readonly state: string;
  readonly ms: number | null;
}

export interface LastCommand {
  /** The latest command that can have moved it. */
  readonly cause: Why | null;
  /** The latest command was someone else's, and is not the asker's to see. */
  readonly by_others: boolean;
}

const MARKS = 30;

/** Each sealed receipt of a page may be in a block of its own, which must be unpacked. */
const PAGE = 50;

const wasTried = ({ state }: Receipt) => state === "verified" || state === "failed" || state === "uncertain";

/** With these, the time until the evidence is not the time that the device took. */
const UNTIMED = ["already", "settled", "put_right"];

function markOf({ state, reason, history, evidence, watched }: Receipt): CommandSample {
  const sent = history.find((step) => watched || step.state === "started");
  const timed = state === "verified" && sent && evidence && !UNTIMED.includes(reason ?? "");
  return { state, ms: timed ? Math.max(0, Date.parse(evidence.at) - Date.parse(sent.at)) : null };
}

export type HistoryQueries = ReturnType<typeof createHistoryQueries>;

export function createHistoryQueries(host: HostWithRows, renames: Renames) {
  const { clock, store, announcer, rows, disclosure } = host;
  const { receipt, trace } = host.handle;
  const order = createOrder(clock, store, rows, renames);

  function endOf(who: Requester, before: string) {
    const last = receipt(who, before);
    return order.endAt(announcer.latest(last.id) ?? { receipt: last });
  }

  /** Where dates are out of order, some that are after `until` lie before the place where the list begins. */
  function* admitted(who: Requester, all: Iterable<ListedReceipt>, until: number): Generator<ListedReceipt> {
    for (const one of all) if (disclosure.admits(who, one.receipt) && !(askedOn(one) > until)) yield one;
  }

  /** Newest first. They are read only as far as they are taken, so `limit` may be infinite. */
  function eachReceipt(who: Requester, { before, since, until, requester, limit, ...rest }: HistoryFilter) {
    if (rest.imported && (since ?? until) !== undefined)
      throw new Refusal(
        "bad_request",
        "imported receipts are in the order of their import, so since and until do not apply",
      );
    if (!isAdult(who) && (rest.imported || (requester ?? who.id) !== who.id)) return [];
    const filter = { ...rest, requester: isAdult(who) ? requester : who.id, limit: Math.min(limit, PAGE) };
    const date = until === undefined ? Infinity : Date.parse(until);
    const all = order.list(filter, [
      ...(before === undefined ? [] : [endOf(who, before)]),
      ...(until === undefined ? [] : [order.endOn(date)]),
    ]);
    const recent = since === undefined ? all : order.downTo(Date.parse(since), all);
    return take(admitted(who, recent, date), limit, ({ receipt }) => disclosure.receiptFor(who, receipt));
  }

  const receipts = (who: Requester, filter: HistoryFilter) => [...eachReceipt(who, filter)];

  /** All who are in the history, each by the name on their latest receipt. */
  function* requesters(who: Requester): Generator<undefined, Pick<Requester, "id" | "name">[]> {
    if (!isAdult(who)) return [{ id: who.id, name: who.name }];
    const watched = yield* rows.lastOfEachRequester();
    const latest = [
      ...store.lastOfEachRequester().map((one) => ({ ...one, receipt: renames.presentOf(one.receipt, one) })),
      ...watched.map((receipt) => ({ receipt: renames.presentOf(receipt) })),
    ];
    const names = latest
      .sort((a, b) => order.askedAt(a) - order.askedAt(b))
      .map(({ receipt }) => [receipt.requester_id, receipt.requested_by] as const);
    return Array.from(new Map(names), ([id, name]) => ({ id, name }));
  }

  /** Those of them that are still kept, and that `who` may read. */
  const receiptsWithIds = (who: Requester, ids: readonly string[]) =>
    ids.map((id) => orRefusal(() => receipt(who, id))).flatMap((one) => (one instanceof Refusal ? [] : one));

  function whyOf(who: Requester, cause: Receipt | undefined): Why | null {
    if (cause && mayReadReceipt(who, cause) && disclosure.admits(who, cause)) return trace(who, cause.id);
    const told = cause && disclosure.causeFor(who, cause);
    return told ? { receipt: told, entries: [], truncated: false } : null;
  }

  function lastCommand(who: Requester, device: string): LastCommand {
    // Looked up by outcome, so that a flood of refused requests cannot hide the last real command.
    const newest = (limit: number, recent: boolean) =>
      ["started", "verified", "failed", "uncertain", "superseded"]
        .flatMap((state) => [...take(order.list({ device, state, recent, limit }, []), limit, (one) => one)])
        .filter(({ receipt }) => receipt.attempts > 0 || receipt.watched || wasTried(receipt))
        .sort((a, b) => order.askedAt(b) - order.askedAt(a));
    const [recent] = newest(MARKS, true);
    // What is sealed is slower to read. It is older than all that is live, but not always than a watched call.
    const latest = recent && !recent.receipt.watched ? recent : (newest(1, false)[0] ?? recent);
    const cause = whyOf(who, latest?.receipt);
    return { cause, by_others: !!latest && !cause };
  }

  return {
    receipts,
    eachReceipt,
    receiptsWithIds,
    requesters,
    lastCommand,
    /** A device's latest tries, oldest first. */
    marks: (who: Requester, device: string) =>
      receipts(who, { device, recent: true, limit: MARKS })
        .filter((one) => wasTried(one) && one.reason !== "unobservable")
        .map(markOf)
        .reverse(),
  };
}
