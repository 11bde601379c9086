/** What makes two entries the same, and how a difference is said. */
import { isDeepStrictEqual } from "node:util";
import { isRecord, type Params, pick } from "../lib/json.ts";
import type { EntryKind } from "../model/entry.ts";
import { explain } from "../model/explain.ts";
import type { Translator } from "../model/phrases.ts";
import { STALL_MS } from "./hooks.ts";
import type { RecordedReceipt } from "./recorded.ts";
import type { ReplayStep } from "./steps.ts";

/** An entry that comes this much sooner or later is a difference too. */
export const LEEWAY_MS = STALL_MS + 500;

/** All but names, sentences and what is drawn at random. */
const COMPARED: Partial<Record<EntryKind, readonly string[]>> = {
  request: ["device", "command", "params", "resolved"],
  held: ["risk", "unconfirmed", "untrusted_sources"],
  decision: ["decision", "own_request"],
  attempt: ["attempt", "route", "command", "params", "before", "miss"],
  handover: ["result"],
  reading: ["grade", "source", "value"],
  outcome: ["state", "reason", "revision", "attempts", "evidence", "count"],
};

export interface Divergence {
  /** The recorded entry that differs; if the replay has one too many, the receipt's last. */
  readonly entry: number;
  readonly receipt: string;
  readonly recorded: Params | null;
  readonly replayed: Params | null;
  /** A command would have been sent that was not, or the reverse, or at another time. */
  readonly send: boolean;
  readonly sentence: string;
}

function gistOf({ kind, words }: ReplayStep): Params {
  const fields = Object.entries(pick(words as unknown as Params, (key) => !!COMPARED[kind]?.includes(key)));
  const undated = fields.map(([key, value]) =>
    isRecord(value) && "provenance" in value ? [key, pick(value, (part) => part !== "at")] : [key, value],
  );
  return { kind, ...Object.fromEntries(undated) };
}

export const isSame = (recorded: ReplayStep, replayed: ReplayStep): boolean =>
  Math.abs(recorded.time - replayed.time) <= LEEWAY_MS &&
  isDeepStrictEqual(gistOf(recorded), gistOf(replayed));

function contrast(
  receipt: RecordedReceipt,
  recorded: ReplayStep | undefined,
  replayed: ReplayStep | undefined,
  translator: Translator,
) {
  const said = (step: ReplayStep | undefined) => (step ? `“${explain(step, translator)}”` : "nothing");
  if (!recorded) return `the ledger has nothing more, and the replay has ${said(replayed)}`;
  const has = `the ledger has ${said(recorded)}, and the replay has`;
  if (!replayed) {
    const last = receipt.replayed.at(-1);
    return last ? `${has} nothing after ${said(last)}` : `${has} no such request`;
  }
  if (said(recorded) !== said(replayed)) return `${has} ${said(replayed)}`;

  const [was, is] = [gistOf(recorded), gistOf(replayed)];
  const key = Object.keys({ ...was, ...is }).find((one) => !isDeepStrictEqual(was[one], is[one]));
  const shown = (gist: Params) => JSON.stringify(gist[key ?? ""] ?? null);
  if (key) return `${has} it with ${key} ${shown(is)} in place of ${shown(was)}`;
  const ms = replayed.time - recorded.time;
  return `${has} it ${(Math.abs(ms) / 1000).toFixed(1)} s ${ms < 0 ? "sooner" : "later"}`;
}

export function divergenceOf(
  receipt: RecordedReceipt,
  recorded: ReplayStep | undefined,
  replayed: ReplayStep | undefined,
  translator: Translator,
): Divergence {
  const { request, steps, matched, last } = receipt;
  const [entry, id] = [recorded?.seq ?? last, request?.id ?? ""];
  const what = request ? translator.command(request, request.name) : "";
  return {
    entry,
    receipt: id,
    recorded: recorded ? gistOf(recorded) : null,
    replayed: replayed ? gistOf(replayed) : null,
    send: [replayed, ...steps.slice(matched)].some((step) => step?.kind === "attempt"),
    sentence: `At entry ${entry}, for receipt ${id} (${what}), ${contrast(receipt, recorded, replayed, translator)}`,
  };
}
