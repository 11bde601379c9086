import { randomBytes } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { messageOf } from "../errors.ts";
import type { Store } from "../kernel/ports.ts";
import { openBeliefs } from "./beliefs.ts";
import { replaceFile } from "./files.ts";
import { openHouseholdFile } from "./household.ts";
import { keepLedger } from "./keeping.ts";
import { type Files, readLedger } from "./ledger.ts";
import { type Live, openLive } from "./live.ts";
import { openMark } from "./mark.ts";
import { lendCatalog } from "./mended-catalog.ts";
import { openSegments } from "./segments.ts";

/** SQLite's lock is the operating system's, so it goes with the process, however that ends. */
function lock(folder: string): () => void {
  const db = new Database(join(folder, "hub.lock"), { timeout: 0 });
  try {
    db.pragma("journal_mode = MEMORY");
    db.exec("BEGIN EXCLUSIVE");
  } catch (error) {
    db.close();
    const busy = error instanceof Database.SqliteError && error.code === "SQLITE_BUSY";
    throw busy ? new Error("another hub is already running on it") : error;
  }
  return () => void db.close();
}

function keyOf(folder: string, live: Live, mayCreate: boolean): string {
  const path = join(folder, "ledger.key");
  if (!existsSync(path)) {
    if (!mayCreate || live.head())
      throw new Error("ledger.key is missing; restore it from the same backup as ledger.db");
    replaceFile(path, `${randomBytes(32).toString("hex")}\n`);
  }
  return readFileSync(path, "utf8").trim();
}

function openFiles(folder: string, readonly: boolean): Files & { key: string; close(): void } {
  const path = join(folder, "ledger.db");
  // It holds transcripts, and a folder that was made by hand may be open to all. SQLite gives its log the same mode.
  if (!readonly && !existsSync(path)) writeFileSync(path, "", { mode: 0o600 });
  const live = openLive(path, readonly);
  try {
    const key = keyOf(folder, live, !readonly);
    const segments = openSegments(join(folder, "segments"), key);
    // A new chain would write over them.
    if (segments.firsts().length > 0 && !live.head())
      throw new Error(
        "ledger.db is missing or empty, while segments/ has history; restore it, or move that away",
      );
    const catalog = lendCatalog(join(folder, "catalog.db"), key, segments, !readonly);
    function close(): void {
      catalog.close();
      live.close();
    }
    return { live, segments, key, close, withCatalog: catalog.withCatalog };
  } catch (error) {
    live.close();
    throw error;
  }
}

/** Opens the folder for one hub. A household that cannot be saved is reported: the ledger has it already. */
export function openDataFolder(folder: string, onSaveError: (error: unknown) => void) {
  const opened: (() => void)[] = [];
  const close = () => {
    for (const release of opened.splice(0).reverse()) release();
  };
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // SQLite would open it read-only without a word.
    accessSync(folder, constants.W_OK);
    opened.push(lock(folder));
    const files = openFiles(folder, false);
    opened.push(files.close);
    const beliefs = openBeliefs(join(folder, "beliefs.db"));
    opened.push(beliefs.close);
    const household = openHouseholdFile(join(folder, "household.json"));
    const store: Store = {
      ...readLedger(files),
      ...keepLedger(folder, files),
      key: files.key,
      saveHousehold(data) {
        try {
          household.save(data);
        } catch (error) {
          onSaveError(error);
        }
      },
    };
    const mark = openMark(join(folder, "hub.mark"), files.live);
    return { store, beliefs, mark, reconcileHousehold: household.reconcile, close };
  } catch (error) {
    close();
    throw new Error(`The data folder ${folder} cannot be used: ${messageOf(error)}.`);
  }
}

/** Takes no lock and writes no entry, so it can be used beside a running hub. */
export function readDataFolder(folder: string) {
  if (!existsSync(join(folder, "ledger.db"))) throw new Error("there is no ledger.db");
  const { key, close, ...files } = openFiles(folder, true);
  return { ledger: { ...readLedger(files), close }, key };
}
