/** How well each device suits a wish. */
import type { Thing } from "../reach.ts";
import type { View } from "../voice.ts";
import type { Deed, Wish } from "../wish.ts";
import type { Catalog } from "./catalog.ts";
import { hasAnyOf, isNamedWith } from "./match.ts";
import { orderFor } from "./orders.ts";
import { isOfSort } from "./sorts.ts";
import { fitOf } from "./states.ts";

/** What is meant by "turn off the kitchen", "the bedroom to 50%" or "stop". Other actions suit one kind anyway. */
export const USUAL_KINDS: Readonly<Partial<Record<Deed["action"], readonly string[]>>> = {
  on: ["light"],
  off: ["light"],
  toggle: ["light"],
  set: ["light"],
  raise: ["light"],
  lower: ["light"],
  open: ["cover"],
  close: ["cover"],
  start: ["vacuum"],
  stop: ["media_player"],
};

/** States in which a device is the likelier one, of several that are not named. */
const LIKELY_WHILE: Readonly<Record<string, (deed: Deed) => readonly string[]>> = {
  media_player: ({ action }) =>
    action === "play" ? ["paused"] : action === "search" || action === "on" ? [] : ["playing"],
  vacuum: ({ action }) => (["dock", "stop", "pause", "off"].includes(action) ? ["cleaning"] : []),
};

/** The devices that pass the test, or all of them if none does. */
function preferring(things: readonly Thing[], test: (thing: Thing) => boolean | undefined): readonly Thing[] {
  const passing = things.filter(test);
  return passing.length > 0 ? passing : things;
}

/** 0 is best, and undefined is not at all. */
export function fitFor({ deed, query, selection }: Wish, view: View): (thing: Thing) => number | undefined {
  const isUnsaid = selection.terms.length === 0 && !selection.among;
  // A vacuum is no answer to "who is home", and "take care" takes nothing off a list.
  const mustFit =
    isUnsaid && (query ? query.state === "home" : deed.action === "remove" || deed.action === "complete");
  const kept = (fit: number | undefined) => (mustFit && fit ? undefined : fit);
  if (query) return (thing) => kept(fitOf(query, thing, view.reading(thing)?.value));
  const saysWhat = selection.among ?? selection.terms.some((term) => !term.placed || term.named);
  const kinds = saysWhat || deed.aspect ? undefined : USUAL_KINDS[deed.action];
  const isEverything = selection.all && (deed.action === "on" || deed.action === "off");
  return (thing) => {
    const isMeant = !kinds || kinds.includes(thing.kind) || (isEverything && isOfSort(thing, "everything"));
    const order = isMeant && orderFor(deed, thing, view);
    return order ? kept(Number(!!order.isStretch)) : undefined;
  };
}

/** The likeliest of the devices that the words describe. */
export function narrow(given: readonly Thing[], wish: Wish, catalog: Catalog, view: View): readonly Thing[] {
  const { terms, all } = wish.selection;
  const fit = fitFor(wish, view);
  const fits = given.map(fit);
  const best = fits.reduce((least = 0, one = 0) => Math.min(least, one));
  let found: readonly Thing[] = given.filter((_, at) => fits[at] === best);

  for (const term of all ? [] : terms) {
    // With "lights" after it, "Living room" is the room and not the lamp of that name.
    if (term.named && (!term.placed || terms.length === 1))
      found = preferring(found, (thing) => term.named?.includes(thing));
    if (!term.sorts || term.usual || term.plural) continue;
    found = preferring(found, (thing) => isNamedWith(thing, term, catalog));
    found = preferring(found, (thing) => hasAnyOf(thing, term.like, catalog));
    found = preferring(found, (thing) => !hasAnyOf(thing, term.unlike, catalog));
  }
  found = preferring(found, (thing) => (wish.deed ? thing.inPlaces : !thing.aside));
  const { deed } = wish;
  if (!deed || all || found.some(({ kind }) => kind !== found[0]?.kind)) return found;
  return preferring(found, (thing) =>
    LIKELY_WHILE[thing.kind]?.(deed).includes(view.reading(thing)?.value.state ?? ""),
  );
}
