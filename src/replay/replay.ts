/** Runs a recorded span through the real kernel again, and reports where it diverges. */
import { setImmediate as turn } from "node:timers/promises";
import { digest } from "../lib/digest.ts";
import { RECORDING_FORMAT, type Runtime } from "../model/marks.ts";
import { createTranslator, type Phrases } from "../model/phrases.ts";
import type { Profiles } from "../model/profile.ts";
import type { Divergence } from "./difference.ts";
import { excuseFor } from "./excuses.ts";
import { createJudge } from "./judge.ts";
import type { ReplayPolicy } from "./policy.ts";
import { type RecordedReceipt, type Skip, skip } from "./recorded.ts";
import { createScript, type Moment } from "./script.ts";
import type { ReplayLedger } from "./setting.ts";
import { slices } from "./span.ts";
import { createReplayRun, type ReplayRun } from "./stage.ts";
import { createScratchStore } from "./store.ts";

/** How many entries are run before the span, for what they leave in queues and budgets. */
const LEAD = 2000;
/** How many are read ahead, for the inputs that they hold. With this, a span of any length takes the same memory. */
const WINDOW = 10_000;
const MOST_LISTED = 100;

export interface Replaying {
  readonly ledger: ReplayLedger;
  /** The receipts that were opened by these entries and those between. */
  readonly from: number;
  readonly to: number;
  /** This program. */
  readonly build: string;
  readonly profiles: Profiles;
  readonly phrases: Phrases;
  readonly policy?: ReplayPolicy;
  readonly window?: number;
}

export type Label = "exact" | "different build" | "incompatible";

export interface Replayed {
  readonly from: number;
  readonly to: number;
  /** The worst of `runtimes`. Null if the span has no receipt whose runtime is known. */
  readonly label: Label | null;
  readonly runtimes: readonly (Pick<Runtime, "format" | "build" | "profiles" | "language"> & {
    readonly label: Label;
  })[];
  readonly receipts: number;
  readonly same: number;
  readonly diverged: number;
  readonly skipped: Partial<Record<Skip, number>>;
  readonly redacted_entries: number;
  /** The first ones, by entry. */
  readonly divergences: readonly Divergence[];
  /** Under another policy, the entry of the first send that differs. No later receipt is counted. */
  readonly stopped_at: number | null;
}

function labelOf({ format, build, profiles }: Runtime, now: Replaying): Label {
  if (format !== RECORDING_FORMAT) return "incompatible";
  return build === now.build && profiles === digest(now.profiles) ? "exact" : "different build";
}

export async function replay(given: Replaying): Promise<Replayed> {
  const { ledger, from, to, profiles, phrases, policy, window = WINDOW } = given;
  const script = createScript(ledger, { lead: from - LEAD, from, to });
  const counts = { receipts: 0, same: 0, diverged: 0, skipped: {} as Replayed["skipped"] };
  let divergences: Divergence[] = [];
  const differing = new WeakSet<RecordedReceipt>();
  let stop: { entry: number; time: number } | undefined;
  let stage: ReplayRun | undefined;
  let now = 0;

  const judge = createJudge({
    translator: createTranslator(phrases),
    ignoresOwnApprovals: !!policy,
    diverged(receipt, divergence) {
      stage?.abandon(receipt);
      const excuse = excuseFor(receipt, divergence, script.receipts, now);
      if (excuse) return skip(receipt, excuse);
      if (!receipt.counted || stop) return;
      differing.add(receipt);
      if (policy && divergence.send) stop = { entry: divergence.entry, time: now };
      divergences = [...divergences, divergence].sort((a, b) => a.entry - b.entry).slice(0, MOST_LISTED);
    },
  });
  const { idFor, recordedOf } = judge;
  const needs = { store: createScratchStore(judge.take), profiles, phrases, policy };

  function play(moment: Moment): void {
    now = moment.time;
    if (moment.type === "start") {
      judge.started(moment.boot);
      const isExact = !policy && labelOf(moment.runtime, given) === "exact";
      stage = createReplayRun(moment, { ...needs, isExact, next: script.next, idFor, recordedOf });
    } else if (moment.type === "stop") end();
    else {
      if (stage && moment.type === "step" && moment.step.kind === "outcome" && moment.step.words.attempts)
        judge.giveUp(moment.step, moment.receipts, stage.isWriting(moment.device ?? ""));
      stage?.play(moment);
      if (moment.type === "step") judge.expect(moment.step, moment.receipts);
      judge.miss(now);
    }
  }

  function end(): void {
    stage?.stop(now);
    stage = undefined;
    judge.miss(Infinity);
  }

  function count(receipt: RecordedReceipt): void {
    const isUnfinished = stop && !differing.has(receipt) && receipt.last >= stop.entry;
    if (!receipt.counted || isUnfinished || receipt.opened > (stop?.entry ?? Infinity)) return;
    counts.receipts++;
    if (differing.has(receipt)) counts.diverged++;
    else if (receipt.skipped) counts.skipped[receipt.skipped] = (counts.skipped[receipt.skipped] ?? 0) + 1;
    else counts.same++;
  }

  function playUntil(seq: number): void {
    for (const moment of script.until(seq)) {
      if (stop) break;
      play(moment);
    }
    if (seq === Infinity && !stop) end();
    for (const receipt of script.retire(stop ? Infinity : seq - window / 2)) {
      if (!stop) judge.release(receipt);
      count(receipt);
    }
  }

  for (const slice of slices(ledger, to + window, Math.ceil(window / 5))) {
    slice.forEach(script.read);
    playUntil((slice.at(-1)?.seq ?? 0) - window);
    if (stop) break;
    // The kernel answers a decision with a promise.
    await turn();
  }
  playUntil(Infinity);

  const runtimes = script.runtimes().map((runtime) => {
    const { format, build, profiles, language } = runtime;
    return { format, build, profiles, language, label: labelOf(runtime, given) };
  });
  const labels = ["incompatible", "different build", "exact"] as const;
  const label = labels.find((worst) => runtimes.some((one) => one.label === worst)) ?? null;
  const [redacted_entries, stopped_at] = [script.redacted(), stop?.entry ?? null];
  return { from, to, label, runtimes, ...counts, redacted_entries, divergences, stopped_at };
}
