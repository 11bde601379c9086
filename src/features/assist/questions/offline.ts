/** "What is offline" and "is the printer online". */

import { isKnown, isOffline } from "../../../model/device.ts";
import type { Answered, TurnContext } from "../context.ts";
import { match } from "../house/match.ts";
import { type Asking, namesNothing } from "./subject.ts";

export function tellOffline(asking: Asking, context: TurnContext): Answered | undefined {
  const { catalog, view, formatter, here } = context;
  if (!asking.says("offline", "online") || asking.says("how_long", "when", "when_last")) return undefined;
  const subject = asking.subject("offline", "online", "why");
  const { terms, again } = subject.selection;
  const isGeneral = namesNothing(subject);
  const found = isGeneral ? catalog.entities : again ? context.last : match(terms, catalog.entities, catalog);
  const asked = found.filter(({ area }) => !subject.selection.here || area?.id === here);
  if (asked.length === 0) return undefined;

  const say = (key: string, entities: typeof asked) =>
    entities.length > 0 &&
    formatter.say(`voice.offline.${key}`, { count: entities.length, names: formatter.names(entities) });
  const offline = asked.filter((entity) => isOffline(view.reading(entity)?.value));
  // While Home Assistant is away, the last states say nothing of who would answer.
  const unsure = asked.filter((entity) => {
    const { value, basis } = view.reading(entity) ?? {};
    return !isOffline(value) && (basis === "stale" || (!isGeneral && !isKnown(value)));
  });
  // Why a device that answers did nothing is a question of causes.
  if (asking.says("why") && offline.length === 0) return undefined;
  const isFine = offline.length + unsure.length === 0;
  // "Is the freezer working" wants to hear that it is on, too.
  if (isFine && !isGeneral && asking.says("working")) return undefined;
  const speech = formatter.sentences(
    say("some", offline),
    say("unsure", unsure),
    isFine && (isGeneral ? formatter.say("voice.offline.none") : say("online", asked)),
  );
  return { by: "resolver", speech, keeps: { entities: isGeneral ? offline : asked } };
}
