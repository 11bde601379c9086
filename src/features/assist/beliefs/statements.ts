/** What a speaker tells the hub, and asks it to forget. None of it goes to a parser, a model or the ledger. */

import { asSpoken } from "../../../lib/spoken.ts";
import { orRefusal, Refusal, type RefusalReason } from "../../../model/refusal.ts";
import { isSatellite } from "../../../model/roles.ts";
import {
  type Assertion,
  holdersFor,
  isShared,
  mayAssertCause,
  readSentence,
  type Sentence,
  type TellOptions,
  type Utterance,
  type Wording,
} from "../../beliefs/index.ts";
import type { TurnContext } from "../context.ts";
import { MAX_TOLD, matching } from "./recall.ts";

const REFUSALS: Partial<Record<RefusalReason, string>> = {
  bad_request: "no_codes",
  forbidden: "not_shared",
};

export const NOTHING_HEARD: Sentence = { utterances: [], assertions: [] };

const lastOf = ({ beliefs, mentions }: TurnContext) => beliefs.memory.find(mentions.before);

const tellingOf = (wording: Wording, context: TurnContext): TellOptions => ({
  wording,
  last: lastOf(context),
  adds: wording.isAddition(context.turn.text),
});

/** "Forget it" takes back a statement. After anything else it means "never mind". */
export const takesBack = ({ wording, turn, mentions }: TurnContext): boolean =>
  !mentions.wasAnswer && mentions.before.length > 0 && !!wording?.isNeverMind(turn.text);

/** Without the rest of a context, nothing was said before. */
export function hearSentence(context: TurnContext | Pick<TurnContext, "wording" | "turn">): Sentence {
  const { wording, turn } = context;
  if (!wording || wording.isTask(turn.text)) return NOTHING_HEARD;
  const heard = readSentence(
    wording.withCar(turn.text),
    wording,
    "mentions" in context ? lastOf(context) : [],
  );
  const isIdle = heard.onlyCorrects && !("mentions" in context && isCorrection(heard, context));
  return isIdle ? { ...heard, assertions: [] } : heard;
}

/** It says that something in memory is wrong. */
export function isCorrection(heard: Sentence, context: TurnContext): boolean {
  const { beliefs, wording, turn } = context;
  return !!wording && beliefs.memory.isCorrection(turn.who, heard, tellingOf(wording, context));
}

/** It cannot be an order or a question about a device, whatever words it has. */
export const isToRetain = ({ assertions }: Sentence): boolean => assertions.some(({ retain }) => retain);

function keyFor({ retained, holder, reported_by }: Assertion): string {
  const verb = retained ? "kept" : "noted";
  if (isShared(holder)) return `${verb}_${holder === "adults" ? "adults" : "shared"}`;
  return !retained && reported_by !== undefined ? "noted_hearsay" : verb;
}

/** `instead` is forgotten in the same step, as for "forget that, the party is on Sunday". */
export async function noteStatements(
  heard: Sentence,
  context: TurnContext,
  instead: readonly Assertion[] = [],
): Promise<string> {
  const { beliefs, wording, turn, formatter, mentions } = context;
  const { memory } = beliefs;
  const say = (key: string) => formatter.say(`voice.belief.${key}`);
  if (!wording) return "";
  const told = orRefusal(() =>
    memory.atomically(() => {
      const { assertions, replaced } = memory.tell(turn.who, heard, tellingOf(wording, context));
      const dropped = instead.filter(({ id }) => !assertions.some((one) => one.id === id));
      return { assertions, erased: [...replaced, ...memory.forget(turn.who, dropped)] };
    }),
  );
  if (told instanceof Refusal && told.reason === "storage") throw told;
  if (told instanceof Refusal) return say(REFUSALS[told.reason] ?? "full");
  const { assertions, erased } = told;
  mentions.keep(assertions);
  mentions.erased = erased.length > 0;
  const readable = assertions.filter(({ holder }) => holdersFor(turn.who).includes(holder));
  const isContested = (await beliefs.about(readable)).some(({ status }) => status === "contested");
  return formatter.sentences(
    ...new Set(assertions.map((one) => say(keyFor(one)))),
    isContested && say("differs"),
    !!heard.cause && !mayAssertCause(turn.who) && say("no_cause"),
  );
}

type Forgetting = Extract<Utterance, { is: "forget" }>;

function namedBy({ text }: Forgetting, context: TurnContext): Assertion[] {
  const [named] = context.wording?.read(text) ?? [];
  const parts = named?.is === "assertion" ? named.proposition : named?.is === "question" ? named : undefined;
  return matching(parts?.subject ? { ...parts, text } : { about: text, text }, context);
}

export async function forget(asked: Forgetting, heard: Sentence, context: TurnContext): Promise<string> {
  const { beliefs, turn, formatter, mentions } = context;
  const { who } = turn;
  const say = (key: string, values = {}) => formatter.sentences(formatter.say(`voice.belief.${key}`, values));
  // A satellite may not forget everything, since anyone in earshot could then wipe the household's memory.
  if (asked.everything && isSatellite(who)) return say("forget_all_not_here");
  if (asked.everything) {
    if (!(await beliefs.forgetAll(who))) return formatter.say("voice.too_much");
    mentions.erased = true;
    return say("forgot_all");
  }

  const found = asked.last ? lastOf(context) : namedBy(asked, context);
  // "Forget that" removes all of one's own last sentence, but after an answer it works only if that named one thing.
  const choiceOf = ({ keys, topic }: Assertion) =>
    !asked.last ? keys.subject : mentions.wasAnswer ? topic : "";
  const isClear = new Set(found.map(choiceOf)).size <= 1;
  if (asked.last && heard.assertions.length > 0) return noteStatements(heard, context, isClear ? found : []);
  if (found.length === 0) return say(asked.last ? "forgot_no_last" : "forgot_nothing");

  const namesOf = (names: readonly string[]) => [...new Set(names.map((one) => asSpoken(one, MAX_TOLD)))];
  if (!isClear) {
    const names = namesOf(found.map(({ subject, text }) => (asked.last ? text : subject)));
    return say("forget_which", { names: formatter.list(names, "or") });
  }
  const gone = beliefs.memory.forget(who, found);
  mentions.erased = gone.length > 0;
  const subject = formatter.list(namesOf(gone.map((one) => one.subject)));
  return gone.length > 0 ? say("forgot", { subject }) : say("forget_not_yours");
}
