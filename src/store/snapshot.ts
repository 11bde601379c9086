/**
 * For a backup of a running hub. A copy of files that are being written may be torn, so `snapshot/` holds them as they
 * were at one moment, and a hub that finds itself restored with one starts from that.
 *
 * The live files stay in the backup too: the Supervisor runs no hook for an add-on that is stopped.
 */
import {
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { z } from "zod";
import { replaceFile, syncFile } from "../lib/files.ts";
import { vouchedHousehold } from "./household.ts";
import { openLive } from "./live.ts";

const [SNAPSHOT, BEING_TAKEN, BEING_RESTORED] = ["snapshot", "snapshot.new", "snapshot.restoring"];
const MANIFEST = "snapshot.json";
/** The hub replaces each of these, and each segment, as a whole. */
const WHOLE_FILES = ["ledger.key", "household.json", "hub.mark", "tool-credentials.json"];
const DATABASE_FILE = /\.db(-wal|-shm|-journal)?$/;
const [TRIES, RETRY_MS] = [20, 250];
/** No backup takes this long, so a snapshot of this age has been left behind. */
const LEFT_BEHIND_MS = 6 * 3600_000;

/** `born` is when the snapshot's `ledger.key` was made, which no copy can keep. */
const manifestSchema = z.object({ born: z.number(), files: z.array(z.string()) });

const remove = (path: string) => rmSync(path, { recursive: true, force: true });
const birthOf = (snapshot: string) => statSync(join(snapshot, "ledger.key")).birthtimeMs;

/** Each with a stamp that changes when it is replaced. */
function wholeFilesIn(folder: string): Map<string, string> {
  const segments = existsSync(join(folder, "segments")) ? readdirSync(join(folder, "segments")) : [];
  const names = [
    ...WHOLE_FILES,
    ...segments.filter((one) => !one.endsWith(".new")).map((one) => `segments/${one}`),
  ];
  return new Map(
    names.flatMap((name) => {
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      return stats?.isFile() ? [[name, `${stats.ino} ${stats.mtimeMs}`]] : [];
    }),
  );
}

/** Segments are most of the folder, and a link takes no room, in a tar file either. */
function copyWholeFile(name: string, from: string, to: string) {
  const [source, target] = [join(from, name), join(to, name)];
  if (!name.startsWith("segments/")) return copyFileSync(source, target);
  mkdirSync(join(to, "segments"), { recursive: true, mode: 0o700 });
  try {
    linkSync(source, target);
  } catch {
    copyFileSync(source, target);
  }
}

/** It copies a few pages at a time, and the hub can write in between. */
async function copyDatabase(name: string, from: string, to: string, first?: (db: Database.Database) => void) {
  const db = new Database(join(from, name), { readonly: true });
  try {
    first?.(db);
    writeFileSync(join(to, name), "", { mode: 0o600 });
    await db.backup(join(to, name));
  } finally {
    db.close();
  }
}

/** A change of policy goes to the ledger, then to `household.json`, then to `hub.mark`. */
function isBetweenChanges(snapshot: string): boolean {
  const live = openLive(join(snapshot, "ledger.db"), false);
  try {
    const key = readFileSync(join(snapshot, "ledger.key"), "utf8").trim();
    const writtenAt = vouchedHousehold(join(snapshot, "household.json"), key, live)?.writtenAt ?? -1;
    return live.note("mark") !== undefined && writtenAt >= (live.policyEntries().at(-1)?.seq ?? 0);
  } finally {
    live.close();
  }
}

/** Copies what a power cut at one moment would have left. It throws if a file was replaced meanwhile. */
async function copyFolder(from: string, to: string): Promise<void> {
  remove(to);
  mkdirSync(to, { mode: 0o700 });
  // These come first, so that they never know of an entry that the ledger lacks.
  for (const name of readdirSync(from).filter((one) => one.endsWith(".db") && one !== "ledger.db"))
    await copyDatabase(name, from, to);
  await copyDatabase("ledger.db", from, to, (ledger) => {
    const files = wholeFilesIn(from);
    for (const name of files.keys()) copyWholeFile(name, from, to);
    // From its first read on, this transaction sees the ledger as it is now.
    ledger.exec("BEGIN; SELECT count(*) FROM sqlite_schema");
    if (String([...files]) !== String([...wholeFilesIn(from)])) throw new Error("its files keep changing");
  });
}

/** The Supervisor fails a backup if a file shrinks or goes while it is being copied. */
export const isBeingBackedUp = (folder: string): boolean => existsSync(join(folder, SNAPSHOT));

/** The snapshot that came with a restored folder, if there is one and it is complete. */
export function restoredSnapshot(folder: string): string | undefined {
  const snapshot = join(folder, SNAPSHOT);
  try {
    const { born, files } = manifestSchema.parse(JSON.parse(readFileSync(join(snapshot, MANIFEST), "utf8")));
    const isComplete = files.every((name) => existsSync(join(snapshot, name)));
    return isComplete && born !== birthOf(snapshot) ? snapshot : undefined;
  } catch {
    return undefined;
  }
}

/** A restored snapshot stays, since it is the only sound copy until a hub has started from it. */
export function discardSnapshot(folder: string): void {
  if (restoredSnapshot(folder)) return;
  for (const name of [join(SNAPSHOT, MANIFEST), SNAPSHOT, BEING_TAKEN]) remove(join(folder, name));
}

/** For when the end of a backup was never announced. */
export function discardOldSnapshot(folder: string): void {
  const isOld = (name: string) =>
    Date.now() - (statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now()) >
    LEFT_BEHIND_MS;
  if ([SNAPSHOT, BEING_TAKEN].some(isOld)) discardSnapshot(folder);
}

/** It takes no lock, so it runs beside the hub. Returns where the snapshot is, unless there is no ledger yet. */
export async function takeSnapshot(folder: string): Promise<string | undefined> {
  const [made, snapshot] = [join(folder, BEING_TAKEN), join(folder, SNAPSHOT)];
  if (restoredSnapshot(folder)) return snapshot;
  discardSnapshot(folder);
  if (!existsSync(join(folder, "hub.mark"))) return undefined;
  for (let tries = 1; ; tries++) {
    try {
      await copyFolder(folder, made);
      // The last try stands: a hub mends a household that is behind its ledger, as it does after a power cut.
      if (tries === TRIES || isBetweenChanges(made)) break;
    } catch (error) {
      remove(made);
      if (tries === TRIES || /^(ENOSPC|SQLITE_FULL)$/.test(Object(error).code)) throw error;
    }
    await sleep(RETRY_MS);
  }
  const files = readdirSync(made, { recursive: true, encoding: "utf8" });
  replaceFile(join(made, MANIFEST), JSON.stringify({ born: birthOf(made), files }));
  renameSync(made, snapshot);
  return snapshot;
}

/** Puts a restored snapshot in the place of the live files. If it is interrupted, the next start finishes it. */
export function startFromSnapshot(folder: string): void {
  const [snapshot, restoring] = [restoredSnapshot(folder), join(folder, BEING_RESTORED)];
  if (snapshot) {
    for (const name of readdirSync(folder))
      if (DATABASE_FILE.test(name) || [...WHOLE_FILES, "segments"].includes(name)) remove(join(folder, name));
    remove(restoring);
    renameSync(snapshot, restoring);
    syncFile(folder);
  }
  if (!existsSync(restoring)) return;
  for (const name of readdirSync(restoring).filter((one) => one !== MANIFEST))
    renameSync(join(restoring, name), join(folder, name));
  syncFile(folder);
  remove(restoring);
}
