/** Compares each entry that the replayed kernel writes with the next recorded entry of the same receipt. */

import type { Entry } from "../model/entry.ts";
import type { Translator } from "../model/phrases.ts";
import type { StoredReceipt } from "../model/receipt.ts";
import { type Divergence, divergenceOf, isSame, LEEWAY_MS } from "./difference.ts";
import { ROUNDING_MS } from "./hooks.ts";
import { isAttemptLate, type RecordedReceipt } from "./recorded.ts";
import { createOwners, isOfReceipt, type Payload, type ReplayStep } from "./steps.ts";

interface Needs {
  readonly translator: Translator;
  /** Whether to ignore an adult's implicit approval of their own request, which another policy may add or remove. */
  readonly ignoresOwnApprovals: boolean;
  diverged(receipt: RecordedReceipt, divergence: Divergence): void;
}

export function createJudge({ translator, ignoresOwnApprovals, diverged }: Needs) {
  const owners = createOwners<RecordedReceipt>();
  const byId = new Map<string, RecordedReceipt>();
  /** Recorded entries whose time has come, oldest first. */
  const awaited = new Map<ReplayStep, readonly RecordedReceipt[]>();
  /** Receipts that have got further than the hub had on disk when it stopped. */
  const cut = new Set<string | undefined>();
  let boot = 0;

  const isIgnored = (step: ReplayStep | undefined) => ignoresOwnApprovals && !!step?.words.own_request;

  function nextOf(receipt: RecordedReceipt) {
    while (isIgnored(receipt.steps[receipt.matched])) receipt.matched++;
    return receipt.steps[receipt.matched];
  }

  function diverge(receipt: RecordedReceipt, recorded?: ReplayStep, replayed?: ReplayStep): void {
    receipt.diverged = true;
    diverged(receipt, divergenceOf(receipt, recorded, replayed, translator));
  }

  function openedBy({ id, part_of, device }: Payload): RecordedReceipt[] {
    const members = byId.get(part_of ?? "")?.members;
    const receipt = members?.find((one) => !one.id && one.request?.device === device) ?? byId.get(id);
    if (!receipt) return [];
    byId.set(id, Object.assign(receipt, { id }));
    return [receipt];
  }

  function compare(receipt: RecordedReceipt, step: ReplayStep): void {
    if (receipt.skipped || isIgnored(step)) return;
    // It had already diverged without a send, and now it sends.
    if (receipt.diverged && step.kind === "attempt") diverge(receipt, undefined, step);
    if (receipt.diverged) return;
    const recorded = nextOf(receipt);
    const isCut = recorded ? recorded.boot > boot : receipt.steps.at(-1)?.kind !== "outcome";
    if (isCut) cut.add(receipt.id);
    else if (recorded && isSame(recorded, step)) receipt.matched++;
    else diverge(receipt, recorded, step);
  }

  return {
    idFor(receipt: RecordedReceipt): string {
      byId.set(String(receipt.opened), receipt);
      return String(receipt.opened);
    },

    recordedOf: (id: string) => byId.get(id),

    started(number: number): void {
      boot = number;
      cut.clear();
    },

    take(entries: readonly Entry[], receipts: readonly StoredReceipt[]): readonly StoredReceipt[] {
      for (const entry of entries.filter(isOfReceipt)) {
        const step = { ...entry, words: JSON.parse(entry.words ?? ""), time: Date.parse(entry.at) };
        const own = entry.kind === "request" ? openedBy(step.words) : owners.of(entry, step.words);
        if (own.length > 0) owners.set(entry.seq, own);
        for (const receipt of own) {
          compare(receipt, step);
          receipt.replayed.push(step);
        }
      }
      return receipts.filter(({ receipt }) => !cut.has(receipt.id));
    },

    expect: (step: ReplayStep, receipts: readonly RecordedReceipt[]) => void awaited.set(step, receipts),

    /**
     * For an outcome that is about to be played. A command that has missed its send cannot catch up, and is given up
     * at once: in the meantime it would keep its place at the gateway, and make every later one late too.
     */
    giveUp({ time }: ReplayStep, receipts: readonly RecordedReceipt[], isWriting: boolean): void {
      for (const receipt of receipts.filter(({ skipped, diverged }) => !skipped && !diverged)) {
        const recorded = nextOf(receipt);
        const isUnsent = recorded?.kind === "attempt" && recorded.time + ROUNDING_MS < time;
        const isStuck = recorded && recorded.time <= time && isWriting && isAttemptLate(receipt);
        if (isUnsent || isStuck) diverge(receipt, recorded);
      }
    },

    /** Recorded entries that the replay should have had by now. */
    miss(now: number): void {
      for (const [step, receipts] of awaited) {
        if (step.time + LEEWAY_MS >= now) return;
        awaited.delete(step);
        for (const receipt of receipts.filter(({ skipped, diverged }) => !skipped && !diverged)) {
          const recorded = nextOf(receipt);
          if (recorded && recorded.seq <= step.seq) diverge(receipt, recorded);
        }
      }
    },

    /** Judges what is still awaited of a receipt, and forgets it. */
    release(receipt: RecordedReceipt): void {
      const recorded = receipt.skipped || receipt.diverged ? undefined : nextOf(receipt);
      if (recorded) diverge(receipt, recorded);
      byId.delete(receipt.id ?? "");
      for (const { seq } of receipt.replayed) owners.delete(seq);
    },
  };
}
