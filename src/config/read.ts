import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { parse, type SchemaOptions } from "yaml";
import type { z } from "zod";
import { describeIssues, messageOf } from "../lib/errors.ts";

interface Leeway extends SchemaOptions {
  /** With this, keys that the schema does not know are left out, and it is told of each. */
  onUnknownKey?(problem: string): void;
}

/** Text from a web page has them. In an indent or after a key, YAML takes one for a part of the value. */
const NO_BREAK_SPACE = /^[ -]*([\w-]+:)?\u00a0|":\u00a0/;

function textOf(file: string): string {
  const bytes = readFileSync(file);
  // Without a byte-order mark, UTF-16 can pass for UTF-8 with a NUL after each letter.
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error("it is not UTF-8 text. Save it as UTF-8");
  // YAML counts a lone CR as a line end, but the parser does not: a first line's comment would hide the whole file.
  const lines = new TextDecoder().decode(bytes).split(/\r\n?|\n/);
  const odd = lines.findIndex((line) => NO_BREAK_SPACE.test(line));
  if (odd >= 0) throw new Error(`line ${odd + 1} has a no-break space. Type a plain one`);
  return lines.join("\n");
}

/** Reads a YAML or JSON file and checks it. An error names the file and the key. */
export function readChecked<T>(
  file: string,
  schema: z.ZodType<T>,
  { onUnknownKey, ...yaml }: Leeway = {},
): T {
  let data: unknown;
  try {
    data = parse(textOf(file), { merge: true, logLevel: "error", ...yaml });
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
