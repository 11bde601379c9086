import { join } from "node:path";
import { auditReceipts, type ChainReport, verifyChain } from "../features/history/index.ts";
import { messageOf } from "../lib/errors.ts";
import type { Head } from "../model/entry.ts";
import { orRefusal, Refusal } from "../model/refusal.ts";
import { readDataFolder } from "../store/data-folder.ts";
import type { Ledger } from "../store/ledger.ts";
import { BrokenSegment } from "../store/segments.ts";
import { isThere, obstacleAt } from "../store/side-files.ts";
import { flawInDatabase } from "../store/sqlite-damage.ts";
import { flawInLog } from "../store/wal.ts";

const TRIES = 3;
const REMEDY = " Start the hub anew, which keeps all that can be read, or restore the folder from a backup.";
/** A smaller ledger is done before anyone wonders. */
const PROGRESS_FROM = 10_000;

export function verify({ data, head: given }: { data: string; head?: string }): void {
  const published = given === undefined ? undefined : headIn(given);
  const { head, first, redacted, restores, flaw } = examine(data, published);
  if (flaw) throw new Error(`The ledger is broken at entry ${flaw.seq}: ${flaw.problem}.`);
  const lines = [
    `The chain holds: ${head.seq - first + 1} entries${redacted ? `, ${redacted} of them redacted` : ""}.`,
    first > 1 && `Entries 1 to ${first - 1} were dropped for the size cap.`,
    restores.length > 0 && `A backup was restored at entry ${restores.join(", ")}.`,
    `Its head is ${head.seq}:${head.hash}`,
    published
      ? `It holds the head that was published at entry ${published.seq}.`
      : "Entries cut from the end show only against a head that you kept: give one with --head.",
  ];
  console.log(lines.filter(Boolean).join("\n"));
}

function headIn(text: string): Head {
  const [, seq, hash] = /^(\d{1,15}):([0-9a-f]{64})$/.exec(text.trim().toLowerCase()) ?? [];
  if (!hash)
    throw new Error("--head must be an entry's number, a colon and its hash, as the hub publishes it.");
  return { seq: Number(seq), hash };
}

/** Passes each item on, and shows on standard error how far they have come. */
function* withProgress<T>(items: Iterable<T>, what: string, ledger: Ledger, seqOf: (item: T) => number) {
  const [first, last] = [ledger.oldest(), ledger.head()?.seq ?? 0];
  const { isTTY } = process.stderr;
  const step = isTTY ? 1 : 10;
  let shown = last - first < PROGRESS_FROM ? 100 : -1;
  for (const item of items) {
    const percent = Math.floor((100 * (seqOf(item) - first)) / (last - first) / step) * step;
    if (percent > shown) process.stderr.write(`Checking ${what}: ${percent}%${isTTY ? "\r" : "\n"}`);
    shown = Math.max(shown, percent);
    yield item;
  }
  if (isTTY) process.stderr.clearLine(0);
}

function check(ledger: Ledger, key: string, published?: Head): ChainReport {
  try {
    const entries = withProgress(ledger.allEntries(), "entries", ledger, ({ seq }) => seq);
    const chain = verifyChain(key, entries, published);
    const receipts = withProgress(ledger.allReceipts(), "receipts", ledger, ({ opened }) => opened);
    return { ...chain, flaw: chain.flaw ?? auditReceipts(receipts, ledger.entry, chain.first) };
  } catch (error) {
    if (!(error instanceof BrokenSegment)) throw error;
    return { ...verifyChain(key, []), flaw: { seq: error.seq, problem: error.message } };
  }
}

/** A bad page may be in a part of the file that the chain does not touch. */
function assertSound(data: string, ledger: Ledger): void {
  const flaw = flawInDatabase(join(data, "ledger.db"));
  // The chain says more exactly what is wrong with an entry's payload.
  if (!flaw || /^row \d+ of its entries/.test(flaw)) return;
  const last = ledger.head()?.seq ?? 0;
  let seq = Math.max(1, ledger.firstUnsealed());
  while (seq <= last && !(orRefusal(() => ledger.entry(seq)) instanceof Refusal)) seq++;
  throw new Refusal("storage", `ledger.db is damaged${seq <= last ? ` at entry ${seq}` : ""}: ${flaw}`);
}

function examine(data: string, published?: Head): ChainReport {
  try {
    const log = join(data, "ledger.db-wal");
    const flaw = obstacleAt(log) ?? (isThere(log) && flawInLog(log));
    if (flaw) throw new Refusal("storage", `ledger.db-wal is damaged: ${flaw}`);
    const { ledger, key } = readDataFolder(data);
    try {
      assertSound(data, ledger);
      for (let tries = 1; ; tries++) {
        const [last, findings] = ledger.snapshot(
          () => [ledger.head()?.seq ?? 0, check(ledger, key, published)] as const,
        );
        // A running hub may have changed a segment while it was being read.
        const isOvertaken = () =>
          ledger
            .entries(last + 1, Number.MAX_SAFE_INTEGER)
            .some(({ kind }) => kind === "redaction" || kind === "dropped");
        if (!findings.flaw || tries === TRIES || !isOvertaken()) return findings;
      }
    } finally {
      ledger.close();
    }
  } catch (error) {
    throw new Error(
      `The ledger in ${data} cannot be read: ${messageOf(error)}.${error instanceof Refusal ? REMEDY : ""}`,
    );
  }
}
