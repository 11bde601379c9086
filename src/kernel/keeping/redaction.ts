/** The one exception to "append only": words leave the ledger, on the record. Shape, links and the chain stay (P8). */
import type { Board } from "../agents/board.ts";
import type { Authority } from "../gate/authority.ts";
import type { Requester } from "../gate/roles.ts";
import type { Entry, EntryKind } from "../ledger/chain.ts";
import type { Journal } from "../ledger/journal.ts";
import { scan } from "../ledger/scan.ts";
import { type Span, seqsIn, spansOf } from "../ledger/spans.ts";
import type { Clock, Store } from "../ports.ts";
import type { Book } from "../receipts/book.ts";
import { Refusal } from "../refusal.ts";
import { kindOf } from "../transfer/imported.ts";
import type { Rows } from "../watching/rows.ts";
import { createDerivation, holds, KEPT, MOST_REDACTED, wordsOf } from "./derivation.ts";

/** What was said to the hub, and what a model answered about a picture. */
const TRANSCRIPTS: readonly EntryKind[] = ["heard", "account"];
const DAY_MS = 24 * 3600_000;

export type Subject =
  { readonly receipt: string } | { readonly entry: number } | { readonly containing: string };

export interface Redaction {
  /** The entry that records it. Null for a dry run, or if nothing was left to take. */
  readonly entry: number | null;
  readonly entries: number;
  readonly receipts: number;
  /** The household as it is now still has the text, as someone's name perhaps. */
  readonly in_household: boolean;
}

/** For whatever keeps words outside the ledger. */
export interface Redacting {
  /** Those that the redacted sentences were judged by. */
  readonly verdicts?: readonly string[];
  readonly text?: { readonly by: Requester; readonly containing: string };
  /** Every transcript from before this time is due. */
  readonly before?: string;
}

interface Recorded {
  /** Null if it was for their age. */
  readonly by: string | null;
  readonly entries: readonly Span[];
  /** Receipts outside the chain. */
  readonly watched: readonly string[];
}

export interface RedactionNeeds {
  readonly clock: Clock;
  readonly store: Store;
  readonly journal: Journal;
  readonly authority: Authority;
  readonly book: Book;
  readonly rows: Rows;
  readonly board: Board;
}

export function createRedactor(needs: RedactionNeeds, tell: (redacting: Redacting) => void) {
  const { clock, store, journal, authority, book, rows, board } = needs;
  const note = (notes: Record<string, number | null>) => store.keep([], 0, notes);
  const withWords = (seqs: Iterable<number>) =>
    [...seqs]
      .sort((a, b) => a - b)
      .flatMap((seq) => store.entry(seq) ?? [])
      .filter(({ words }) => words !== null);
  const receiptsIn = (entries: readonly Entry[]) =>
    entries.filter((entry) => kindOf(entry) === "request").map((entry) => String(wordsOf(entry).id));

  /** Carries out the redaction that was recorded last, unless that is done. A crash can come in between. */
  async function finish(): Promise<void> {
    const pending = store.note("redacting");
    const entry = typeof pending === "number" ? store.entry(pending) : undefined;
    if (entry?.kind === "redaction") {
      const { by, entries, watched } = wordsOf(entry) as unknown as Recorded;
      const seqs = seqsIn(entries);
      if (by !== null) {
        book.keepRedacted(seqs);
        // A watched call that moved into the chain has left its row behind.
        rows.redact([...watched, ...receiptsIn(withWords(seqs))], book.stripped);
        board.forget(new Set(seqs));
      }
      await store.keeping.redact(seqs, book.strip, by !== null);
    }
    if (pending) note({ redacting: null });
  }

  async function record(actor: string | undefined, words: Recorded & { reason?: string }): Promise<number> {
    journal.flush();
    journal.assertWritable();
    note({ redacting: journal.head().seq + 1 });
    const seq = journal.recordNow({ kind: "redaction", actor, parents: [], words });
    await finish().catch((error: Error) => {
      throw new Refusal("storage", `the redaction is recorded, and will be finished later: ${error.message}`);
    });
    return seq;
  }

  function entryOf(subject: Exclude<Subject, { containing: string }>): Entry | undefined {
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

  async function watchedOf(subject: Subject): Promise<string[]> {
    if ("containing" in subject)
      return rows.search((receipt) => holds(JSON.stringify(receipt), subject.containing), clock);
    const row = "receipt" in subject ? rows.find(subject.receipt) : undefined;
    return row && !row.redacted && !store.receipt(row.id) ? [row.id] : [];
  }

  async function redact(by: Requester, subject: Subject, reason?: string, isDry = false): Promise<Redaction> {
    const containing = "containing" in subject ? subject.containing : undefined;
    if (containing && reason && holds(JSON.stringify(reason), containing))
      throw new Refusal("bad_request", "the reason stays in the ledger, so it must not have the text in it");
    journal.flush();
    await finish();

    const derivation = createDerivation(store, clock);
    const named = "containing" in subject ? undefined : entryOf(subject);
    if (named) derivation.take(named);
    if (containing) await derivation.takeHolding(containing);
    const watched = await watchedOf(subject);
    if (watched.length > MOST_REDACTED)
      throw new Refusal(
        "bad_request",
        `this would redact over ${MOST_REDACTED} watched calls; name less at a time`,
      );
    const last = await derivation.close();
    // From here until it is recorded, nothing else runs.
    journal.flush();
    store.entries(last + 1, Number.MAX_SAFE_INTEGER).forEach(derivation.follow);

    const { taken } = derivation;
    const isUnderWay =
      store.unfinished().some(({ opened }) => taken.has(opened)) ||
      board.live().some(({ head }) => taken.has(head));
    if (isUnderWay)
      throw new Refusal("conflict", "some of it is still under way; wait for its end, or cancel it");

    const entries = withWords(taken.keys());
    const result = {
      entries: entries.length,
      receipts: new Set([...receiptsIn(entries), ...watched]).size,
      in_household: !!containing && holds(JSON.stringify(authority.household()), containing),
    };
    if (isDry) return { entry: null, ...result };

    const verdicts = entries.flatMap((entry) => (wordsOf(entry).verdicts ?? []) as string[]);
    tell({ verdicts, text: containing ? { by, containing } : undefined });
    if (entries.length + watched.length === 0) return { entry: null, ...result };
    authority.restateIfBefore(entries.findLast(({ kind }) => kind === "policy")?.seq ?? 0);
    const words = { by: by.id, reason, entries: spansOf(entries.map(({ seq }) => seq)), watched };
    return { entry: await record(by.id, words), ...result };
  }

  /** Only the transcripts themselves: the commands that came of them stay. */
  async function expire(days: number): Promise<void> {
    const now = Date.parse(clock.date());
    const before = now - days * DAY_MS;
    // One from a clock that ran far ahead must not hold up all behind it.
    const isDue = ({ at }: Entry) => Date.parse(at) < before || Date.parse(at) > now + DAY_MS;
    let next = Number(store.note("transcripts") ?? 1);
    const due: number[] = [];
    async function settle(): Promise<void> {
      if (due.length > 0) await record(undefined, { by: null, entries: spansOf(due.splice(0)), watched: [] });
      note({ transcripts: next });
    }

    tell({ before: new Date(before).toISOString() });
    for await (const slice of scan(store, clock, next)) {
      for (const entry of slice) {
        if (!isDue(entry)) return settle();
        if (TRANSCRIPTS.includes(entry.kind) && entry.words !== null) due.push(entry.seq);
        next = entry.seq + 1;
      }
      if (due.length >= MOST_REDACTED / 2) await settle();
    }
    return settle();
  }

  return { redact, expire, finish };
}
