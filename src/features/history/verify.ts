/** Checks a whole chain: each link, that every gap is on record, and a head that was kept elsewhere (P8). */

import { type Flaw, flawOf, GENESIS } from "../../kernel/ledger/chain.ts";
import { type Span, seqsIn } from "../../lib/spans.ts";
import type { Entry, Head } from "../../model/entry.ts";

export interface ChainReport {
  readonly head: Head;
  /** The oldest entry that is kept. */
  readonly first: number;
  readonly redacted: number;
  /** The entries that say that a backup was restored. */
  readonly restores: readonly number[];
  readonly flaw?: Flaw;
}

/** The newest drop ends at `through`. It may have been cut off, and have left some that it was to take. */
function flawAtStart(key: string, first: Entry, through: Head): Flaw | undefined {
  if (first.seq > through.seq + 1)
    return {
      seq: through.seq + 1,
      problem: "it is missing, and the ledger does not say that it was dropped",
    };
  return first.seq === through.seq + 1 ? flawOf(key, through, first) : undefined;
}

function flawAgainst(published: Head, found: string | undefined, { head, restores }: ChainReport) {
  if (found === published.hash) return undefined;
  const restore = restores.findLast((seq) => seq <= published.seq + 1);
  const cause = restore ? `a backup was restored at entry ${restore}, or the ledger` : "the ledger";
  if (published.seq > head.seq)
    return {
      seq: head.seq + 1,
      problem: `it is missing, although ${published.seq} was published: ${cause} was cut short`,
    };
  const problem = found
    ? `its hash is not the one that was published: ${cause} was swapped or written anew`
    : "it was dropped for the size cap, so it cannot be compared; give a newer head";
  return { seq: published.seq, problem };
}

/** Its payload is not checked yet if it follows a gap, so it may be anything. */
function lostIn({ words }: Entry): Span[] {
  try {
    return [...(JSON.parse(words ?? "") as { lost: Span[] }).lost].map(([from, to]) => [from, to]);
  } catch {
    return [];
  }
}

const LOST = "it was lost with a damaged page of ledger.db, as a repair has recorded. The other links hold";

/** Stops at the first bad link. It reads on after a gap, since a later repair may account for that. */
export function verifyChain(key: string, entries: Iterable<Entry>, published?: Head): ChainReport {
  let [head, through, redacted] = [GENESIS, GENESIS, 0];
  let first: Entry | undefined;
  let found = published?.seq === 0 ? GENESIS.hash : undefined;
  const unaccounted = new Set<number>();
  const restores: number[] = [];
  const gaps: Flaw[] = [];
  const lost: Span[] = [];
  let broken: Flaw | undefined;
  const isLost = ({ seq }: Flaw) => lost.some(([from, to]) => from <= seq && seq <= to);
  const findings = () => ({ head, first: first?.seq ?? 1, redacted, restores });

  for (const entry of entries) {
    // What came before the oldest entry is known only from the record of its drop.
    const flaw = first || entry.seq === 1 ? flawOf(key, head, entry) : undefined;
    if (flaw && flaw.seq < entry.seq) gaps.push(flaw);
    else broken ??= flaw;
    if (broken && gaps.length === 0) return { ...findings(), flaw: broken };
    if (entry.kind === "repaired") lost.push(...lostIn(entry));
    first ??= entry;
    head = entry;
    if (broken) continue;
    if (entry.seq === published?.seq) found = entry.hash;
    if (entry.kind === "restored") restores.push(entry.seq);
    if (entry.words === null) {
      redacted++;
      unaccounted.add(entry.seq);
    } else if (entry.kind === "redaction") {
      for (const seq of seqsIn((JSON.parse(entry.words) as { entries: Span[] }).entries))
        unaccounted.delete(seq);
    } else if (entry.kind === "dropped") {
      ({ through } = JSON.parse(entry.words) as { through: Head });
      if (through.seq === published?.seq) found = through.hash;
    }
  }

  const [seq] = unaccounted;
  const atStart = first && !broken ? flawAtStart(key, first, through) : undefined;
  if (atStart) gaps.unshift(atStart);
  const flaw =
    gaps.find((gap) => !isLost(gap) && gap.seq < (broken?.seq ?? Number.POSITIVE_INFINITY)) ??
    broken ??
    (seq
      ? { seq, problem: "its words are gone, and the ledger does not say that they were redacted" }
      : undefined) ??
    (published && flawAgainst(published, found, findings())) ??
    (gaps[0] && { seq: gaps[0].seq, problem: LOST });
  return { ...findings(), flaw };
}
