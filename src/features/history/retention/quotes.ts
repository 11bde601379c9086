/** A device reports back text that it was given, so later commands record that text too, and must be redacted with it. */

import type { Clock } from "../../../lib/clock.ts";
import { isRecord } from "../../../lib/json.ts";
import type { Entry } from "../../../model/entry.ts";
import type { Store } from "../../../model/ports.ts";
import { kindOf } from "../imported.ts";
import { scan } from "../scan.ts";
import { type Derivation, payloadOf } from "./derivation.ts";
import { hasValue, inputsOf } from "./search.ts";

/** The parameters that people word freely and a reading repeats. A mode or an option is the device's own word. */
const SHOWN_BACK = ["value", "item", "media_content_id"];

/** What a request gives its device to show. */
function givenBy(entry: Entry | undefined): { device: string; text?: string } | undefined {
  if (!entry || kindOf(entry) !== "request") return undefined;
  const { device, params } = payloadOf(entry);
  const given = isRecord(params) ? SHOWN_BACK.map((key) => params[key]) : [];
  const text = given.find((one) => typeof one === "string");
  return typeof device === "string" ? { device, text } : undefined;
}

/** Takes the receipts that quote a text of those taken so far. A request that gives it anew has words of its own. */
export async function takeQuotes(store: Store, clock: Clock, derivation: Derivation): Promise<void> {
  const sources = new Set([...derivation.taken.keys()].filter((seq) => givenBy(store.entry(seq))?.text));
  if (sources.size === 0) return;
  /** By device, the texts that it may still show. */
  const texts = new Map<string, Set<string>>();
  /** By entry, those that its request's device could show when it came. */
  const met = new Map<number, readonly string[]>();

  function look(entry: Entry): void {
    const { device = "", text } = givenBy(entry) ?? {};
    if (text && sources.has(entry.seq)) texts.set(device, (texts.get(device) ?? new Set()).add(text));
    else if (text) texts.get(device)?.delete(text);
    const own = kindOf(entry) === "request" ? [...(texts.get(device) ?? [])] : met.get(entry.parents[0] ?? 0);
    if (own?.length) met.set(entry.seq, own);

    const { in: marks, before, miss, value, evidence } = payloadOf(entry);
    const inputs = inputsOf(marks);
    // A request to a script or a scene records how its members stood.
    const around = inputs.flatMap((one) => (typeof one === "string" ? [...(texts.get(one) ?? [])] : []));
    const isQuoted = (one: string) => !!own?.includes(one) || around.includes(one);
    if (hasValue([inputs, before, miss, value, evidence], isQuoted)) derivation.take(entry);
  }

  const from = [...sources].reduce((a, b) => Math.min(a, b));
  for await (const slice of scan(store, clock, from)) slice.forEach(look);
}
