/** How well each device suits an intent. */

import type { ExposedEntity } from "../exposure.ts";
import type { Action, Intent } from "../intent.ts";
import type { View } from "../voice.ts";
import type { EntityCatalog } from "./catalog.ts";
import { hasAnyOf, isNamedWith } from "./match.ts";
import { lacksMode } from "./modes.ts";
import { orderFor } from "./orders.ts";
import { isOfSort } from "./sorts.ts";
import { type Fit, fitOf } from "./states.ts";

/** What is meant by "turn off the kitchen", "the bedroom to 50%" or "stop". Other actions suit one kind anyway. */
export const USUAL_KINDS: Readonly<Partial<Record<Action["verb"], readonly string[]>>> = {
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

/** Of several devices that the sentence does not name, those in these states are preferred. */
const LIKELY_WHILE: Readonly<Record<string, (action: Action) => readonly string[]>> = {
  media_player: ({ verb }) =>
    verb === "play" ? ["paused"] : verb === "search" || verb === "on" ? [] : ["playing"],
  vacuum: ({ verb }) => (["dock", "stop", "pause", "off"].includes(verb) ? ["cleaning"] : []),
};

/** The devices that pass the test, or all of them if none does. */
function preferring(entities: readonly ExposedEntity[], test: (entity: ExposedEntity) => unknown) {
  const passing = entities.filter(test);
  return passing.length > 0 ? passing : entities;
}

export function fitFor({ action, query, selection }: Intent, view: View): (entity: ExposedEntity) => Fit {
  const isUnsaid = selection.terms.length === 0 && !selection.among;
  // A vacuum is no answer to "who is home", and "take care" takes nothing off a list.
  const mustFit =
    isUnsaid && (query ? query.state === "home" : action.verb === "remove" || action.verb === "complete");
  const kept = (fit: Fit) => (mustFit && fit ? undefined : fit);
  if (query) return (entity) => kept(fitOf(query, entity, view.reading(entity)?.value));
  const saysWhat = selection.among ?? selection.terms.some((term) => !term.placed || term.named);
  const kinds = saysWhat || action.aspect ? undefined : USUAL_KINDS[action.verb];
  const isEverything = selection.all && (action.verb === "on" || action.verb === "off");
  return (entity) => {
    const isMeant = !kinds || kinds.includes(entity.kind) || (isEverything && isOfSort(entity, "everything"));
    const order = isMeant && !lacksMode(entity, selection, view) && orderFor(action, entity, view);
    return order ? kept(Number(!!order.isWeakFit)) : undefined;
  };
}

/** The likeliest of the devices that the words describe. */
export function narrow(given: readonly ExposedEntity[], intent: Intent, catalog: EntityCatalog, view: View) {
  const { terms, all } = intent.selection;
  const fit = fitFor(intent, view);
  const fits = given.map(fit);
  const best = fits.reduce((least = 0, one = 0) => Math.min(least, one));
  let found: readonly ExposedEntity[] = given.filter((_, at) => fits[at] === best);

  for (const term of all ? [] : terms) {
    // With "lights" after it, "Living room" is the room and not the lamp of that name.
    if (term.named && (!term.placed || terms.length === 1))
      found = preferring(found, (entity) => term.named?.includes(entity));
    // "The big light" is the ceiling light rather than any other light.
    const likeliest = term.sorts ? [] : [...term.stems.slice(0, 1), ...(term.like ?? [])];
    const stem = likeliest.find((one) => found.some((entity) => hasAnyOf(entity, [one], catalog)));
    if (
      stem &&
      term.like &&
      (!term.placed || (stem !== term.stems[0] && terms.length > 1)) &&
      !terms.some(({ plural }) => plural)
    )
      found = found.filter((entity) => hasAnyOf(entity, [stem], catalog));
    if (!term.sorts || term.usual) continue;
    found = preferring(found, (entity) => isNamedWith(entity, term, catalog));
    if (term.plural) continue;
    found = preferring(found, (entity) => hasAnyOf(entity, term.like, catalog));
    found = preferring(found, (entity) => !hasAnyOf(entity, term.unlike, catalog));
  }
  found = preferring(found, (entity) => (intent.action ? entity.inPlaces : !entity.aside));
  const { action } = intent;
  if (!action || all || found.some(({ kind }) => kind !== found[0]?.kind)) return found;
  return preferring(found, (entity) =>
    LIKELY_WHILE[entity.kind]?.(action).includes(view.reading(entity)?.value.state ?? ""),
  );
}
