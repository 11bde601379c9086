/** Runs a script that has no capabilities: JSON goes in, and JSON comes out. */
import { jobOf } from "./program.ts";
import type { RunResult } from "./run.ts";
import { createWorkers, endingOf } from "./workers.ts";

const MAX_OUTPUT_CHARS = 1024 * 1024;

export type PureSandbox = ReturnType<typeof createPureSandbox>;

export function createPureSandbox() {
  const workers = createWorkers();
  return {
    /** `expression` sees the source's names and `input`. */
    async evaluate(owner: string, source: string, expression: string, input: unknown): Promise<RunResult> {
      const job = jobOf(source, `(_, input) => ${expression}`, input, MAX_OUTPUT_CHARS);
      return endingOf(await workers.step(owner, job));
    },
    stop: workers.stop,
  };
}
