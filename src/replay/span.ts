/** Finds a span in the ledger, and reads it. */

import { z } from "zod";
import { bisect } from "../lib/paging.ts";
import type { Entry } from "../model/entry.ts";
import type { RoutePayload } from "../recording/marks.ts";
import type { ReplayLedger } from "./setting.ts";
import { payloadIn } from "./steps.ts";

const SLICE = 2000;

/** From the oldest entry that is kept up to this one, but none that a running hub adds meanwhile. */
export function* slices(ledger: ReplayLedger, through: number, size = SLICE): Iterable<Entry[]> {
  const last = Math.min(through, ledger.head()?.seq ?? 0);
  for (let next = 1; next <= last; ) {
    const read = () => ledger.entries(next, size);
    const slice = (ledger.snapshot?.(read) ?? read()).filter(({ seq }) => seq <= last);
    next = (slice.at(-1)?.seq ?? last) + 1;
    yield slice;
  }
}

/** The identities that these routes last had. */
export function identitiesOf(ledger: ReplayLedger, ids: readonly string[]): Map<string, string> {
  const identities = new Map<string, string>();
  for (const slice of ids.length > 0 ? slices(ledger, Infinity) : []) {
    for (const entry of slice.filter(({ kind, words }) => kind === "route" && words)) {
      const { route } = payloadIn<RoutePayload>(entry);
      if (ids.includes(route.id)) identities.set(route.id, route.identity);
    }
  }
  return identities;
}

export type Bound = { readonly entry: number } | { readonly time: number };

const dateTime = z.iso.datetime({ local: true, offset: true });

/** A time without an offset is this machine's. A day runs from its first moment to its last. */
export function boundOf(flag: "--from" | "--to", given: string): Bound {
  const text = given.trim().replace(" ", "T");
  if (/^\d{1,15}$/.test(text)) return { entry: Number(text) };
  const isDay = z.iso.date().safeParse(text).success;
  const full = isDay ? `${text}T${flag === "--to" ? "23:59:59.999" : "00:00:00"}` : text;
  if (dateTime.safeParse(full).success) return { time: Date.parse(full) };
  throw new Error(`${flag} takes an entry's number or a time such as 2030-01-31T18:30, and not "${given}".`);
}

/** The first entry from this time on. Entries are in the order of time, unless the clock was set back. */
function entryFrom(ledger: ReplayLedger, time: number): number {
  const isEarlier = (seq: number) => Date.parse(ledger.entries(seq, 1)[0]?.at ?? "") < time;
  return bisect(1, (ledger.head()?.seq ?? 0) + 1, (seq) => !isEarlier(seq));
}

export function spanOf(ledger: ReplayLedger, start: Bound = { entry: 1 }, end: Bound = { entry: Infinity }) {
  const [oldest, newest] = [ledger.entries(1, 1)[0], ledger.head()];
  if (!oldest || !newest) throw new Error("The ledger has no entries.");
  const from = Math.max(oldest.seq, "entry" in start ? start.entry : entryFrom(ledger, start.time));
  const to = Math.min(newest.seq, "entry" in end ? end.entry : entryFrom(ledger, end.time + 1) - 1);
  if (from <= to) return { from, to };
  throw new Error(
    `The span has no entries. The ledger runs from ${oldest.seq} (${oldest.at}) to ${newest.seq} (${newest.at}).`,
  );
}

/** Verdicts are outside the ledger, and have only a time. */
export function timeOfBound(ledger: ReplayLedger, bound: Bound | undefined, otherwise: number): number {
  if (!bound) return otherwise;
  if ("time" in bound) return bound.time;
  const [entry] = ledger.entries(bound.entry, 1);
  return entry ? Date.parse(entry.at) : Infinity;
}
