/** Takes the times out of an order, and leaves the plain order. */

import { isNumber } from "../../../lib/tokens.ts";
import type { TurnContext } from "../context.ts";
import { blanked, type Cue, isIn, isWithin, type Stretch, tidied } from "../cues.ts";
import { ACTION_VERBS, ASPECTS } from "../intent.ts";
import { withoutAsides } from "../resolver/asides.ts";
import { holdsOrder, moodOf } from "../resolver/mood.ts";
import { has, holds, isDeviceWord, leadOf, scanWords, type Word } from "../words/scan.ts";
import { holdsTalk, talkAt } from "../words/talk.ts";
import { type TimePhrase, timePhrasesIn } from "./phrases.ts";
import { reworded } from "./rewording.ts";
import { droppedStartIn, withSecondThoughts } from "./second-thoughts.ts";

/** What a clause that gives an order says about time. */
export interface TimedClause {
  readonly phrases: readonly TimePhrase[];
  readonly isKept: boolean;
  /** It says "now". */
  readonly isNow: boolean;
  /** It begins with "then". */
  readonly follows: boolean;
}

export interface Cut {
  readonly text: string;
  readonly clauses: readonly TimedClause[];
  /** A time stands between two devices, and may be meant for one of them. */
  readonly isSplit: boolean;
}

const NOW: TimedClause = { phrases: [], isKept: false, isNow: true, follows: false };

const COVERS = /^(blind|shade|shutter|curtain|awning|cover|garage|gate)$/;

const isCover = ({ sorts = [], named = [] }: Word) =>
  sorts.some((sort) => COVERS.test(String(sort))) || named.some(({ kind }) => kind === "cover");

/** Whether a bare number or span is an amount: "skip 30 seconds", "um 2 wärmer", "keep it at 21". */
function isAmount(phrase: TimePhrase, all: readonly Word[]): boolean {
  const { isBare, time, role } = phrase;
  const others = all.filter((word) => !isWithin(word, phrase));
  // "A bit more light"
  const next = others.find(({ from }) => from >= phrase.to);
  if (
    !time.seconds &&
    holds(
      all.filter((word) => isWithin(word, phrase)),
      "raise",
    ) &&
    next &&
    isDeviceWord(next)
  )
    return true;
  if (!isBare || time.part) return false;
  if (time.seconds) return holds(others, "next", "previous", "raise", "lower");
  const lead = all.find((word) => isWithin(word, phrase));
  // "At 21" is a level, where "um 21" is a time.
  const isEither = has(lead, "by") && has(lead, "at");
  if (role === "start" && (time.hour ?? 0) > 12 && !isEither) return true;
  if (others.some(({ key }) => isNumber(key))) return false;
  const mayBeStep = role === "start" && (has(lead, "by") || !has(lead, "at"));
  return mayBeStep && holds(others, "raise", "lower", ...ASPECTS) && !(isEither && others.some(isCover));
}

/** "Five more minutes, and then turn it off" waits. */
function asWait(phrase: TimePhrase, cues: readonly Cue[]): TimePhrase {
  const [first, next] = [cues, cues.filter(({ from }) => from >= phrase.to)].map((some) =>
    some.find((cue) => !isIn(cue, "aside", "and") || isIn(cue, "then")),
  );
  const isWait = phrase.isBare && phrase.time.seconds && first?.from === phrase.from && isIn(next, "then");
  return isWait ? { ...phrase, role: "start", isBare: false } : phrase;
}

/** Where the words begin that only explain the order's time: "at eight, so it's warm when I start". */
function explanationIn(
  phrases: readonly TimePhrase[],
  cues: readonly Cue[],
  words: readonly Word[],
  context: TurnContext,
) {
  const why = cues.find(
    (cue) => isIn(cue, "because", "meanwhile", "then_too") && phrases.some(({ to }) => to <= cue.from),
  );
  if (!why) return undefined;
  const own = phrases.filter(({ to, time }) => to <= why.from && (time.seconds ?? time.hour) !== undefined);
  const rest = words.filter((word) => word.to > why.from);
  const isFixed = own.some(({ role }) => role === "start" || isIn(why, "meanwhile"));
  const bears =
    words.some((word) => has(word, "all") && !rest.includes(word)) ||
    holds(rest, "except", "or", "never") ||
    holdsOrder(rest.slice(1)) ||
    holdsTalk(rest, context.vocabulary, "hearsay", "doubt", "correction") ||
    context.cues.condition(context.turn.text, words).some((cue) => isIn(cue, "if", "unless"));
  return isFixed && !bears && (holds(rest, "later") || !isIn(why, "because")) ? why.from : undefined;
}

function stretchesOf(text: string, cuts: readonly Stretch[]): Stretch[] {
  const starts = [0, ...new Set(cuts.map(({ from }) => from).filter(Boolean))].sort((a, b) => a - b);
  return starts.map((from, at) => ({ from, to: starts[at + 1] ?? text.length }));
}

/** `acts` says what to do, `joins` says only which devices or nothing, and `tells` is no order. */
function kindOf(words: readonly Word[]): "acts" | "joins" | "tells" {
  const isSpeaker = (word: Word) => has(word, "me") && !has(word, "article", "polite", "set");
  if (moodOf(words) !== "order" || words.some(isSpeaker)) return "tells";
  const isVerb = (word: Word, at: number) =>
    (has(word, ...ACTION_VERBS) && !(has(word, "preposition") && has(words[at + 1], "article"))) ||
    (has(word, "set") && has(words[at + 1], ...ACTION_VERBS));
  const isValue = (word: Word) =>
    !isDeviceWord(word) && (isNumber(word.key) || !!(word.color ?? word.kelvin));
  if (words.some(isVerb) || (holds(words, "set", "to") && words.some(isValue))) return "acts";
  const isGlue = (word: Word) =>
    !leadOf([word]) || has(word, "set", "article", "preposition", "all", "here", "except");
  return holds(words, "set") || words.every((word) => isDeviceWord(word) || isGlue(word)) ? "joins" : "tells";
}

/** Undefined if it has no time, or has one that is not the order's: "I leave at six, turn on the heater". */
export function cutTimes(context: TurnContext): Cut | undefined {
  const { text } = context.turn;
  const all = scanWords(text, context);
  const cues = context.cues.time(text, all);
  const frames = cues.filter((cue) => isIn(cue, "frame"));
  // Plain timers and alarm clocks are Home Assistant's.
  if (cues.some((cue) => isIn(cue, "timer"))) return undefined;
  const found = timePhrasesIn(text, cues)
    .map((phrase) => asWait(phrase, cues))
    .filter((phrase) => !isAmount(phrase, all));
  const why = explanationIn(found, cues, all, context);
  if (why) return cutTimes({ ...context, turn: { ...context.turn, text: text.slice(0, why) } });
  const dropped = droppedStartIn(found, cues);
  if (dropped) return { text: tidied(blanked(text, [dropped])), clauses: [NOW], isSplit: false };
  // In "turn the heater on Friday", "on" is needed as the verb.
  const needsOn = !all.some(
    (word) => has(word, ...ACTION_VERBS) && !found.some((one) => isWithin(word, one)),
  );
  const phrases = withSecondThoughts(found, text, cues).map((phrase) => {
    const first = all.find(({ from }) => from === phrase.from);
    return needsOn && first && has(first, "on") && !all.some((word) => has(word, "to"))
      ? { ...phrase, from: first.to }
      : phrase;
  });
  const bare = blanked(text, [...phrases, ...(phrases.length > 0 ? frames : [])]);
  const words = scanWords(bare, context);
  // With no comma, a reason can begin where a time ends.
  const reasons = words.filter(
    (word, at) =>
      phrases.some(({ from, to }) => to <= word.from && from >= (words[at - 1]?.to ?? Infinity)) &&
      talkAt(words, at, context.vocabulary, "reason") > 0,
  );
  const joints = [
    ...reasons,
    ...words.filter((word) => has(word, "and", "pause_mark")),
    ...cues.filter((cue) => isIn(cue, "because", "so")),
  ];

  const parts = stretchesOf(text, joints).map((stretch) => {
    const said = bare.slice(stretch.from, stretch.to);
    const plain = reworded(said, phrases.length > 0, context);
    const says = (list: string) => cues.some((cue) => isIn(cue, list) && isWithin(cue, stretch));
    // In "fan on for an hour, then", nothing follows.
    const goesOn = !!leadOf(all.filter(({ from }) => from >= stretch.from));
    return {
      ...{ text: said, isKept: false, ...plain, isNow: says("now"), follows: says("then") && goesOn },
      kind: says("because") ? "tells" : kindOf(scanWords(plain?.text ?? said, context)),
      phrases: phrases.filter(({ from }) => from >= stretch.from && from < stretch.to),
    };
  });
  const isTimed = (part: (typeof parts)[number]) => part.phrases.length > 0 || part.isKept;
  // The time in a reason is left out only if the order has its own.
  const isReasonTimed = parts.some((part) => part.kind === "tells" && isTimed(part));
  const hasOwn = parts.some(
    (part) => part.kind !== "tells" && (isReasonTimed ? part.phrases.length > 0 : isTimed(part)),
  );
  // "Two minutes, and turn it off" does not say that it is for two minutes.
  const isAdrift = (part: (typeof parts)[number]) =>
    part.phrases.some(({ isBare, time }) => isBare && time.seconds) &&
    part.kind !== "acts" &&
    !scanWords(part.text, context).some(isDeviceWord);
  if (!hasOwn || parts.some(isAdrift)) return undefined;

  // What says nothing by itself goes with the order before it, unless "then" leads on to the next.
  const groups: (typeof parts)[] = [[]];
  for (const part of parts.filter(({ kind }) => kind !== "tells")) {
    const hasActed = groups.at(-1)?.some(({ kind }) => kind === "acts");
    if (hasActed && (part.kind === "acts" || part.follows)) groups.push([]);
    groups.at(-1)?.push(part);
  }
  const isSplit = phrases.some(({ from, to }) => {
    const later = words.filter((word) => word.from >= to);
    return (
      words.some((word) => word.to <= from && isDeviceWord(word)) &&
      has(later[0], "and") &&
      later.some(isDeviceWord)
    );
  });
  const rest = tidied(parts.map((part) => part.text).join(""));
  return {
    text: isReasonTimed || reasons.length > 0 ? withoutAsides(rest, context) : rest,
    clauses: groups.map((group) => ({
      phrases: group.flatMap((part) => part.phrases),
      isKept: group.some((part) => part.isKept),
      isNow: group.some((part) => part.isNow) && holds(words, "and"),
      follows: group.some((part) => part.follows),
    })),
    isSplit,
  };
}
