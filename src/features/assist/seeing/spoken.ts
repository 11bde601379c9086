/** A question to a camera, in a conversation. The model's account is spoken with its source, and then let go (P6). */

import { asSpoken } from "../../../lib/spoken.ts";
import { ModelFailure } from "../../../links/ollama/host.ts";
import { Refusal } from "../../../model/refusal.ts";
import type { ParsedQuestion } from "../../beliefs/index.ts";
import { lookAndTell } from "../../cameras/index.ts";
import { matching } from "../beliefs/recall.ts";
import type { Answered, TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";
import { isOfSort } from "../house/sorts.ts";
import { masked } from "../masking.ts";
import type { CameraQuestion, IntentStep } from "../memory.ts";
import { MOST_OPTIONS } from "../resolver/answer.ts";
import { holdsOrder } from "../resolver/mood.ts";
import { has, holds, leadOf, scanWords, type Word } from "../words/scan.ts";
import { holdsTalk } from "../words/talk.ts";
import { askedToLook, readCues } from "./cues.ts";

const MAX_SPOKEN = 300;

const camerasIn = ({ catalog }: TurnContext) => catalog.entities.filter(({ kind }) => kind === "camera");

/** Whether it claims an action, or says what state a device is in. The hub says those from readings (P11). */
function speaksForDevices(account: string, { catalog, vocabulary }: TurnContext): boolean {
  const words = scanWords(account, { catalog, vocabulary });
  const isDevice = (word: Word | undefined) =>
    word?.named?.some(({ kind }) => kind !== "camera" && kind !== "person") ||
    word?.sorts?.some((sort) => sort !== "person" && sort !== "weather");
  // "On the mat" is no state.
  const isState = (word: Word, next: Word | undefined) =>
    has(word, "been", "on", "off", "open", "close", "lock", "unlock", "arm", "disarm") &&
    (!has(word, "preposition") || !next || has(next, "pause_mark", "and"));
  const tellsState = (word: Word, at: number) =>
    isState(word, words[at + 1]) && (words.slice(0, at).some(isDevice) || isDevice(words[at + 1]));
  return vocabulary.claimsAction(words) || words.some(tellsState);
}

async function tell(camera: ExposedEntity, question: string, context: TurnContext): Promise<Answered> {
  const { hub, models, turn, formatter, usage, sources } = context;
  const source = formatter.names([camera]);
  const say = (key: string, answer = "") => formatter.sentences(formatter.say(key, { source, answer }));
  const language = formatter.say("voice.language");
  try {
    const asking = { who: turn.who, camera: camera.id, frames: 1, question, language, usage };
    const { account } = await lookAndTell(hub, models, asking);
    if (speaksForDevices(account.text, context)) return { by: "resolver", speech: say("seeing.withheld") };
    for (const id of account.untrusted_sources) sources.add(id);
    return { by: "reader", speech: say("seeing.account", asSpoken(account.text, MAX_SPOKEN)) };
  } catch (error) {
    if (error instanceof ModelFailure && error.reason === "missing")
      return { by: "resolver", speech: say("seeing.no_model") };
    if (!(error instanceof Refusal)) throw error;
    const keys: Partial<Record<Refusal["reason"], string>> = {
      forbidden: "seeing.no_camera",
      over_budget: "voice.too_much",
    };
    return { by: "resolver", speech: say(keys[error.reason] ?? "seeing.no_picture") };
  }
}

/** What else could answer the sentence. */
interface Alternatives {
  readonly found?: readonly IntentStep[];
  readonly isAboutNotes: boolean;
  readonly asked?: ParsedQuestion;
}

/** A device's reading outranks a model's answer. A stored statement does so only if no camera matches. */
function isOutranked({ found, isAboutNotes, asked }: Alternatives, hasCamera: boolean, context: TurnContext) {
  const entities = found?.flatMap(({ choice }) => choice.entities) ?? [];
  // To the resolver, "who is at the door" asks which doors there are.
  const isRead = entities.some(
    (entity) => entity.kind !== "camera" && !isOfSort(entity, "door") && !isOfSort(entity, "gate"),
  );
  return isRead || isAboutNotes || (!hasCamera && !!asked && matching(asked, context).length > 0);
}

export async function bySight(
  alternatives: Alternatives,
  context: TurnContext,
): Promise<Answered | undefined> {
  const { turn, formatter, here } = context;
  const cues = readCues(context);
  const asked = askedToLook(context, cues);
  if (!asked) return undefined;
  const cameras = camerasIn(context);
  const described = cues.bestOf(cameras);
  const isAimed = described.length > 0 || cues.saysSpot || (cues.says("you_see") && cameras.length > 0);
  if (asked === "perhaps" && (!isAimed || isOutranked(alternatives, described.length > 0, context)))
    return undefined;

  const fitting = described.length > 0 || cues.saysWhich ? described : cameras;
  const near = fitting.filter(({ area }) => here && area?.id === here);
  const [camera, ...others] = near.length === 1 ? near : fitting;
  // With no camera there, "check the front door" asks how it is.
  const isDevice = context.words.some(({ named }) =>
    named?.some(({ kind }) => kind !== "camera" && kind !== "person"),
  );
  if (!camera && isDevice && holdsTalk(context.words, context.vocabulary, "checks")) return undefined;
  if (!camera) return { by: "resolver", speech: formatter.say("seeing.no_camera") };
  const question = masked(turn.text, context, { anyWord: true, isLook: true });
  if (others.length === 0) return tell(camera, question, context);
  const speech =
    fitting.length > MOST_OPTIONS
      ? formatter.say("voice.which_of_many", { count: fitting.length })
      : formatter.say("voice.which", { names: formatter.names(fitting, "or") });
  return { by: "resolver", speech, looking: { question, cameras: fitting.map(({ id }) => id) } };
}

/** What is said after "which one?". Undefined if it is a sentence of its own. */
export async function asCameraChosen({ question, cameras }: CameraQuestion, context: TurnContext) {
  const { words } = context;
  const isSentence = holdsOrder(words) || holds(words, "is", "ask", "never") || !leadOf(words);
  if (isSentence || words.some(({ named }) => named?.every(({ kind }) => kind !== "camera")))
    return undefined;
  const offered = camerasIn(context).filter(({ id }) => cameras.includes(id));
  const described = readCues(context).bestOf(offered);
  const nth = context.vocabulary.ordinals.findIndex((one) => words.some(({ stems }) => stems.includes(one)));
  const camera = described.length === 1 ? described[0] : offered.find(({ id }) => id === cameras[nth]);
  return camera && tell(camera, question, context);
}
