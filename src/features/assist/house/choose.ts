/** Which devices a wish means. In doubt it gives the options, for the speaker to be asked. */
import type { Thing } from "../reach.ts";
import type { View } from "../voice.ts";
import type { Term, Wish } from "../wish.ts";
import type { Catalog } from "./catalog.ts";
import { isNamedWith, match } from "./match.ts";
import { fitFor, narrow, USUAL_KINDS } from "./narrow.ts";
import { orderFor } from "./orders.ts";

export interface Scene {
  readonly catalog: Catalog;
  readonly view: View;
  /** The id of the area where it was said. */
  readonly here?: string;
  /** What "it" is. */
  readonly last: readonly Thing[];
}

export type Choice =
  /** `spared` are the guarded devices that a wide command leaves alone. */
  | { readonly is: "clear"; readonly things: readonly Thing[]; readonly spared: readonly Thing[] }
  /** `proposed`: the speaker is asked yes or no, because they are all guarded or are a model's guess. */
  | { readonly is: "unclear" | "proposed"; readonly things: readonly Thing[] }
  /** These are meant, and cannot do it; or there are none. */
  | { readonly is: "unable" | "unknown"; readonly things: readonly Thing[] };

const UNKNOWN: Choice = { is: "unknown", things: [] };
export const clear = (things: readonly Thing[]): Choice => ({ is: "clear", things, spared: [] });
export const isFound = ({ is }: Choice): boolean => is !== "unknown" && is !== "unable";

/** A question about this many is answered for each, which is quicker than asking which. */
const FEW = 3;

/** A wide command leaves guarded devices alone, and runs no scenes or scripts by the handful. */
export function widely(things: readonly Thing[], { deed }: Wish, view: View): Choice {
  if (!deed) return clear(things);
  if (things.some(({ inPlaces }) => !inPlaces)) return { is: "unclear", things };
  const spared = things.filter((thing) => view.isGuarded(thing));
  if (spared.length === things.length) return { is: "proposed", things };
  return { is: "clear", things: things.filter((thing) => !spared.includes(thing)), spared };
}

const describesMore = ({ sorts, placed }: Term) => !sorts && !placed;
const counts = ({ query }: Wish) => !!query && ["any", "which", "count"].includes(query.ask);

/** "Turn off" needs to be told what, but "louder" and "stop" are about whatever is in the room. */
function needsObject(wish: Wish): boolean {
  const { deed, query } = wish;
  return deed
    ? !deed.aspect && deed.action in USUAL_KINDS && deed.action !== "stop"
    : !query.aspect && !counts(wish);
}

/** For a wish that names no device. Undefined if it is not about the last ones either. */
function chooseLast(wish: Wish, { last, view, catalog, here }: Scene): Choice | undefined {
  const { deed, selection } = wish;
  const fit = fitFor({ ...wish, selection: { terms: [], among: last } }, view);
  const isImplied = ({ kind }: Thing) =>
    !!deed && (!!deed.aspect || ["media_player", "vacuum", "cover", "valve"].includes(kind));
  const things = last.filter(
    (thing) => fit(thing) !== undefined && (selection.again || needsObject(wish) || isImplied(thing)),
  );
  if (things.length > 0) return things.length === 1 ? clear(things) : widely(things, wish, view);
  if (!needsObject(wish)) return undefined;
  // "Turn it down", out of the blue, is about what plays in the room.
  const isPlayingHere = (thing: Thing) =>
    !!here && thing.area?.id === here && view.reading(thing)?.value.state === "playing";
  const playing =
    deed?.action === "raise" || deed?.action === "lower" ? catalog.things.filter(isPlayingHere) : [];
  if (playing.length === 1 && last.length === 0) return clear(playing);
  return selection.again && last.length > 0 ? { is: "unable", things: last } : { is: "unclear", things: [] };
}

/** Whether the words mean all of several devices, and not one of them. */
function meansAll(things: readonly Thing[], wish: Wish, isLocal: boolean, catalog: Catalog): boolean {
  const { selection, deed, query } = wish;
  const { terms, all } = selection;
  const isPlural = terms.some(({ plural }) => plural);
  if (deed && ["search", "add", "complete", "remove", "print"].includes(deed.action)) return false;
  if (all || counts(wish) || (query && (isPlural || things.length <= FEW))) return true;
  const described = terms.filter(describesMore);
  if (described.length === 0) return isLocal || terms.some(({ placed }) => placed);
  // "The porch light" is all the lights in the area "Front porch".
  const isOneRoom = things.every(({ area }) => area && area.id === things[0]?.area?.id);
  const namesRoom = (term: Term) => !term.named && !things.some((thing) => isNamedWith(thing, term, catalog));
  return isPlural || (isOneRoom && described.every(namesRoom));
}

function chooseAmong(matching: readonly Thing[], wish: Wish, { here, catalog, view }: Scene): Choice {
  const { selection, deed } = wish;
  const { terms, all } = selection;
  const local = matching.filter(({ area }) => area && area.id === here);
  if (selection.here && local.length === 0) return here ? UNKNOWN : { is: "unclear", things: matching };
  // Home Assistant takes "all the fans" for those in the room, and people are used to that.
  const isHouseWide = counts(wish) || (all && !(deed && terms.some(({ sorts }) => sorts?.includes("fan"))));
  const isLocal =
    local.length > 0 && (!!selection.here || !(isHouseWide || terms.some(({ placed }) => placed)));
  const things = narrow(isLocal ? local : matching, wish, catalog, view);

  const [only] = things.length === 1 ? things : [];
  if (only && !(all && deed && view.isGuarded(only, orderFor(deed, only, view)?.command)))
    return clear(things);
  return meansAll(things, wish, isLocal, catalog) ? widely(things, wish, view) : { is: "unclear", things };
}

export function choose(wish: Wish, scene: Scene): Choice {
  const { catalog, view, here } = scene;
  const { selection } = wish;
  const { terms, except = [], among } = selection;
  const again = terms.length === 0 && !selection.all && !selection.here && !among && chooseLast(wish, scene);
  if (again) return again;

  const excepted = except.map((one) =>
    match(one.terms, catalog.things, catalog).filter(({ area }) => !one.here || area?.id === here),
  );
  if (excepted.some((things) => things.length === 0)) return UNKNOWN;
  const left = new Set(excepted.flat());
  const pool = (among ?? catalog.things).filter((thing) => !left.has(thing));
  const fit = fitFor(wish, view);
  const matching = match(terms, pool, catalog, (thing) => fit(thing) !== undefined);
  if (matching.length > 0) return chooseAmong(matching, wish, scene);
  const named = terms.some((term) => term.named ?? describesMore(term)) ? match(terms, pool, catalog) : [];
  return named.length > 0 ? { is: "unable", things: named } : UNKNOWN;
}
