/** Looks for damage in the history that no command reads, so that it is found while a backup still has that part. */

import { flawOf } from "../kernel/ledger/chain.ts";
import type { Span } from "../lib/spans.ts";
import type { Entry } from "../model/entry.ts";
import type { Problem } from "../model/problems.ts";
import { orRefusal, Refusal } from "../model/refusal.ts";
import type { Files } from "./ledger.ts";
import { BrokenSegment, blocksOf, nameOf, SEGMENT, startOf } from "./segments.ts";

const SLICE = 256;

/** Each step is short, and gives a problem or nothing. */
type Steps<T = void> = Generator<Problem | undefined, T>;
type History = Pick<Files, "live" | "segments">;

function payloadOf<T>(entries: readonly Entry[], kind: Entry["kind"]): T[] {
  return entries.filter((entry) => entry.kind === kind).flatMap(({ words }) => JSON.parse(words ?? "[]"));
}
const droppedBy = (entries: readonly Entry[]) =>
  payloadOf<{ through: { seq: number } }>(entries, "dropped").at(-1)?.through.seq;

/** Returns the last entry that the size cap has dropped, if that is on record here. */
function* checkChain({ live }: History, key: string): Steps<number | undefined> {
  const broken = (seq: number, problem: string): Problem => ({
    ...{ code: "ledger_altered", subject: "ledger.db" },
    detail: `entry ${seq}: ${problem}`,
  });
  const last = live.head()?.seq ?? 0;
  let gaps: number[] = [];
  let dropped: number | undefined;
  for (let from = 0; from < last; ) {
    // Each slice begins with the last entry of the one before, unless that has been sealed meanwhile.
    const slice = live.entries(from, SLICE);
    for (const [index, entry] of slice.entries()) {
      const previous = slice[index - 1];
      const flaw = previous && flawOf(key, previous, entry);
      if (flaw && flaw.seq !== entry.seq) gaps.push(flaw.seq);
      else if (flaw) yield broken(flaw.seq, flaw.problem);
      if (flaw?.seq === entry.seq) return Number.POSITIVE_INFINITY;
    }
    const lost = payloadOf<{ lost: Span[] }>(slice, "repaired").flatMap((payload) => payload.lost);
    gaps = gaps.filter((seq) => !lost.some(([first]) => first === seq));
    dropped = droppedBy(slice) ?? dropped;
    from = slice.at(-1)?.seq ?? last;
    yield;
  }
  if (gaps[0]) yield broken(gaps[0], "it is missing");
  return dropped;
}

function* lastDropInSegments({ segments }: History): Steps<number> {
  for (const first of segments.firsts().toReversed()) {
    const entries = orRefusal(() => blocksOf(first).flatMap(segments.entriesAround));
    // The record may be in the part that cannot be read.
    const dropped = entries instanceof Refusal ? Number.POSITIVE_INFINITY : droppedBy(entries);
    if (dropped) return dropped;
    yield;
  }
  return 0;
}

const missing = (first: number, before: number): Problem => ({
  code: "segment_missing",
  subject: `segments/${nameOf(first)}`,
  detail: `${first}-${before - 1}`,
});

export function* checkHistory(history: History, key: string): Steps {
  const { live, segments } = history;
  const starts = [...new Set([...segments.firsts(), startOf(SEGMENT, live.first())])].sort((a, b) => a - b);
  for (const [index, first] of starts.entries()) {
    const next = starts[index + 1];
    if (next && next > first + SEGMENT) yield missing(first + SEGMENT, next);
    const blocks = segments.firsts().includes(first) && orRefusal(() => segments.unseal(first));
    yield blocks instanceof BrokenSegment
      ? { code: "segment_damaged", subject: `segments/${nameOf(first)}`, detail: blocks.detail }
      : undefined;
  }

  const [oldest = 1] = starts;
  const dropped = (yield* checkChain(history, key)) ?? (oldest > 1 ? yield* lastDropInSegments(history) : 0);
  if (dropped + 1 < oldest) yield missing(dropped + 1, oldest);
}
