import { readFileSync } from "node:fs";
import { parse, type SchemaOptions } from "yaml";
import type { z } from "zod";
import { describeIssues, messageOf } from "../errors.ts";

interface Leeway extends SchemaOptions {
  /** With this, keys that the schema does not know are left out, and it is told of each. */
  onUnknownKey?(problem: string): void;
}

/** Reads a YAML or JSON file and checks it. An error names the file and the key. */
export function readChecked<T>(
  file: string,
  schema: z.ZodType<T>,
  { onUnknownKey, ...yaml }: Leeway = {},
): T {
  let data: unknown;
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
    data = parse(text, { merge: true, logLevel: "error", ...yaml });
  } catch (error) {
    // The lines after the first quote the file, which may hold a password.
    throw new Error(`${file} cannot be read: ${messageOf(error).split("\n")[0]?.replace(/:$/, "")}`);
  }
  for (const issue of (onUnknownKey && schema.safeParse(data).error?.issues) ?? []) {
    if (issue.code !== "unrecognized_keys") continue;
    const holder = issue.path.reduce((part, key) => Object(part)[key], data);
    for (const key of issue.keys) delete Object(holder)[key];
    for (const problem of describeIssues({ issues: [issue] })) onUnknownKey?.(problem);
  }
  const result = schema.safeParse(data ?? {});
  if (result.success) return result.data;
  throw new Error(`${file} is not valid:\n  ${describeIssues(result.error).join("\n  ")}`);
}
