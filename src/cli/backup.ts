import { statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../lib/errors.ts";
import { discardSnapshot, takeSnapshot } from "../store/snapshot.ts";
import { dropRoot } from "./drop-root.ts";
import { print } from "./print.ts";

export async function backup(step: "begin" | "end", { data }: { data: string }): Promise<void> {
  if (!statSync(data, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${data} is no folder.`);
  // The hub must be able to remove the snapshot, so it is made by the hub's user.
  const owner = statSync(join(data, "ledger.db"), { throwIfNoEntry: false });
  if (owner) dropRoot(owner);
  if (step === "end") return discardSnapshot(data);
  const snapshot = await takeSnapshot(data).catch((error) => {
    throw new Error(`${data} cannot be made ready for a backup: ${messageOf(error)}.`);
  });
  print(snapshot ? `Copy all of ${data} now, and then run "backup end".` : `No hub has used ${data} yet.`);
}
