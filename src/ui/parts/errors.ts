/** Every error that a person sees is put into words here. */
import type { Translator } from "../../model/phrases.ts";
import type { RefusalReason } from "../../model/refusal.ts";
import { Refused } from "../link.ts";

/** What a refusal means where it was met, such as `{ conflict: say("…last_owner") }`. */
export type Wording = Readonly<Partial<Record<RefusalReason, string>>> & {
  /** The key under `receipt.refusal` that tells what is wrong with a bad request there, to a reader of no English. */
  readonly clause?: string;
};

/** A schema's complaints are written for programmers, and are mostly led by a key's path. The first match counts. */
const COMPLAINTS = [
  [/\bToo big:/, "too_big"],
  [/\bToo small:|received undefined/, "too_small"],
  [/^[\w.[\]"]+: |\bInvalid \w|no such key/, "invalid"],
] as const;

export function explain({ say, has, refusal }: Translator, error: unknown, wording: Wording = {}): string {
  if (!(error instanceof Refused)) return say("ui.error.unreachable");
  const { reason, message } = error;
  const own = wording[reason as RefusalReason];
  if (own) return own;
  const key = `ui.error.${reason}`;
  if (has(key)) return say(key);
  const isBad = reason === "bad_request";
  const [, complaint = "other"] = COMPLAINTS.find(([pattern]) => isBad && pattern.test(message)) ?? [];
  const detail = refusal((isBad && wording.clause) || reason, message.replace(/\.$/, ""));
  return say(`ui.error.${complaint}`, { detail });
}
