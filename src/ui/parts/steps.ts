/** A trace as a person is told it. The ledger keeps every step, and several of them often say the same. */
import type { TraceEntry } from "../../model/entry.ts";
import { explain } from "../../model/explain.ts";
import type { Translator } from "../../model/phrases.ts";

export interface Step {
  readonly entry: TraceEntry;
  readonly text: string;
}

/** A goal's try for the very command that was just asked for. */
const isFirstTry = ({ kind, words }: TraceEntry, before: TraceEntry | undefined) =>
  kind === "request" &&
  !words?.mends &&
  !!words?.step_of &&
  words.step_of === before?.words?.id &&
  words.command === before.words?.command;

/** A try's outcome, which its goal or its watched call then takes over. */
const isTakenOver = ({ kind, words }: TraceEntry, next: TraceEntry | undefined) =>
  kind === "outcome" &&
  next?.kind === "outcome" &&
  !!words &&
  words.name === next.words?.name &&
  words.state === next.words?.state;

export function stepsOf(entries: readonly TraceEntry[], t: Translator): Step[] {
  const steps: Step[] = [];
  /** Attempts that follow each other for one reason differ only in their number. */
  const gist = ({ kind, words }: TraceEntry) =>
    explain(
      { kind, words: kind === "attempt" && Number(words?.attempt) > 1 ? { ...words, attempt: 2 } : words },
      t,
    );

  entries.forEach((entry, index) => {
    if (isFirstTry(entry, entries[index - 1]) || isTakenOver(entry, entries[index + 1])) return;
    const last = steps.at(-1)?.entry;
    if (!last || gist(last) !== gist(entry)) steps.push({ entry, text: explain(entry, t) });
    else if (entry.kind === "attempt" && entry.words) {
      const more = t.say("trace.more_attempts", { attempt: Number(entry.words.attempt) });
      steps[steps.length - 1] = { entry: last, text: `${explain(last, t)} ${more}` };
    }
  });
  return steps;
}
