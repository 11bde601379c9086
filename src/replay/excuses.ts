/** Finds receipts that differ only because the replay lacks some input. They are skipped, not counted as divergences. */
import { DENIAL_MS } from "../kernel/commands/approvals.ts";
import type { EntryKind } from "../model/entry.ts";
import type { Divergence } from "./difference.ts";
import { isAttemptLate, type RecordedReceipt, type Skip } from "./recorded.ts";

/** Refusal reasons that depend on other requests that the gate has held. */
const FOR_OTHERS: readonly unknown[] = ["denied", "too_many_pending"];

function wasOpen({ steps }: RecordedReceipt, having: EntryKind, from: number, to: number): boolean {
  const isOverlapping = (steps[0]?.time ?? Infinity) <= to && (steps.at(-1)?.time ?? -Infinity) >= from;
  return isOverlapping && steps.some(({ kind }) => kind === having);
}

/** Whether its last entry before a restart had been written by then, and it had not ended. */
function wasCutOff({ steps }: RecordedReceipt, time: number): boolean {
  const next = steps.findIndex((step) => step.time > time);
  const [last, later] = [steps[next - 1], steps[next]];
  return !!last && !!later && last.kind !== "outcome" && later.boot > last.boot;
}

/** `others` are the receipts around it, and `now` is when it diverged. */
export function excuseFor(
  receipt: RecordedReceipt,
  { recorded, replayed }: Divergence,
  others: ReadonlySet<RecordedReceipt>,
  now: number,
): Skip | undefined {
  if ((receipt.whole ?? receipt).doubtful) return "redacted";
  const asked = receipt.steps[0]?.time ?? now;
  const met = (test: (other: RecordedReceipt) => boolean) =>
    [...others].some((other) => other.skipped && test(other)) ? "entangled" : undefined;

  if (replayed?.kind === "held" && FOR_OTHERS.includes(recorded?.reason))
    return met((other) => wasOpen(other, "held", asked - DENIAL_MS, asked));

  const hasWaited =
    recorded?.kind === "attempt" || (recorded?.kind === "outcome" && recorded.state !== "refused");
  // What reached a command after its last entry went with the crash, so in the replay it keeps its place at the gateway.
  const isCrowded = () =>
    [...others].some(
      (other) => other !== receipt && other.gateway === receipt.gateway && wasCutOff(other, asked),
    );
  const isHeldUp = recorded?.kind === "attempt" || isAttemptLate(receipt);
  if (receipt.gateway && isHeldUp && isCrowded()) return "crash";
  if (!receipt.gateway || !hasWaited || replayed?.kind !== "attempt") return undefined;
  // The gateway of a redacted command is not known.
  return met(
    (other) => (!other.request || other.gateway === receipt.gateway) && wasOpen(other, "attempt", asked, now),
  );
}
