/** One clause, as what it asks for and which devices it means. Every word must count for something. */

import { isNumber } from "../../../lib/tokens.ts";
import {
  ACTION_VERBS,
  type Action,
  ASPECTS,
  modeOf,
  type Query,
  type Selection,
  STATES,
  type Verb,
} from "../intent.ts";
import { has, holds, isDeviceWord, leadOf, type Word } from "../words/scan.ts";
import { type Tag, UNITS, type Vocabulary } from "../words/vocabulary.ts";

export interface Clause {
  /** The words that are not about which devices. */
  readonly verbal: readonly Verbal[];
  readonly selection: Selection;
}

interface Verbal extends Word {
  readonly isPreposition?: boolean;
  readonly isLast?: boolean;
  /** It is known, but makes no sense in an order where it stands. */
  readonly isStray?: boolean;
}

const ALARM_MODES = ["night", "away", "home"] as const;
/** A word that is none of these, and names no device or value, is not accounted for in an order. */
const PARTS_OF_AN_ORDER: Tag[] = [
  ...ACTION_VERBS,
  ...ASPECTS,
  ...UNITS,
  ...ALARM_MODES,
  ...(["set", "most", "least", "half", "low", "fully", "to", "all", "here", "it", "except", "also"] as const),
  ...(["filler", "polite", "article", "preposition", "pause_mark", "yes", "thanks"] as const),
];
const CONTRARY: readonly (readonly Verb[])[] = [
  ["on", "off"],
  ["open", "close"],
  ["lock", "unlock"],
  ["arm", "disarm"],
  ["raise", "lower"],
  ["start", "stop"],
  ["on", "stop"],
  ["play", "raise"],
  ["play", "lower"],
  ["clean", "raise"],
];
const EXTREMES = { most: 100, least: 1, half: 50, low: 25 } as const;
/** A number this large must be kelvin, since it is too high for percent or degrees. */
const LEAST_KELVIN = 1000;

/** In Celsius or in Fahrenheit. */
export const isRoomTemperature = (amount: number) =>
  (amount >= 15 && amount <= 26) || (amount >= 62 && amount <= 74);

/** After "at", a level and not a time. */
export const isNoHour = (word: Word | undefined): boolean =>
  Number(word?.key) > 24 && Number(word?.key) <= 100;

const isNoun = (word: Word | undefined) =>
  !!word &&
  (isDeviceWord(word) || (word.tags.length === 0 && !word.color && !word.kelvin && !isNumber(word.key)));

/** Makes one word of "send … home". */
export function joinSeparated(words: readonly Word[], { separated }: Vocabulary): readonly Word[] {
  const verb = leadOf(words);
  const meaningWith = (word: Word) => verb && separated.get([verb.key, word.key]);
  const particle = words.findLast(
    (word, at) => meaningWith(word) && !(has(word, "preposition") && isObject(words[at + 1])),
  );
  const meaning = particle && meaningWith(particle);
  if (!verb || !meaning) return words;
  const joined = { ...verb, sorts: undefined, named: undefined, ...meaning };
  return words.flatMap((word) => (word === verb ? joined : word === particle ? [] : word));
}

/** What follows a preposition, and not a particle: "on the porch", "auf 50". */
const isObject = (word: Word | undefined) =>
  !!word &&
  (has(word, "article", "most", "least", "half", "low") ||
    isNumber(word.key) ||
    !!word.color ||
    !!word.kelvin);

/** "In" with nothing after it, "they" before the verb, "turning" without "would you mind". */
function isStray(words: readonly Word[], at: number): boolean {
  const [word, before, after] = [words[at], words.slice(0, at), words.slice(at + 1)];
  if (has(word, "gerund")) return leadOf(words) !== word || !holds(before, "polite");
  // "Get off the TV" and "go up to the bedroom" are said to people.
  if (has(word, "going") && has(after[0], "on", "off", "raise", "lower") && !has(after[0], ...ASPECTS))
    return !before.some(isDeviceWord);
  if (has(word, "going") && has(after[0], "set", "play", "clean") && !leadOf(before)) return true;
  // "Turn off the turn on the fan" begins anew, and "make the fan go it stopped" ends in a remark.
  if (
    has(word, "set") &&
    has(before.at(-1), "topic") &&
    !has(before.at(-1), "it") &&
    has(after[0], "on", "off") &&
    after.some(isNoun)
  )
    return true;
  if (has(word, "it") && has(after[0], "been") && before.some(isDeviceWord)) return true;
  // "With the TV off" tells how things are.
  if (has(word, "with") && !leadOf(before) && !after.some(({ key }) => isNumber(key))) return true;
  // So is "turn your light off", since the hub owns no device.
  if (has(word, "yours")) return !has(after[0], ...ASPECTS);
  if (has(word, "is", "preface") && holds(before, "ensure")) return false;
  // "It's already locked" begins a remark.
  if (has(word, "preface")) return true;
  if (has(word, "it") && !has(word, "article") && !leadOf(before)) return after.some(isNoun);
  if (has(word, "preposition") && !has(word, ...ACTION_VERBS))
    return !after.some((one) => leadOf([one]) && !has(one, "article", "thanks"));
  return !!word?.tags.length && !has(word, ...PARTS_OF_AN_ORDER);
}

export function readClause(given: readonly Word[], vocabulary: Vocabulary, isOrder: boolean): Clause {
  const words = isOrder ? joinSeparated(given, vocabulary) : given;
  const lead = isOrder ? leadOf(words) : undefined;
  const hasScale = holds(words, ...ASPECTS, "raise", "lower");
  const [verbal, terms]: [Verbal[], Word[]] = [[], []];

  for (const [at, word] of words.entries()) {
    const [before, after] = [words.slice(0, at).findLast((one) => !has(one, "filler")), words[at + 1]];
    if (isNumber(word.key) && !word.named && !word.placed) {
      // "Turn it up in five" says when.
      const isBare = !has(before, "preposition") || has(before, "at", ...ACTION_VERBS);
      // "Put the heating on 21", "thermostat 21"
      const isSetting =
        terms.at(-1)?.sorts?.includes("thermostat") &&
        isRoomTemperature(Number(word.key)) &&
        (isBare || !!before?.sorts);
      const isLevel = (hasScale && isBare) || isSetting || (has(before, "at") && isNoHour(word));
      const isAmount = has(after, ...UNITS) || has(before, "to", "by") || (isOrder && isLevel);
      // In "the left one", "one" is not an amount. "One of the lamps" does not say which.
      const isOneOf = isOrder && has(after, "preposition") && !has(before, "article") && !isNoun(before);
      if (isAmount) verbal.push(word);
      else if (word.key !== "1" || word.to - word.from === 1 || isOneOf) terms.push(word);
    } else if (!isOrder && has(before, "or") && word.sorts && terms.at(-1)?.sorts) {
      // "Are any doors or windows open"
      terms.push({ ...word, named: undefined, sorts: [...(terms.pop()?.sorts ?? []), ...word.sorts] });
      verbal.pop();
    } else if (has(word, "ask") && after?.plural) verbal.push({ ...word, tags: ["which"] });
    else if (isNoun(word)) {
      // "Lock" and "vacuum" are verbs only at the start. There, "switch" is nothing else.
      if (word === lead && word.tags.length > 0) verbal.push(word);
      const isOnlyVerb =
        word === lead &&
        (has(word, "set") || (word.tags.length > 0 && has(after, "it") && !isNoun(words[at + 2])));
      const isSuffix = !!(before?.placed ?? before?.like) && !word.placed && vocabulary.isPlaceWord(word.key);
      // "Did anyone lock the door" is about the door.
      const isDoer = has(word, "any") && words.slice(at + 1).some((one) => one.named ?? one.sorts);
      if (!isOnlyVerb && !isSuffix && !isDoer) terms.push(word);
    } else if (word.color && isNoun(after) && (has(before, "article") || !has(lead, "weak")))
      terms.push(word);
    else {
      const isPreposition = has(word, "preposition") && isObject(after);
      verbal.push({
        ...word,
        isPreposition,
        isLast: !leadOf(words.slice(at + 1)),
        isStray: isStray(words, at),
      });
    }
  }
  const again = holds(words, "it") && terms.length === 0;
  // "Turn them all off" is about the last ones, and "turn it all off" about everything.
  const several = holds(words, "them", "both") && terms.length === 0;
  const selection: Selection = {
    terms,
    all: holds(words, "all") && !several,
    here: holds(words, "here"),
    there: holds(words, "there"),
    theirs: holds(words, "theirs"),
    again: again || several,
    several,
    alike:
      terms.length > 0 &&
      words.some(
        (word) => has(word, "ones") || (word.key === "1" && !terms.includes(word) && !verbal.includes(word)),
      ),
    both: holds(words, "both"),
    mayBeHere: vocabulary.allMeansHere && !holds(words, "everywhere"),
  };
  return { verbal, selection };
}

/** Of words such as "on", the ones that are most surely no prepositions. */
function tagsOf({ verbal }: Clause, among: readonly Tag[]): Set<Tag> {
  const telling = verbal.filter((word) => has(word, ...among));
  const sure = telling.filter((word) => !has(word, "preposition") || word.isLast);
  const likely = telling.filter((word) => !word.isPreposition);
  const words = [sure, likely, holds(verbal, "set") ? telling.slice(0, 1) : []].find(
    (list) => list.length > 0,
  );
  return new Set(words?.flatMap(({ tags }) => tags.filter((tag) => among.includes(tag))));
}

function aspectOf({ verbal }: Clause) {
  if (holds(verbal, "kelvin")) return "white";
  const named = ASPECTS.find((aspect) => holds(verbal, aspect));
  return named ?? (holds(verbal, "degrees") ? "temperature" : undefined);
}

/** Actions that an amount can go with. "Turn it off by 50" means nothing. */
const WITH_AMOUNT: readonly Verb[] = ["on", "open", "close", "start", "raise", "lower"];

/** Only "again" speaks for the previous track, and no word such as "song" does. */
const saysOnlyAgain = ({ verbal, selection }: Clause) =>
  verbal.every((word) => has(word, "anew") || !has(word, "previous")) &&
  !selection.terms.some(({ sorts }) => sorts?.includes("playback"));

/** The first verb in `ACTION_VERBS`, unless two words together mean something else, as "mute off" does. */
function verbOf(clause: Clause, hasAmount: boolean): Verb | undefined {
  const tags = tagsOf(clause, ACTION_VERBS);
  // "Play the TV again" asks for no other track.
  if (saysOnlyAgain(clause) && clause.selection.terms.some(({ placed }) => !placed)) tags.delete("previous");
  const verb = ACTION_VERBS.find((one) => tags.has(one));
  const aspect = aspectOf(clause);
  const direction = (["raise", "lower"] as const).find((one) => tags.has(one));
  if (verb === "mute" && tags.has("off")) return "unmute";
  if (verb !== "on" && verb !== "off") return verb;
  if (aspect && direction) return direction;
  if (hasAmount) return verb;
  if (aspect === "volume") return verb === "on" ? "unmute" : "mute";
  const isPlayback = clause.selection.terms.some(({ sorts }) => sorts?.includes("playback"));
  return isPlayback ? (verb === "on" ? "play" : "stop") : verb;
}

function isSenseless(clause: Clause, verb: Verb | undefined): boolean {
  const { verbal, selection } = clause;
  const tags = tagsOf(clause, ACTION_VERBS);
  const namesDevice = selection.terms.some(({ named, sorts }) => named ?? sorts);
  // "Slow down" is said to a child.
  const isBareStep = verb === "lower" && verbal.length === 1;
  // "Watch the baby" plays nothing, and "get the heater out" switches nothing off.
  const isWatching = verb === "play" && (selection.terms.length > 0 || !!selection.again);
  const isLit = selection.terms.some(
    ({ named, sorts }) => sorts?.includes("light") || named?.some(({ kind }) => kind === "light"),
  );
  return (
    (verb === "off" &&
      verbal.every((word) => has(word, "douses") || !has(word, "off")) &&
      namesDevice &&
      !isLit) ||
    CONTRARY.some((pair) => pair.every((one) => tags.has(one))) ||
    verbal.filter(({ key }) => isNumber(key)).length > 1 ||
    (holds(verbal, "weak") &&
      !namesDevice &&
      (verb === "on" || verb === "off" || verb === "start" || isBareStep || isWatching)) ||
    (holds(verbal, "home", "away") && verb !== "arm" && verb !== "dock") ||
    (holds(verbal, "night") && verb !== "arm" && verb !== "lock" && verb !== "close") ||
    // "Off a bit" says for how long, and "put that down" is said to a child.
    (holds(verbal, "slightly") && (verb === "on" || verb === "off")) ||
    (verb === "lower" && !!selection.again && holds(verbal, "add")) ||
    verbal.some((word) => word.isStray)
  );
}

/** Undefined if the clause names no action, and null if what it names makes no sense. */
export function actionOf(clause: Clause): Action | undefined | null {
  const { verbal } = clause;
  const { color, kelvin } = verbal.find((word) => word.color ?? word.kelvin) ?? {};
  const at = verbal.findIndex((word) => isNumber(word.key) || has(word, "most", "least", "half", "low"));
  const extreme = Object.entries(EXTREMES).find(([tag]) => has(verbal[at], tag as Tag))?.[1];
  const amount = at < 0 ? undefined : (extreme ?? Number(verbal[at]?.key));
  const [verb, aspect] = [verbOf(clause, amount !== undefined), aspectOf(clause)];
  const isStep = verb === "raise" || verb === "lower";
  const hasValue = (color ?? kelvin ?? amount) !== undefined;
  if (isSenseless(clause, verb) || (hasValue && verb && !WITH_AMOUNT.includes(verb))) return null;

  if (verb === "arm") return { verb, text: ALARM_MODES.find((mode) => holds(verbal, mode)) };
  if (verb === "previous" && !aspect && saysOnlyAgain(clause)) return { verb, mayResume: true };
  if (color) return { verb: "set", aspect: "color", text: color, amount };
  if (kelvin || (amount ?? 0) >= LEAST_KELVIN)
    return { verb: "set", aspect: "white", amount: kelvin ?? amount };
  if (isStep && amount === undefined && holds(verbal, "fully")) return { verb, aspect, amount: 100 };
  const travel = verb === "open" ? "raise" : verb === "close" ? "lower" : undefined;
  const isSlight = amount === undefined && holds(verbal, "slightly");
  if (travel && isSlight) return { verb: travel, aspect: "position" };
  const mode = modeOf(clause.selection);
  if (mode && amount === undefined && (verb === "on" || verb === "start")) return { verb, text: mode };
  // "Turn the AC up" is colder to some, and warmer to others.
  if (mode === "cool" && isStep && !aspect && (amount === undefined || !holds(verbal, "to"))) return null;
  // An aspect with no amount makes no sense: "turn on the cold water" must not open just any valve.
  const isIdle = aspect && !isStep && verb !== "mute" && verb !== "unmute";
  if (amount === undefined)
    return verb && (isIdle ? null : { verb, aspect: isStep ? aspect : undefined, isSlight });

  const before = verbal.slice(0, at).findLast((word) => !has(word, "article", "filler"));
  if (isStep && !extreme && !has(before, "to")) return { verb, aspect, amount };
  // "Set the bedroom to 21" is not about its lights.
  const { terms, here } = clause.selection;
  const isRoom = (here || terms.length > 0) && terms.every(({ placed }) => placed);
  if (isRoom && !aspect && !extreme && !holds(verbal, "percent") && isRoomTemperature(amount))
    return has(before, "by") ? null : { verb: "set", aspect: "temperature", amount };
  const travels = (verb === "open" || verb === "close") && !has(before, "to");
  const level = { amount, isShare: !!extreme, isFromLevel: isStep };
  return has(before, "by")
    ? null
    : { verb: "set", aspect: aspect ?? (travels ? "position" : undefined), ...level };
}

const ASKS = ["failed", "why_not", "why", "count", "which", "did", "any"] as const;

export function queryOf(clause: Clause): Query {
  const { verbal } = clause;
  const states = [...tagsOf(clause, STATES)] as NonNullable<Query["state"]>[];
  // "On or off?", "is it not on?" and "should I turn it on?" are answered with the state alone.
  const isPlain = states.length === 1 && !holds(verbal, "or", "never", "set");
  const { terms, all, again } = clause.selection;
  const isWhich =
    isPlain && holds(verbal, "ask") && !all && !again && terms.every(({ placed, named }) => placed && !named);
  return {
    ask: ASKS.find((ask) => holds(verbal, ask)) ?? (isWhich ? "which" : "state"),
    state: isPlain ? states[0] : undefined,
    aspect: aspectOf(clause),
  };
}
