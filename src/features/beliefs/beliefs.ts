/** Puts beliefs together. They can ask the kernel what anyone can, and none of them moves a device. */

import type { Logger } from "pino";
import { assertMayApprove, assertOwner } from "../../kernel/policy/access.ts";
import type { Embed } from "../../links/ollama/embedder.ts";
import { baseLanguage, hasWordLists, statementLanguage } from "../../model/languages.ts";
import type { Phrases } from "../../model/phrases.ts";
import { Refusal } from "../../model/refusal.ts";
import { FIRST_OWNER, isAdult, isSatellite, type Requester } from "../../model/roles.ts";
import type { Arbiter } from "./arbiter/arbiter.ts";
import { DEFAULT_FRAMEWORK } from "./arbiter/trace.ts";
import { createCalibration } from "./calibration.ts";
import { holdersFor } from "./holders.ts";
import { createHouseBeliefs } from "./house.ts";
import type { BeliefsContext } from "./knowledge.ts";
import { createMemory } from "./memory.ts";
import type { Assertion, StoredVerdict } from "./ports.ts";
import { createBeliefQuestions } from "./questions.ts";
import { createRetrieval } from "./retrieval.ts";
import type { Belief, Calibrated, DefinedQuestion } from "./schemas.ts";
import { caseOf, statedBelief, unsuperseded } from "./stated.ts";
import { beliefTransferOf } from "./transfer.ts";
import { createVerdicts } from "./verdicts.ts";
import { createWording, type Wording } from "./wording.ts";

/** By language. The translations are bundled, so each is prepared once in a process. */
const wordings = new Map<string, Wording>();

const MOST_LISTED = 200;
const LAPSE_EVERY_MS = 3600_000;

interface Needs extends Pick<BeliefsContext, "hub" | "store"> {
  phrasesOf(language: string): Phrases;
  /** The folder of the owner's machines. */
  readonly machines?: string;
  readonly log: Logger;
}

export type Beliefs = ReturnType<typeof createBeliefs>;

export function createBeliefs({ hub, store, phrasesOf, machines, log }: Needs) {
  const { knowledge } = hub;
  const onError = (error: unknown) => log.error(error, "A belief could not be kept");
  const context = { hub, store, onError };
  let loaded: Promise<Arbiter> | undefined;
  const load = async () => (await import("./arbiter/arbiter.ts")).createArbiter({ folder: machines, log });
  const arbiter = () => (loaded ??= load());

  const calibration = createCalibration(context);
  const verdicts = createVerdicts(context, calibration, arbiter);
  const house = createHouseBeliefs(knowledge, verdicts);
  const questions = createBeliefQuestions(context, house);
  const retrieval = createRetrieval(store);
  const memory = createMemory(context, (assertions) => {
    retrieval.forget(assertions);
    const holders = new Set(assertions.map(({ holder }) => holder));
    hub.ledger.announceRedacted((who) => holdersFor(who).some((holder) => holders.has(holder)));
  });
  const stopLearning = hub.listen(FIRST_OWNER, ({ type, data }) => {
    if (type === "receipt" && data.evidence?.grade === "witness") house.learn(data).catch(onError);
  });

  function lapse(): void {
    knowledge.after(LAPSE_EVERY_MS, lapse);
    try {
      memory.lapse();
    } catch (error) {
      onError(error);
    }
  }
  lapse();

  const calibrated = (belief: Belief): Calibrated => ({
    ...belief,
    calibration: belief.score === null ? null : calibration.estimate(belief.score),
  });
  const onTopic = (who: Requester, id: string) =>
    store.onTopic(id).filter(({ holder }) => holdersFor(who).includes(holder));
  const missing = (what: string, id: string) =>
    new Refusal("not_found", `there is no ${what} "${id}" that you can read`);

  function stated(who: Requester, id: string): Assertion[] {
    const assertions = onTopic(who, id);
    if (assertions.length === 0) throw missing("stated belief", id);
    return assertions;
  }

  /** The beliefs that these assertions are about, in their order. */
  async function about(assertions: readonly Assertion[]): Promise<Calibrated[]> {
    const topics = [...new Set(assertions.map(({ topic }) => topic))].slice(0, MOST_LISTED);
    const beliefs = topics.map((topic) => statedBelief(store.onTopic(topic), verdicts, knowledge.ageOf));
    return (await Promise.all(beliefs)).map(calibrated);
  }

  async function find(who: Requester, id: string, framework?: string): Promise<Belief | undefined> {
    const assertions = id.startsWith("stated:") ? onTopic(who, id) : [];
    return assertions.length > 0
      ? statedBelief(assertions, verdicts, knowledge.ageOf, framework)
      : house.belief(who, id, framework);
  }

  async function get(who: Requester, id: string, asking: { framework?: string } = {}): Promise<Calibrated> {
    const belief = await find(who, id, asking.framework);
    if (!belief) throw missing("belief", id);
    return calibrated(belief);
  }

  /** Undefined for a language without word lists. */
  function wording(language: string): Wording | undefined {
    const code = baseLanguage(language);
    if (hasWordLists(code) && !wordings.has(code)) wordings.set(code, createWording(phrasesOf(code)));
    return wordings.get(code);
  }

  async function assertFramework(name: string | null | undefined): Promise<void> {
    const names = (await arbiter()).frameworks().map((one) => one.name);
    if (name && !names.includes(name))
      throw new Refusal("bad_request", `there is no framework "${name}" (there are ${names.join(", ")})`);
  }

  return {
    get,
    about,
    assertFramework,
    memory,
    retrieval,
    judge: verdicts.judge,
    questionsFor: house.questionsFor,
    onAnswers: questions.listen,
    removeQuestion: questions.remove,
    wording,
    beliefTransfer: (who: Requester) =>
      beliefTransferOf(who, context, wording(statementLanguage(hub.translator.say("words.language")))),

    async list(who: Requester, only?: "house" | "stated"): Promise<Calibrated[]> {
      const newestFirst = (a: Assertion, b: Assertion) => knowledge.timeOf(b) - knowledge.timeOf(a);
      const said = only === "house" ? [] : retrieval.byWords(who, []).sort(newestFirst);
      return [...(only === "stated" ? [] : await house.all(who)).map(calibrated), ...(await about(said))];
    },

    /** By full text; and if that finds nothing, by meaning. */
    async search(who: Requester, text: string, { keysOf }: Wording, embed: Embed) {
      const keys = keysOf(text);
      const byWords = keys.length > 0 ? retrieval.byWords(who, keys) : [];
      const byMeaning = byWords.length > 0 ? undefined : await retrieval.byMeaning(who, text, embed);
      const beliefs = await about(byMeaning ?? byWords);
      const lookup = knowledge.attestLookup(byMeaning ? "embeddings" : "full_text", beliefs.length);
      return { lookup, beliefs };
    },

    /** As `get`, but a conflict is followed up first. Undefined if there is no such belief. */
    async ask(who: Requester, id: string): Promise<Calibrated | undefined> {
      await questions.settle(who, id);
      const belief = await find(who, id);
      return belief && calibrated(belief);
    },

    /** A signed-in adult says what the truth is. Of what was stated, it is `yes` or `no`. */
    async correct(who: Requester, id: string, value: string): Promise<Calibrated> {
      assertMayApprove(who);
      const { name, assertions } = await get(who, id);
      if (!assertions) await house.correct(who, id, value);
      else {
        if (value !== "yes" && value !== "no")
          throw new Refusal("bad_request", "the value must be yes or no");
        const shown = assertions.find(({ text }) => text === name)?.keys.value ?? "";
        const beliefCase = caseOf(onTopic(who, id), knowledge.ageOf);
        await verdicts.resolve(beliefCase, value === "yes" ? shown : "", who.name, who.id);
      }
      questions.changed();
      return get(who, id);
    },

    /** From one agent to another. Gives how many of its assertions were news there. */
    pass(who: Requester, id: string, to: Requester): number {
      if (who.role !== "agent") throw new Refusal("forbidden", "only an agent passes beliefs on");
      const passed = unsuperseded(stated(who, id)).reverse();
      return memory.atomically(() => passed.filter((assertion) => memory.pass(who, assertion, to)).length);
    },

    forget(who: Requester, id: string): void {
      if (memory.forget(who, stated(who, id)).length === 0)
        throw new Refusal("forbidden", "only an adult takes out what others have said");
    },

    /** Returns false if the requester has asked for this too often. */
    async forgetAll(who: Requester): Promise<boolean> {
      const isDone = await hub.ledger.forgetTranscripts(who);
      if (isDone) memory.forgetAll(who);
      return isDone;
    },

    verdict(who: Requester, id: string): StoredVerdict {
      const verdict = store.verdict(id);
      const isReadable = ({ belief, holder }: StoredVerdict) =>
        belief.startsWith("sentence:")
          ? holder === who.id || (isAdult(who) && isSatellite({ id: holder ?? "" }))
          : holder
            ? holdersFor(who).includes(holder)
            : isAdult(who) || house.subjectsOf(who, belief).length > 0;
      if (!verdict || !isReadable(verdict)) throw missing("verdict", id);
      return { ...verdict, matter: undefined };
    },

    async settings(who: Requester) {
      assertOwner(who);
      const { frameworks, problems, loaded } = await arbiter();
      await loaded();
      const found = { frameworks: frameworks(), problems: problems() };
      return { ...knowledge.settings(), default: DEFAULT_FRAMEWORK, ...found };
    },
    async setFramework(who: Requester, framework: string | null): Promise<void> {
      assertOwner(who);
      await assertFramework(framework);
      knowledge.set(who, { framework });
    },
    async defineQuestion(who: Requester, question: DefinedQuestion): Promise<void> {
      assertOwner(who);
      await assertFramework(question.framework);
      questions.define(who, question);
    },

    stop(): void {
      stopLearning();
      questions.stop();
      calibration.stop();
      void loaded?.then(({ stop }) => stop(), onError);
    },
  };
}
