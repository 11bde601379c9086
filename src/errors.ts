import { z } from "zod";

export const messageOf = (error: unknown): string =>
  error instanceof Error
    ? error.message || ("code" in error ? String(error.code) : error.name)
    : String(error);

/** One line for each thing that is wrong, led by its key. */
export function describeIssues(error: Pick<z.ZodError, "issues">): string[] {
  return error.issues.flatMap((issue) => {
    const at = (...more: string[]) => z.core.toDotPath([...issue.path, ...more]);
    if (issue.code === "unrecognized_keys")
      return issue.keys.map((key) => `${at(key)}: there is no such key`);
    return at() ? `${at()}: ${issue.message}` : issue.message;
  });
}
