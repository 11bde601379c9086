import { readFileSync } from "node:fs";
import { parse, type SchemaOptions } from "yaml";
import type { z } from "zod";
import { describeIssues, messageOf } from "../errors.ts";

/** Reads a YAML or JSON file and checks it. An error names the file and the key. */
export function readChecked<T>(file: string, schema: z.ZodType<T>, yaml: SchemaOptions = {}): T {
  let data: unknown;
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
    data = parse(text, { merge: true, logLevel: "error", ...yaml });
  } catch (error) {
    // The lines after the first quote the file, which may hold a password.
    throw new Error(`${file} cannot be read: ${messageOf(error).split("\n")[0]?.replace(/:$/, "")}`);
  }
  const result = schema.safeParse(data ?? {});
  if (result.success) return result.data;
  throw new Error(`${file} is not valid:\n  ${describeIssues(result.error).join("\n  ")}`);
}
