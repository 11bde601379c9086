/** What the hub can still make of a sentence that is no order. It offers or tells, and moves nothing. */

import type { TurnContext } from "../context.ts";
import { choose, isFound } from "../house/choose.ts";
import type { Action, Intent } from "../intent.ts";
import type { IntentStep } from "../memory.ts";
import { has, holds, isDeviceWord, leadOf, type Word } from "../words/scan.ts";
import { holdsTalk, talkAt } from "../words/talk.ts";
import type { Talk } from "../words/vocabulary.ts";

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

/** "Has the dishwasher finished?" is answered with how the dishwasher is. */
export function asStateQuestion(context: TurnContext): IntentStep[] | undefined {
  const { words, catalog } = context;
  const isTerm = (word: Word) =>
    isDeviceWord(word) || (word.tags.length === 0 && word.stems.every(catalog.knows));
  const spoken = words.filter((word) => leadOf([word]) && !has(word, "article"));
  const [lead, ...rest] = spoken;
  const named = rest.findIndex((word) => word.named);
  const end = named === 0 ? 1 : rest.findIndex((word) => !isTerm(word));
  if (!has(lead, "is", "did") || end < 1 || rest.length - end > 1) return undefined;
  const intent: Intent = { query: { ask: "state" }, selection: { terms: rest.slice(0, end) } };
  const choice = choose(intent, context);
  return isFound(choice) ? [{ intent, choice }] : undefined;
}
