/** What the hub can still make of a sentence that is no order. It offers or tells, and moves nothing. */

import type { TurnContext } from "../context.ts";
import { choose, isFound } from "../house/choose.ts";
import { type Action, ASPECTS, type Intent } from "../intent.ts";
import type { IntentStep } from "../memory.ts";
import { proposed } from "../speech/doubts.ts";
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

/** What would help, if the sentence is a complaint and no more. `terms` are the devices and places that it names. */
export function remedyIn({ words: all, vocabulary }: TurnContext) {
  const words = has(all[0], "no") && has(leadOf(all.slice(1)), "it") ? all.slice(1) : all;
  for (const [kind, action] of REMEDIES) {
    const at = words.findIndex((_, index) => talkAt(words, index, vocabulary, kind) > 0);
    const rest = at < 0 ? [] : words.toSpliced(at, talkAt(words, at, vocabulary, kind));
    if (at >= 0 && !holds(rest, "never") && rest.every((word) => isGlue(word) || isDeviceWord(word)))
      return { kind, action, terms: rest.filter(isDeviceWord) };
  }
  return undefined;
}

/** "It's too dark in here" is answered with an offer. */
export function asDiscomfort(context: TurnContext): IntentStep[] | undefined {
  const remedy = remedyIn(context);
  if (!remedy) return undefined;
  const selection = { terms: remedy.terms };
  const { is, entities } = choose({ action: remedy.action, selection }, context);
  const isUnlit =
    remedy.kind === "too_dark" && entities.every((one) => context.view.reading(one)?.value.state === "off");
  const action: Action = isUnlit ? { verb: "on" } : remedy.action;
  return is === "clear" ? [{ intent: { action, selection }, choice: proposed(action, entities) }] : undefined;
}

/** The hub cannot send a vacuum to one room, so "vacuum the hall" gets an offer to start it. */
export function asRoomCleaned(
  steps: readonly IntentStep[] | undefined,
  context: TurnContext,
): IntentStep[] | undefined {
  const [{ intent } = { intent: undefined }, another] = steps ?? [];
  const isForRoom = intent?.selection.here || intent?.selection.terms.some(({ placed }) => placed);
  const terms = intent?.selection.terms.filter(({ placed }) => !placed) ?? [];
  const isVacuumed =
    intent?.action?.verb === "clean" || (intent?.action?.verb === "start" && terms.length > 0);
  if (another || !isForRoom || !isVacuumed) return undefined;
  const meant: Intent = { action: { verb: "clean" }, selection: { terms } };
  const { is, entities } = choose(meant, { ...context, last: [] });
  return is === "clear" ? [{ intent: meant, choice: proposed({ verb: "start" }, entities) }] : undefined;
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
  // How a device is now says nothing of another time, or of why. But "why is it so cold in here" is told how cold.
  const isOfRoom = !!aspect && holds(words, "here");
  if ((holds(words, "why") && !isOfRoom) || holds(words, "tomorrow", "week", "later") || holdsOrder(words))
    return undefined;
  const namings = namingsIn(context);
  const isDevice = ({ named, sorts, placed }: Word) =>
    !placed && (named ?? (sorts && !sorts.includes("person")));
  const stepFor = (terms: readonly Word[], here = false): IntentStep => {
    const intent: Intent = { query: { ask: "state", aspect }, selection: { terms, here } };
    return { intent, choice: choose(intent, context) };
  };
  const devices = namings.filter((terms) => terms.some(isDevice));
  const others = namings.filter((terms) => !devices.includes(terms));
  const places = others.filter((terms) => terms.every(({ placed }) => placed));
  // In "have the kids turned their light off", the kids say which light.
  const placed = (terms: Word[]) => {
    const hints = terms.some(({ named }) => named) ? [] : (places[0] ?? others[0] ?? []);
    const step = stepFor([...terms, ...hints]);
    return isFound(step.choice) || places[0] ? step : stepFor(terms);
  };
  const rooms = places.filter((terms) => aspect ?? terms.some(({ sorts }) => sorts));
  const here = isOfRoom && (rooms.length === 0 || holds(words, "or")) ? [stepFor([], true)] : [];
  const steps = devices.length > 0 ? devices.map(placed) : [...here, ...rooms.map((terms) => stepFor(terms))];
  return steps.length > 0 && steps.every(({ choice }) => isFound(choice)) ? steps : undefined;
}
