/** The files that the hub can go on without, and how each shows damage. */
import { accessSync, constants, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { readCredentials } from "../features/drivers/index.ts";
import { messageOf } from "../lib/errors.ts";
import type { Problem } from "../model/problems.ts";
import { flawInDatabase } from "./sqlite-damage.ts";
import { flawInLog } from "./wal.ts";

/** Reading more would hold up the start. Damage in a larger catalog is repaired when a search meets it. */
const CATALOG_CHECKED_BYTES = 32e6;

interface SideFile {
  flawIn?(path: string): string | undefined;
  /** If any of these files exists, this one should too, so its absence means that it was lost. */
  readonly goesWith?: readonly string[];
}

/** Hides the parser's error message, which would quote the file's contents. */
const readableBy = (read: (path: string) => unknown) => (path: string) => {
  try {
    read(path);
    return undefined;
  } catch {
    return "it is not the JSON that the hub wrote";
  }
};

const SIDE_FILES: Readonly<Record<string, SideFile>> = {
  "ledger.db-wal": { flawIn: flawInLog },
  "ledger.db-shm": {},
  "ledger.db-journal": {},
  "beliefs.db-journal": {},
  "catalog.db-journal": {},
  "beliefs.db": { flawIn: flawInDatabase, goesWith: ["hub.mark", "household.json"] },
  "catalog.db": {
    flawIn: (path) => (statSync(path).size < CATALOG_CHECKED_BYTES ? flawInDatabase(path) : undefined),
    goesWith: ["segments"],
  },
  "household.json": {
    flawIn: readableBy((path) => JSON.parse(readFileSync(path, "utf8"))),
    goesWith: ["hub.mark"],
  },
  "tool-credentials.json": { flawIn: readableBy(readCredentials) },
  // Only the file's birth time matters, so there is no content to check.
  "hub.mark": {},
  segments: {},
};

export const isThere = (path: string): boolean => !!lstatSync(path, { throwIfNoEntry: false });

/** Says why the path cannot be opened as a file or a folder, if it cannot. */
export function obstacleAt(path: string, kind: "file" | "folder" = "file", mode = constants.R_OK) {
  try {
    if (!isThere(path)) return undefined;
    const stats = statSync(path);
    if (!(kind === "file" ? stats.isFile() : stats.isDirectory())) return `it is no ${kind}`;
    accessSync(path, mode);
    return undefined;
  } catch (error) {
    // A running hub may have deleted its journal since it was listed, which is no fault.
    return isThere(path) ? `it cannot be opened: ${Object(error).code ?? messageOf(error)}` : undefined;
  }
}

/** It changes nothing, so it can be used beside a running hub. */
export function inspectSideFiles(folder: string): Problem[] {
  const names = readdirSync(folder);
  return Object.entries(SIDE_FILES).flatMap(([subject, { flawIn, goesWith = [] }]): Problem[] => {
    const path = join(folder, subject);
    const mode = subject.includes(".db") ? constants.R_OK | constants.W_OK : constants.R_OK;
    const obstacle = obstacleAt(path, subject === "segments" ? "folder" : "file", mode);
    if (obstacle) return [{ code: "damaged", subject, detail: obstacle }];
    // SQLite takes an empty file for a new database.
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    if (size === undefined || (size === 0 && subject.endsWith(".db")))
      return goesWith.some((name) => names.includes(name)) ? [{ code: "missing", subject, detail: "" }] : [];
    const detail = flawIn?.(path);
    return detail ? [{ code: "damaged", subject, detail }] : [];
  });
}
