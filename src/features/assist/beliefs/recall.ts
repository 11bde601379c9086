/** Answers from what the hub was told. It always says who said so, and when. */

import { asSpoken } from "../../../lib/spoken.ts";
import { embedderOf } from "../../../links/ollama/embedder.ts";
import { isSatellite } from "../../../model/roles.ts";
import { type Assertion, type Belief, isSaidBy, type ParsedQuestion } from "../../beliefs/index.ts";
import type { TurnContext } from "../context.ts";
import { maskedQuestion } from "../masking.ts";
import { holds } from "../words/scan.ts";
import { byContent, byMostContent } from "./by-content.ts";

export const MAX_TOLD = 160;
const MOST_BELIEFS = 3;
const MOST_TELLINGS = 2;

type Sought = Omit<ParsedQuestion, "is">;

/** The assertions that a question is about. "The key" finds the spare key, but "the spare key" not the car's. */
export function matching({ subject, value, aspect, about, by }: Sought, context: TurnContext): Assertion[] {
  const { beliefs, wording, turn } = context;
  const topic = subject ?? about ?? "";
  if (!wording || (!topic && about === undefined && !by)) return [];
  const keys = topic ? wording.keyOf(topic).split(" ") : [];
  const holdsAll = (text: string, wanted: readonly string[]) =>
    wanted.every((key) => text.split(" ").includes(key));
  const isOfValue = (one: Assertion, asked: string) =>
    one.aspect !== "state" ||
    holdsAll(one.keys.value, asked.split(" ")) ||
    wording.opposes(one.keys.value, asked);
  const slot = value && aspect === "state" && wording.slotOf({ subject: topic, value, aspect }).slot;
  const isBy = (one: Assertion, name: string) =>
    wording.isSpeaker(name)
      ? isSaidBy(turn.who, one)
      : holdsAll(wording.keyOf(one.reported_by ?? one.speaker.name), wording.keyOf(name).split(" "));

  const isAsked = (one: Assertion) =>
    aspect === "place"
      ? one.aspect === "place"
      : !value || (one.aspect !== "place" && (one.slot === slot || isOfValue(one, wording.keyOf(value))));
  const found = beliefs.retrieval
    .byWords(turn.who, keys)
    .filter((one) => holdsAll(subject ? one.keys.subject : `${one.keys.subject} ${one.keys.value}`, keys))
    .filter((one) => isAsked(one) && (!by || isBy(one, by)));
  const exact = found.filter((one) => one.keys.subject === keys.join(" "));
  return exact.length > 0 ? exact : found;
}

function tellAssertion(assertion: Assertion, { hub, turn, formatter, sources }: TurnContext): string {
  const { speaker, reported_by: by, stance, hedge, text, at, untrusted_sources, cause } = assertion;
  const say = (key: string, values = {}) => formatter.say(`voice.belief.${key}`, values);
  for (const source of untrusted_sources) sources.add(source);
  // Nobody knows who spoke to a satellite.
  const isYou = speaker.id === turn.who.id && !isSatellite(speaker);
  const how = untrusted_sources.length > 0 ? "read" : by === undefined ? "said" : by ? "heard_from" : "heard";
  const claim =
    stance === "asserts" ? (hedge === "probable" || hedge === "possible" ? hedge : "plain") : stance;
  return say(`${how}.${isYou ? "you" : "other"}`, {
    who: isSatellite(speaker) ? say("someone") : asSpoken(speaker.name),
    by: asSpoken(by ?? untrusted_sources[0] ?? ""),
    ago: formatter.ago(at, hub.status().time),
    claim: say(`claim.${claim}`, {
      text: asSpoken(cause ? say("because", { text, cause }) : text, MAX_TOLD),
    }),
  });
}

/** For a question that expects a yes or a no. What was only said is never more than probable. */
function leadOf(
  { status, name, assertions = [], truth }: Belief,
  asked: Sought,
  { wording, words }: TurnContext,
) {
  if (status === "contested" || status === "unknown") return status;
  // "On Tuesday" may well be today.
  if (holds(words, "today", "tomorrow", "week")) return undefined;
  const shown = assertions.find(({ text }) => text === name);
  if (!asked.value || asked.aspect === "said" || !shown || !wording) return undefined;
  const key = wording.valueKeyOf(asked.value, asked.aspect);
  const isSame = key === shown.keys.value;
  // "Barely safe" is neither a yes nor a no to "safe".
  const { slot } = wording.slotOf({ subject: shown.subject, value: asked.value, aspect: "state" });
  const isRival = slot === shown.slot || wording.opposes(key, shown.keys.value);
  if (!isSame && shown.aspect === "state" && !isRival) return undefined;
  if (status === "rejected") return isSame ? "probably_not" : undefined;
  const isSure = status !== "tentative" || truth;
  return isSame ? (isSure ? "probably" : "possibly") : isSure ? "probably_not" : "possibly_not";
}

function tellStated(belief: Belief, asked: Sought, context: TurnContext): (string | false)[] {
  const { formatter } = context;
  const { assertions = [], truth, status } = belief;
  const lead = leadOf(belief, asked, context);
  // Includes one statement from each side of a dispute.
  const sides = new Map(assertions.toReversed().map((one) => [[one.keys.value, one.stance].join(), one]));
  const tellings = assertions.filter((one) => [...sides.values()].includes(one)).slice(0, MOST_TELLINGS);
  const outcome = status === "rejected" ? "refuted" : "confirmed";
  return [
    !!lead && formatter.say(`voice.belief.lead.${lead}`),
    ...tellings.map((one) => tellAssertion(one, context)),
    !!truth && formatter.say(`voice.belief.${outcome}`, { who: asSpoken(truth.by) }),
  ];
}

async function tell(found: readonly Assertion[], asked: Sought, context: TurnContext, ...before: string[]) {
  const { beliefs, formatter } = context;
  const all = await beliefs.about(found);
  const more = all.length - MOST_BELIEFS;
  return formatter.sentences(
    ...before,
    ...all
      .slice(0, MOST_BELIEFS)
      .flatMap((belief) => tellStated(belief, all.length > 1 ? { text: asked.text } : asked, context)),
    more > 0 && formatter.say("voice.belief.more", { count: more }),
  );
}

/** Undefined if it was told nothing of the kind. */
export async function recall(asked: Sought, context: TurnContext): Promise<string | undefined> {
  const exact = matching(asked, context);
  // Who said it, and where a thing is, are answered only by a statement that says just that.
  const found = exact.length > 0 || asked.by || asked.aspect === "place" ? exact : byContent(asked, context);
  if (found.length === 0) return undefined;
  context.mentions.keep(found, true);
  // The fact that someone said it stays true, even if later statements contradict it.
  const sayings =
    asked.aspect === "said" && found.slice(0, MOST_BELIEFS).map((one) => tellAssertion(one, context));
  return sayings
    ? context.formatter.sentences(...sayings)
    : tell(found, found === exact ? asked : { text: asked.text }, context);
}

/** "What size shoes does Tom wear" finds "Tom's shoe size is 4". Undefined if nothing comes near. */
export async function recallAkin({ text, by }: Sought, context: TurnContext): Promise<string | undefined> {
  const [best] = by ? [] : byMostContent(text, context);
  return best && tell([best], { text }, context, context.formatter.say("voice.belief.nearest"));
}

/** For a question that only memory could answer, when no stored statement matches its words. */
export async function recallNearest(
  { text, subject, about, by }: Sought,
  context: TurnContext,
): Promise<string> {
  const { beliefs, models, turn, formatter, usage, words } = context;
  if (holds(words, "code") && isSatellite(turn.who)) return formatter.say("voice.belief.no_secrets");
  const alike = by ? [] : [...byContent({ text, subject }, context), ...byMostContent(text, context)];
  const near =
    alike.length > 0
      ? alike
      : await beliefs.retrieval.byMeaning(turn.who, maskedQuestion(text, context), embedderOf(models, usage));
  if (near?.length) return tell(near.slice(0, 1), { text }, context, formatter.say("voice.belief.nearest"));
  const topic = asSpoken(subject ?? about ?? "");
  const key = topic ? "voice.belief.not_told_about" : "voice.belief.not_told";
  return formatter.sentences(formatter.say(key, { topic }));
}
