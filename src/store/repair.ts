/** Builds `ledger.db` anew from the pages that can be read. What is lost goes on the record. */
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { syncFile } from "../lib/files.ts";
import type { Span } from "../lib/spans.ts";
import type { Entry } from "../model/entry.ts";
import { ensureSchema, formatOf } from "./formats.ts";
import { vouchedHousehold } from "./household.ts";
import { ledgerKeyOf } from "./ledger-files.ts";
import {
  LEDGER_FORMAT,
  LEDGER_SCHEMA,
  LEDGER_TABLES,
  OLDEST_LEDGER_FORMAT,
  PAGE_BYTES,
} from "./ledger-schema.ts";
import { type Live, openLive } from "./live.ts";
import { type StoredRow, textsIn, unpackRows } from "./minutes.ts";
import { repairEntries } from "./repair-entries.ts";
import { openRows } from "./rows.ts";
import { SEGMENT, startOf } from "./segments.ts";
import { setAside } from "./set-aside.ts";
import { flawInDatabase, readAround } from "./sqlite-damage.ts";

const ROWS_AT_ONCE = 5000;

/** A watched call whose texts are lost is left out. Format 2 has a row for each, which comes with its key. */
function copyWatched(from: Database.Database, to: Database.Database): void {
  const { add } = openRows(to);
  const texts = new Set(to.prepare("SELECT id FROM texts").pluck().all());
  const batch: StoredRow[] = [];
  readAround(from, "watched", (row) => {
    const rows =
      "key" in row ? [Object.values(row) as StoredRow] : unpackRows(Number(row.minute), row.packed as Buffer);
    batch.push(...rows.filter((one) => textsIn(one).every((id) => texts.has(id))));
    if (batch.length >= ROWS_AT_ONCE) add(batch.splice(0));
  });
  add(batch);
}

/** Returns whether the newest entries were within reach. */
function copyRows(from: Database.Database, path: string): boolean {
  const to = new Database(path);
  try {
    to.pragma(`page_size = ${PAGE_BYTES}`);
    // A redaction counts on free pages being blank.
    to.pragma("secure_delete = ON");
    ensureSchema(to, LEDGER_FORMAT, LEDGER_SCHEMA);
    return to.transaction(() => {
      let hasNewest = true;
      for (const table of LEDGER_TABLES) {
        const name = table.name;
        const insert = to.prepare(`INSERT OR IGNORE INTO ${name} VALUES (${table.values})`);
        const hasEnd = readAround(from, name, (row) => insert.run(Object.values(row)));
        if (name === "entries") hasNewest = hasEnd;
      }
      copyWatched(from, to);
      return hasNewest;
    })();
  } finally {
    to.close();
  }
}

function lossesIn(live: Live, head: Entry, hasNewest: boolean) {
  const lost: Span[] = [];
  const ids: string[] = [];
  let [next, highest] = [startOf(SEGMENT, live.first()), head.seq + Number(!hasNewest)];
  for (let from = next; from <= head.seq; from += SEGMENT) {
    const receipts = live.openedIn(from, from + SEGMENT);
    const opened = new Set(receipts.map((stored) => stored.opened));
    for (const stored of receipts) highest = Math.max(highest, stored.head);
    const entries = live.entries(from, SEGMENT).filter(({ seq }) => seq < from + SEGMENT);
    for (const { seq, kind, words } of entries) {
      if (seq > next) lost.push([next, seq - 1]);
      next = seq + 1;
      if (kind === "request" && !opened.has(seq)) ids.push(String(JSON.parse(words ?? "{}").id ?? ""));
    }
  }
  // New entries must not reuse a sequence number that a surviving receipt refers to.
  for (const stored of live.openedIn(next, Number.MAX_SAFE_INTEGER)) highest = Math.max(highest, stored.head);
  if (highest >= next) lost.push([next, highest]);
  return { lost, ids: ids.filter(Boolean) };
}

/** What the damage did to the table of entries. */
interface Entries {
  readonly isHit: boolean;
  readonly hasNewest: boolean;
}

/** Records the repair in the ledger. False if the policy could not be reconstructed afterwards. */
function recordRepair(path: string, { isHit, hasNewest }: Entries): boolean {
  const folder = dirname(path);
  const live = openLive(path, false);
  try {
    const head = live.head();
    if (!head) return false;
    const key = ledgerKeyOf(folder, live, true);
    const { lost, ids } = lossesIn(live, head, hasNewest);
    const entries = repairEntries({
      // A gap in the chain is excused only if the table of entries itself was damaged.
      lost: isHit ? lost : [],
      ...{ key, head, at: new Date().toISOString(), receipts: ids.length },
      policy: live.policyEntries(),
      entry: live.entry,
      file: vouchedHousehold(join(folder, "household.json"), key, live),
    });
    if (!entries) return false;
    live.commit(entries, []);
    live.keep([], 0, { lost_receipts: [...((live.note("lost_receipts") ?? []) as string[]), ...ids] });
    return true;
  } finally {
    live.close();
  }
}

/** The damaged file stays in its place until the new one is whole, so a crash or a full disk leaves it as it was. */
export function repairLedger(path: string): boolean {
  const made = `${path}.new`;
  const clear = () => {
    for (const suffix of ["", "-wal", "-shm", "-journal"]) rmSync(made + suffix, { force: true });
  };
  clear();
  const damaged = new Database(path, { timeout: 1000 });
  try {
    // Rows of another format would not fit these tables.
    if (!formatOf(damaged, LEDGER_FORMAT, OLDEST_LEDGER_FORMAT)) return false;
    writeFileSync(made, "", { mode: 0o600 });
    const entries = { isHit: !!flawInDatabase(path, "entries"), hasNewest: copyRows(damaged, made) };
    if (!recordRepair(made, entries)) return false;
    // The old file's log must not be applied to the new one.
    if (damaged.pragma("wal_checkpoint(TRUNCATE)", { simple: true })) return false;
    damaged.close();
    setAside(path, "copy");
    renameSync(made, path);
    syncFile(dirname(path));
    return true;
  } finally {
    damaged.close();
    clear();
  }
}
