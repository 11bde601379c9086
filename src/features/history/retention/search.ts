/** Finds the text to redact in entries and in watched calls. */

import type { Clock } from "../../../lib/clock.ts";
import type { Json } from "../../../lib/json.ts";
import type { Mark } from "../../../model/marks.ts";
import type { Rows } from "../../monitoring/index.ts";

/** Up to this length, a text must match at the start of a word, or "Ted" would match every "attested". */
const SHORT = 4;

const fold = (text: string) => text.normalize().toLowerCase();

export function hasValue(data: unknown, isPicked: (value: string) => boolean): boolean {
  if (data === null || data === undefined) return false;
  if (typeof data !== "object") return isPicked(String(data));
  return Object.values(data).some((one) => hasValue(one, isPicked));
}

/** A mark's own name, its times and the entries that it points to are nobody's words. */
export const inputsOf = (marks: Json | undefined): unknown[] =>
  ((marks ?? []) as readonly Mark[]).flatMap((mark) =>
    mark.slice(2).filter((one) => typeof one !== "number"),
  );

export type Search = ReturnType<typeof searchFor>;

export function searchFor(text: string) {
  const wanted = fold(text);
  const spelt = JSON.stringify(wanted).slice(1, -1);
  const literal = wanted.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const pattern = new RegExp(wanted.length <= SHORT ? `(?<!\\p{Ll})${literal}` : literal, "u");
  const isIn = (words: string) => pattern.test(fold(words));

  const mayBeIn = (json: string) => fold(json).includes(spelt);

  return {
    isIn,
    mayBeIn,
    /** In any value of it. Field names are not words. */
    isInJson(json: string): boolean {
      if (!mayBeIn(json)) return false;
      const { in: marks, ...rest } = JSON.parse(json);
      return hasValue([rest, inputsOf(marks)], isIn);
    },
  };
}

/** The ids of the watched calls that have the text. Commands get their turn between two pages. */
export async function searchRows(
  { pages, receiptOf }: Rows,
  clock: Clock,
  search: Search,
): Promise<string[]> {
  const ids: string[] = [];
  for (const page of pages()) {
    for (const row of page) {
      if (!search.mayBeIn(row.device + row.requester + row.names + row.rest)) continue;
      const receipt = receiptOf(row);
      if (!receipt.redacted && search.isInJson(JSON.stringify(receipt))) ids.push(receipt.id);
    }
    await new Promise<void>(clock.soon);
  }
  return ids;
}
