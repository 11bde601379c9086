/** What is said instead of acting. Nothing of a plan is done until all of it is clear. */
import { type Choice, isFound } from "../house/choose.ts";
import { MOST_OPTIONS } from "../resolver/answer.ts";
import type { SpeechFormatter } from "./formatter.ts";

function questionOf(choice: Choice, { say, names }: SpeechFormatter): string {
  const { is, entities } = choice;
  const offer = "offer" in choice && choice.offer;
  if (offer)
    return say(`voice.repair.offer.${offer.verb}`, { names: names(entities), amount: offer.amount ?? "" });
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
