import { z } from "zod";

export const messageOf = (error: unknown): string =>
  error instanceof Error
    ? error.message || ("code" in error ? String(error.code) : error.name)
    : String(error);

/** An error that says in one word what kind it is. */
export class Failure<Reason extends string> extends Error {
  readonly reason: Reason;

  constructor(reason: Reason, message: string) {
    super(message);
    this.reason = reason;
  }
}

/** Shortens a key, since a very long one would push the cause out of the error message. */
const shortened = (key: PropertyKey) => (typeof key === "string" ? key.replace(/(?<=^.{60}).+/su, "…") : key);

const depthOf = ([first]: readonly z.core.$ZodIssue[]) => first?.path.length ?? 0;

/** One line for each thing that is wrong, led by its key. */
export function describeIssues(error: Pick<z.ZodError, "issues">): string[] {
  return error.issues.flatMap((issue) => {
    const at = (...more: string[]) => z.core.toDotPath([...issue.path, ...more].map(shortened));
    if (issue.code === "unrecognized_keys")
      return issue.keys.map((key) => `${at(key)}: there is no such key`);
    // For a union, zod says only "Invalid input", so report the issues of the alternative that came closest.
    const forms = issue.code === "invalid_union" && issue.message === "Invalid input" ? issue.errors : [];
    const [nearest] = forms.toSorted(
      (one, other) => one.length - other.length || depthOf(other) - depthOf(one),
    );
    if (nearest)
      return describeIssues({
        issues: nearest.map((one) => ({ ...one, path: [...issue.path, ...one.path] })),
      });
    return at() ? `${at()}: ${issue.message}` : issue.message;
  });
}
