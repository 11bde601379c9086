import type { Value } from "../devices/device.ts";
import type { Asked } from "../devices/plan.ts";
import type { TraceEntry } from "../ledger/trace.ts";
import type { Speaker } from "./phrases.ts";

/** The fields that entries are explained from. The kernel wrote them, so they are not checked again. */
interface Words extends Asked {
  readonly name: string;
  readonly requested_by: string;
  readonly by: string;
  readonly why: string;
  readonly decision: string;
  readonly own_request: boolean;
  readonly attempt: number;
  readonly miss?: { readonly value: Value };
  readonly value: Value;
  readonly detail: string;
  readonly message: string;
  readonly state: string;
}

/** A ledger entry as one sentence. */
export function explain({ kind, words: given }: TraceEntry, { say, command, shown }: Speaker): string {
  if (!given) return say("trace.hidden");
  const words = given as unknown as Words;
  switch (kind) {
    case "request":
      return say("trace.request", { who: words.requested_by, what: command(words, words.name) });
    case "held":
      return say("trace.held", { why: words.why });
    case "decision":
      return say(`trace.${words.own_request ? "own_request" : words.decision}`, { who: words.by });
    case "attempt": {
      const key = words.miss ? "after_miss" : words.attempt > 1 ? "after_silence" : "attempt";
      return say(`trace.${key}`, {
        attempt: words.attempt,
        shown: words.miss ? shown(words.miss.value) : "",
      });
    }
    case "reading":
      return say("trace.reading", { shown: shown(words.value) });
    case "outcome":
      return words.message;
    default:
      return say(`trace.${kind}`, { who: words.by, detail: words.detail });
  }
}
