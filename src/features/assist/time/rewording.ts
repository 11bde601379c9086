/** "Keep the hall light off" and "have the heating come on" are plain orders in other words. */

import type { TurnContext } from "../context.ts";
import { blanked, type Cue, isIn, isWithin, type Stretch } from "../cues.ts";
import { ACTION_VERBS } from "../intent.ts";
import { joinSeparated } from "../resolver/clause.ts";
import { has, holds, isDeviceWord, leadOf, scanWords, type Word } from "../words/scan.ts";

const STATES = ["on", "off", "open", "close", "lock", "play"] as const;

const OPPOSITES: Readonly<Record<string, string>> = { on: "off", open: "close" };

export interface Reworded {
  readonly text: string;
  /** It is to stay that way. */
  readonly isKept: boolean;
}

/** `text` is one clause, without its time. Unless it `hasTime`, "leave it on" asks for nothing. */
export function reworded(text: string, hasTime: boolean, context: TurnContext): Reworded | undefined {
  const words = scanWords(text, context);
  // "Halte die Musik an" pauses, and "halte das Licht an" keeps it on.
  const isSwitched = ({ named, sorts }: Word) =>
    named?.some(({ kind }) => kind !== "media_player" && kind !== "vacuum") ??
    sorts?.some((sort) => !/^(playback|music|media|tv|speaker|vacuum)$/.test(String(sort)));
  if (holds(joinSeparated(words, context.vocabulary), "pause") && !words.some(isSwitched)) return undefined;
  const cues = context.cues.order(text, words);
  const lead = leadOf(words);
  const beginsAt = (cue: Cue) => !!lead && cue.from <= lead.from && cue.to > lead.from;
  const last = cues.findLast((cue) => leadOf(words.filter((word) => isWithin(word, cue))));
  const should = cues.find(
    (cue) => isIn(cue, "should") && words.some((word) => word.to <= cue.from && isDeviceWord(word)),
  );
  const verbIn = (...lists: string[]) =>
    cues.find((cue) => isIn(cue, ...lists) && (beginsAt(cue) || cue === last));

  const keep =
    verbIn("keep") ??
    (hasTime ? verbIn("leave") : undefined) ??
    (should && cues.find((cue) => isIn(cue, "stay")));
  const prevent = cues.find((cue) => isIn(cue, "prevent") && beginsAt(cue));
  const have = hasTime ? cues.find((cue) => isIn(cue, "have") && beginsAt(cue)) : undefined;
  const arrange = hasTime ? (verbIn("arrange") ?? should) : undefined;
  // In "keep the light on the porch off", the first is a preposition.
  const stateIn = (group: string) =>
    cues
      .flatMap((cue) =>
        STATES.filter((state) => isIn(cue, `${group}.${state}`)).map((state) => ({ cue, state })),
      )
      .at(-1);
  const becomes = (arrange ?? prevent) && stateIn("become");
  const { cue, state } = becomes || (keep || have || (arrange && should) ? stateIn("kept") : undefined) || {};
  const level = keep && hasTime && cues.find((one) => isIn(one, "level"));
  const verb = becomes ? (prevent ?? arrange) : (keep ?? have ?? should);
  // "Schedule the coffee maker for seven" switches it on.
  const isPlain =
    !cue && isIn(have, "schedule") && !words.some((word) => has(word, "to", ...ACTION_VERBS) && !word.sorts);
  const marker = cue ?? (isPlain ? have : level);
  const meant = isPlain ? "on" : prevent ? state && OPPOSITES[state] : state;
  if (prevent && !meant) return undefined;
  if (!lead || !verb || !marker || (state === "play" && !hasTime)) return undefined;

  const rest = blanked(text, [
    verb,
    marker,
    ...(should ? [should] : []),
    ...cues.filter((one) => isIn(one, "be")),
  ]);
  const from = Math.min(lead.from, verb.from);
  const slice = (stretch: Partial<Stretch>) => rest.slice(stretch.from, stretch.to).trim();
  const values = meant
    ? { what: slice({ from }), level: "" }
    : { what: slice({ from, to: marker.from }), level: slice({ from: marker.to }) };
  // "I keep the light on" and "we leave it on" tell of a habit.
  if (words.some((word) => word.to <= verb.from && has(word, "me") && !has(word, "article")))
    return undefined;
  const order = context.formatter.say(`words.plain_order.${meant ?? "set"}`, values);
  return {
    text: `${text.slice(0, from)}${order} `,
    isKept: !!prevent || (!becomes && !!keep && state !== "play"),
  };
}
