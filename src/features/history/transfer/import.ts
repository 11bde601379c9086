/** The second pass over a file: records what this ledger does not have yet, marked as imported. */

import type { Json, Params } from "../../../lib/json.ts";
import { withAttention } from "../../../model/attention.ts";
import type { Entry } from "../../../model/entry.ts";
import type { Receipt } from "../../../model/receipt.ts";
import type { Requester } from "../../../model/roles.ts";
import type { HostWithRows } from "../../monitoring/index.ts";
import { auditReceipts } from "../audit.ts";
import { believed, idOf, importedName, ledgerIdOf, originalOf, wrap } from "../imported.ts";
import { scan } from "../scan.ts";
import {
  type BeliefTransfer,
  type ImportReport,
  type LineOf,
  lineSchema,
  noCounts,
  PLURAL,
  tally,
} from "./format.ts";
import type { FileSlices, Survey } from "./survey.ts";

/** "added", "known", or why it is left out. */
type Result = string;

export async function importLines(
  { clock, store, journal, receiptWriter }: HostWithRows,
  who: Requester,
  { header, end, places }: Survey,
  reading: FileSlices,
  beliefTransfer: BeliefTransfer,
): Promise<ImportReport> {
  const report = { added: noCounts(), known: noCounts(), left_out: {}, not_exported: end.left_out };
  const ownLedger = ledgerIdOf(store.key);
  const placeOf = (seq: number) => places.of(places.idOf(seq));
  const nameOf = (seq = 0) => importedName(places.idOf(seq) ?? "");

  for await (const slice of scan(store, clock)) for (const entry of slice) places.set(idOf(entry), entry.seq);

  /** New entries that follow a redacted one, by their numbers here. */
  const withheld = new Set<number>();
  const isGone = (seq: number) => withheld.has(seq) || store.entry(seq)?.words === null;

  // Entries older than the size cap has kept are not imported, since they may have been redacted before being dropped.
  const oldest = store.entry(store.oldest());
  /** This ledger's own entries are compared by number. Another ledger's have only their dates. */
  function isTooOld(seq: number, at: string): boolean {
    if (!oldest || oldest.seq === 1) return false;
    return header.ledger === ownLedger ? seq < oldest.seq : Date.parse(at) <= Date.parse(oldest.at);
  }

  let began: number | undefined;
  /** The `import` entry. A file that brings nothing new gets none. */
  function begin(): number {
    // This entry can never be redacted, so it must not contain anyone's name.
    const payload = { ledger: header.ledger, exported_at: header.at, head: header.head };
    began ??= journal.record({ kind: "import", actor: who.id, parents: [], words: payload });
    return began;
  }

  async function commit(): Promise<void> {
    await new Promise(journal.afterCommit);
    journal.assertWritable();
  }

  function payloadOf({ seq, kind, parents, words }: LineOf<"entry">, isRedacted: boolean): Params | null {
    if (!words) return null;
    // A transcript is redacted after a time, which a copy of it must not outlast.
    if (isRedacted || kind === "heard" || kind === "account") {
      tally(report.left_out, isRedacted ? "redacted_words" : "transcripts");
      return null;
    }
    if (kind !== "request") return words;
    const { id = null, original_id = id, part_of } = words;
    return { ...words, id: nameOf(seq), original_id, ...(part_of && { part_of: nameOf(parents[0]) }) };
  }

  function takeEntry(line: LineOf<"entry">): Result {
    const { id, kind, actor, at } = line;
    if (places.of(id)) return "known";
    if (isTooOld(line.seq, at)) return "too_old";
    const parents = line.parents.map(placeOf);
    const [first] = parents;
    // A later step of a receipt repeats the words of its request. A parent that is in the file and not here was too old.
    const isOrphan = first === 0 && places.idOf(line.parents[0] ?? 0) !== undefined;
    const isRedacted = kind !== "request" && (isOrphan || (!!first && isGone(first)));
    begin();
    const seq = journal.record(
      wrap(id, { kind, actor, at }, parents.filter(Boolean), payloadOf(line, isRedacted)),
    );
    places.set(id, seq);
    if (isRedacted) withheld.add(seq);
    return "added";
  }

  function receiptOf({ members = [], receipt }: LineOf<"receipt">, first: Entry, last: Entry): Receipt {
    const renamed = withAttention({
      ...(believed(receipt as Json) as unknown as Receipt),
      id: first.actor,
      part_of: receipt.part_of && store.entry(first.parents[0] ?? 0)?.actor,
      // That id means nothing in this ledger. The repeat is among its causes.
      mended_by: undefined,
      members: receipt.members?.map((member, index) => ({ ...member, id: nameOf(members[index]) })),
    });
    const isRedacted = receipt.redacted || !originalOf(first).words || !originalOf(last).words;
    // As it will be stored, with no key left undefined.
    return JSON.parse(JSON.stringify(isRedacted ? receiptWriter.stripped(renamed) : renamed));
  }

  function takeReceipt(line: LineOf<"receipt">): Result {
    const [first, last] = [line.opened, line.head].map((seq) => store.entry(placeOf(seq)));
    if (!first || !last) return "too_old";
    // Receipts are stored under their first entry, so this would take the place of one of the hub's own.
    if (first.kind !== "imported") return "known";
    const earlier = store.receipt(first.actor);
    if (earlier && (earlier.opened !== first.seq || earlier.head >= last.seq)) return "known";

    const stored = {
      receipt: receiptOf(line, first, last),
      opened: first.seq,
      head: last.seq,
      fingerprint: "",
    };
    if (auditReceipts([stored], (seq) => (seq === first.seq ? first : last), 1)) return "altered_receipts";
    journal.file({ ...stored, receipt: { ...stored.receipt, imported: String(begin()) } });
    return "added";
  }

  function takeBelief(line: LineOf<"belief">): Result {
    if (line.ledger === ownLedger || places.of(line.id)) return "known";
    const reason = isTooOld(header.head.seq, header.at)
      ? "too_old"
      : beliefTransfer.unpack(line, (part) => tally(report.left_out, part));
    if (reason) return reason;
    // The ledger records only the belief's id, so that it can be forgotten, and a second import does not bring it back.
    begin();
    const mark = wrap(line.id, { kind: "belief", actor: who.id, at: header.at }, [], null);
    places.set(line.id, journal.record(mark));
    return "added";
  }

  function take(line: LineOf<keyof typeof PLURAL>): Result {
    if (line.type === "entry") return takeEntry(line);
    return line.type === "receipt" ? takeReceipt(line) : takeBelief(line);
  }

  let previous: string | undefined;
  for await (const slice of reading) {
    for (const { data } of slice) {
      const line = lineSchema.parse(data);
      // A receipt is checked against its entries as they are on disk.
      if (line.type === "receipt" && previous === "entry") await commit();
      previous = line.type;
      if (line.type === "header" || line.type === "end") continue;
      const result = take(line);
      if (result === "added" || result === "known") report[result][PLURAL[line.type]]++;
      else tally(report.left_out, result);
    }
    await commit();
  }
  return report;
}
