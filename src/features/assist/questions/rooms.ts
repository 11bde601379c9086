/** "Which room is the warmest", and the coldest, the most humid and the driest. */

import { groupBy } from "../../../lib/maps.ts";
import { asSpoken } from "../../../lib/spoken.ts";
import type { Answered, TurnContext } from "../context.ts";
import { match } from "../house/match.ts";
import { isOfRoom, type Measure, measureOf } from "./measures.ts";
import type { Asking } from "./subject.ts";

const EXTREMES = [
  { cue: "warmest", aspect: "temperature", sign: 1 },
  { cue: "coldest", aspect: "temperature", sign: -1 },
  { cue: "dampest", aspect: "humidity", sign: 1 },
  { cue: "driest", aspect: "humidity", sign: -1 },
] as const;

export function tellExtremeRoom(asking: Asking, context: TurnContext): Answered | undefined {
  const { catalog, formatter, cues } = context;
  const { cue, aspect, sign } = EXTREMES.find((one) => asking.says(one.cue)) ?? {};
  if (!cue || !sign) return undefined;
  const { terms } = asking.subject(cue, "room").selection;
  if (asking.says("compared") && terms.filter(({ placed }) => placed).length < 2) return undefined;
  // Of "the kitchen or the hall", either counts.
  const among =
    terms.length > 1 && terms.every(({ placed }) => placed) ? terms.map((term) => [term]) : [terms];
  const entities = new Set(among.flatMap((some) => match(some, catalog.entities, catalog)));
  if (entities.size === 0) return undefined;

  const isOutside = (name: string) =>
    terms.length === 0 && cues.question(name, []).some(({ lists }) => lists.includes("outside"));
  const measures = [...entities]
    .filter(
      (entity) =>
        entity.area && !isOutside(`${entity.area.name} ${entity.name}`) && isOfRoom(entity, context),
    )
    .flatMap((entity) => measureOf(entity, aspect, context) ?? []);
  // A thermostat sits on its radiator, so a room's own sensor counts first.
  const rooms = [...groupBy(measures, ({ entity }) => entity.area?.id ?? "").values()]
    .map((all) => all.find(({ entity }) => entity.kind === "sensor") ?? (all[0] as Measure))
    .sort((a, b) => sign * (b.amount - a.amount));
  const [first] = rooms;
  if (!first) return { by: "resolver", speech: formatter.sentences(formatter.say("voice.rooms.none")) };
  const tied = rooms
    .filter(({ amount }) => amount === first.amount)
    .map(({ entity }) => asSpoken(entity.area?.name ?? ""));
  const values = { names: formatter.list(tied), count: tied.length, shown: first.shown };
  const speech = formatter.sentences(formatter.say(`voice.rooms.${rooms.length > 1 ? cue : "only"}`, values));
  return { by: "resolver", speech, keeps: { entities: [first.entity] } };
}
