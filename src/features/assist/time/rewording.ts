/** "Keep the hall light off" and "have the heating come on" are plain orders in other words. */

import type { TurnContext } from "../context.ts";
import { blanked, type Cue, isIn, isWithin, type Stretch } from "../cues.ts";
import { has, leadOf, scanWords } from "../words/scan.ts";

const STATES = ["on", "off", "open", "close", "lock", "play"] as const;

export interface Reworded {
  readonly text: string;
  /** It is to stay that way. */
  readonly isKept: boolean;
}

/** `text` is one clause, without its time. Unless it `hasTime`, "leave it on" asks for nothing. */
export function reworded(text: string, hasTime: boolean, context: TurnContext): Reworded | undefined {
  const words = scanWords(text, context);
  const cues = context.cues.order(text, words);
  const lead = leadOf(words);
  const beginsAt = (cue: Cue) => !!lead && cue.from <= lead.from && cue.to > lead.from;
  const last = cues.findLast((cue) => leadOf(words.filter((word) => isWithin(word, cue))));
  const should = cues.find((cue) => isIn(cue, "should") && !beginsAt(cue));
  const verbIn = (...lists: string[]) =>
    cues.find((cue) => isIn(cue, ...lists) && (beginsAt(cue) || cue === last));

  const keep =
    verbIn("keep") ??
    (hasTime ? verbIn("leave") : undefined) ??
    (should && cues.find((cue) => isIn(cue, "stay")));
  const arrange = hasTime ? (verbIn("arrange") ?? should) : undefined;
  // In "keep the light on the porch off", the first is a preposition.
  const stateIn = (group: string) =>
    cues
      .flatMap((cue) =>
        STATES.filter((state) => isIn(cue, `${group}.${state}`)).map((state) => ({ cue, state })),
      )
      .at(-1);
  const becomes = arrange && stateIn("become");
  const { cue, state } = becomes || (keep || (arrange && should) ? stateIn("kept") : undefined) || {};
  const level = keep && hasTime && cues.find((one) => isIn(one, "level"));
  const verb = becomes ? arrange : (keep ?? should);
  const marker = cue ?? level;
  if (!lead || !verb || !marker || (state === "play" && !hasTime)) return undefined;

  const rest = blanked(text, [
    verb,
    marker,
    ...(should ? [should] : []),
    ...cues.filter((one) => isIn(one, "be")),
  ]);
  const from = Math.min(lead.from, verb.from);
  const slice = (stretch: Partial<Stretch>) => rest.slice(stretch.from, stretch.to).trim();
  const values = state
    ? { what: slice({ from }), level: "" }
    : { what: slice({ from, to: marker.from }), level: slice({ from: marker.to }) };
  // "I keep the light on" and "we leave it on" tell of a habit.
  if (words.some((word) => word.to <= verb.from && has(word, "me") && !has(word, "article")))
    return undefined;
  const order = context.formatter.say(`words.plain_order.${state ?? "set"}`, values);
  return { text: `${text.slice(0, from)}${order} `, isKept: !becomes && !!keep };
}
