/** "How long has the heater been on" and "when was the door last locked", from each device's last change. */

import { asSpoken } from "../../../lib/spoken.ts";
import { isKnown } from "../../../model/device.ts";
import type { Answered, TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";
import { fitOf, isIn } from "../house/states.ts";
import type { QueriedState, Query } from "../intent.ts";
import { answer } from "../speech/answers.ts";
import { tellMoment, tellSpan } from "../speech/times.ts";
import { nowOf } from "../time/moments.ts";
import { type Asking, devicesIn, withStateWord } from "./subject.ts";

const MOST_TOLD = 3;
const HOLDERS = ["sensor", "calendar", "todo"];
const BECAME: readonly QueriedState[] = ["on", "off", "open", "close", "lock", "unlock", "home", "away"];

function tellSince(
  entity: ExposedEntity,
  asked: QueriedState | undefined,
  asSpan: boolean,
  context: TurnContext,
) {
  const { hub, turn, view, formatter } = context;
  const { value, provenance, changed } = view.reading(entity) ?? {};
  if (!isKnown(value) || provenance !== "attested")
    return answer({ ask: "state" }, [entity], false, view, formatter);
  const { kind, at } = hub.causes.because(turn.who, entity.id);
  const say = (key: string, since?: string) =>
    formatter.say(`voice.since.${key}`, {
      ...{ name: asSpoken(entity.name), shown: formatter.state(value, entity) },
      ...(asked && { asked: formatter.say(`voice.asked.${asked}`) }),
      ...(since && {
        moment: tellMoment(since, context),
        span: tellSpan((nowOf(context) - Date.parse(since)) / 1000, context),
      }),
    });
  if (kind === "withheld") return say("withheld");
  // A change that the hub did not see was no later than when it, or Home Assistant, found the state.
  if (kind === "unknown" || kind === "unwatched" || kind === "returned" || !at) {
    const found = at ?? (changed && new Date(changed.at * 1000).toISOString());
    return found ? say("at_least", found) : say("unknown");
  }
  if (!asked || isIn(asked, entity, value)) return say(asSpan ? "for" : "since", at);
  return say(asSpan || fitOf({ ask: "state", state: asked }, entity, value) ? "not" : "until", at);
}

export function tellHowLong(asking: Asking, context: TurnContext): Answered | undefined {
  const asSpan = asking.says("how_long");
  if (!asSpan && !asking.says("when_last") && !(asking.says("when") && asking.says("past"))) return undefined;

  const said = BECAME.find((state) => asking.says(`became.${state}`));
  const subject = withStateWord(asking.subject("how_long", "when_last", "when", "past", "became"), said);
  const { selection } = subject;
  if (selection.terms.length === 0 && !selection.again) return undefined;
  // A washing machine's sensor says "running" in a word of its own.
  const query =
    devicesIn(subject, subject.query, context).length > 0 ? subject.query : ({ ask: "state" } as Query);
  const found = devicesIn(subject, query, context);
  // "When is the next collection" is about what a sensor or a calendar holds.
  const devices = found.filter(
    ({ kind }) => !HOLDERS.includes(kind) || (kind === "sensor" && subject.query.state),
  );
  const isSo = (entity: ExposedEntity) => {
    const value = context.view.reading(entity)?.value;
    return query.state && value && isIn(query.state, entity, value);
  };
  const entities = (asSpan && devices.some(isSo) ? devices.filter(isSo) : devices).slice(0, MOST_TOLD);
  if (entities.length === 0) return undefined;
  const told = entities.map((entity) => tellSince(entity, query.state, asSpan, context));
  return { by: "resolver", speech: context.formatter.sentences(...told), keeps: { entities } };
}
