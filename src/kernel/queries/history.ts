import type { Directory } from "../devices/directory.ts";
import { isAdult, type Requester } from "../gate/roles.ts";
import { isOthersTranscript } from "../gate/transcripts.ts";
import { type Trace, type TraceEntry, traceFrom } from "../ledger/trace.ts";
import type { ReceiptFilter, Store } from "../ports.ts";
import type { Announcer } from "../receipts/announcer.ts";
import { explain } from "../receipts/explain.ts";
import type { Speaker } from "../receipts/phrases.ts";
import type { Receipt } from "../receipts/receipt.ts";
import { Refusal } from "../refusal.ts";
import type { SteadyClock } from "../steady.ts";
import { unwrap } from "../transfer/imported.ts";
import type { Rows } from "../watching/rows.ts";
import type { Disclosure } from "./disclosure.ts";
import { createOrder, type Listed } from "./order.ts";
import { take } from "./paging.ts";

/** The chain of causes behind a receipt. */
export interface Why extends Trace {
  readonly receipt: Receipt;
  readonly entries: readonly (TraceEntry & { readonly text: string })[];
}

export interface HistoryFilter extends Omit<ReceiptFilter, "before"> {
  /** The id of the last receipt of the page before. */
  readonly before?: string;
  /** Only those requested up to this time. */
  readonly until?: string;
}

/** One command that was tried: how it ended, and how long the device took to show it. */
export interface Mark {
  readonly state: string;
  readonly ms: number | null;
}

export interface HistoryQueries {
  receipt(who: Requester, id: string): Receipt;
  /** Newest first. */
  receipts(who: Requester, filter: HistoryFilter): Receipt[];
  /** The same, read only as far as they are taken, so `limit` may be infinite. */
  eachReceipt(who: Requester, filter: HistoryFilter): Iterable<Receipt>;
  trace(who: Requester, id: string): Why;
  /** A device's latest tries, oldest first. */
  marks(who: Requester, device: string): Mark[];
  /** Why a device is as it is. */
  causes(who: Requester, device: string): Causes;
}

export interface Causes {
  /** The latest command that can have moved it. */
  readonly cause: Why | null;
  /** If that one found it in its state already, the one that put it there. */
  readonly origin: Why | null;
  /** The latest command was someone else's, and is not the asker's to see. */
  readonly by_others: boolean;
  /** Its state has changed since, with no call behind that. `at` is null if the hub was not looking. */
  readonly elsewhere: { readonly at: string | null } | null;
}

interface Needs {
  readonly clock: SteadyClock;
  readonly store: Store;
  readonly announcer: Announcer;
  readonly speaker: Speaker;
  readonly rows: Rows;
  readonly directory: Directory;
  readonly disclosure: Disclosure;
}

/** Enough to reach back past an evening of brightness being adjusted every minute. */
const CAUSES_READ = 500;
/** A change this soon after a command whose effect was not seen is put down to it. */
const UNSEEN_EFFECT_MS = 30_000;
const MARKS = 30;
const PAGE = 256;

const wasTried = ({ state }: Receipt) => state === "verified" || state === "failed" || state === "uncertain";

function markOf({ state, reason, history, evidence, watched }: Receipt): Mark {
  const sent = history.find((step) => watched || step.state === "started");
  const timed = state === "verified" && sent && evidence && reason !== "already" && reason !== "settled";
  return { state, ms: timed ? Math.max(0, Date.parse(evidence.at) - Date.parse(sent.at)) : null };
}

/** Another ledger's requesters are not this one's, whatever their ids. */
export const mayReadReceipt = (who: Requester, receipt: Receipt): boolean =>
  isAdult(who) || (receipt.requester_id === who.id && !receipt.imported);

export function createHistoryQueries(needs: Needs): HistoryQueries {
  const { store, announcer, speaker, rows, directory, disclosure } = needs;
  const order = createOrder(needs.clock, store, rows);

  function receipt(who: Requester, id: string): Receipt {
    const found = announcer.told(id) ?? rows.find(id);
    if (!found || !mayReadReceipt(who, found) || !disclosure.admits(who, found)) {
      throw new Refusal("not_found", `there is no receipt "${id}" that you can read`);
    }
    return disclosure.receiptFor(who, found);
  }

  /** One's own history can lead into someone else's, or into policy. There, only the shape is shown. */
  function visibleTo(who: Requester, entries: readonly TraceEntry[]): readonly TraceEntry[] {
    if (isAdult(who))
      return entries.map((one) => (isOthersTranscript(who, one) ? { ...one, words: null } : one));
    const own = new Set<number>();
    return entries.map((entry) => {
      const isOwn =
        entry.kind === "request" || entry.kind === "heard"
          ? entry.actor === who.id
          : entry.parents.some((seq) => own.has(seq));
      if (isOwn) own.add(entry.seq);
      return isOwn ? entry : { ...entry, words: null };
    });
  }

  function endOf(who: Requester, before: string) {
    const last = receipt(who, before);
    return order.endAt(announcer.latest(last.id) ?? { receipt: last });
  }

  /** Where dates are out of order, some that are after `until` lie before the place where the list begins. */
  function* admitted(who: Requester, all: Iterable<Listed>, until: number): Generator<Listed> {
    for (const one of all)
      if (disclosure.admits(who, one.receipt) && !(Date.parse(one.receipt.history[0]?.at ?? "") > until))
        yield one;
  }

  function eachReceipt(who: Requester, { before, until, requester, limit, ...rest }: HistoryFilter) {
    if (rest.imported && until !== undefined)
      throw new Refusal(
        "bad_request",
        "imported receipts are in the order of their import, so until does not apply",
      );
    if (!isAdult(who) && (rest.imported || (requester ?? who.id) !== who.id)) return [];
    const filter = { ...rest, requester: isAdult(who) ? requester : who.id, limit: Math.min(limit, PAGE) };
    const date = until === undefined ? Infinity : Date.parse(until);
    const all = order.list(filter, [
      ...(before === undefined ? [] : [endOf(who, before)]),
      ...(until === undefined ? [] : [order.endOn(date)]),
    ]);
    return take(admitted(who, all, date), limit, ({ receipt }) => disclosure.receiptFor(who, receipt));
  }

  const receipts = (who: Requester, filter: HistoryFilter) => [...eachReceipt(who, filter)];

  /** A row has no entries. These two say what it holds, and have the number 0. */
  const stepsOf = (told: Receipt): TraceEntry[] =>
    (["request", "outcome"] as const).map((kind, step) => ({
      seq: 0,
      kind,
      actor: told.requester_id,
      parents: step > 0 ? [0] : [],
      at: told.history[step]?.at ?? "",
      words: JSON.parse(JSON.stringify(told)),
    }));

  /** The first step of an imported receipt's "why", which says whose word the rest is. */
  function importOf({ imported, history }: Receipt): TraceEntry[] {
    if (!imported) return [];
    const seq = Number(imported);
    const { actor = "", at = history[0]?.at ?? "", words = null } = store.entry(seq) ?? {};
    return [{ seq, kind: "import", actor, parents: [], at, words: JSON.parse(words ?? "{}") }];
  }

  function trace(who: Requester, id: string): Why {
    const told = receipt(who, id);
    const stored = announcer.latest(id)?.opened ? store.receipt(id) : undefined;
    const { entries, truncated } =
      told.watched && !stored
        ? { entries: stepsOf(told), truncated: false }
        : traceFrom(store, stored?.head ?? 0);
    const steps = [...importOf(told), ...entries.map(unwrap)];
    const explained = disclosure
      .traceFor(who, told, visibleTo(who, steps))
      .map((entry) => ({ ...entry, text: explain(entry, speaker) }));
    return { receipt: told, entries: explained, truncated };
  }

  function changeSince(listed: Listed | undefined, device: string): Causes["elsewhere"] {
    const last = listed?.receipt;
    const { state, changed } = directory.ages.of(device) ?? {};
    const seen =
      last?.evidence?.grade === "controller" || last?.evidence?.grade === "device"
        ? last.evidence
        : undefined;
    if (last && !last.final) return null;
    if (!changed) return seen && state && state !== seen.value.state ? { at: null } : null;
    const isItsDoing = listed && order.msAfter(listed, changed) <= (last?.evidence ? 0 : UNSEEN_EFFECT_MS);
    return isItsDoing ? null : { at: changed.at };
  }

  function whyOf(who: Requester, cause: Receipt | undefined): Why | null {
    if (cause && mayReadReceipt(who, cause) && disclosure.admits(who, cause)) return trace(who, cause.id);
    const told = cause && disclosure.causeFor(who, cause);
    return told ? { receipt: told, entries: [], truncated: false } : null;
  }

  function causes(who: Requester, device: string): Causes {
    // By outcome, so that no flood of refused requests can bury it.
    const newest = (limit: number, recent: boolean) =>
      ["started", "verified", "failed", "uncertain", "superseded"]
        .flatMap((state) => [...take(order.list({ device, state, recent, limit }, []), limit, (one) => one)])
        .filter(({ receipt }) => receipt.attempts > 0 || receipt.watched || wasTried(receipt))
        .sort((a, b) => order.askedAt(b) - order.askedAt(a));
    const [recent] = newest(MARKS, true);
    // What is sealed is slower to read. It is older than all that is live, but not always than a watched call.
    const latest = recent && !recent.receipt.watched ? recent : (newest(1, false)[0] ?? recent);
    const earliest =
      latest?.receipt.reason === "already"
        ? newest(CAUSES_READ, true).find(({ receipt }) => receipt.reason !== "already")
        : undefined;
    const [last, first, changed] = [latest?.receipt, earliest?.receipt, directory.ages.of(device)?.changed];
    const isOrigin =
      first?.state === "verified" &&
      !(earliest && changed && order.msAfter(earliest, changed) > 0) &&
      first.evidence?.value.state === last?.evidence?.value.state;
    const cause = whyOf(who, last);
    return {
      cause,
      by_others: !!last && !cause,
      origin: isOrigin ? whyOf(who, first) : null,
      elsewhere: changeSince(latest, device),
    };
  }

  return {
    receipt,
    receipts,
    eachReceipt,
    trace,
    causes,
    marks: (who, device) =>
      receipts(who, { device, recent: true, limit: MARKS })
        .filter((one) => wasTried(one) && one.reason !== "unobservable")
        .map(markOf)
        .reverse(),
  };
}
