/** One turn of a conversation, from a sentence to what can truthfully be said about it. */

import type { Logger } from "pino";
import { ModelFailure } from "../../links/ollama/host.ts";
import type { Phrases } from "../../model/phrases.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import { MAX_SENTENCE } from "../../model/request.ts";
import { carryOut, joined } from "./act.ts";
import { createLastTurns } from "./beliefs/last-turn.ts";
import { arbitrateReadings } from "./beliefs/readings.ts";
import { hearSentence } from "./beliefs/statements.ts";
import { type CodeSplit, codeAnswered, isCoding, takeCode } from "./codes.ts";
import type { AssistServices, TurnContext } from "./context.ts";
import { takesCode } from "./house/orders.ts";
import { undoOf } from "./house/undo.ts";
import { createLanguages } from "./language.ts";
import { createLateOutcomes } from "./late-outcomes.ts";
import { masked, withoutLongNumbers } from "./masking.ts";
import { type ConversationState, createConversationMemory, type IntentStep } from "./memory.ts";
import type { Reply, Turn } from "./ports.ts";
import { withoutAsides } from "./resolver/asides.ts";
import { holdsOrder, moodOf } from "./resolver/mood.ts";
import { recentAfter, spokenOf } from "./resolver/repair.ts";
import { doubtIn } from "./speech/doubts.ts";
import type { Understood } from "./understand.ts";
import { understandTurn } from "./understand-turn.ts";
import { withoutIdioms } from "./words/idioms.ts";
import { scanWords } from "./words/scan.ts";

/** The reply comes this soon, whether or not the devices have answered. */
const REPLY_MS = 2500;

const EMPTY_REPLY: Reply = {
  speech: "",
  receipts: [],
  asks: false,
  understood_by: null,
  untrusted_sources: [],
  usage: [],
};

interface Needs extends AssistServices {
  phrasesOf(language: string): Phrases;
  readonly log: Logger;
}

export type Conversation = Omit<ReturnType<typeof createConversation>, "prepare">;

type Said = Pick<Reply, "speech"> & Partial<Reply>;

function withCode(step: IntentStep, code: string | undefined): IntentStep {
  const { intent } = step;
  return intent.action ? { ...step, intent: { ...intent, action: { ...intent.action, code } } } : step;
}

/** The transcript to store: the sentence, with any word masked that its interpretation does not explain. */
function transcriptOf(understood: Understood, context: TurnContext): string {
  const { by } = understood;
  const { turn, isKnown } = context;
  // What a person asks of their own memory is not for whoever reads the history.
  if (by === "memory") return "";
  const steps = "steps" in understood ? understood.steps : [];
  const isParsed = by === "parser" && !steps.some(({ choice }) => choice.entities.some(takesCode));
  if (isParsed && !isKnown) return withoutLongNumbers(turn.text);
  // A model's plan is not trusted to explain words, so it unmasks none.
  const actions = by === "planner" ? [] : steps.flatMap(({ intent }) => intent.action ?? []);
  return masked(turn.text, context, { anyWord: isParsed || (by === "reader" && isKnown), actions });
}

/** The reader's answer is recorded too: it is a belief, and an untrusted one. */
function record(understood: Understood, verdicts: readonly string[], context: TurnContext) {
  const { hub, turn, usage, sources } = context;
  const isRead = understood.by === "reader" && "speech" in understood;
  return hub.voice.record(turn.who, {
    text: transcriptOf(understood, context),
    ...(verdicts.length > 0 && { verdicts }),
    ...{ language: turn.language, understood_by: understood.by, usage },
    ...(isRead && { answer: understood.speech, untrusted_sources: [...sources] }),
  });
}

export function createConversation({ hub, beliefs, phrasesOf, assist, models, log }: Needs) {
  const languageOf = createLanguages(phrasesOf);
  const memory = createConversationMemory();
  const beginTurn = createLastTurns(hub.knowledge.now);
  const lateOutcomes = createLateOutcomes(hub, assist, log);

  async function respond(
    understood: Understood,
    { code, found }: CodeSplit,
    recalled: ConversationState,
    context: TurnContext,
  ): Promise<Said> {
    const { turn, formatter, usage } = context;
    const given = "steps" in understood ? understood.steps : [];
    const { steps: judged, verdicts } = await arbitrateReadings(given, context);
    const understoodSteps = joined(judged);
    const choices = understoodSteps.map(({ choice }) => choice);
    const coded = new Set(
      choices.flatMap(({ is, entities }) => (is === "unclear" ? [] : entities.filter(takesCode))),
    );
    if (code && coded.size > 1) return { speech: formatter.say("voice.one_code") };
    if (found === "unclear") {
      const isNeeded = understoodSteps.some(
        ({ intent, choice }) => intent.action && choice.entities.some(takesCode),
      );
      if (isNeeded) memory.keep(turn, { ...recalled, uncoded: turn.text });
      if (usage.length > 0) record(understood, verdicts, context);
      return { speech: formatter.say(isNeeded ? "voice.which_code" : "voice.one_code"), asks: isNeeded };
    }
    const steps = code ? understoodSteps.map((step) => withCode(step, code)) : understoodSteps;
    const isOrder = "steps" in understood ? steps.some(({ intent }) => intent.action) : understood.isOrder;
    const isIntroduced = isOrder && hub.voice.introduce(turn.who);
    const doubt = doubtIn(choices, formatter);
    const last = steps.at(-1);
    const acts = isOrder && last && !doubt && !isIntroduced;
    const heard = acts || usage.length > 0 ? record(understood, verdicts, context) : undefined;

    if (isIntroduced) return { speech: formatter.say("voice.introduced") };
    if ("speech" in understood) {
      const { speech, looking, asks, keeps } = understood;
      if (looking ?? keeps) memory.keep(turn, { entities: [], looking, ...keeps });
      return { speech, asks: !!(looking ?? asks) };
    }
    if (doubt || !last) {
      memory.keep(turn, { entities: [], pending: doubt?.asks ? steps : undefined });
      return { speech: "", ...doubt };
    }
    const undo = undoOf(steps, context.view);
    const { searches, keeps, ...said } = await carryOut(steps, heard, context);
    memory.keep(turn, {
      intent: last.intent.action?.order ? undefined : withCode(last, undefined).intent,
      entities: spokenOf(last, context.view),
      recent: recentAfter(steps, recalled, context.view),
      undo: said.receipts.length > 0 ? { ...undo, receipts: said.receipts.map(({ id }) => id) } : undefined,
      ...understood.keeps,
      ...keeps,
    });
    lateOutcomes.follow(turn, formatter, said.receipts);
    for (const search of searches) lateOutcomes.followSearch(turn, formatter, search);
    const noted = "noted" in understood && understood.noted;
    return { ...said, speech: [noted, said.speech].filter(Boolean).join(" ") };
  }

  async function turn(given: Turn): Promise<Reply> {
    const replyBy = performance.now() + REPLY_MS;
    const mentions = beginTurn(given);
    const { catalogOf, ...language } = languageOf(given.language);
    const { say } = language.formatter;
    const refuse = (key: string): Reply => ({ ...EMPTY_REPLY, speech: say(`voice.${key}`) });
    // A voice is not authenticated, so it never counts as an approval, whoever seems to speak (P5).
    const who = { ...given.who, voice: true };
    const view = orRefusal(() => hub.voice.view(who));
    if (view instanceof Refusal) return refuse("too_much");
    if (given.text.length > MAX_SENTENCE) return refuse("too_long");

    const catalog = catalogOf(view.entities);
    const dictionary = { catalog, vocabulary: language.vocabulary };
    const { uncoded, askedEntry, ...recalled } = memory.recall(given, view.entities);
    const followsDoor = !!askedEntry || recalled.entities.some(takesCode);
    const words = scanWords(given.text, dictionary);
    const answer = uncoded === undefined ? undefined : codeAnswered(given.text, dictionary);
    const coded: CodeSplit = answer
      ? { text: uncoded ?? "", found: "one", code: answer }
      : language.isKnown
        ? takeCode(given.text, dictionary, recalled.pending !== undefined || followsDoor)
        : { text: given.text, found: "none" };
    const { found } = coded;
    const wording = language.isKnown ? beliefs.wording(given.language) : undefined;
    const isStatement = () =>
      hearSentence({ wording, turn: given }).assertions.length > 0 && !holdsOrder(words);
    if (found !== "none" && !answer && isStatement()) return refuse("belief.no_codes");
    // After a sentence that is not understood, there is no telling what "it" or "the second" would be.
    memory.keep(given, { entities: [], askedEntry: isCoding(words, language.vocabulary) });
    if (found === "several") return refuse("one_code");
    const shared = {
      ...{ hub, beliefs, wording, mentions, followsDoor, assist, models, view, catalog, ...language },
      replyBy,
      here: given.area ? catalog.areaId(given.area) : undefined,
      last: recalled.entities,
      recent: recalled.recent,
      usage: [],
      sources: new Set<string>(),
    };
    function contextFor(text: string): TurnContext {
      const remaining = scanWords(text, dictionary);
      return {
        ...shared,
        turn: { ...given, who, text },
        words: remaining,
        mood: moodOf(remaining, recalled.intent),
      };
    }
    const plain = language.isKnown ? withoutIdioms(coded.text, dictionary) : coded.text;
    const context = contextFor(language.isKnown ? withoutAsides(plain, dictionary) : plain);
    const understood = await understandTurn(context, plain, contextFor, recalled, found !== "none").catch(
      (error): Understood => {
        if (!(error instanceof ModelFailure)) throw error;
        log[error.reason === "asleep" ? "debug" : "info"](`The model gave no answer: ${error.message}`);
        return { by: null, speech: say(`voice.model.${error.reason}`) };
      },
    );
    const said = await respond(understood, coded, recalled, context);
    return {
      ...EMPTY_REPLY,
      ...said,
      ...(mentions.erased && { erased: true }),
      understood_by: understood.by,
      untrusted_sources: [...context.sources],
      usage: context.usage,
    };
  }

  /** A language's first turn would otherwise keep every command waiting for half a second. */
  function* prepare(language: string): Generator<undefined, void> {
    beliefs.wording(language);
    yield;
    const { vocabulary } = languageOf(language);
    yield;
    vocabulary.knows("");
    // A regular expression is compiled at its first use, and once more at its second.
    for (const { pattern } of [...vocabulary.idioms, ...vocabulary.idioms]) {
      yield;
      pattern.test(" ");
    }
  }

  return { turn, prepare, stop: lateOutcomes.stop };
}
