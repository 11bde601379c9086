import { type Matter, phraseMatter } from "./approval.ts";
import type { Value } from "./device.ts";
import type { TraceEntry } from "./entry.ts";
import type { Ending, Speaker } from "./phrases.ts";
import type { Asked } from "./plan.ts";
import type { Usage } from "./usage.ts";

/** The fields that entries are explained from. The kernel wrote them, so they are not checked again. */
interface Words extends Asked, Ending, Matter {
  readonly name: string;
  readonly watched?: boolean;
  readonly through?: string;
  readonly mends?: boolean;
  readonly by: string;
  readonly text: string;
  readonly usage: readonly Usage[];
  readonly decision: string;
  readonly channel?: string;
  readonly own_request: boolean;
  readonly attempt: number;
  readonly miss?: { readonly value: Value };
  readonly value: Value;
  readonly count?: { readonly done: number; readonly total: number };
}

/** A ledger entry as one sentence. */
export function explain(
  { kind, words: given }: { kind: TraceEntry["kind"]; words: object | null },
  speaker: Speaker,
): string {
  const { say, command, shown } = speaker;
  if (!given) return say("trace.hidden");
  const words = given as Words;
  switch (kind) {
    case "request": {
      const { watched, through = "", mends, requested_by: who } = words;
      const key = watched ? (through ? "watched_through" : "watched") : mends ? "mends" : "request";
      return say(`trace.${key}`, { who, through, what: command(words, words.name) });
    }
    case "heard":
      return [
        say("trace.heard", { who: words.by, text: words.text }),
        ...words.usage.map(({ purpose, model, prompt_tokens: read, answer_tokens: written, ms }) =>
          say(`trace.${read === null ? "usage_unknown" : "usage"}`, {
            ...{ model, seconds: (ms / 1000).toFixed(1), tokens: (read ?? 0) + (written ?? 0) },
            purpose: say(`trace.purpose.${purpose}`),
          }),
        ),
      ].join(" ");
    case "task":
      return say(`trace.task.${words.state ?? "reported"}`, { who: words.by });
    case "held":
      return say("trace.held", { why: phraseMatter(words, speaker).why });
    case "decision": {
      const decision = words.channel ? `${words.decision}_by_${words.channel}` : words.decision;
      return say(`trace.${words.own_request ? "own_request" : decision}`, { who: words.by });
    }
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
      return words.count ? say("receipt.members.count", words.count) : speaker.outcome(words, words.name);
    default:
      return say(`trace.${kind}`, { who: words.by, detail: words.detail ?? "" });
  }
}
