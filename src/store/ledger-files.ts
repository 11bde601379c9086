/** Opens `ledger.db` and `ledger.key`, the two files that the hub cannot go on without. */
import { randomBytes } from "node:crypto";
import { constants, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { flawOf, GENESIS } from "../kernel/ledger/chain.ts";
import { messageOf } from "../lib/errors.ts";
import { replaceFile } from "../lib/files.ts";
import { type Live, openLive } from "./live.ts";
import { isThere, obstacleAt } from "./side-files.ts";
import { guarded, isCorruption } from "./sqlite-damage.ts";

/** These are made only after the first entry is written, so a first start that crashed has left none. */
const SIGN_OF_USE = /^(hub\.mark|household\.json|segments|catalog\.db|tool-credentials\.json)/;
const KEY_TRIED_ON = 16;

export const isUsed = (folder: string): boolean => readdirSync(folder).some((name) => SIGN_OF_USE.test(name));

const unusable = (what: string, remedy: string) =>
  new Error(
    `${what}. ${remedy}. To begin anew, with no history, people or tokens, move the whole folder away`,
  );
const lostLedger = (what: string) => unusable(`ledger.db ${what}`, "Restore the data folder from a backup");
const lostKey = (what: string) =>
  unusable(`ledger.key ${what}`, "Put it back from any backup of this folder: it never changes");
const emptyLedger = () => lostLedger("is missing or empty, although this folder has been used");

/** Runs before SQLite opens anything, since SQLite would delete the write-ahead log of an empty database. */
export function assertLedgerIsThere(folder: string, readonly: boolean): void {
  const path = join(folder, "ledger.db");
  const mode = readonly ? constants.R_OK : constants.R_OK | constants.W_OK;
  const obstacles = {
    "ledger.db": obstacleAt(path, "file", mode),
    "ledger.key": obstacleAt(join(folder, "ledger.key")),
  };
  const remedy = "Mend its permissions, or restore it from a backup";
  for (const [name, obstacle] of Object.entries(obstacles))
    if (obstacle) throw unusable(`${name} is unusable (${obstacle})`, remedy);
  if (!statSync(path, { throwIfNoEntry: false })?.size && isUsed(folder)) throw emptyLedger();
}

/** The key fits if any sampled entry verifies under it. Finding altered entries is left to `ledger verify`. */
function fits(key: string, live: Live): boolean {
  const newest = live.entries((live.head()?.seq ?? 0) - KEY_TRIED_ON, KEY_TRIED_ON + 1);
  return newest.some((entry, index) => !flawOf(key, newest[index - 1] ?? GENESIS, entry));
}

/** Entries that were added under a wrong key would break the chain for good. */
export function assertKeyFits(key: string, live: Live): void {
  if (live.head() && !fits(key, live))
    throw lostKey(key ? "is damaged, or another ledger's" : "is missing or empty");
}

export function ledgerKeyOf(folder: string, live: Live, mayWrite: boolean): string {
  const path = join(folder, "ledger.key");
  const key = isThere(path) ? readFileSync(path, "utf8").trim() : "";
  const isWellFormed = /^[0-9a-f]{64}$/.test(key);
  if (live.head()) {
    if (mayWrite || !isWellFormed) assertKeyFits(key, live);
    return key;
  }
  if (isUsed(folder)) throw emptyLedger();
  if (isWellFormed || !mayWrite) return key;
  const made = randomBytes(32).toString("hex");
  replaceFile(path, `${made}\n`);
  return made;
}

export function openLedgerFiles(folder: string, readonly: boolean, onDamage: (detail: string) => void) {
  const path = join(folder, "ledger.db");
  // It holds transcripts, and a folder that was made by hand may be open to all. SQLite gives its log the same mode.
  if (!readonly && !isThere(path)) writeFileSync(path, "", { mode: 0o600 });
  let live: Live | undefined;
  try {
    live = openLive(path, readonly);
    const key = ledgerKeyOf(folder, live, !readonly);
    // Reads every policy entry now, so that damage to one is found before the hub starts.
    if (!readonly) for (const { seq } of live.policyEntries()) live.entry(seq - 1);
    return { live: guarded(live, "ledger.db", onDamage), key };
  } catch (error) {
    live?.close();
    throw isCorruption(error) ? lostLedger(`is damaged (${messageOf(error)})`) : error;
  }
}
