/** One turn of a conversation, from a sentence to what can truthfully be said about it. */
import type { Logger } from "pino";
import type { Beliefs } from "../beliefs/beliefs.ts";
import { type Handle, orRefusal, type Phrases, Refusal } from "../kernel/handle.ts";
import { carryOut, joined } from "./act.ts";
import { createAftermath } from "./aftermath.ts";
import { createLastTurns } from "./beliefs/last-turn.ts";
import { arbitrate } from "./beliefs/readings.ts";
import { hear, isToRetain } from "./beliefs/statements.ts";
import { takeCodes, withoutDigits } from "./codes.ts";
import type { Context } from "./context.ts";
import { takesCode } from "./house/orders.ts";
import { createLanguages } from "./language.ts";
import { createMemory, type Step } from "./memory.ts";
import { ModelFailure, type Models } from "./model/host.ts";
import { type Assist, MAX_SENTENCE, type Reply, type Turn } from "./ports.ts";
import { doubtIn } from "./speech/doubts.ts";
import { type Understood, understand } from "./understand.ts";

/** The reply comes this soon, whether or not the devices have answered. */
const REPLY_MS = 2500;

interface Needs {
  readonly hub: Handle;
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

/** The reader's answer is recorded too: it is a belief, and an untrusted one. */
function record(understood: Understood, verdicts: readonly string[], context: Context): number | undefined {
  const { hub, turn, isKnown, usage, sources } = context;
  const isRead = understood.by === "reader" && "speech" in understood;
  return hub.voice.record(turn.who, {
    // What a person asks of their own memory is not for whoever reads the history.
    text: understood.by === "memory" ? "" : isKnown ? turn.text : withoutDigits(turn.text),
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
    code: string | undefined,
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
    // Whoever it seems to be, a sentence approves nothing (P5).
    const who = { ...given.who, voice: true };
    const view = orRefusal(() => hub.voice.view(who));
    if (view instanceof Refusal) return { ...plain, speech: say("voice.too_much") };
    if (given.text.length > MAX_SENTENCE) return { ...plain, speech: say("voice.too_long") };

    const catalog = catalogOf(view.things);
    const { text, codes } = takeCodes(given.text, catalog, language.vocabulary);
    if (codes.length > 1) return { ...plain, speech: say("voice.one_code") };
    const wording = language.isKnown ? beliefs.wording(given.language) : undefined;
    if (codes.length > 0 && isToRetain(hear({ wording, turn: given })))
      return { ...plain, speech: say("voice.belief.no_codes") };
    const recalled = memory.recall(given, view.things);
    // After a sentence that is not understood, there is no telling what "it" or "the second" would be.
    memory.keep(given, { things: [] });
    const context: Context = {
      ...{ hub, beliefs, wording, mentions, assist, models, view, catalog, ...language },
      turn: { ...given, who, text },
      here: given.area ? catalog.areaId(given.area) : undefined,
      last: recalled.things,
      usage: [],
      sources: new Set(),
    };
    const understood = await understand(context, recalled, codes.length > 0).catch((error): Understood => {
      if (!(error instanceof ModelFailure)) throw error;
      log[error.reason === "asleep" ? "debug" : "info"](`The model gave no answer: ${error.message}`);
      return { by: null, speech: say(`voice.model.${error.reason}`) };
    });
    const said = await respond(understood, codes[0], replyBy, context);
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
