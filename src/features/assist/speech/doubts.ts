/** What is said instead of acting. Nothing of a plan is done until all of it is clear. */
import { type Choice, isFound } from "../house/choose.ts";
import { MOST_OPTIONS } from "../resolver/answer.ts";
import type { Tongue } from "./tongue.ts";

function questionOf({ is, things }: Choice, { say, names }: Tongue): string {
  if (is === "proposed") return say("voice.all_of_them", { names: names(things) });
  if (things.length === 0) return say("voice.which_device");
  if (things.length > MOST_OPTIONS) return say("voice.which_of_many", { count: things.length });
  return say("voice.which", { names: names(things, "or") });
}

export function doubtIn(
  choices: readonly Choice[],
  tongue: Tongue,
): { speech: string; asks: boolean } | undefined {
  const { say, names, sentences } = tongue;
  const lost = choices.find((choice) => !isFound(choice));
  const open = choices.find(({ is }) => is !== "clear");
  if (!lost) return open && { speech: questionOf(open, tongue), asks: true };
  const key = lost.is === "unable" ? "voice.unable" : "voice.no_device";
  return { speech: sentences(say(key, { names: names(lost.things) })), asks: false };
}
