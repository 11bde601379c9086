import { type ApprovalDetails, phraseApproval } from "./approval.ts";
import type { Caution } from "./caution.ts";
import type { Value } from "./device.ts";
import type { TraceEntry } from "./entry.ts";
import type { Timing } from "./goal.ts";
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
  readonly timing?: Timing;
  readonly step_of?: string;
  /** Why a goal made this request by itself, and whose change it undoes. */
  readonly owed?: "ending" | "undo" | "on_time";
  readonly against?: string;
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

function kindOfRequest({ watched, through, mends, step_of, owed }: Payload): string {
  if (watched) return through ? "watched_through" : "watched";
  if (owed) return `owed.${owed}`;
  return mends ? "mends" : step_of ? "step" : "request";
}

function sayTiming(timing: Timing, { say }: Translator): string[] {
  function duration(seconds: number): string {
    if (seconds > 0 && seconds % 3600 === 0) return say("trace.duration.hours", { count: seconds / 3600 });
    if (seconds > 0 && seconds % 60 === 0) return say("trace.duration.minutes", { count: seconds / 60 });
    return say("trace.duration.seconds", { count: seconds });
  }
  return (["after", "at", "within", "for", "until", "hold"] as const).flatMap((key) => {
    const given = timing[key];
    if (given === undefined) return [];
    return say(`trace.timing.${key}`, { time: typeof given === "number" ? duration(given) : String(given) });
  });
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
      const { through = "", against = "", caution, timing = {}, requested_by: who } = payload;
      return [
        say(`trace.${kindOfRequest(payload)}`, {
          who,
          through,
          against,
          what: command(payload, payload.name),
        }),
        ...sayTiming(timing, translator),
        ...(caution && caution !== "untried" ? [say(`trace.sent_once.${caution}`)] : []),
      ].join(" ");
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
      return say(`trace.${kind}`, { who: payload.by, detail: translator.detailOf(payload.detail ?? "") });
  }
}
