/** The one exception to "append only": words leave the ledger, on the record. Shape, links and the chain stay (P8). */

import { z } from "zod";
import type { Stamped } from "../../../kernel/ledger/steady.ts";
import { inSlices } from "../../../lib/paging.ts";
import { type Span, seqsIn, spansOf } from "../../../lib/spans.ts";
import type { Entry } from "../../../model/entry.ts";
import { Refusal } from "../../../model/refusal.ts";
import type { Requester } from "../../../model/roles.ts";
import { isPrivateToAnother, isTranscript } from "../../../model/transcripts.ts";
import type { HostWithRows } from "../../monitoring/index.ts";
import { scan } from "../scan.ts";
import { BATCH, createDerivation, type Derivation, KEPT, payloadOf, receiptOpenedBy } from "./derivation.ts";
import { writtenBy } from "./expiry.ts";
import { takeQuotes } from "./quotes.ts";
import { type Search, searchFor, searchRows } from "./search.ts";

const DAY_MS = 24 * 3600_000;
/** Each may be in a compressed block of its own. */
const AT_ONCE = 10;

type Named = { readonly receipt: string } | { readonly entry: number };
export type RedactionSubject = Named | { readonly containing: string };

interface Order {
  readonly by: Requester;
  readonly reason?: string;
  readonly isDry?: boolean;
}

export const redaction = z.object({
  /** Null for a dry run, or if nothing was left to redact. */
  entry: z.int().nullable().describe("The last entry that records it."),
  entries: z.int(),
  receipts: z.int(),
  memories: z.int().describe("Statements in memory that have the text. They are deleted."),
  more: z.boolean().describe("A dry run stopped counting here."),
  in_household: z.boolean().describe("The household as it is now still has the text."),
});
export type Redaction = z.infer<typeof redaction>;

/** For whatever keeps words outside the ledger. */
export interface Redacting {
  /** An owner has taken the words out of these. */
  readonly entries?: ReadonlySet<number>;
  /** Those that the redacted sentences were judged by. */
  readonly verdicts?: readonly string[];
  /** `found` is told how many memories have it. */
  readonly text?: { readonly by: Requester; isIn(payload: string): boolean; found(count: number): void };
  /** They are only to be counted. */
  readonly isDry?: boolean;
  /** Whether a transcript from that time is due. */
  isDue?(stamped: Stamped): boolean;
}

interface Recorded {
  /** Null if it was for their age. */
  readonly by: string | null;
  readonly entries: readonly Span[];
  /** Receipts outside the chain. */
  readonly watched: readonly string[];
}

interface Hooks {
  /** The entries that something still under way rests on. */
  inUse(): readonly number[];
  /** Tells those who may still show the words. */
  announce(isReader: (who: Requester) => boolean): void;
  tell(redacting: Redacting): void;
}

export function createRedactor(host: HostWithRows, { inUse, announce, tell }: Hooks) {
  const { clock, store, journal, authority, receiptWriter, rows } = host;
  const note = (notes: Record<string, number | null>) => store.keep([], 0, notes);
  const nextTurn = () => new Promise<void>(clock.soon);

  /** A watched call that moved into the chain has left its row behind. */
  async function redactRows(watched: readonly string[], seqs: readonly number[]): Promise<void> {
    const ids = [...watched];
    for (const slice of inSlices(seqs, AT_ONCE)) {
      ids.push(
        ...slice.flatMap((seq) => store.entry(seq) ?? []).flatMap((one) => receiptOpenedBy(one) ?? []),
      );
      await nextTurn();
    }
    for (const slice of inSlices(ids, AT_ONCE)) {
      rows.redact(slice, receiptWriter.stripped);
      await nextTurn();
    }
  }

  /** Carries out the redaction that was recorded last, unless that is done. A crash can come in between. */
  async function finish(isReader = (_: Requester) => true): Promise<void> {
    const pending = store.note("redacting");
    const entry = typeof pending === "number" ? store.entry(pending) : undefined;
    if (entry?.kind === "redaction") {
      const { by, entries, watched } = payloadOf(entry) as unknown as Recorded;
      const seqs = seqsIn(entries);
      if (by !== null) {
        receiptWriter.keepRedacted(seqs);
        await redactRows(watched, seqs);
        tell({ entries: new Set(seqs) });
      }
      await store.retention.redact(seqs, receiptWriter.strip, by !== null).finally(() => announce(isReader));
    }
    if (pending) note({ redacting: null });
  }

  async function record(
    actor: string | undefined,
    payload: Recorded & { reason?: string },
    isReader?: (who: Requester) => boolean,
  ): Promise<number> {
    journal.flush();
    journal.assertWritable();
    note({ redacting: journal.head().seq + 1 });
    const seq = journal.recordNow({ kind: "redaction", actor, parents: [], words: payload });
    await finish(isReader).catch((error: Error) => {
      throw new Refusal("storage", `the redaction is recorded, and will be finished later: ${error.message}`);
    });
    return seq;
  }

  function entryOf(subject: Named): Entry | undefined {
    if ("receipt" in subject) {
      const opened = store.receipt(subject.receipt)?.opened;
      if (opened || rows.find(subject.receipt)) return store.entry(opened ?? 0);
      throw new Refusal("not_found", `there is no recorded receipt "${subject.receipt}"`);
    }
    const entry = store.entry(subject.entry);
    if (!entry) throw new Refusal("not_found", `there is no entry ${subject.entry}`);
    if (KEPT.includes(entry.kind))
      throw new Refusal(
        "conflict",
        `entry ${entry.seq} is the ledger's own record (${entry.kind}), and stays`,
      );
    return entry;
  }

  /** Adds all that derives from the selected entries, and records their redaction. */
  async function carryOut(derivation: Derivation, watched: readonly string[], { by, reason, isDry }: Order) {
    const last = await derivation.close();
    // From here until it is recorded, nothing else runs.
    journal.flush();
    store.entries(last + 1, Number.MAX_SAFE_INTEGER).forEach(derivation.follow);

    const { taken } = derivation;
    const isUnderWay =
      store.unfinished().some(({ opened }) => taken.has(opened)) || inUse().some((seq) => taken.has(seq));
    if (isUnderWay)
      throw new Refusal("conflict", "some of it is still under way; wait for its end, or cancel it");

    const entries = derivation.worded();
    const receipts = new Set([...entries.flatMap(({ receipt }) => receipt ?? []), ...watched]);
    const counts = { entries: entries.length, receipts: receipts.size };
    if (isDry || entries.length + watched.length === 0) return { entry: null, ...counts };

    tell({ verdicts: entries.flatMap(({ verdicts = [] }) => verdicts) });
    authority.restateIfBefore(entries.findLast(({ kind }) => kind === "policy")?.seq ?? 0);
    const payload = { by: by.id, reason, entries: spansOf(entries.map(({ seq }) => seq)), watched };
    return { entry: await record(by.id, payload), ...counts };
  }

  async function redactNamed(subject: Named, order: Order): Promise<Redaction> {
    const derivation = createDerivation(store, clock);
    const named = entryOf(subject);
    if (named) derivation.take(named);
    await derivation.close();
    await takeQuotes(store, clock, derivation);
    const row = "receipt" in subject ? rows.find(subject.receipt) : undefined;
    const watched = row && !row.redacted && !store.receipt(row.id) ? [row.id] : [];
    return { ...(await carryOut(derivation, watched, order)), memories: 0, more: false, in_household: false };
  }

  async function redactFound(search: Search, order: Order): Promise<Redaction> {
    if (order.reason && search.isIn(order.reason))
      throw new Refusal("bad_request", "the reason stays in the ledger, so it must not have the text in it");
    const watched = await searchRows(rows, clock, search);
    // A dry run skips others' private entries. It leaves no record, so an owner could use its count to guess at them.
    const isSkipped = (entry: Entry) => !!order.isDry && isPrivateToAnother(order.by, entry);
    const total = { entry: null as number | null, entries: 0, receipts: 0, memories: 0, more: true };
    for (let next: number | undefined = 1; total.more; ) {
      const derivation = createDerivation(store, clock);
      next = next && (await derivation.takeFound(search, next, isSkipped));
      const { entry, entries, receipts } = await carryOut(derivation, watched.splice(0, BATCH), order);
      total.entry = entry ?? total.entry;
      total.entries += entries;
      total.receipts += receipts;
      total.more = !!next || watched.length > 0;
      if (order.isDry) break;
    }
    const found = (count: number) => {
      total.memories += count;
    };
    tell({ text: { by: order.by, isIn: search.isIn, found }, isDry: order.isDry });
    // Watched calls that have lapsed, and the copies of damaged files, can have it too.
    if (!order.isDry && total.entry === null) await store.retention.redact([], receiptWriter.strip, true);
    return { ...total, in_household: search.isInJson(JSON.stringify(authority.household())) };
  }

  async function redact(subject: RedactionSubject, order: Order): Promise<Redaction> {
    journal.flush();
    await finish();
    return "containing" in subject
      ? redactFound(searchFor(subject.containing), order)
      : redactNamed(subject, order);
  }

  /** Only the transcripts themselves: the commands that came of them stay. */
  async function expire(days: number): Promise<void> {
    const before = clock.steady() - days * DAY_MS;
    const isDue = writtenBy(clock, store, before);
    let next = Number(store.note("transcripts") ?? 1);
    const due: number[] = [];
    async function settle(): Promise<void> {
      if (due.length > 0) await record(undefined, { by: null, entries: spansOf(due.splice(0)), watched: [] });
      note({ transcripts: next });
    }

    tell({ isDue: (stamped) => clock.timeOf(stamped) < before });
    for await (const slice of scan(store, clock, next)) {
      for (const entry of slice) {
        if (!isDue(entry)) return settle();
        if (isTranscript(entry) && entry.words !== null) due.push(entry.seq);
        next = entry.seq + 1;
      }
      if (due.length >= BATCH) await settle();
    }
    return settle();
  }

  /** All of one's own transcripts. Here too the commands that came of them stay. */
  async function forget({ id }: Requester): Promise<void> {
    journal.flush();
    journal.assertWritable();
    await finish();
    const own: number[] = [];
    for await (const slice of scan(store, clock, Number(store.note("transcripts") ?? 1)))
      for (const entry of slice)
        if (isTranscript(entry) && entry.actor === id && entry.words !== null) own.push(entry.seq);
    const isOwn = (who: Requester) => who.id === id;
    while (own.length > 0)
      await record(id, { by: id, entries: spansOf(own.splice(0, BATCH)), watched: [] }, isOwn);
  }

  return { redact, expire, forget, finish };
}
