/** What the hub can still make of a sentence that is no order. It offers or tells, and moves nothing. */

import type { TurnContext } from "../context.ts";
import { choose, isFound } from "../house/choose.ts";
import { type Action, ASPECTS, type Intent } from "../intent.ts";
import type { IntentStep } from "../memory.ts";
import { has, holds, isDeviceWord, leadOf, type Word } from "../words/scan.ts";
import { holdsTalk, talkAt } from "../words/talk.ts";
import type { Talk } from "../words/vocabulary.ts";
import { holdsOrder } from "./mood.ts";

const REMEDIES: readonly (readonly [Talk, Action])[] = [
  ["too_dark", { verb: "raise", aspect: "brightness" }],
  ["too_bright", { verb: "lower", aspect: "brightness" }],
  ["too_cold", { verb: "raise", aspect: "temperature" }],
  ["too_hot", { verb: "lower", aspect: "temperature" }],
  ["too_quiet", { verb: "raise", aspect: "volume" }],
  ["too_loud", { verb: "lower", aspect: "volume" }],
];

const isGlue = (word: Word) =>
  !leadOf([word]) || has(word, "preface", "is", "it", "article", "preposition", "here");

export const isComplaint = ({ words, vocabulary }: TurnContext): boolean =>
  !holds(words, "set", "raise", "lower", "polite") &&
  holdsTalk(words, vocabulary, ...REMEDIES.map(([kind]) => kind));

/** "It's too dark in here" is answered with an offer. */
export function asDiscomfort(context: TurnContext): IntentStep[] | undefined {
  const { words, vocabulary, view } = context;
  for (const [kind, remedy] of REMEDIES) {
    const at = words.findIndex((_, index) => talkAt(words, index, vocabulary, kind) > 0);
    const rest = at < 0 ? [] : words.toSpliced(at, talkAt(words, at, vocabulary, kind));
    if (at < 0 || holds(rest, "never") || !rest.every((word) => isGlue(word) || isDeviceWord(word))) continue;
    const selection = { terms: rest.filter(isDeviceWord) };
    const choice = choose({ action: remedy, selection }, context);
    const isUnlit =
      kind === "too_dark" && choice.entities.every((one) => view.reading(one)?.value.state === "off");
    const action: Action = isUnlit ? { verb: "on" } : remedy;
    const intent: Intent = { action, selection };
    if (choice.is === "clear")
      return [{ intent, choice: { is: "proposed", entities: choice.entities, offer: action } }];
  }
  return undefined;
}

/** Each row of words that says which devices. After an unknown word, as in "the blorp lamp", it may be others. */
function namingsIn({ words, catalog }: TurnContext): Word[][] {
  const isTerm = (word: Word | undefined) =>
    !!word && (isDeviceWord(word) || (word.tags.length === 0 && word.stems.every(catalog.knows)));
  return words.flatMap((word, at) => {
    const isQualified = words[at - 1]?.tags.length === 0 && has(words[at - 2], "article") && !word.named;
    if (!isTerm(word) || isTerm(words[at - 1]) || isQualified) return [];
    const end = words.findIndex((one, index) => index > at && !isTerm(one));
    return [words.slice(at, end < 0 ? undefined : end)];
  });
}

/** "Has the dishwasher finished?" and "are the kids still watching TV?" are answered with how the device is. */
export function asStateQuestion(context: TurnContext): IntentStep[] | undefined {
  const { words } = context;
  const aspect = ASPECTS.find((one) => holds(words, one));
  // How a device is now says nothing of another time, or of why.
  if (holds(words, "why", "tomorrow", "week", "later") || holdsOrder(words)) return undefined;
  const namings = namingsIn(context);
  const isDevice = ({ named, sorts, placed }: Word) =>
    !placed && (named ?? (sorts && !sorts.includes("person")));
  const devices = namings.filter((terms) => terms.some(isDevice));
  const places = namings.filter((terms) => terms.every(({ placed }) => placed));
  const meant =
    devices.length > 0
      ? devices.map((terms) => [...terms, ...(terms.some(({ named }) => named) ? [] : (places[0] ?? []))])
      : aspect
        ? places
        : [];
  const steps = meant.map((terms): IntentStep => {
    const intent: Intent = { query: { ask: "state", aspect }, selection: { terms } };
    return { intent, choice: choose(intent, context) };
  });
  return steps.length > 0 && steps.every(({ choice }) => isFound(choice)) ? steps : undefined;
}
