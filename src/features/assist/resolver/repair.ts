/** What is said when the last order went wrong: "undo that", "no, the hall light", "I meant 30". */

import { isNumber } from "../../../lib/tokens.ts";
import { membersOf } from "../act.ts";
import type { TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";
import { choose, clear, isFound } from "../house/choose.ts";
import { match } from "../house/match.ts";
import { orderFor } from "../house/orders.ts";
import { isIn } from "../house/states.ts";
import { ACTION_VERBS, type Action, type Intent } from "../intent.ts";
import type { ConversationState, IntentStep } from "../memory.ts";
import { proposed } from "../speech/doubts.ts";
import type { Understood } from "../understand.ts";
import type { View } from "../voice.ts";
import { has, holds, isDeviceWord, leadOf, type Word } from "../words/scan.ts";
import { endOfTalk, holdsTalk, talkAt } from "../words/talk.ts";
import type { Talk, Vocabulary } from "../words/vocabulary.ts";
import { isRoomTemperature } from "./clause.ts";
import { remedyIn } from "./guesses.ts";
import { blockerIn, moodOfClause, saysOnlyWhich } from "./mood.ts";
import { corrected } from "./resolver.ts";

const REPEATED: Action["verb"][] = ["raise", "lower", "next", "previous"];
export const LEAD_INS: Talk[] = ["opening", "hesitation", "correction", "mistake"];

const isSilent = (word: Word) => !leadOf([word]) || has(word, "thanks");

const isPutOff = (action: Action | undefined) => !!(action?.timing?.at ?? action?.timing?.after);

/** Whether the sentence is such a phrase, and else only words such as "oops" and "please". */
export function saysOnly(kind: Talk, { words, vocabulary }: TurnContext): boolean {
  const isWhole = endOfTalk(words, 0, vocabulary, [kind, ...LEAD_INS], isSilent) === words.length;
  return isWhole && holdsTalk(words, vocabulary, kind);
}

/** After "which lights are on", "them" are those that are on. */
export function spokenOf({ intent, choice }: IntentStep, view: View): readonly ExposedEntity[] {
  const { ask, state } = intent.query ?? {};
  const isSo = (entity: ExposedEntity) => {
    const value = view.reading(entity)?.value;
    return state && value && isIn(state, entity, value);
  };
  return ask !== "state" && choice.entities.some(isSo) ? choice.entities.filter(isSo) : choice.entities;
}

/** What "them" is after these steps. One device is not "them", so the one of the order before is meant too. */
export function recentAfter(
  steps: readonly IntentStep[],
  { intent, entities }: ConversationState,
  view: View,
) {
  const meant = steps.filter(({ intent }) => !intent.action?.order);
  const own = [...new Set(meant.flatMap((step) => spokenOf(step, view)))];
  const { action, selection } = meant[0]?.intent ?? {};
  const isOne =
    own.length === 1 && !selection?.terms.some(({ plural }) => plural) && !own[0]?.name.endsWith("s");
  const continues =
    isOne && meant.length === steps.length && !!action && action.verb === intent?.action?.verb;
  return continues ? [...new Set([...entities, ...own])] : own;
}

/** The commands that still wait for approval or for their time. */
export const heldOf = (receipts: readonly string[], context: TurnContext) =>
  receipts
    .flatMap((id) => membersOf(context.hub.receipt(context.turn.who, id), context))
    .flatMap(({ id, device, state }) => {
      const entity = context.catalog.entities.find((one) => one.id === device);
      return entity && ["held", "waiting"].includes(state) ? { id, entity } : [];
    });

const sayOf = (key: string, entities: readonly ExposedEntity[], { formatter }: TurnContext) =>
  entities.length > 0 ? formatter.say(`voice.repair.${key}`, { names: formatter.names(entities) }) : "";

export async function withdraw(
  receipts: readonly string[],
  isMeant: (entity: ExposedEntity) => boolean,
  context: TurnContext,
) {
  const held = heldOf(receipts, context).filter(({ entity }) => isMeant(entity));
  for (const { id } of held) await context.hub.cancel(context.turn.who, id);
  const withdrawn = held.map(({ entity }) => entity);
  return { withdrawn, noted: sayOf("withdrawn", withdrawn, context) };
}

/** Withdraws what still waits, and gives the steps that put the other devices back. */
export async function takeBack(
  { steps, lasting, receipts }: NonNullable<ConversationState["undo"]>,
  isMeant: (entity: ExposedEntity) => boolean,
  context: TurnContext,
) {
  const { withdrawn, noted } = await withdraw(receipts, isMeant, context);
  const isDone = (entity: ExposedEntity) => isMeant(entity) && !withdrawn.includes(entity);
  return {
    noted: context.formatter.sentences(noted, sayOf("lasting", lasting.filter(isDone), context)),
    steps: steps.flatMap((step) =>
      step.choice.entities.some(isDone)
        ? { ...step, choice: clear(step.choice.entities.filter(isDone)) }
        : [],
    ),
  };
}

/** In "not the kitchen, the hall" and "the hall, not the kitchen", the hall is meant. */
function withoutDenied(words: readonly Word[], vocabulary: Vocabulary): readonly Word[] {
  const from = words.findIndex((_, at) => talkAt(words, at, vocabulary, "contrast") > 0);
  // With no comma, the next article begins what is meant.
  const to = words.findIndex(
    (word, at) =>
      at > from + 1 &&
      (has(word, "pause_mark") || (has(word, "article") && !has(words[at - 1], "preposition"))),
  );
  const denied = words.slice(from, to < 0 ? undefined : to + Number(has(words[to], "pause_mark")));
  const isNamed = from >= 0 && has(denied[1], "article") && !holds(denied, ...ACTION_VERBS);
  return isNamed ? words.toSpliced(from, denied.length) : words;
}

function saysOther(words: readonly Word[], vocabulary: Vocabulary): boolean {
  const isOther = (word: Word, at: number) =>
    talkAt(words, at, vocabulary, "other") > 0 ||
    word.key === "1" ||
    !!word.sorts ||
    has(word, "article") ||
    isSilent(word);
  return holdsTalk(words, vocabulary, "other") && words.every(isOther);
}

/** "The other lamp" is one of the same kind in the same room, and the hub asks if there are several. */
function otherThan(last: readonly ExposedEntity[], intent: Intent, context: TurnContext): IntentStep {
  const isAlike = (entity: ExposedEntity) =>
    !last.includes(entity) &&
    last.some(({ kind, area }) => kind === entity.kind && area?.id === entity.area?.id);
  const alike = context.catalog.entities.filter(isAlike);
  // After the floor lamp, the reading lamp is "the other one" rather than the ceiling light.
  const nounOf = ({ name }: ExposedEntity) => name.toLowerCase().split(" ").at(-1);
  const namesakes = alike.filter((entity) => last.some((one) => nounOf(one) === nounOf(entity)));
  const entities = namesakes.length > 0 ? namesakes : alike;
  return { intent, choice: entities.length === 1 ? clear(entities) : { is: "unclear", entities } };
}

/** "No, the fan" corrects what is to be done, and not when. But "no, turn it off" is not for as long as it was to be on. */
function timingKept(before: Action | undefined, meant: Action, { cues, turn }: TurnContext) {
  const { at, after } = before?.timing ?? {};
  if (cues.time(turn.text, []).some(({ lists }) => lists.includes("now"))) return undefined;
  return meant.verb === before?.verb ? before.timing : (at ?? after) ? { at, after } : undefined;
}

function stepMeant(words: readonly Word[], { intent, entities }: ConversationState, context: TurnContext) {
  const { vocabulary } = context;
  const isOneClause = !words.some((word, at) => has(word, "and", "pause_mark") && leadOf(words.slice(at)));
  const isNewOrder = intent?.query && holds(words, "set", ...ACTION_VERBS);
  const isAsked = intent?.action && words.some(({ key }) => key === "?") && !holds(words, "polite");
  const mood = moodOfClause(words.filter(({ key }) => key !== "?"));
  if (!intent || !isOneClause || isNewOrder || isAsked || mood !== "order" || blockerIn(words, vocabulary))
    return undefined;
  if (saysOther(words, vocabulary)) return otherThan(entities, intent, context);
  const { action, query, selection } = corrected(intent, words, vocabulary) ?? {};
  const timed = (one: Action) =>
    one.timing || holds(words, "also") ? one : { ...one, timing: timingKept(intent.action, one, context) };
  // A new level is for the very same devices, wherever the speaker stands.
  const same = selection === intent.selection ? { terms: [], again: true } : selection;
  const meant: Intent | undefined =
    same && (action ? { action: timed(action), selection: same } : query && { query, selection: same });
  return meant && { intent: meant, choice: choose(meant, context) };
}

/** After a thermostat's answer, "make it 22" is in degrees. */
function asSetting(
  { intent, entities }: ConversationState,
  { words, mood }: TurnContext,
): IntentStep | undefined {
  const [verb, it, figure, ...more] = words.filter((word) => !isSilent(word));
  const amount = figure && isNumber(figure.key) && more.length === 0 ? Number(figure.key) : 0;
  const isSetting = mood === "order" && has(verb, "set") && has(it, "it") && isRoomTemperature(amount);
  if (!isSetting || !intent?.query || entities.length !== 1 || entities[0]?.kind !== "climate")
    return undefined;
  const action: Action = { verb: "set", aspect: "temperature", amount };
  return { intent: { action, selection: { terms: [], again: true } }, choice: clear(entities) };
}

/** After "dim the lamp", "that's too dark" is no remark that needs an offer. */
function asOvershot({ intent, entities }: ConversationState, context: TurnContext): IntentStep | undefined {
  const [{ verb } = { verb: "" }, remedy] = [intent?.action, remedyIn(context)];
  if (
    !remedy ||
    entities.length === 0 ||
    remedy.terms.length > 0 ||
    !["set", "raise", "lower", "on", "play", "search"].includes(verb)
  )
    return undefined;
  const { action } = remedy;
  const fits = entities.every((entity) => orderFor(action, entity, context.view));
  return fits
    ? { intent: { action, selection: { terms: [], again: true } }, choice: clear(entities) }
    : undefined;
}

/** "And the other one" */
function asOneMore({ intent, entities }: ConversationState, context: TurnContext): IntentStep | undefined {
  const { words, vocabulary } = context;
  const isAdded = has(words[0], "and") || holds(words, "also");
  return intent && isAdded && saysOther(words, vocabulary) ? otherThan(entities, intent, context) : undefined;
}

/** After "all lights off", "not the kids' room" names some of those devices. */
function exceptedBy([lead, ...rest]: readonly Word[], { entities }: ConversationState, context: TurnContext) {
  const isExcepting =
    has(lead, "except") || (!!lead && talkAt([lead], 0, context.vocabulary, "contrast") > 0);
  const terms = rest.filter(isDeviceWord);
  const isOne = !rest.some((word, at) => has(word, "and", "pause_mark") && leadOf(rest.slice(at)));
  if (!isExcepting || terms.length === 0 || !isOne || !saysOnlyWhich(rest)) return undefined;
  const excepted = match(terms, entities, context.catalog);
  return excepted.length < entities.length ? excepted : undefined;
}

/** Undefined if it is a sentence of its own. */
export async function asRepair(
  state: ConversationState,
  context: TurnContext,
): Promise<Understood | undefined> {
  const { words, vocabulary } = context;
  const { undo, entities, pending } = state;
  // After "fan on", "put it back on" undoes nothing.
  const repeats = ACTION_VERBS.some((verb) => verb === state.intent?.action?.verb && has(words.at(-1), verb));
  async function undone(last: NonNullable<typeof undo>): Promise<Understood> {
    const { steps, noted } = await takeBack(last, () => true, context);
    return steps.length > 0 ? { by: "resolver", steps, noted } : { by: "resolver", speech: noted };
  }
  if (undo && !repeats && saysOnly("undo", context)) return undone(undo);
  const setting = asSetting(state, context);
  if (setting) return { by: "resolver", steps: [setting] };
  // After "dim the lamp", "a bit more" is darker still.
  const { action } = state.intent ?? {};
  const onLast = (action: Action): Understood => ({
    by: "resolver",
    steps: [{ intent: { action, selection: { terms: [], again: true } }, choice: clear(entities) }],
  });
  if (action && REPEATED.includes(action.verb) && saysOnly("more", context)) return onLast(action);
  // After "coffee on", "stop" is not about the music.
  const isHalt = holds(words, "stop") && words.every((word) => has(word, "stop", "no") || isSilent(word));
  const isStarted = undo && (action?.verb === "on" || action?.verb === "start") && !isPutOff(action);
  if (isHalt && isStarted && entities.every(({ kind }) => kind === "switch" || kind === "fan"))
    return undone(undo);
  if (action?.verb === "pause" && !action.timing && saysOnly("go_on", context))
    return onLast({ verb: "play" });
  if (undo && (action?.verb === "raise" || action?.verb === "lower") && saysOnly("overshot", context))
    return { by: "resolver", ...(await takeBack(undo, () => true, context)) };
  const eased = asOvershot(state, context) ?? asOneMore(state, context);
  if (eased) return { by: "resolver", steps: [eased] };
  const start = endOfTalk(words, 0, vocabulary, LEAD_INS, (word) => has(word, "pause_mark"));
  const excepted = undo && exceptedBy(words.slice(start), state, context);
  if (excepted) {
    const { steps, noted } = await takeBack(undo, (entity) => excepted.includes(entity), context);
    if (steps.length > 0) return { by: "resolver", steps, noted };
    if (noted) return { by: "resolver", speech: noted };
  }
  const rest = withoutDenied(words.slice(start), vocabulary);
  const isMistake = holdsTalk(words, vocabulary, "mistake") || rest.length < words.length - start;
  if (!isMistake && !holdsTalk(words.slice(0, start), vocabulary, "correction")) return undefined;
  const intent = state.intent ?? (pending?.length === 1 ? pending[0]?.intent : undefined);
  const step = stepMeant(rest, { ...state, intent }, context);
  if (!step || !isFound(step.choice)) return undefined;

  const isAlike = ({ kind }: ExposedEntity) => step.choice.entities.some((entity) => entity.kind === kind);
  // "Oh no, the freezer!" may be a cry, and no correction.
  const isCry =
    endOfTalk(words, 0, vocabulary, ["opening"], (word) => has(word, "pause_mark")) >= start &&
    !holds(rest, "also", ...ACTION_VERBS) &&
    !entities.some(isAlike);
  if (isCry && step.intent.action && step.choice.entities.some(context.view.isVital))
    return {
      by: "resolver",
      steps: [{ ...step, choice: proposed(step.intent.action, step.choice.entities) }],
    };

  // "No, turn on the fan" replaces the last order, and "actually, turn on the fan too" adds to it.
  const isSameAction =
    step.intent.action === intent?.action || (isMistake && step.intent.action?.verb === intent?.action?.verb);
  const wrong = (entities.some(isAlike) ? entities.filter(isAlike) : entities).filter(
    (entity) => step.choice.is !== "clear" || !step.choice.entities.includes(entity),
  );
  // What has not begun is withdrawn whole, since a new level or command would stand beside it.
  const isWaiting = isPutOff(intent?.action) && (isMistake || !wrong.length);
  if (!undo || holds(rest, "also")) return { by: "resolver", steps: [step] };
  if (!isSameAction && !isWaiting) {
    // After "no, close it", an approval must not open it.
    const { noted } = await withdraw(undo.receipts, (one) => step.choice.entities.includes(one), context);
    return { by: "resolver", steps: [step], noted: context.formatter.sentences(noted) };
  }
  const { steps, noted } = await takeBack(undo, (entity) => isWaiting || wrong.includes(entity), context);
  return { by: "resolver", steps: [...steps, step], noted };
}
