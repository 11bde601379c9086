import { existsSync, renameSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { LowSync } from "lowdb";
import { TextFileSync } from "lowdb/node";
import type { Household } from "../kernel/ports.ts";
import { replaceFile } from "./files.ts";

const FORMAT = 1;

export function openHouseholdFile(path: string) {
  // lowdb's own adapter renames without syncing.
  const adapter = {
    read: (): unknown => JSON.parse(new TextFileSync(path).read() ?? "null"),
    write: (data: unknown) => replaceFile(path, `${JSON.stringify(data, null, 2)}\n`),
  };
  const file = new LowSync<unknown>(adapter, {});

  function save(household: Household): void {
    file.data = { format: FORMAT, ...household };
    file.write();
  }

  function matches(household: Household): boolean {
    try {
      file.read();
    } catch {
      return false;
    }
    return isDeepStrictEqual(file.data, { format: FORMAT, ...household });
  }

  return {
    save,
    /** Makes the file say what the ledger says. If it said something else, returns where that is kept. */
    reconcile(household: Household): string | undefined {
      if (matches(household)) return undefined;
      const kept = existsSync(path) ? `${path}.${Date.now()}.rejected` : undefined;
      if (kept) renameSync(path, kept);
      save(household);
      return kept;
    },
  };
}
