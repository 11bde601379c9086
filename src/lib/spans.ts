/** Entry numbers as runs from one to another, which is how a redaction lists them. */
export type Span = readonly [first: number, last: number];

export function spansOf(seqs: Iterable<number>): Span[] {
  const spans: [number, number][] = [];
  for (const seq of [...seqs].sort((a, b) => a - b)) {
    const open = spans.at(-1);
    if (open && open[1] === seq - 1) open[1] = seq;
    else spans.push([seq, seq]);
  }
  return spans;
}

export const seqsIn = (spans: readonly Span[]): number[] =>
  spans.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, index) => first + index));
