/** The tools' credentials, in a file of their own that only the hub's user can read. */
import { existsSync, readFileSync } from "node:fs";
import { z } from "zod";
import { replaceFile } from "../../lib/files.ts";

const fileSchema = z.record(z.string(), z.record(z.string(), z.string()));

type ByNeed = Readonly<Record<string, string>>;

export const readCredentials = (path: string) => fileSchema.parse(JSON.parse(readFileSync(path, "utf8")));

/** A damaged file was set aside when the data folder was opened. */
export function openCredentials(path: string) {
  let all = new Map<string, ByNeed>(Object.entries(existsSync(path) ? readCredentials(path) : {}));

  return {
    get: (key: string): ByNeed => all.get(key) ?? {},
    set(key: string, values: ByNeed): void {
      const next = new Map(all).set(key, values);
      if (Object.keys(values).length === 0) next.delete(key);
      if (!all.has(key) && !next.has(key)) return;
      replaceFile(path, JSON.stringify(Object.fromEntries(next)));
      all = next;
    },
  };
}
