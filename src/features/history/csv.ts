/** Receipts for a spreadsheet. Whatever a person or a device wrote stays text there. */
import { stringify } from "csv-stringify/sync";
import { localClock } from "../../lib/local-time.ts";
import type { Receipt } from "../../model/receipt.ts";

const SLICE = 50;

const SEPARATORS = { comma: ",", semicolon: ";" } as const;

const dateOf = (step?: { readonly at: string }) => step && new Date(step.at);

const COLUMNS: Readonly<Record<string, (receipt: Receipt) => unknown>> = {
  id: ({ id }) => id,
  requested_at: ({ history }) => dateOf(history[0]),
  ended_at: ({ final, history }) => (final ? dateOf(history.at(-1)) : null),
  device: ({ device }) => device,
  name: ({ name }) => name,
  command: ({ command }) => command,
  params: ({ params }) => (Object.keys(params).length > 0 ? params : null),
  requested_by: ({ requested_by }) => requested_by,
  requester_id: ({ requester_id }) => requester_id,
  state: ({ state }) => state,
  reason: ({ reason }) => reason,
  attempts: ({ attempts }) => attempts,
  message: ({ message }) => message,
  grade: ({ evidence }) => evidence?.grade,
  provenance: ({ evidence }) => evidence?.provenance,
  evidence_source: ({ evidence }) => evidence?.source,
  evidence_value: ({ evidence }) => evidence?.value,
  untrusted_sources: ({ untrusted_sources }) => untrusted_sources,
  part_of: ({ part_of }) => part_of,
  watched: ({ watched }) => (watched ? "yes" : null),
  imported: ({ imported }) => (imported ? "yes" : null),
};

/** Besides formulas, which the library escapes: one behind a space, and what would become a number, a date or a truth value. */
const CONVERTED = /^\s|^[\d.,$€£(][\d\s.,:/%$€£()e+-]*$|^(true|false)$/i;

const asText = (text: string) => (CONVERTED.test(text) ? `'${text}` : text);

export function* csvOf(
  receipts: Iterable<Receipt>,
  separator: keyof typeof SEPARATORS,
  timeZone?: string,
): Generator<string> {
  const options = {
    delimiter: SEPARATORS[separator],
    record_delimiter: "windows",
    quoted_string: true,
    escape_formulas: true,
    cast: { string: asText, date: timeZone ? localClock(timeZone) : (date: Date) => date.toISOString() },
  };
  // Without the byte-order mark, Excel garbles accents.
  yield stringify([Object.keys(COLUMNS)], { ...options, bom: true });
  const rows: unknown[][] = [];
  for (const receipt of receipts) {
    rows.push(Object.values(COLUMNS).map((cell) => cell(receipt)));
    if (rows.length === SLICE) yield stringify(rows.splice(0), options);
  }
  yield stringify(rows, options);
}
