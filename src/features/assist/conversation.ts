/** One turn of a conversation, from a sentence to what can truthfully be said about it. */

import type { Logger } from "pino";
import { ModelFailure, type Models } from "../../links/ollama/host.ts";
import type { Phrases } from "../../model/phrases.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import { MAX_SENTENCE } from "../../model/request.ts";
import type { Beliefs } from "../beliefs/index.ts";
import { carryOut, joined } from "./act.ts";
import { createAftermath } from "./aftermath.ts";
import { createLastTurns } from "./beliefs/last-turn.ts";
import { arbitrate } from "./beliefs/readings.ts";
import { hear } from "./beliefs/statements.ts";
import { type Coded, codeAnswered, isCoding, takeCode } from "./codes.ts";
import type { Context } from "./context.ts";
import type { AssistHandle } from "./handle.ts";
import { takesCode } from "./house/orders.ts";
import { createLanguages } from "./language.ts";
import { masked, withoutLongNumbers } from "./masking.ts";
import { createMemory, type Recollection, type Step } from "./memory.ts";
import type { Assist, Reply, Turn } from "./ports.ts";
import { holdsOrder } from "./resolver/mood.ts";
import { doubtIn } from "./speech/doubts.ts";
import { type Understood, understand } from "./understand.ts";
import { scan } from "./words/scan.ts";

/** The reply comes this soon, whether or not the devices have answered. */
const REPLY_MS = 2500;

interface Needs {
  readonly hub: AssistHandle;
  readonly beliefs: Beliefs;
  phrasesOf(language: string): Phrases;
  readonly assist?: Assist;
  readonly models?: Models;
  readonly log: Logger;
}

export type Conversation = ReturnType<typeof createConversation>;

type Said = Pick<Reply, "speech"> & Partial<Reply>;

function withCode(step: Step, code: string | undefined): Step {
  const { wish } = step;
  return wish.deed ? { ...step, wish: { ...wish, deed: { ...wish.deed, code } } } : step;
}

/** The transcript to store: the sentence, with any word masked that its interpretation does not explain. */
function transcriptOf(understood: Understood, context: Context): string {
  const { by } = understood;
  const { turn, isKnown } = context;
  // What a person asks of their own memory is not for whoever reads the history.
  if (by === "memory") return "";
  const steps = "steps" in understood ? understood.steps : [];
  const isParsed = by === "parser" && !steps.some(({ choice }) => choice.things.some(takesCode));
  if (isParsed && !isKnown) return withoutLongNumbers(turn.text);
  // A model's plan is not trusted to explain words, so it unmasks none.
  const deeds = by === "planner" ? [] : steps.flatMap(({ wish }) => wish.deed ?? []);
  return masked(turn.text, context, { anyWord: isParsed || (by === "reader" && isKnown), deeds });
}

/** The reader's answer is recorded too: it is a belief, and an untrusted one. */
function record(understood: Understood, verdicts: readonly string[], context: Context): number | undefined {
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
  const memory = createMemory();
  const beginTurn = createLastTurns(hub.knowledge.now);
  const aftermath = createAftermath(hub, assist, log);

  async function respond(
    understood: Understood,
    { code, found }: Coded,
    recalled: Recollection,
    replyBy: number,
    context: Context,
  ): Promise<Said> {
    const { turn, tongue, usage } = context;
    const { steps: judged, verdicts } = await arbitrate(
      "steps" in understood ? understood.steps : [],
      context,
    );
    const understoodSteps = joined(judged);
    const coded = new Set(
      understoodSteps
        .flatMap(({ choice }) => (choice.is === "unclear" ? [] : choice.things))
        .filter(takesCode),
    );
    if (code && coded.size > 1) return { speech: tongue.say("voice.one_code") };
    if (found === "unclear") {
      const isNeeded = understoodSteps.some(({ wish, choice }) => wish.deed && choice.things.some(takesCode));
      if (isNeeded) memory.keep(turn, { ...recalled, uncoded: turn.text });
      if (usage.length > 0) record(understood, verdicts, context);
      return { speech: tongue.say(isNeeded ? "voice.which_code" : "voice.one_code"), asks: isNeeded };
    }
    const steps = code ? understoodSteps.map((step) => withCode(step, code)) : understoodSteps;
    const isOrder = "steps" in understood ? steps.some(({ wish }) => wish.deed) : understood.isOrder;
    const isIntroduced = isOrder && hub.voice.introduce(turn.who);
    const doubt = doubtIn(
      steps.map(({ choice }) => choice),
      tongue,
    );
    const last = steps.at(-1);
    const acts = isOrder && last && !doubt && !isIntroduced;
    const heard = acts || usage.length > 0 ? record(understood, verdicts, context) : undefined;

    if (isIntroduced) return { speech: tongue.say("voice.introduced") };
    if ("speech" in understood) {
      const { speech, looking } = understood;
      if (looking) memory.keep(turn, { things: [], looking });
      return { speech, asks: !!looking };
    }
    if (doubt || !last) {
      memory.keep(turn, { things: [], pending: doubt?.asks ? steps : undefined });
      return { speech: "", ...doubt };
    }
    memory.keep(turn, { wish: withCode(last, undefined).wish, things: last.choice.things });
    const { searches, ...said } = await carryOut(steps, { heard, replyBy }, context);
    aftermath.follow(turn, tongue, said.receipts);
    for (const search of searches) aftermath.followSearch(turn, tongue, search);
    return {
      ...said,
      speech: ["noted" in understood && understood.noted, said.speech].filter(Boolean).join(" "),
    };
  }

  async function turn(given: Turn): Promise<Reply> {
    const replyBy = performance.now() + REPLY_MS;
    const mentions = beginTurn(given);
    const { catalogOf, ...language } = languageOf(given.language);
    const { say } = language.tongue;
    const plain: Reply = {
      speech: "",
      receipts: [],
      asks: false,
      understood_by: null,
      untrusted_sources: [],
      usage: [],
    };
    // A voice is not authenticated, so it never counts as an approval, whoever seems to speak (P5).
    const who = { ...given.who, voice: true };
    const view = orRefusal(() => hub.voice.view(who));
    if (view instanceof Refusal) return { ...plain, speech: say("voice.too_much") };
    if (given.text.length > MAX_SENTENCE) return { ...plain, speech: say("voice.too_long") };

    const catalog = catalogOf(view.things);
    const { vocabulary } = language;
    const { uncoded, askedEntry, ...recalled } = memory.recall(given, view.things);
    const followsDoor = !!askedEntry || recalled.things.some(takesCode);
    const words = scan(given.text, catalog, vocabulary, { names: true });
    const answer = uncoded === undefined ? undefined : codeAnswered(given.text, catalog, vocabulary);
    const coded: Coded = answer
      ? { text: uncoded ?? "", found: "one", code: answer }
      : takeCode(given.text, catalog, vocabulary, recalled.pending !== undefined || followsDoor);
    const { text, found } = coded;
    const wording = language.isKnown ? beliefs.wording(given.language) : undefined;
    const isStatement = () => hear({ wording, turn: given }).assertions.length > 0 && !holdsOrder(words);
    if (found !== "none" && !answer && isStatement())
      return { ...plain, speech: say("voice.belief.no_codes") };
    // After a sentence that is not understood, there is no telling what "it" or "the second" would be.
    memory.keep(given, { things: [], askedEntry: isCoding(words, vocabulary) });
    if (found === "several") return { ...plain, speech: say("voice.one_code") };
    const context: Context = {
      ...{ hub, beliefs, wording, mentions, followsDoor, assist, models, view, catalog, ...language },
      turn: { ...given, who, text },
      here: given.area ? catalog.areaId(given.area) : undefined,
      last: recalled.things,
      usage: [],
      sources: new Set(),
    };
    const understood = await understand(context, recalled, found !== "none").catch((error): Understood => {
      if (!(error instanceof ModelFailure)) throw error;
      log[error.reason === "asleep" ? "debug" : "info"](`The model gave no answer: ${error.message}`);
      return { by: null, speech: say(`voice.model.${error.reason}`) };
    });
    const said = await respond(understood, coded, recalled, replyBy, context);
    return {
      ...plain,
      ...said,
      ...(mentions.erased && { erased: true }),
      understood_by: understood.by,
      untrusted_sources: [...context.sources],
      usage: context.usage,
    };
  }

  return { turn, stop: aftermath.stop };
}
