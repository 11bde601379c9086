/** Which devices an intent means. In doubt it gives the options, for the speaker to be asked. */
import type { ExposedEntity } from "../exposure.ts";
import type { Action, Intent, Selection, Term } from "../intent.ts";
import type { View } from "../voice.ts";
import type { EntityCatalog } from "./catalog.ts";
import { lightsMeant } from "./lights.ts";
import { isNamedWith, match } from "./match.ts";
import { fitFor, narrow, USUAL_KINDS } from "./narrow.ts";
import { orderFor } from "./orders.ts";
import { isOfSort } from "./sorts.ts";

export interface ChoiceContext {
  readonly catalog: EntityCatalog;
  readonly view: View;
  /** The id of the area where it was said. */
  readonly here?: string;
  /** What "it" is. */
  readonly last: readonly ExposedEntity[];
  /** What "them" is, where that is more. */
  readonly recent?: readonly ExposedEntity[];
}

export type Choice = {
  readonly entities: readonly ExposedEntity[];
} /** `spared` are the devices that a wide command leaves alone. */ & (
  | { readonly is: "clear"; readonly spared: readonly ExposedEntity[] }
  /** `proposed`: the speaker is asked yes or no. With `offer`, the action is a guess too, and is said. */
  | { readonly is: "unclear" | "proposed"; readonly offer?: Action }
  /** `unable`: these devices are meant, but cannot do it. `unknown`: no device matches. */
  | { readonly is: "unable" | "unknown" }
);

const UNKNOWN: Choice = { is: "unknown", entities: [] };
export const clear = (entities: readonly ExposedEntity[]): Choice => ({ is: "clear", entities, spared: [] });
export const isFound = ({ is }: Choice): boolean => is !== "unknown" && is !== "unable";

/** A question about this many is answered for each, which is quicker than asking which. */
const FEW = 3;

const VAGUE_SORTS = ["everything", "plug", "switch"];

/** "Everything" and "the plugs in the garage" do not say what they feed. */
const isVague = ({ terms, again, all }: Selection) =>
  (all || !again) &&
  terms.every(({ sorts, placed, named }) =>
    named && !placed
      ? false
      : (placed ?? sorts?.some((sort) => VAGUE_SORTS.includes(Object(sort).exactly ?? sort))),
  );

const needsNaming = (entity: ExposedEntity, { action, selection }: Intent, view: View) =>
  !!action &&
  ["on", "off", "toggle", "start", "stop"].includes(action.verb) &&
  isVague(selection) &&
  view.isVital(entity);

/** A command to many devices leaves guarded and vital ones alone, and asks before it runs several scenes or scripts. */
export function chooseMany(entities: readonly ExposedEntity[], intent: Intent, view: View): Choice {
  const { action } = intent;
  if (!action) return clear(entities);
  if (entities.some(({ inPlaces }) => !inPlaces)) return { is: "unclear", entities };
  const spared = entities.filter((entity) => view.isGuarded(entity) || needsNaming(entity, intent, view));
  if (spared.length === entities.length) return { is: "proposed", entities };
  return { is: "clear", entities: entities.filter((entity) => !spared.includes(entity)), spared };
}

const describesMore = ({ sorts, placed }: Term) => !sorts && !placed;
const counts = ({ query }: Intent) => !!query && ["any", "which", "count"].includes(query.ask);

/** "Turn off" needs to be told what, but "louder" and "stop" are about whatever is in the room. */
function needsObject(intent: Intent): boolean {
  const { action, query } = intent;
  return action
    ? !action.aspect && action.verb in USUAL_KINDS && action.verb !== "stop"
    : !query.aspect && !counts(intent);
}

/** For an intent that names no device. Undefined if it is not about the last ones either. */
function chooseLast(intent: Intent, context: ChoiceContext): Choice | undefined {
  const { view, catalog, here, recent } = context;
  const { action, selection } = intent;
  const last = (selection.several && recent) || context.last;
  const fit = fitFor({ ...intent, selection: { terms: [], among: last } }, view);
  const isImplied = ({ kind }: ExposedEntity) =>
    !!action && (!!action.aspect || ["media_player", "vacuum", "cover", "valve"].includes(kind));
  const entities = last.filter(
    (entity) => fit(entity) !== undefined && (selection.again || needsObject(intent) || isImplied(entity)),
  );
  // Of several players that were spoken of, "it" is the one in the room.
  const players = selection.several
    ? []
    : entities.filter(({ kind, area }) => kind === "media_player" && here && area?.id === here);
  if (players.length === 1 && entities.every(({ kind }) => kind === "media_player")) return clear(players);
  if (entities.length > 0)
    return entities.length === 1 ? clear(entities) : chooseMany(entities, intent, view);
  // "Stop that", out of the blue, is said to a child.
  if (action?.verb === "stop" && selection.again) return { is: "unclear", entities: [] };
  // "Red", out of the blue, is no order.
  if (action?.aspect === "color" && !selection.again) return { is: "unclear", entities: [] };
  if (action?.verb === "remove" && selection.again) return UNKNOWN;
  if (!needsObject(intent)) return undefined;
  // "Turn it down", out of the blue, is about what plays in the room. "Down" alone is said to a dog.
  const isPlayingHere = (entity: ExposedEntity) =>
    !!here && entity.area?.id === here && view.reading(entity)?.value.state === "playing";
  const isStep = action?.verb === "raise" || action?.verb === "lower";
  const playing = isStep && selection.again ? catalog.entities.filter(isPlayingHere) : [];
  if (playing.length === 1 && last.length === 0) return clear(playing);
  return selection.again && last.length > 0
    ? { is: "unable", entities: last }
    : { is: "unclear", entities: [] };
}

/** Whether the words mean all of several devices, and not one of them. */
function meansAll(
  entities: readonly ExposedEntity[],
  intent: Intent,
  isLocal: boolean,
  catalog: EntityCatalog,
) {
  const { selection, action, query } = intent;
  const { terms, all } = selection;
  const isPlural = terms.some(({ plural }) => plural);
  if (action && ["search", "add", "complete", "remove", "print"].includes(action.verb)) return false;
  if (all || counts(intent) || (query && (isPlural || entities.length <= FEW))) return true;
  const described = terms.filter(describesMore);
  if (described.length === 0) return isLocal || terms.some(({ placed }) => placed);
  // "The porch light" is all the lights in the area "Front porch".
  const isOneRoom = entities.every(({ area }) => area && area.id === entities[0]?.area?.id);
  const namesRoom = (term: Term) =>
    !term.named && !entities.some((entity) => isNamedWith(entity, term, catalog));
  return isPlural || (isOneRoom && described.every(namesRoom));
}

/** Drops the devices that the words fit only loosely, so that being in the room does not make them win. */
function withoutLoose(given: readonly ExposedEntity[], intent: Intent, { catalog, view }: ChoiceContext) {
  const { terms, all, here } = intent.selection;
  const shown = (entity: ExposedEntity) => view.reading(entity)?.value;
  return (all || here ? [] : terms).reduce((left, term) => {
    // "The heater" is the device of that name, and not the thermostat.
    if (term.mode && left.some((entity) => term.named?.includes(entity)))
      return left.filter((entity) => term.named?.includes(entity) || isNamedWith(entity, term, catalog));
    // While a speaker plays, "the music" is not the film on the TV.
    const isMusic = term.sorts?.includes("music") && intent.action?.verb !== "play";
    const players = left.filter(
      (entity) => !isOfSort(entity, "tv") || shown(entity)?.media_content_type === "music",
    );
    return isMusic && players.some((entity) => shown(entity)?.state === "playing") ? players : left;
  }, given);
}

function chooseAmong(given: readonly ExposedEntity[], intent: Intent, context: ChoiceContext): Choice {
  const { here, catalog, view } = context;
  const matching = withoutLoose(given, intent, context);
  const { selection, action } = intent;
  const { terms, all } = selection;
  const local = matching.filter(({ area }) => area && area.id === here);
  // A house with one thermostat is warmed by it in every room.
  const isCentral = matching.length === 1 && action?.aspect === "temperature";
  if (selection.here && local.length === 0 && !isCentral)
    return here ? UNKNOWN : { is: "unclear", entities: matching };
  // Home Assistant takes "all the fans" for those in the room, and people are used to that.
  // So it does for "alle Lichter", unless they are to go off.
  const isAboutRoom = ({ sorts }: Term) =>
    sorts?.includes("fan") ||
    (sorts?.includes("light") && selection.mayBeHere && action?.verb !== "off" && !selection.except);
  // "Both lamps" are the two that are called lamps.
  const called = local.filter((entity) => terms.every((term) => isNamedWith(entity, term, catalog)));
  if (selection.both && called.length === 2) return chooseMany(called, intent, view);
  const isPairHere = selection.both && local.length === 2;
  const isHouseWide = counts(intent) || (all && !isPairHere && !(action && terms.some(isAboutRoom)));
  const isLocal =
    local.length > 0 && (!!selection.here || !(isHouseWide || terms.some(({ placed }) => placed)));
  // "Play music" does not start a speaker in some other room, just because it is paused.
  const isElsewhere =
    !!here && !isLocal && !all && terms.length > 0 && terms.every(({ sorts }) => sorts?.includes("music"));
  if (action?.verb === "play" && isElsewhere && matching.length > 1)
    return { is: "unclear", entities: matching };
  // "Her light", said in a room that is nobody's own, is somewhere else.
  const isShared = isLocal && !selection.here && !local.some((one) => catalog.stemsOf(one).isInOwnRoom);
  if (action && selection.theirs && isShared && local.length < matching.length)
    return { is: "unclear", entities: matching };
  const entities = narrow(isLocal ? local : matching, intent, catalog, view);

  const [only] = entities.length === 1 ? entities : [];
  if (selection.both && action && entities.length > 2) return { is: "unclear", entities };
  const isGuarded = only && all && action && view.isGuarded(only, orderFor(action, only, view)?.command);
  if (only && !isGuarded && (selection.among || !needsNaming(only, intent, view))) return clear(entities);
  if (only) return chooseMany(entities, intent, view);
  if (!meansAll(entities, intent, isLocal, catalog)) return { is: "unclear", entities };
  const meant = lightsMeant(entities, intent, catalog, view);
  // "The lamp" is one of those that are called lamps.
  const isOneOf = (term: Term) =>
    term.sorts?.includes("light") &&
    !(term.usual || term.plural) &&
    meant.every((entity) => isNamedWith(entity, term, catalog));
  return action && !all && meant.length > 1 && terms.some(isOneOf)
    ? { is: "unclear", entities: meant }
    : chooseMany(meant, intent, view);
}

function chooseThere(intent: Intent, context: ChoiceContext): Choice {
  const [area, another] = new Set(context.last.map(({ area }) => area?.id));
  const isSaid = intent.selection.terms.some(({ named, placed, sorts }) => placed ?? (named && !sorts));
  if (!isSaid && (!area || another)) return { is: "unclear", entities: [] };
  const selection = { ...intent.selection, there: false, here: !isSaid };
  return choose({ ...intent, selection }, isSaid ? context : { ...context, here: area });
}

export function choose(intent: Intent, context: ChoiceContext): Choice {
  if (intent.selection.there) return chooseThere(intent, context);
  const { catalog, view, here } = context;
  const { selection } = intent;
  const { terms, except = [], among } = selection;
  if (except.some(({ there }) => there)) return UNKNOWN;
  const excepted = except.map((one) =>
    match(one.terms, catalog.entities, catalog).filter(({ area }) => !one.here || area?.id === here),
  );
  if (excepted.some((entities) => entities.length === 0)) return UNKNOWN;
  const left = new Set(excepted.flat());
  const isKept = (entity: ExposedEntity) => !left.has(entity);
  const before = { ...context, last: context.last.filter(isKept), recent: context.recent?.filter(isKept) };
  const again =
    terms.length === 0 && !selection.all && !selection.here && !among && chooseLast(intent, before);
  if (again) return again;

  const pool = (among ?? catalog.entities).filter(isKept);
  const fit = fitFor(intent, view);
  const kinds = selection.alike ? context.last.map(({ kind }) => kind) : [];
  // With nothing before it, "the main one" does not reach the water main.
  const isAlike = (entity: ExposedEntity) =>
    !selection.alike || !!among || (kinds.length > 0 ? kinds.includes(entity.kind) : !view.isVital(entity));
  const matching = match(terms, pool, catalog, (entity) => fit(entity) !== undefined && isAlike(entity));
  if (matching.length > 0) return chooseAmong(matching, intent, context);
  const named = terms.some((term) => term.named ?? describesMore(term)) ? match(terms, pool, catalog) : [];
  return named.length > 0 ? { is: "unable", entities: named } : UNKNOWN;
}
