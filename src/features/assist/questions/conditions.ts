/** "If it is over 25 in here, turn on the fan": a condition that is checked once, now. */

import { isNumber } from "../../../lib/tokens.ts";
import { isKnown } from "../../../model/device.ts";
import type { TurnContext } from "../context.ts";
import { blanked, isIn, type Stretch, tidied } from "../cues.ts";
import type { ExposedEntity } from "../exposure.ts";
import { isIn as isInState } from "../house/states.ts";
import { ACTION_VERBS, ASPECTS, modeOf, type Query, STATES } from "../intent.ts";
import { holdsOrder, moodOf } from "../resolver/mood.ts";
import { answer } from "../speech/answers.ts";
import type { UnderstandPart } from "../time/orders.ts";
import type { Understood } from "../understand.ts";
import { has, holds, isDeviceWord, leadOf, scanWords } from "../words/scan.ts";
import { UNITS } from "../words/vocabulary.ts";
import { isOfRoom, measureOf } from "./measures.ts";
import { devicesIn, type Subject, subjectOf } from "./subject.ts";

const COMPARISONS = {
  over: (amount: number, limit: number) => amount > limit,
  under: (amount: number, limit: number) => amount < limit,
  at_least: (amount: number, limit: number) => amount >= limit,
  at_most: (amount: number, limit: number) => amount <= limit,
};
type Comparison = keyof typeof COMPARISONS;
/** "If the doors are locked" means all of them, and "if the windows are open" any. */
const SAFE_STATES: readonly Query["state"][] = ["lock", "close", "off", "away"];
const RAINY = ["rainy", "pouring", "lightning-rainy", "snowy-rainy"];

interface Condition {
  readonly subject: Subject;
  readonly limit?: { readonly comparison: Comparison; readonly amount: number };
  readonly isRain: boolean;
  readonly isDenied: boolean;
  /** It is about none of the devices, as "nobody" is. */
  readonly isNone: boolean;
}

/** Undefined unless every word of it counts for something that can be checked. */
function readCondition(text: string, context: TurnContext): Condition | undefined {
  const cues = context.cues.condition(text, scanWords(text, context));
  const says = (list: string) => cues.some((cue) => isIn(cue, list));
  const comparison = (Object.keys(COMPARISONS) as Comparison[]).find(says);
  const numbers = cues.filter(({ key }) => comparison && isNumber(key));
  const given = subjectOf(
    blanked(text, [...cues.filter(({ lists }) => lists.length > 0), ...numbers]),
    context,
  );
  const { words, selection } = given;
  const isAccounted = words.every(
    (word) =>
      selection.terms.includes(word) ||
      (!leadOf([word]) && !has(word, "and")) ||
      has(word, "is", "it", "article", "preposition", "here", "all", "any", ...STATES, ...ASPECTS, ...UNITS),
  );
  const [amount, isRain] = [Number(numbers[0]?.key), says("rain")];
  const state =
    given.query.state ?? (says("out") ? "away" : says("in") || says("nobody") ? "home" : undefined);
  const isWhole = comparison ? numbers.length === 1 && !state : isRain || (state && !given.query.aspect);
  if (!isAccounted || !isWhole) return undefined;

  const isAir =
    !given.query.aspect && selection.terms.every(({ placed, sorts }) => placed ?? sorts?.includes("weather"));
  const aspect =
    given.query.aspect ?? (says("warmth") || (isAir && !holds(words, "percent")) ? "temperature" : undefined);
  const isEveryone = says("nobody") && selection.terms.length === 0;
  const terms = isRain ? [{ stems: [], sorts: ["weather" as const] }] : selection.terms;
  return {
    subject: {
      words,
      selection: {
        ...selection,
        terms,
        again: selection.again && !comparison,
        all: selection.all || isEveryone || says("none"),
      },
      query: { ask: holds(words, "any") ? "any" : "state", ...(comparison ? { aspect } : { state }) },
    },
    limit: comparison && { comparison, amount },
    ...{ isRain, isDenied: says("not"), isNone: says("nobody") || says("none") },
  };
}

function entitiesOf({ subject, limit }: Condition, context: TurnContext): readonly ExposedEntity[] {
  const { selection, query } = subject;
  const entities = devicesIn(subject, query, { ...context, last: limit ? [] : context.last });
  const isAboutRoom = !!limit && selection.terms.every(({ placed }) => placed);
  return isAboutRoom ? entities.filter((entity) => isOfRoom(entity, context)) : entities;
}

/** Undefined if there is no telling. */
function isMet(
  condition: Condition,
  entities: readonly ExposedEntity[],
  context: TurnContext,
): boolean | undefined {
  const { subject, limit, isRain, isDenied, isNone } = condition;
  const { selection, query } = subject;
  const each = entities.map((entity) => {
    const { value, provenance } = context.view.reading(entity) ?? {};
    if (!isKnown(value) || provenance !== "attested") return undefined;
    if (isRain) return RAINY.includes(value.state);
    const mode = modeOf(selection);
    // A thermostat that cools is on, but "the heating" is not.
    if (query.state && mode && ["heat", "cool"].includes(value.state))
      return (query.state === "on") === (mode === value.state);
    if (query.state) return isInState(query.state, entity, value);
    const measure = measureOf(entity, query.aspect, context);
    return measure && limit && COMPARISONS[limit.comparison](measure.amount, limit.amount);
  });
  // Sensors that disagree about a room settle nothing.
  if (limit && new Set(each).size > 1) return undefined;
  const isAll = !isNone && query.ask !== "any" && (!!selection.all || SAFE_STATES.includes(query.state));
  const met = each.includes(!isAll) ? !isAll : each.includes(undefined) ? undefined : isAll;
  return met === undefined ? undefined : (met !== isDenied) !== isNone;
}

/** Each way to part the order from its condition. Without a comma, only the words tell where that is. */
function* partings(
  context: TurnContext,
): Generator<{ condition: Condition; order: string; isUnless: boolean; leads: boolean }> {
  const { text } = context.turn;
  const words = scanWords(text, context);
  const cues = context.cues.condition(text, words);
  const [cue, another] = cues.filter((one) => isIn(one, "if", "unless"));
  if (!cue || another || cues.some((one) => isIn(one, "whenever"))) return;
  const leads = !leadOf(words.filter((word) => word.to <= cue.from));
  const after = words.filter((word) => word.from >= cue.to);
  const mark = after.find((word) => has(word, "pause_mark"));
  const isOpen = leads && !leadOf(after.filter((word) => mark && word.from > mark.from));
  const ends = isOpen ? after.slice(1).map(({ from }) => from) : [mark?.from ?? text.length];
  for (const to of ends.toReversed()) {
    const cut: Stretch = { from: cue.from, to };
    const order = tidied(blanked(text, [cut]));
    const said = scanWords(order, context);
    const isOrder =
      holdsOrder(said) ||
      (moodOf(said) === "order" && holds(said, ...ACTION_VERBS) && said.some(isDeviceWord));
    const condition = isOrder && readCondition(text.slice(cue.to, to), context);
    if (condition) yield { condition, order, isUnless: isIn(cue, "unless"), leads };
  }
}

/** Undefined if the sentence has no condition that can be checked now. */
export async function asConditional(
  context: TurnContext,
  understand: UnderstandPart,
): Promise<Understood | undefined> {
  const { view, formatter } = context;
  for (const { condition, order, isUnless, leads } of partings(context)) {
    const { again } = condition.subject.selection;
    let entities = entitiesOf(condition, context);
    if (entities.length === 0 && !again) continue;
    // In "if the door is open, close it" and "close the door if it is open", "it" is the other half's device.
    const understood = await understand(order, leads && !again && !condition.limit ? { last: entities } : {});
    if (!("steps" in understood)) return { ...understood, asks: false, keeps: undefined };
    const timings = understood.steps.map(({ intent }) => intent.action && (intent.action.timing ?? {}));
    // A condition for later would have to be checked then.
    if (timings.some((timing) => !timing || (timing.at ?? timing.after))) return undefined;
    if (understood.steps.some(({ choice }) => choice.is === "unknown" || choice.is === "unable"))
      return understood;
    if (again) {
      const last = understood.steps.flatMap(({ choice }) => (choice.is === "unclear" ? [] : choice.entities));
      entities = entitiesOf(condition, { ...context, last });
    }
    if (entities.length === 0) return undefined;

    const met = isMet(condition, entities, context);
    const { state, aspect } = condition.subject.query;
    const found = answer(
      entities.length > 1 && state ? { ask: "which", state } : { ask: "state", aspect },
      entities,
      false,
      view,
      formatter,
    );
    if (met === !isUnless) return { ...understood, noted: condition.limit && found };
    const speech = formatter.sentences(
      found,
      formatter.say(met === undefined ? "voice.condition.unsure" : "voice.condition.unmet"),
    );
    return { by: "resolver", speech, isOrder: true, keeps: { entities } };
  }
  return undefined;
}
