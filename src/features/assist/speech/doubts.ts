/** What is said instead of acting. Nothing of a plan is done until all of it is clear. */
import { asSpoken } from "../../../lib/spoken.ts";
import type { ExposedEntity } from "../exposure.ts";
import { type Choice, isFound } from "../house/choose.ts";
import type { Action } from "../intent.ts";
import { MOST_OPTIONS } from "../resolver/answer.ts";
import type { SpeechFormatter } from "./formatter.ts";

const OFFERED = [
  ...["on", "off", "open", "close", "lock", "unlock", "raise", "lower"],
  ...["play", "pause", "start", "stop", "add"],
];

/** The speaker is asked before it is done, in the action's own words if there are any for it. */
export const proposed = (action: Action, entities: readonly ExposedEntity[]): Choice => ({
  is: "proposed",
  entities,
  offer: OFFERED.includes(action.verb) || (action.verb === "set" && !action.text) ? action : undefined,
});

function questionOf(choice: Choice, { say, names }: SpeechFormatter): string {
  const { is, entities } = choice;
  const offer = "offer" in choice && choice.offer;
  if (offer)
    return say(`voice.repair.offer.${offer.verb}`, {
      names: names(entities),
      amount: offer.amount ?? "",
      item: asSpoken(offer.text ?? ""),
    });
  if (is === "proposed") return say("voice.all_of_them", { names: names(entities) });
  if (entities.length === 0) return say("voice.which_device");
  if (entities.length > MOST_OPTIONS) return say("voice.which_of_many", { count: entities.length });
  return say("voice.which", { names: names(entities, "or") });
}

export function doubtIn(
  choices: readonly Choice[],
  formatter: SpeechFormatter,
): { speech: string; asks: boolean } | undefined {
  const { say, names, sentences } = formatter;
  const lost = choices.find((choice) => !isFound(choice));
  const open = choices.find(({ is }) => is !== "clear");
  if (!lost) return open && { speech: questionOf(open, formatter), asks: true };
  const key = lost.is === "unable" ? "voice.unable" : "voice.no_device";
  return { speech: sentences(say(key, { names: names(lost.entities) })), asks: false };
}
