/** A list on paper, and what a printer says of its supplies. Neither text is ever taken for an order. */

import { isRecord, type Params } from "../../lib/json.ts";
import { asSpoken } from "../../lib/spoken.ts";
import type { TurnContext } from "./context.ts";
import type { ExposedEntity } from "./exposure.ts";
import { choose } from "./house/choose.ts";
import type { Intent, Selection } from "./intent.ts";

const MOST_LEVELS = 6;

const recordsIn = (value: Params | undefined, key: string) => [value?.[key]].flat().filter(isRecord);

/** The text to print, or what to say instead. */
export function sheetOf(source: Selection, context: TurnContext): { text: string } | { instead: string } {
  const { catalog, view, formatter, sources } = context;
  const among = catalog.entities.filter(({ kind }) => kind === "todo");
  const intent: Intent = { query: { ask: "state" }, selection: { ...source, among } };
  const [list, ...others] = choose(intent, context).entities;
  if (!list || others.length > 0 || source.terms.length === 0)
    return { instead: formatter.say("voice.which_list") };

  const { value, basis } = view.reading(list) ?? {};
  const name = asSpoken(list.name);
  if (!Array.isArray(value?.items) || basis === "stale")
    return { instead: formatter.say("voice.notes.silent", { source: name }) };
  const open = recordsIn(value, "items").filter(({ status }) => status !== "completed");
  if (open.length === 0) return { instead: formatter.say("voice.nothing_to_print", { name }) };
  sources.add(list.id);
  const lines = open.map(({ summary }) => `[ ] ${String(summary).replace(/\s+/g, " ")}`);
  return { text: [list.name, "", ...lines].join("\n") };
}

/** Undefined if the printer has no reliable reading. */
export function tellSupplies(printer: ExposedEntity, aspect: "ink" | "paper", context: TurnContext) {
  const { view, formatter, sources } = context;
  const { value, provenance } = view.reading(printer) ?? {};
  if (!value || provenance !== "attested" || value.state === "unavailable") return undefined;
  const say = (key: string, names: readonly string[] = []) =>
    formatter.say(`voice.supplies.${key}`, { name: asSpoken(printer.name), names: formatter.list(names) });
  const reports = (reason: RegExp) => [value.state_reasons].flat().some((one) => reason.test(String(one)));
  if (aspect === "paper") return say(reports(/^media-(empty|needed)$/) ? "no_paper" : "paper");

  const supplies = recordsIn(value, "supplies");
  if (supplies.length > 0) sources.add(printer.id);
  const nameOf = ({ name }: Params) => asSpoken(String(name));
  /** A printer may warn without naming the cartridge. */
  function warnings(isEmpty: boolean, reason: RegExp): string[] {
    const names = supplies.filter(({ level, low }) => low && (level === 0) === isEmpty).map(nameOf);
    return names.length === 0 && reports(reason) ? [formatter.say("voice.supplies.marker")] : names;
  }
  const out = warnings(true, /^(toner|marker-supply)-empty$/);
  const low = warnings(false, /^(toner|marker-supply)-low$/);
  const levels = supplies
    .filter(({ level }) => typeof level === "number" && level > 0)
    .map((one) => formatter.say("voice.supplies.level", { supply: nameOf(one), level: Number(one.level) }));
  return formatter.sentences(
    out.length > 0 && say("out", out),
    low.length > 0 && say("low", low),
    out.length + low.length === 0 && say(levels.length > 0 ? "fine" : "unsaid"),
    formatter.list(levels, "and", MOST_LEVELS),
  );
}
