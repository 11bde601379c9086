/** What a speaker tells the hub, and asks it to forget. None of it goes to a parser, a model or the ledger. */
import { isShared } from "../../beliefs/holders.ts";
import { mayAssertCause } from "../../beliefs/memory.ts";
import type { Assertion } from "../../beliefs/ports.ts";
import type { Utterance } from "../../beliefs/statements/read.ts";
import { isSatellite, orRefusal, Refusal } from "../../kernel/handle.ts";
import type { Context } from "../context.ts";
import { asSpoken } from "../speech/tongue.ts";
import { MAX_TOLD, matching } from "./recall.ts";

/** "Forget that" is about what was said within this time. */
const LAST_MS = 600_000;

type Said = Extract<Utterance, { is: "assertion" }>;

export interface Heard {
  readonly utterances: readonly Utterance[];
  readonly assertions: readonly Said[];
  readonly cause?: string;
}

export const NOTHING_HEARD: Heard = { utterances: [], assertions: [] };

export function hear({ wording, turn }: Pick<Context, "wording" | "turn">): Heard {
  if (wording?.isTask(turn.text)) return NOTHING_HEARD;
  const [effect, cause] = wording?.cutCause(turn.text) ?? [""];
  const utterances = wording?.read(effect) ?? [];
  return { utterances, assertions: utterances.filter((one) => one.is === "assertion"), cause };
}

/** It cannot be an order or a question about a device, whatever words it has. */
export const isToRetain = ({ assertions }: Heard): boolean => assertions.some(({ retain }) => retain);

function keyFor({ retained, holder, reported_by }: Assertion): string {
  if (retained) return isShared(holder) ? "kept_shared" : "kept";
  return reported_by !== undefined ? "noted_hearsay" : isShared(holder) ? "noted_shared" : "noted";
}

export async function note({ assertions, cause }: Heard, context: Context): Promise<string> {
  const { beliefs, wording, turn, tongue } = context;
  const say = (key: string) => tongue.say(`voice.belief.${key}`);
  const recorded = orRefusal(() =>
    assertions.flatMap((said) => (wording ? beliefs.memory.record(turn.who, said, { wording, cause }) : [])),
  );
  if (recorded instanceof Refusal) return say(recorded.reason === "bad_request" ? "no_codes" : "full");
  const isContested = (await beliefs.about(recorded)).some(({ status }) => status === "contested");
  return tongue.sentences(
    ...new Set(recorded.map((one) => say(keyFor(one)))),
    isContested && say("differs"),
    !!cause && !mayAssertCause(turn.who) && say("no_cause"),
  );
}

export function forget(asked: Extract<Utterance, { is: "forget" }>, context: Context): string {
  const { hub, beliefs, wording, turn, tongue } = context;
  const { who } = turn;
  const say = (key: string, values = {}) => tongue.sentences(tongue.say(`voice.belief.${key}`, values));
  // Anyone in earshot could wipe the household's memory.
  if (asked.everything && isSatellite(who)) return say("forget_all_not_here");
  if (asked.everything) {
    beliefs.memory.forgetAll(who);
    return say("forgot_all");
  }

  const isLast = ({ speaker, at }: Assertion) =>
    speaker.id === who.id && hub.knowledge.now() - Date.parse(at) < LAST_MS;
  const newest = beliefs.retrieval.byWords(who, []).sort((a, b) => b.at.localeCompare(a.at));
  const [named] = wording?.read(asked.text) ?? [];
  const parts = named?.is === "assertion" ? named.proposition : named?.is === "question" ? named : undefined;
  const found = asked.last
    ? newest.filter(isLast).slice(0, 1)
    : matching(
        parts?.subject ? { ...parts, text: asked.text } : { about: asked.text, text: asked.text },
        context,
      );
  if (found.length === 0) return say("forgot_nothing");

  const subjects = [...new Map(found.map(({ keys, subject }) => [keys.subject, asSpoken(subject)])).values()];
  if (subjects.length > 1) return say("forget_which", { names: tongue.list(subjects, "or") });
  const [gone] = beliefs.memory.forget(who, found);
  return gone ? say("forgot", { subject: asSpoken(gone.subject, MAX_TOLD) }) : say("forget_not_yours");
}
