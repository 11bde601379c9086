/** The three steps of understanding: Home Assistant's parser, the hub's resolver, and the planner. */

import { within } from "../../lib/waiting.ts";
import { ModelFailure } from "../../links/ollama/host.ts";
import { isAdult } from "../../model/roles.ts";
import { afterDevices, beforeDevices, isForMemory, questionIn } from "./beliefs/memory-steps.ts";
import { recallAkin, recallNearest } from "./beliefs/recall.ts";
import { hearSentence, NOTHING_HEARD, noteStatements, takesBack } from "./beliefs/statements.ts";
import { isSaidAtDoor } from "./codes.ts";
import type { Answered, TurnContext } from "./context.ts";
import { isIn } from "./cues.ts";
import type { ExposedEntity } from "./exposure.ts";
import { choose, clear, isFound } from "./house/choose.ts";
import { doesOpposite } from "./house/modes.ts";
import { ACTION_VERBS, type Intent } from "./intent.ts";
import { mayBeParsed } from "./masking.ts";
import type { ConversationState, IntentStep } from "./memory.ts";
import { plan } from "./model/planner.ts";
import { answerFromNotes } from "./model/reader.ts";
import { gatherNotes, recite, soughtIn, sourcesAsked } from "./notes.ts";
import { intentOf, isDeferred, mayBePassed } from "./parser.ts";
import type { Parse } from "./ports.ts";
import { tellClock } from "./questions/clock.ts";
import { asAnswer } from "./resolver/answer.ts";
import { hasSecondThought, isRetracted, withCorrections } from "./resolver/corrections.ts";
import { besideDictation, dictated, itemsOf } from "./resolver/dictation.ts";
import { asDiscomfort, asRoomCleaned, asStateQuestion, isComplaint, remedyIn } from "./resolver/guesses.ts";
import { blockerIn, holdsOrder, isNoTitle } from "./resolver/mood.ts";
import { unaccountedIn } from "./resolver/refusal.ts";
import { asRepair, LEAD_INS, saysOnly } from "./resolver/repair.ts";
import { resolve } from "./resolver/resolver.ts";
import { asWhyQuestion } from "./resolver/why.ts";
import { asCameraChosen, bySight } from "./seeing/spoken.ts";
import { has, holds, leadOf, scanWords, type Word } from "./words/scan.ts";
import { endOfTalk } from "./words/talk.ts";

interface Planned extends Pick<Answered, "by" | "keeps"> {
  readonly steps: readonly IntentStep[];
  /** What is said before the steps are told, such as that a statement was noted. */
  readonly noted?: string;
}

export type Understood = Planned | Answered;

const PARSE_MS = 1000;
const PASS_MS = 5000;

const isWhole = (steps: readonly IntentStep[] | undefined) => !!steps?.every(({ choice }) => isFound(choice));

/** "Turn off the AC" leaves a thermostat that heats, and says how it is. */
function keptToMode({ intent, choice }: IntentStep, { catalog, view }: TurnContext): IntentStep {
  const { action, selection } = intent;
  if (!action || action.text || choice.is !== "clear") return { intent, choice };
  const spared = choice.entities.filter((entity) => doesOpposite(entity, selection, catalog, view));
  const entities = choice.entities.filter((entity) => !spared.includes(entity));
  return entities.length > 0
    ? { intent, choice: { ...choice, entities, spared: [...choice.spared, ...spared] } }
    : { intent: { query: { ask: "state" }, selection }, choice };
}

export function stepsOf(intents: readonly Intent[], context: TurnContext): IntentStep[] {
  let { last, recent } = context;
  const named: ExposedEntity[] = [];
  return intents.map((intent) => {
    const choice = intent.query?.ask === "failed" ? clear([]) : choose(intent, { ...context, last, recent });
    last = choice.entities;
    named.push(...last);
    recent = [...new Set(named)];
    return keptToMode({ intent, choice }, context);
  });
}

/** The first reading whose devices exist; or else one that says why they do not. */
function byResolver(last: Intent | undefined, context: TurnContext): IntentStep[] | undefined {
  const { turn, vocabulary, mood } = context;
  const meant = (words: readonly Word[]) =>
    mood === "remark" ? words : withCorrections(asWhyQuestion(words, vocabulary), vocabulary);
  const named = meant(context.words);
  // A name can swallow words that were meant otherwise: "set the hall temperature to 21", "all office lights".
  const plain = named.some((word) => word.named) ? [scanWords(turn.text, context, { names: false })] : [];
  const spellings = holds(named, "all") ? [...plain, context.words] : [context.words, ...plain];
  const isBlocked =
    mood === "question" ? holds(named, "later", "tomorrow", "week") : blockerIn(named, vocabulary);
  const dictations = (words: readonly Word[]) =>
    dictated({ text: turn.text, words, vocabulary }).map((one) => itemsOf(one, words, turn.text, vocabulary));
  const resolved = (sharesPlace: boolean) =>
    isBlocked ? [] : spellings.map((words) => resolve(meant(words), vocabulary, last, sharesPlace) ?? []);
  const twoOrders = (words: readonly Word[]) =>
    isBlocked
      ? []
      : besideDictation({ text: turn.text, words, vocabulary }).filter((one) =>
          isWhole(stepsOf(one, context)),
        );
  // "No, not that, play Let It Go"
  const afterLeadIn = (words: readonly Word[]) => {
    const start = endOfTalk(words, 0, vocabulary, LEAD_INS, (word) => has(word, "pause_mark"));
    return has(words[start], "play", "add") ? words.slice(start) : words;
  };
  const readings = [
    ...resolved(true),
    ...(holds(named, "and") ? resolved(false) : []),
    ...(mood === "order" && !hasSecondThought(context.words, vocabulary)
      ? [...spellings.flatMap(twoOrders), ...spellings.map(afterLeadIn).flatMap(dictations)]
      : []),
  ];
  let flawed: IntentStep[] | undefined;
  for (const intents of readings.filter(({ length }) => length > 0)) {
    const steps = stepsOf(intents, context);
    if (isWhole(steps)) return steps;
    flawed ??= steps;
  }
  return flawed;
}

/** The parse stands if it finds its devices beyond doubt, and has not overlooked a name or a question. */
function byParser(
  parse: Parse,
  own: IntentStep[] | undefined,
  context: TurnContext,
): IntentStep[] | undefined {
  const { words, mood } = context;
  const intent = intentOf(parse, context.catalog);
  const steps = intent && stepsOf([intent], context);
  if (!intent || !steps) return undefined;
  const isBlocked =
    intent.action?.verb === "search"
      ? isNoTitle(words, context.vocabulary)
      : intent.action?.text === undefined && blockerIn(words, context.vocabulary);
  const isDoubted = mood === "question" || (mood === "remark" && intent.action?.text === undefined);
  if (intent.action && (isDoubted || isBlocked || hasSecondThought(words, context.vocabulary)))
    return undefined;
  if (!own || !isWhole(own)) return isWhole(steps) || !own ? steps : undefined;
  const [theirs, ours] = [steps[0]?.choice, own[0]?.choice];
  const overlooks =
    words.some(({ named }) => named?.some((entity) => ours?.entities.includes(entity))) &&
    !("name" in parse.slots);
  // To the parser, any words after "play" are a title, and all questions about states are alike.
  const isCoarse =
    intent.query ?? (intent.action.verb === "search" && own[0]?.intent.action?.verb !== "search");
  // It also takes "the light" for every light of the room.
  const isWider =
    ours?.is === "clear" &&
    ours.entities.length < (theirs?.entities.length ?? 0) &&
    ours.entities.every((entity) => entity.kind === "light" && theirs?.entities.includes(entity));
  return theirs?.is === "clear" && own.length === 1 && !overlooks && !isCoarse && !isWider
    ? steps
    : undefined;
}

const isAboutDevices = (words: readonly Word[]) =>
  words.some(
    (word) =>
      word.named ??
      word.placed ??
      word.sorts?.some((sort) => sort !== "person" && sort !== "everything") ??
      has(word, "lock", "unlock", "open", "close", "did"),
  );

/** "What do I have on today" is not about the devices that are on, and a list's state is no answer. */
const asksOfDevices = ({ intent: { selection, query }, choice }: IntentStep) =>
  !(selection.terms.length === 0 && query?.ask === "which" && query.state === "on") &&
  !choice.entities.some(({ kind }) => kind === "todo" || kind === "calendar");

/** A question that is not about the state of a device. Undefined if there is nothing to answer it from. */
async function byReader(context: TurnContext): Promise<Understood | undefined> {
  const notes = await gatherNotes(context);
  const hasNotes = notes.asked.length > 0 || notes.matching.length > 0;
  const sought = notes.matching.length === 0 ? soughtIn(notes, context) : undefined;
  const recited = () =>
    ({ by: "resolver", speech: recite(notes, context), keeps: { entities: notes.asked, sought } }) as const;
  if (hasNotes && (!context.models || !notes.isPointed || notes.relevant.length === 0)) return recited();
  if (!context.models) return undefined;
  try {
    return { by: "reader", speech: await answerFromNotes(notes.relevant, context) };
  } catch (error) {
    if (hasNotes && error instanceof ModelFailure) return recited();
    throw error;
  }
}

export const parseOf = ({ assist, turn }: TurnContext) => within(PARSE_MS, assist?.parse(turn));

export async function passToHomeAssistant(
  parse: Parse,
  { hub, assist, turn }: TurnContext,
): Promise<string | undefined> {
  const { role, devices } = turn.who;
  const listed = role === "guest" || (devices && !isAdult({ role })) ? [] : hub.voice.intents();
  return mayBePassed(parse, listed) ? await within(PASS_MS, assist?.pass(turn)) : undefined;
}

/** With `isCoded`, a code was cut out of the sentence, and what is left is not worth remembering. */
export async function understand(
  context: TurnContext,
  state: ConversationState,
  isCoded: boolean,
): Promise<Understood> {
  const { words, mood, vocabulary, models, formatter } = context;
  const { intent: last, pending, looking } = state;
  const fixed = (key: string, by: Understood["by"] = null) => ({ by, speech: formatter.say(`voice.${key}`) });

  const answered = pending && asAnswer(pending, context);
  if (answered) return { by: "resolver", steps: answered };
  const chosen = looking && (await asCameraChosen(looking, context));
  if (chosen) return chosen;
  const repaired = await asRepair(state, context);
  if (repaired) return repaired;
  if (saysOnly("help", context)) return fixed("repair.help", "resolver");
  if (mood === "order" && isRetracted(words, vocabulary)) return fixed("never", "resolver");
  const courtesy = (["no", "thanks", "yes"] as const).find((tag) => holds(words, tag));
  const isOnlyCourtesy = words.every((word) => has(word, "yes", "no", "thanks") || !leadOf([word]));
  // After "thanks" or "lovely", "it" is still the last device, and "that" the last order.
  const { entities, recent, undo, goals, timed } = state;
  const keeps = { intent: last, entities, recent, undo, goals, timed: goals && timed };
  if (courtesy && isOnlyCourtesy && !takesBack(context))
    return { ...fixed(`heard_${courtesy}`, "resolver"), keeps: courtesy === "thanks" ? keeps : undefined };
  if (entities.length > 0 && saysOnly("praise", context))
    return { ...fixed(holds(words, "thanks") ? "heard_thanks" : "heard_no", "resolver"), keeps };

  // "Noted" would hide that an order was not carried out.
  const heard =
    isCoded || holdsOrder(words) || isSaidAtDoor(words, vocabulary) ? NOTHING_HEARD : hearSentence(context);
  const told = await beforeDevices(heard, context);
  if (told) return told;

  const parse = mayBeParsed(context) ? await parseOf(context) : undefined;
  if (parse && isDeferred(parse)) return fixed("later");
  const speech = parse && !context.isPart ? await passToHomeAssistant(parse, context) : undefined;
  if (speech !== undefined) return { by: "home_assistant", speech };
  const clock = tellClock(context);
  if (clock) return clock;

  const complaint = mood !== "question" && isComplaint(context);
  const offered = complaint && !models && asDiscomfort(context);
  if (offered) return { by: "resolver", steps: offered };

  const isAboutNotes = mood === "question" && sourcesAsked(context).length > 0;
  const own = complaint && models ? undefined : byResolver(last, context);
  const found = isWhole(own) ? own : undefined;
  const seen = await bySight({ found, isAboutNotes, asked: questionIn(heard) }, context);
  if (seen) return seen;
  const remembered = !(parse && mood === "order") && (await afterDevices(heard, found, context));
  if (remembered) return { by: "memory", speech: remembered };
  if (mood === "remark" && heard.assertions.length > 0 && found?.every(({ intent }) => intent.query))
    return { by: "resolver", steps: found, noted: await noteStatements(heard, context) };

  if (isAboutNotes && !found?.every(asksOfDevices))
    return (await byReader(context)) ?? fixed("not_understood");
  const cleaned = !found && asRoomCleaned(own, context);
  if (cleaned) return { by: "resolver", steps: cleaned };
  const parsed = parse && byParser(parse, own, context);
  if (parsed) return { by: "parser", steps: parsed };
  if (own && (found || own.some(({ choice }) => choice.is === "unable")))
    return { by: "resolver", steps: own };

  // A model would invent an answer to "where is the key". It is asked only if a calendar or a list has a match.
  const asked = questionIn(heard);
  if (asked && isForMemory(asked, context) && (await gatherNotes(context)).matching.length === 0)
    return { by: "memory", speech: await recallNearest(asked, context) };

  const akin = asked && !isAboutDevices(words) && (await recallAkin(asked, context));
  if (akin) return { by: "memory", speech: akin };

  if (saysOnly("undo", context)) return fixed("repair.nothing_to_undo", "resolver");
  const meant = withCorrections(words, vocabulary);
  const blocker = blockerIn(meant, vocabulary);
  // "I can't see a thing" forbids nothing, and a planner may find what would help.
  const isForPlanner = complaint && models && blocker === "never" && remedyIn(context);
  const isTimer =
    blocker === "later" && context.cues.time(context.turn.text, words).some((cue) => isIn(cue, "timer"));
  if (mood !== "question" && blocker && !isForPlanner) return fixed(isTimer ? "time.no_timer" : blocker);
  // "What about some warmth?" may ask for an action, which the reader must never be asked about.
  const isGeneral = mood === "question" && !isAboutDevices(words) && !holds(words, "also");
  const answer = isGeneral && (await byReader(context));
  if (answer) return answer;
  const steps = models && !isGeneral && (await plan(context));
  if (steps) return { by: "planner", steps };
  const shown = mood === "question" && asStateQuestion(context);
  const isOrder = mood === "order" && holds(words, "set", "print", ...ACTION_VERBS);
  const isMissing = own && (isOrder || isAboutDevices(words)) && !words.some(({ named }) => named);
  const unaccounted =
    context.usage.length === 0 && (isOrder || isAboutDevices(words)) ? unaccountedIn(meant, context) : [];
  const key = `voice.repair.${mood === "question" ? "unknown" : "unaccounted"}`;
  const doubt =
    unaccounted.length > 0 ? formatter.say(key, { words: formatter.list(unaccounted) }) : undefined;
  const isEveryday = (stem: string) =>
    vocabulary.knows(stem) || vocabulary.isEveryday(stem) || context.catalog.knows(stem);
  const isPlain = words.every(({ tags, stems }) => tags.length > 0 || stems.every(isEveryday));
  if (shown) return { by: "resolver", steps: shown, noted: isPlain ? undefined : doubt };
  return { ...fixed(isMissing ? "no_device" : "not_understood"), ...(doubt && { speech: doubt }), isOrder };
}
