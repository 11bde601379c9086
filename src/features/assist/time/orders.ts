/** An order with a time in it, and the turns that complete, correct or cancel it. */

import { isNumber } from "../../../lib/tokens.ts";
import { hearSentence, isCorrection } from "../beliefs/statements.ts";
import type { TurnContext } from "../context.ts";
import { type Cue, isIn, isWithin } from "../cues.ts";
import { clear } from "../house/choose.ts";
import type { ConversationState } from "../memory.ts";
import { reasonsIn } from "../resolver/asides.ts";
import { holdsOrder } from "../resolver/mood.ts";
import type { Understood } from "../understand.ts";
import { has, scanWords } from "../words/scan.ts";
import { endOfTalk } from "../words/talk.ts";
import type { Talk } from "../words/vocabulary.ts";
import { cutTimes } from "./cutting.ts";
import { countedLike, type TimePhrase, timePhrasesIn } from "./phrases.ts";
import { amended, assignTimes, type Obstacle, scheduled, type TimedSteps } from "./schedule.ts";

/** Understands what is left of a sentence. */
export type UnderstandPart = (text: string, changes?: Partial<TurnContext>) => Promise<Understood>;

const QUESTIONS: readonly Obstacle[] = ["when", "what_time", "how_long"];

async function withTimes(all: readonly TimedSteps[] | Obstacle, context: TurnContext): Promise<Understood> {
  const steps = typeof all === "string" ? all : await scheduled(all, context);
  const timed = typeof all === "string" ? undefined : all;
  if (typeof steps !== "string") return { by: "resolver", steps, keeps: { timed } };
  const asks = QUESTIONS.includes(steps);
  const speech = context.formatter.say(`voice.time.${steps}`);
  return { by: "resolver", speech, isOrder: true, asks, keeps: asks ? { timed, asked: steps } : undefined };
}

/** Undefined if it is no order with a time, and is to be understood as it stands. */
export async function asTimedOrder(
  context: TurnContext,
  understand: UnderstandPart,
): Promise<Understood | undefined> {
  const cut = cutTimes(context);
  if (!cut) return undefined;
  const isOrder = holdsOrder(scanWords(cut.text, context));
  // After "the party is on Friday", "no, on Saturday" switches nothing on.
  if (!isOrder && isCorrection(hearSentence(context), context)) return undefined;
  const understood = await understand(cut.text, isOrder ? {} : { models: undefined });
  // One of an owner's own sentences may have a time in it.
  if (!("steps" in understood))
    return isOrder && context.hub.voice.intents().length === 0 ? understood : undefined;

  const verbs = understood.steps.map(({ intent }) => intent.action?.verb);
  const phrases = cut.clauses.flatMap((clause) => clause.phrases);
  // A list's item may hold any word, and so may a title: "7 Minutes in Heaven".
  const mayBeTitle = phrases.some(({ isBare, time }) => (time.seconds ? isBare : time.hour === undefined));
  const isDictated = verbs.some((verb) => verb === "add" || verb === "complete" || verb === "remove");
  // To an alarm, "for the night" is a mode.
  const isMode = verbs.includes("arm") && phrases.some(({ isBare, time }) => isBare && time.part);
  if (!verbs.some(Boolean) || isDictated || isMode || (verbs.includes("search") && mayBeTitle))
    return undefined;
  if (understood.steps.some(({ choice }) => choice.is === "unknown" || choice.is === "unable"))
    return understood;
  const timed = await withTimes(assignTimes(understood.steps, cut), context);
  return "steps" in timed ? { ...understood, ...timed, by: understood.by } : { ...timed, by: understood.by };
}

/** "Only for ten minutes", after a device was switched on. */
function justStarted({ intent, entities, undo }: ConversationState): TimedSteps[] | undefined {
  const { verb, timing } = intent?.action ?? {};
  const isStarted = intent && undo && !timing && (verb === "on" || verb === "open" || verb === "start");
  return isStarted ? [{ steps: [{ intent, choice: clear(entities) }] }] : undefined;
}

/** "At seven", after "when?" or after an order for six. */
export async function asTimeAlone(context: TurnContext, recalled: ConversationState) {
  const { hub, turn, words, vocabulary } = context;
  const { timed = justStarted(recalled), asked, goals = [] } = recalled;
  if (!timed?.length) return undefined;
  const reasons = reasonsIn(words, vocabulary).flat();
  const cues = context.cues.time(turn.text, []).filter((cue) => !reasons.some((word) => isWithin(cue, word)));
  const phrases = timePhrasesIn(turn.text, cues, true);
  // "Oh, all right, make it twenty, love"
  const endOf = (kind: Talk, from: number) =>
    endOfTalk(words, from, vocabulary, [kind], (word) => has(word, "pause_mark"));
  const opened = endOf("opening", 0);
  const idle = words.filter((_, at) => at < opened || endOf("closing", at) === words.length);
  const isIdle = (cue: Cue) => !isIn(cue, "correction", "now") && idle.some((word) => isWithin(cue, word));
  const others = cues.filter((cue) => !isIdle(cue) && !phrases.some((phrase) => isWithin(cue, phrase)));
  const says = (list: string) => others.some((cue) => isIn(cue, list));
  if (!others.every((cue) => isIn(cue, "correction", "aside", "now"))) return undefined;
  if (phrases.length === 0) {
    const isAnswer = !says("correction") && (asked === "when" || asked === "what_time");
    // After "in ten minutes", "do it now" brings it forward.
    const waiting = hub.goals
      .list(turn.who)
      .filter(({ id, state }) => goals.includes(id) && state === "scheduled");
    if (!says("now") || !(isAnswer || (waiting.length > 0 && timed.length === 1))) return undefined;
    for (const { id } of waiting) hub.goals.cancel(turn.who, id);
    return withTimes(
      timed.map((one) => ({ ...one, start: undefined })),
      context,
    );
  }
  if (phrases.some(({ role }) => role === "repeat")) return withTimes("repeats", context);
  if (asked) return withTimes(amended(timed, phrases, asked), context);

  if (!recalled.timed) {
    const [{ role, time } = { role: "start", time: {} }, another] = phrases;
    // After "lamp on", "thirty" is no length of time.
    const isSpan = cues.some((cue) => !isNumber(cue.key) && phrases.some((one) => isWithin(cue, one)));
    return role === "end" && !another && isSpan
      ? withTimes(
          timed.map((one) => ({ ...one, end: time })),
          context,
        )
      : undefined;
  }

  // After "set it to 19 at six", "make that 20" may be either.
  const [{ steps: [step] = [], start, end } = {}] = timed;
  const hasLevel = step?.intent.action?.amount !== undefined;
  const isAt = cues.some((cue) => isIn(cue, "at"));
  const meant = phrases.map((phrase): TimePhrase => {
    const { hour, minute } = phrase.time;
    const time = phrase.isBare && hour && !minute && !isAt && !hasLevel && countedLike(start ?? end, hour);
    return time ? { ...phrase, time } : phrase;
  });
  const isFigure = meant.some(({ isBare, time }) => isBare && !time.seconds);
  const isDoubtful = isFigure && (hasLevel || ((start ?? end)?.hour === undefined && !(isAt && start)));
  const adds = cues.some((cue) => isIn(cue, "extra"));
  // "For an hour", after an order for six.
  const addsEnd = !end && meant.every(({ role, isBare }) => role === "end" && !isBare);
  if (!(says("correction") || adds || addsEnd) || timed.length > 1 || isDoubtful || goals.length === 0)
    return undefined;
  const open = hub.goals.list(turn.who).filter(({ id }) => goals.includes(id));
  // "Another ten minutes" come on top of what is left.
  const longer = (phrase: TimePhrase): TimePhrase =>
    adds && phrase.time.seconds
      ? {
          ...phrase,
          role: start ? "start" : "end",
          isBare: false,
          time: { seconds: phrase.time.seconds + (open[0]?.seconds_left ?? 0) },
        }
      : phrase;
  if (adds && (open.length === 0 || (start && end))) return undefined;
  // Once it has begun, a new end must not bring back its old start.
  const current =
    open.some(({ state }) => state === "scheduled") || !end
      ? timed
      : timed.map((one) => ({ ...one, start: undefined }));
  const understood = await withTimes(amended(current, meant.map(longer)), context);
  const waiting = open.filter(({ state }) => state === "scheduled");
  if ("steps" in understood || understood.asks) for (const { id } of waiting) hub.goals.cancel(turn.who, id);
  return understood;
}

/** The answer to "shall I do it when it is back?". */
export function asOfferTaken(context: TurnContext, { offered }: ConversationState): Understood | undefined {
  const cues = offered ? context.cues.time(context.turn.text, []) : [];
  const isYes = cues.some((cue) => isIn(cue, "agreed")) && cues.every((cue) => isIn(cue, "agreed", "aside"));
  return offered && isYes ? { by: "resolver", steps: offered } : undefined;
}
