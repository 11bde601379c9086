import { type ApprovalDetails, phraseApproval } from "./approval.ts";
import type { Caution } from "./caution.ts";
import type { Value } from "./device.ts";
import type { TraceEntry } from "./entry.ts";
import type { Change } from "./household.ts";
import type { OutcomeFacts, Translator } from "./phrases.ts";
import type { Asked } from "./plan.ts";
import { followsRename } from "./renames.ts";
import type { Usage } from "./usage.ts";

/** The fields that entries are explained from. The kernel wrote them, so they are not checked again. */
interface Payload extends Asked, OutcomeFacts, ApprovalDetails {
  readonly name: string;
  readonly watched?: boolean;
  readonly through?: string;
  readonly mends?: boolean;
  readonly caution?: Caution;
  readonly by: string;
  readonly changes?: readonly Change[];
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
  translator: Translator,
): string {
  const { say, command, shown } = translator;
  if (!given) return say("trace.hidden");
  const payload = given as Payload;
  switch (kind) {
    case "request": {
      const { watched, through = "", mends, caution, requested_by: who } = payload;
      const key = watched ? (through ? "watched_through" : "watched") : mends ? "mends" : "request";
      const asked = say(`trace.${key}`, { who, through, what: command(payload, payload.name) });
      return caution && caution !== "untried" ? `${asked} ${say(`trace.sent_once.${caution}`)}` : asked;
    }
    case "heard":
      return [
        say("trace.heard", { who: payload.by, text: payload.text }),
        ...payload.usage.map(({ purpose, model, prompt_tokens: read, answer_tokens: written, ms }) =>
          say(`trace.${read === null ? "usage_unknown" : "usage"}`, {
            ...{ model, seconds: (ms / 1000).toFixed(1), tokens: (read ?? 0) + (written ?? 0) },
            purpose: say(`trace.purpose.${purpose}`),
          }),
        ),
      ].join(" ");
    case "task":
      return say(`trace.task.${payload.state ?? "reported"}`, { who: payload.by });
    case "held":
      return say("trace.held", { why: phraseApproval(payload, translator).why });
    case "decision": {
      const decision = payload.channel ? `${payload.decision}_by_${payload.channel}` : payload.decision;
      return say(`trace.${payload.own_request ? "own_request" : decision}`, { who: payload.by });
    }
    case "attempt": {
      const key = payload.miss ? "after_miss" : payload.attempt > 1 ? "after_silence" : "attempt";
      return say(`trace.${key}`, {
        attempt: payload.attempt,
        shown: payload.miss ? shown(payload.miss.value) : "",
      });
    }
    case "policy":
      return say(followsRename(payload.changes ?? []) ? "trace.renamed" : "trace.policy", {
        who: payload.by,
      });
    case "reading":
      return say("trace.reading", { shown: shown(payload.value) });
    case "outcome":
      return payload.count
        ? say("receipt.members.count", payload.count)
        : translator.outcome(payload, payload.name);
    default:
      return say(`trace.${kind}`, { who: payload.by, detail: payload.detail ?? "" });
  }
}
