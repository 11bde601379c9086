/** A damaged file is kept under another name, so that somebody can still get at what it holds. */
import { chmodSync, copyFileSync, lstatSync, readdirSync, renameSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { syncFile } from "../lib/files.ts";
import type { Problem } from "../model/problems.ts";

/** These copies hold history or memories, so they are deleted after a week, or at an owner's next redaction. */
const DAMAGED_DATABASE = /^(ledger\.db|ledger\.db-wal|beliefs\.db)\.\d+\.damaged$/;

/** With `copy`, the file itself stays too. */
export function setAside(path: string, how: "move" | "copy" = "move", suffix = "damaged"): Problem {
  let number = Date.now();
  while (lstatSync(`${path}.${number}.${suffix}`, { throwIfNoEntry: false })) number++;
  const kept = `${path}.${number}.${suffix}`;
  if (how === "copy") {
    copyFileSync(path, kept);
    chmodSync(kept, 0o600);
    syncFile(kept);
  } else {
    renameSync(path, kept);
    // Touches the copy, so that the time until it is deleted counts from now.
    if (DAMAGED_DATABASE.test(basename(kept)) && lstatSync(kept).isFile())
      utimesSync(kept, new Date(), new Date());
  }
  return { code: "set_aside", subject: basename(path), detail: basename(kept) };
}

/** Each copy is reported for as long as it exists, even across restarts, since data may have been lost. */
export const damagedCopies = (folder: string): Problem[] =>
  readdirSync(folder)
    .sort()
    .flatMap((name) => {
      const [, subject] = name.match(DAMAGED_DATABASE) ?? [];
      const isCopy = subject && lstatSync(join(folder, name)).isFile();
      return isCopy ? { code: "set_aside" as const, subject, detail: name } : [];
    });
