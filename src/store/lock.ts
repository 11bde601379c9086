/** `hub.lock` keeps a second hub off the folder. It never holds anything. */
import { constants, statSync, truncateSync } from "node:fs";
import Database from "better-sqlite3";
import { messageOf } from "../lib/errors.ts";
import type { Problems } from "../model/problems.ts";
import { setAside } from "./set-aside.ts";
import { obstacleAt } from "./side-files.ts";

const obstacleTo = (path: string) => obstacleAt(path, "file", constants.R_OK | constants.W_OK);

export const flawInLock = (path: string): string | undefined =>
  obstacleTo(path) ?? (statSync(path, { throwIfNoEntry: false })?.size ? "it should be empty" : undefined);

/** SQLite takes an operating-system lock, which is released however the process ends. */
function take(path: string): (() => void) | Error {
  let db: Database.Database | undefined;
  try {
    db = new Database(path, { timeout: 0 });
    db.pragma("journal_mode = MEMORY");
    db.exec("BEGIN EXCLUSIVE");
    return () => void db?.close();
  } catch (error) {
    db?.close();
    if (error instanceof Database.SqliteError && error.code === "SQLITE_BUSY")
      throw new Error("another hub is already running on it");
    return new Error(`hub.lock cannot be locked: ${messageOf(error)}`);
  }
}

/** Returns a function that releases it. */
export function lock(path: string, problems: Problems): () => void {
  let taken = take(path);
  if (flawInLock(path)) {
    if (!(taken instanceof Error)) taken();
    // A damaged lock file is emptied in place, so that two hubs which start at once still compete for one file.
    const how = obstacleTo(path) ? "move" : "copy";
    problems.raise(setAside(path, how));
    if (how === "copy") truncateSync(path);
    taken = take(path);
  }
  if (taken instanceof Error) throw taken;
  return taken;
}
