/** Answers about devices, said from their readings and from nothing else (P11). */

import { asSpoken } from "../../../lib/spoken.ts";
import type { Value } from "../../../model/device.ts";
import type { ExposedEntity } from "../exposure.ts";
import { attributeOf, isIn } from "../house/states.ts";
import type { Aspect, QueriedState, Query } from "../intent.ts";
import type { View } from "../voice.ts";
import type { SpeechFormatter } from "./formatter.ts";

const MOST_TOLD = 4;

interface Seen {
  readonly entity: ExposedEntity;
  readonly value: Value;
  /** Why its state cannot be vouched for. */
  readonly doubt?: "offline" | "unknown" | "believed";
  /** What is said in place of its state, where its sources do not bear that out. */
  readonly dispute?: string;
}

function see(entity: ExposedEntity, view: View, dispute: string | undefined): Seen {
  const { value = { state: "unknown" }, provenance } = view.reading(entity) ?? {};
  const blank = value.state === "unavailable" ? "offline" : value.state === "unknown" ? "unknown" : undefined;
  return {
    entity,
    value,
    doubt: blank ?? (provenance === "attested" && !dispute ? undefined : "believed"),
    dispute,
  };
}

function shownOf({ entity, value }: Seen, aspect: Aspect | undefined, formatter: SpeechFormatter): string {
  const attribute = aspect ? attributeOf(aspect, entity) : "state";
  const amount = attribute === "state" ? undefined : formatter.amount(attribute, value[attribute]);
  const state = formatter.state(value, entity);
  if (amount) return formatter.say(`voice.aspect.${aspect}`, { amount });
  const degrees = formatter.amount(
    "temperature",
    value[entity.kind === "weather" ? "temperature" : "current_temperature"],
  );
  return degrees && !aspect
    ? formatter.say("voice.aspect.with_temperature", { state, amount: degrees })
    : state;
}

function tellSeen(
  seen: Seen,
  aspect: Aspect | undefined,
  formatter: SpeechFormatter,
  name = asSpoken(seen.entity.name),
): string {
  return (
    seen.dispute ??
    formatter.say(`voice.is.${seen.doubt ?? "seen"}`, { name, shown: shownOf(seen, aspect, formatter) })
  );
}

function tellEach(all: readonly Seen[], aspect: Aspect | undefined, formatter: SpeechFormatter): string {
  const states = new Set(all.map((seen) => seen.doubt ?? shownOf(seen, aspect, formatter)));
  const [first] = all;
  if (first && all.length > 1 && states.size === 1 && !first.doubt) {
    return formatter.say("voice.is.many", {
      names: namesOf(all, formatter),
      shown: shownOf(first, aspect, formatter),
    });
  }
  const isShared = ({ entity }: Seen) => all.filter((other) => other.entity.name === entity.name).length > 1;
  const nameOf = (seen: Seen) =>
    isShared(seen) && seen.entity.area
      ? formatter.say("voice.name_in", {
          name: asSpoken(seen.entity.name),
          area: asSpoken(seen.entity.area.name),
        })
      : undefined;
  const told = all.slice(0, MOST_TOLD).map((seen) => tellSeen(seen, aspect, formatter, nameOf(seen)));
  const more = all.length - MOST_TOLD;
  return formatter.clauses([
    ...told,
    ...(more > 0 ? [formatter.say("voice.is.untold", { count: more })] : []),
  ]);
}

const namesOf = (all: readonly Seen[], formatter: SpeechFormatter) =>
  formatter.names(all.map(({ entity }) => entity));

function tellCount(
  all: readonly Seen[],
  state: QueriedState,
  { ask }: Query,
  isAll: boolean,
  formatter: SpeechFormatter,
): string {
  const { say, sentences } = formatter;
  const sure = all.filter(({ doubt }) => !doubt);
  const unsure = all.filter(({ doubt }) => doubt);
  const yes = sure.filter(({ entity, value }) => isIn(state, entity, value));
  const no = sure.filter((seen) => !yes.includes(seen));
  const doubt =
    unsure.length > 0 &&
    (unsure.length > 1 && !unsure.some(({ dispute }) => dispute)
      ? say("voice.count.unsure", { names: namesOf(unsure, formatter) })
      : tellEach(unsure, undefined, formatter));
  const values = {
    state: say(`voice.asked.${state}`),
    count: yes.length,
    names: namesOf(yes, formatter),
  };
  const tally = say(yes.length === 0 && doubt ? "voice.count.none_sure" : "voice.count.some", values);
  const verdict = (word: string, rest: string) => say(`voice.${word}`, { rest });

  if (ask === "count" || ask === "which") return sentences(tally, doubt);
  if (isAll && no.length > 0) return sentences(verdict("no", tellEach(no, undefined, formatter)), doubt);
  if (no.length === 0 && !doubt) return sentences(verdict("yes", say("voice.count.all", values)));
  if (isAll || (yes.length === 0 && doubt)) return sentences(yes.length > 0 && tally, doubt);
  return sentences(verdict(yes.length > 0 ? "yes" : "no", tally), doubt);
}

/** `isAll`: it asks whether all of them are so, and not whether any is. */
export function answer(
  query: Query,
  entities: readonly ExposedEntity[],
  isAll: boolean,
  view: View,
  formatter: SpeechFormatter,
  disputes?: ReadonlyMap<ExposedEntity, string>,
): string {
  const { ask, state, aspect } = query;
  const all = entities.map((entity) => see(entity, view, disputes?.get(entity)));
  const [only] = all;
  if (!state || aspect) return formatter.sentences(tellEach(all, aspect, formatter));
  if (!only || all.length > 1 || ask === "count" || ask === "which")
    return tellCount(all, state, query, isAll, formatter);
  const told = tellSeen(only, undefined, formatter);
  return formatter.sentences(
    only.doubt
      ? told
      : formatter.say(isIn(state, only.entity, only.value) ? "voice.yes" : "voice.no", { rest: told }),
  );
}
