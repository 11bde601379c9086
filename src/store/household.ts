import { createHmac } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { LowSync } from "lowdb";
import { TextFileSync } from "lowdb/node";
import { replaceFile } from "../lib/files.ts";
import type { Household } from "../model/household.ts";
import type { Problems } from "../model/problems.ts";
import type { Live } from "./live.ts";
import { setAside } from "./set-aside.ts";

const FORMAT = 1;

const proofOf = (path: string, key: string) =>
  createHmac("sha256", key).update("household ").update(readFileSync(path)).digest("hex");

/**
 * For a repair of the ledger. Undefined if the file is not the one that the hub last wrote.
 * `writtenAt` is the ledger's head when the hub wrote this one, if there is such a note.
 */
export function vouchedHousehold(path: string, key: string, live: Live) {
  if (!existsSync(path)) return undefined;
  const { format: _, ...household } = Object(JSON.parse(readFileSync(path, "utf8")));
  const noted = live.note("household") as { proof: string; seq: number } | undefined;
  if (noted && noted.proof !== proofOf(path, key)) return undefined;
  return { household: household as Household, writtenAt: noted?.seq };
}

export function openHouseholdFile(path: string, key: string, live: Live, problems: Problems) {
  // lowdb's own adapter renames without syncing.
  const adapter = {
    read: (): unknown => JSON.parse(new TextFileSync(path).read() ?? "null"),
    write: (data: unknown) => replaceFile(path, `${JSON.stringify(data, null, 2)}\n`),
  };
  const file = new LowSync<unknown>(adapter, {});

  const vouch = () =>
    live.keep([], 0, { household: { proof: proofOf(path, key), seq: live.head()?.seq ?? 0 } });

  function save(household: Household): void {
    file.data = { format: FORMAT, ...household };
    file.write();
    vouch();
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
    /** Makes the file say what the ledger says. One that said something else is set aside. */
    reconcile(household: Household): void {
      if (matches(household)) vouch();
      else {
        if (existsSync(path)) problems.raise({ ...setAside(path, "move", "rejected"), code: "rejected" });
        save(household);
      }
    },
  };
}
