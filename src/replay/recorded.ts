/** One recorded receipt on its way through a replay, and the reasons for which it may be skipped. */
import { ROUNDING_MS } from "./hooks.ts";
import type { Payload, ReplayStep } from "./steps.ts";

/** These codes are stable. */
export const SKIPS = {
  redacted: "their words, or the policy that they met, were redacted",
  dropped: "they rest on entries that the ledger no longer has, or that lie before the span",
  incompatible: "they were recorded in a format that this release does not replay",
  watched: "they are other people's calls, which the hub only watched",
  goal: "they are goals, whose steps are replayed as commands of their own",
  task: "a task or its lease bore on them",
  unread: "they were refused for something that the ledger does not keep",
  budget: "a budget ran out, which unrecorded requests and reads also spend",
  storage: "the disk could not be written",
  readings: "their device reported more than is recorded",
  long: "their course spans more entries than a replay looks ahead",
  witness: "the policy names a witness whose readings were not recorded",
  crash: "they met commands at their gateway whose last inputs were lost in a crash",
  entangled: "they met a skipped command, on their device or gateway or at the gate",
} as const;
export type Skip = keyof typeof SKIPS;

export interface RecordedReceipt {
  readonly opened: number;
  /** Absent if its payload is gone. */
  readonly request?: Payload;
  /** The identity of its device. */
  readonly device?: string;
  /** The one that paces its sends, with those to other devices. */
  readonly gateway?: string;
  readonly whole?: RecordedReceipt;
  readonly members: RecordedReceipt[];
  /** It is in the span being judged. Other receipts are run only for their effect on these. */
  readonly counted: boolean;
  /** Its entries, each with the number of the start that wrote it. */
  readonly steps: (ReplayStep & { readonly boot: number })[];
  /** The entry that it was last seen in. */
  last: number;
  /** Receipts whose lifecycle depends on this one's. */
  dependents: RecordedReceipt[];
  /** The steps that their goals withdrew as it was admitted. */
  withdraws: RecordedReceipt[];
  skipped?: Skip;
  /** A newer description of a route that it met may have been redacted. Of a whole, that goes for its members too. */
  doubtful?: true;
  /** From here on, the replay's own: its receipt, its entries, and how many of `steps` they have matched. */
  id?: string;
  readonly replayed: ReplayStep[];
  matched: number;
  diverged?: true;
}

export function skip(first: RecordedReceipt, why: Skip): void {
  // "Redacted" is a more precise reason to skip than having depended on a redacted receipt.
  if (first.skipped === "entangled") first.skipped = why;
  if (first.skipped) return;
  first.skipped = why;
  const reached = [first];
  for (const { dependents } of reached) {
    for (const other of dependents.filter(({ skipped }) => !skipped)) {
      other.skipped = "entangled";
      reached.push(other);
    }
  }
}

export function dependOn(receipt: RecordedReceipt, on: RecordedReceipt): void {
  if (on.skipped) skip(receipt, "entangled");
  else if (on !== receipt && !on.dependents.includes(receipt)) on.dependents.push(receipt);
}

/** An attempt that is a little late still matches, but may have missed the inputs that followed the recorded one. */
export function isAttemptLate({ steps, replayed }: RecordedReceipt): boolean {
  const [was, is] = [steps, replayed].map((all) => all.filter(({ kind }) => kind === "attempt"));
  return !!is?.some(({ time }, n) => time > (was?.[n]?.time ?? Infinity) + ROUNDING_MS);
}

const BY_REASON: Readonly<Record<string, Skip>> = {
  bad_request: "unread",
  id_in_use: "unread",
  no_targets: "unread",
  over_budget: "budget",
  storage: "storage",
  leased: "task",
  stale_fence: "task",
};

/** What an entry's own words say against a replay. */
export function skipFor({ kind, words }: ReplayStep): Skip | undefined {
  const lost = words.in?.find((mark) => mark[1] === "lost");
  if (lost) return lost[2];
  if (kind === "outcome") return BY_REASON[words.reason ?? ""];
  if (kind !== "request") return undefined;
  if (words.watched) return "watched";
  if (words.goal && !words.step_of) return "goal";
  if (words.task !== undefined || words.fence !== undefined || words.leased) return "task";
  return words.partial && "unread";
}
