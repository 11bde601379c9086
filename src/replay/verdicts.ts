/** Judges stored verdicts again, by another framework. */
import type { ArbiterTrace } from "../features/beliefs/arbiter/index.ts";
import type { Case, StoredVerdict } from "../features/beliefs/index.ts";
import { isShared } from "../features/beliefs/index.ts";
import { own } from "../lib/json.ts";

export type Rejudged = Awaited<ReturnType<typeof rejudge>>;

const rulingOf = ({ framework, verdict, status }: ArbiterTrace) => ({ framework, verdict, status });

function differenceOf({ id, at, holder, subject, names, trace, truth }: StoredVerdict, again: ArbiterTrace) {
  const lead = `Verdict ${id} of ${at}`;
  if (holder !== null && !isShared(holder)) {
    const sentence = `${lead}, which is about a person's own memory or words, would have differed.`;
    return { id, at, subject: null, recorded: null, replayed: null, truth: null, sentence };
  }
  const named = (value: string) => `“${own(names, value) ?? value}”`;
  const found = ({ verdict, status }: ArbiterTrace) =>
    `${verdict === null ? "nothing" : named(verdict)} (${status})`;
  const sentence = [
    `${lead}, on ${named(subject)}: ${trace.framework} found ${found(trace)},`,
    `and ${again.framework} would have found ${found(again)}.`,
    ...(truth ? [`It was ${named(truth.value)}.`] : []),
  ].join(" ");
  const [recorded, replayed] = [rulingOf(trace), rulingOf(again)];
  return { id, at, subject, recorded, replayed, truth: truth?.value ?? null, sentence };
}

export async function rejudge(
  verdicts: readonly StoredVerdict[],
  judge: (input: Case) => ArbiterTrace | Promise<ArbiterTrace>,
) {
  const differences = [];
  let same = 0;
  for (const verdict of verdicts) {
    if (!verdict.matter) continue;
    const again = await judge(verdict.matter);
    if (again.verdict === verdict.trace.verdict && again.status === verdict.trace.status) same++;
    else differences.push(differenceOf(verdict, again));
  }
  // The rest were stored without their case.
  const skipped = verdicts.length - same - differences.length;
  return { verdicts: verdicts.length, same, skipped, differences };
}
