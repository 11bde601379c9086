/** What is wrong with the hub itself while it still takes commands: a damaged file, a failing job, a taken port. */
import type { Translator } from "./phrases.ts";
import type * as schemas from "./schemas.ts";

/** Each has its phrases under `health.problem`. */
export const PROBLEM_CODES = [
  "damaged",
  "set_aside",
  "missing",
  "rejected",
  "unwritable",
  "ledger_damaged",
  "ledger_altered",
  "segment_damaged",
  "segment_missing",
  "sealing",
  "size_cap",
  "redaction",
  "port",
  "http_port",
  "discovery",
] as const;

export type WordedProblem = schemas.Inferred<typeof schemas.problem>;
export type Problem = Omit<WordedProblem, "message" | "remedy">;

export function phraseProblem({ code, subject, detail }: Problem, { say, has }: Translator): WordedProblem {
  // What the loss of a file means depends on the file.
  const ofFile = `health.problem.loss.${subject.replace(/\W/g, "_")}`;
  const remedy = [`health.problem.${code}.remedy`, ofFile].find(has) ?? "health.problem.loss.other";
  const values = { subject, detail };
  return {
    code,
    ...values,
    message: say(`health.problem.${code}.text`, values),
    remedy: say(remedy, values),
  };
}

export type Problems = ReturnType<typeof createProblems>;

export function createProblems() {
  const open = new Map<string, Problem>();
  const listeners: (() => void)[] = [];
  const keyOf = ({ code, subject }: Omit<Problem, "detail">) => `${code} ${subject}`;
  function changed(): void {
    for (const listener of listeners) listener();
  }

  return {
    list: (): Problem[] => [...open.values()],
    raise(problem: Problem): void {
      if (open.get(keyOf(problem))?.detail === problem.detail) return;
      open.set(keyOf(problem), problem);
      changed();
    },
    clear(problem: Omit<Problem, "detail">): void {
      if (open.delete(keyOf(problem))) changed();
    },
    onChange: (listener: () => void) => void listeners.push(listener),
  };
}
