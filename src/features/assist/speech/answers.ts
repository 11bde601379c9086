/** Answers about devices, said from their readings and from nothing else (P11). */

import { asSpoken } from "../../../lib/spoken.ts";
import type { Value } from "../../../model/device.ts";
import { attributeOf, isIn } from "../house/states.ts";
import type { Thing } from "../reach.ts";
import type { View } from "../voice.ts";
import type { Aspect, Query, State } from "../wish.ts";
import type { Tongue } from "./tongue.ts";

const MOST_TOLD = 4;

interface Seen {
  readonly thing: Thing;
  readonly value: Value;
  /** Why its state cannot be vouched for. */
  readonly doubt?: "offline" | "unknown" | "believed";
  /** What is said in place of its state, where its sources do not bear that out. */
  readonly dispute?: string;
}

function see(thing: Thing, view: View, dispute: string | undefined): Seen {
  const { value = { state: "unknown" }, provenance } = view.reading(thing) ?? {};
  const blank = value.state === "unavailable" ? "offline" : value.state === "unknown" ? "unknown" : undefined;
  return {
    thing,
    value,
    doubt: blank ?? (provenance === "attested" && !dispute ? undefined : "believed"),
    dispute,
  };
}

function shownOf({ thing, value }: Seen, aspect: Aspect | undefined, tongue: Tongue): string {
  const attribute = aspect ? attributeOf(aspect, thing) : "state";
  const amount = attribute === "state" ? undefined : tongue.amount(attribute, value[attribute]);
  const state = tongue.state(value, thing);
  if (amount) return tongue.say(`voice.aspect.${aspect}`, { amount });
  const degrees = tongue.amount(
    "temperature",
    value[thing.kind === "weather" ? "temperature" : "current_temperature"],
  );
  return degrees && !aspect ? tongue.say("voice.aspect.with_temperature", { state, amount: degrees }) : state;
}

function tellSeen(
  seen: Seen,
  aspect: Aspect | undefined,
  tongue: Tongue,
  name = asSpoken(seen.thing.name),
): string {
  return (
    seen.dispute ??
    tongue.say(`voice.is.${seen.doubt ?? "seen"}`, { name, shown: shownOf(seen, aspect, tongue) })
  );
}

function tellEach(all: readonly Seen[], aspect: Aspect | undefined, tongue: Tongue): string {
  const states = new Set(all.map((seen) => seen.doubt ?? shownOf(seen, aspect, tongue)));
  const [first] = all;
  if (first && all.length > 1 && states.size === 1 && !first.doubt) {
    return tongue.say("voice.is.many", {
      names: namesOf(all, tongue),
      shown: shownOf(first, aspect, tongue),
    });
  }
  const isShared = ({ thing }: Seen) => all.filter((other) => other.thing.name === thing.name).length > 1;
  const nameOf = (seen: Seen) =>
    isShared(seen) && seen.thing.area
      ? tongue.say("voice.name_in", { name: asSpoken(seen.thing.name), area: asSpoken(seen.thing.area.name) })
      : undefined;
  const told = all.slice(0, MOST_TOLD).map((seen) => tellSeen(seen, aspect, tongue, nameOf(seen)));
  const more = all.length - MOST_TOLD;
  return [...told, ...(more > 0 ? [tongue.say("voice.is.untold", { count: more })] : [])].join("; ");
}

const namesOf = (all: readonly Seen[], tongue: Tongue) => tongue.names(all.map(({ thing }) => thing));

function tellCount(
  all: readonly Seen[],
  state: State,
  { ask }: Query,
  isAll: boolean,
  tongue: Tongue,
): string {
  const { say, sentences } = tongue;
  const sure = all.filter(({ doubt }) => !doubt);
  const unsure = all.filter(({ doubt }) => doubt);
  const yes = sure.filter(({ thing, value }) => isIn(state, thing, value));
  const no = sure.filter((seen) => !yes.includes(seen));
  const doubt =
    unsure.length > 0 &&
    (unsure.length > 1 && !unsure.some(({ dispute }) => dispute)
      ? say("voice.count.unsure", { names: namesOf(unsure, tongue) })
      : tellEach(unsure, undefined, tongue));
  const values = {
    state: say(`voice.asked.${state}`),
    count: yes.length,
    names: namesOf(yes, tongue),
  };
  const tally = say(yes.length === 0 && doubt ? "voice.count.none_sure" : "voice.count.some", values);
  const verdict = (word: string, rest: string) => say(`voice.${word}`, { rest });

  if (ask === "count" || ask === "which") return sentences(tally, doubt);
  if (isAll && no.length > 0) return sentences(verdict("no", tellEach(no, undefined, tongue)), doubt);
  if (no.length === 0 && !doubt) return sentences(verdict("yes", say("voice.count.all", values)));
  if (isAll || (yes.length === 0 && doubt)) return sentences(yes.length > 0 && tally, doubt);
  return sentences(verdict(yes.length > 0 ? "yes" : "no", tally), doubt);
}

/** `isAll`: it asks whether all of them are so, and not whether any is. */
export function answer(
  query: Query,
  things: readonly Thing[],
  isAll: boolean,
  view: View,
  tongue: Tongue,
  disputes?: ReadonlyMap<Thing, string>,
): string {
  const { ask, state, aspect } = query;
  const all = things.map((thing) => see(thing, view, disputes?.get(thing)));
  const [only] = all;
  if (!state || aspect) return tongue.sentences(tellEach(all, aspect, tongue));
  if (!only || all.length > 1 || ask === "count" || ask === "which")
    return tellCount(all, state, query, isAll, tongue);
  const told = tellSeen(only, undefined, tongue);
  return tongue.sentences(
    only.doubt
      ? told
      : tongue.say(isIn(state, only.thing, only.value) ? "voice.yes" : "voice.no", { rest: told }),
  );
}
