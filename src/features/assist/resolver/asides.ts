/** Takes out of a sentence what is said beside an order or a question: "right, …", "…, I'm going to bed". */

import { isNumber } from "../../../lib/tokens.ts";
import { isOfSort } from "../house/sorts.ts";
import { ACTION_VERBS, ASPECTS, STATES } from "../intent.ts";
import { type Dictionary, has, holds, isDeviceWord, leadOf, scanWords, type Word } from "../words/scan.ts";
import { endOfTalk, holdsTalk, talkAt } from "../words/talk.ts";
import type { Talk, Vocabulary } from "../words/vocabulary.ts";
import { joinSeparated } from "./clause.ts";
import { isRetracted } from "./corrections.ts";
import { moodOf, namesTime, saysOnlyWhich } from "./mood.ts";

/** A stretch of words, with the punctuation that ends it. */
interface Piece {
  readonly words: readonly Word[];
  readonly isAside: boolean;
}

/** In "the little one is asleep", "is" comes this many words after the article. */
const LONGEST_SUBJECT = 3;

const COMPLAINTS: Talk[] = ["too_dark", "too_bright", "too_cold", "too_hot", "too_quiet", "too_loud"];

const isMark = (word: Word | undefined) => has(word, "pause_mark");
const isPronoun = (word: Word) => has(word, "it") && !has(word, "preface");
const isNoun = (word: Word) => isDeviceWord(word) || (word.tags.length === 0 && !isNumber(word.key));
const namesDevice = ({ named, sorts }: Word) =>
  named?.some(({ kind }) => kind !== "person") ?? sorts?.some((sort) => !/person|weather/.test(String(sort)));

const upToMark = (words: readonly Word[]) =>
  words.some(isMark) ? words.slice(0, words.findIndex(isMark) + 1) : words;

const endsWith = (words: readonly Word[], kind: Talk, vocabulary: Vocabulary) =>
  talkAt(words.filter((word) => !isMark(word)).slice(-1), 0, vocabulary, kind) > 0;

/** "Open" is a verb here, and "on" in "on the sofa" is not. */
const saysAction = (words: readonly Word[]) =>
  words.some(
    (word, at) =>
      (has(word, ...ACTION_VERBS) &&
        !has(word, "weak") &&
        !(has(word, "preposition") && has(words[at + 1], "article") && !words.slice(at).some(namesDevice))) ||
      isNumber(word.key) ||
      word.color,
  );

function isRequest(given: readonly Word[], vocabulary: Vocabulary): boolean {
  const words = joinSeparated(given, vocabulary);
  // "Cancel that, I'm having a lie in"
  const isSilent = (word: Word) => !leadOf([word]);
  if (
    holdsTalk(words, vocabulary, "undo") &&
    endOfTalk(words, 0, vocabulary, ["undo"], isSilent) === words.length
  )
    return true;
  const mood = moodOf(words);
  if (mood === "question") return words.some((word) => isDeviceWord(word) || has(word, ...ASPECTS, "been"));
  const isRun = ({ named }: Word) => named?.some(({ kind }) => kind === "scene");
  // "Lights, please" and "carry on"
  const spoken = words.filter((word) => !isSilent(word));
  const isTerse =
    spoken.length === 1 && (has(spoken[0], "play") || (holds(words, "polite") && spoken.some(namesDevice)));
  return (
    mood === "order" &&
    (saysAction(words) || holds(words, "add", "remove", "complete", "print") || words.some(isRun) || isTerse)
  );
}

/** What "the baby's asleep" or "my head hurts" is about. Empty if the words do not begin as a statement. */
function subjectOf(words: readonly Word[], vocabulary: Vocabulary): readonly Word[] {
  const end = words.findIndex(
    (word, at) => has(word, "is") || talkAt(words, at, vocabulary, "predicate") > 0,
  );
  // "We're" has a subject of its own.
  const subject = has(words[end], "me") ? [] : words.slice(0, Math.max(0, end));
  const nouns = subject.slice(has(words[0], "article") ? 1 : 0);
  const longest = nouns.length < subject.length || nouns.every(isDeviceWord) ? LONGEST_SUBJECT : 1;
  return nouns.length <= longest && nouns.every(isNoun) ? subject : [];
}

const hasSubject = (words: readonly Word[], vocabulary: Vocabulary) =>
  subjectOf(words, vocabulary).length > 0;

function beginsAside(rest: readonly Word[], vocabulary: Vocabulary): boolean {
  const words = upToMark(rest);
  if (talkAt(words, 0, vocabulary, "correction") > 0 || has(words[0], "most", "least")) return false;
  const isWish = has(words[0], "polite", "set");
  if (isWish && (saysAction(words) || holds(words, "ask", "add"))) return false;
  return talkAt(words, 0, vocabulary, "reason", "subject") > 0 || hasSubject(words, vocabulary);
}

/** Speech to text may give no comma. An order then begins at a verb that no word before it governs. */
function endsAside(said: readonly Word[], rest: readonly Word[], vocabulary: Vocabulary): boolean {
  const [word, next] = rest;
  const clause = upToMark(rest);
  if (
    !isRequest(clause, vocabulary) ||
    said.length < 2 - Number(!has(said[0], "preface", "me", "polite", "set"))
  )
    return false;
  const before = said.findLast((one) => leadOf([one]) ?? has(one, "and", "polite"));
  // In "I was watching that", "that" is the last word.
  const isObject = has(before, "it") && talkAt(said, said.length - 2, vocabulary, "uses") > 0;
  const isGoverned =
    !isObject &&
    (has(before, "is", "never", "me", "you", "article", "and", "set", "to", "polite", "preface") ||
      (!!before &&
        (talkAt([before], 0, vocabulary, "governor") > 0 ||
          !!before.named?.some(({ kind }) => kind === "person"))));
  const isWhole = talkAt(said, 0, vocabulary, "reason", ...COMPLAINTS) > 0 || hasSubject(said, vocabulary);
  const isVerb =
    has(word, "set", "add", "polite", ...ACTION_VERBS) &&
    !has(word, "preposition", "been", "gerund") &&
    (!has(word, "weak") || has(word, "polite"));
  const asks =
    (has(word, "is", "did") && has(next, "article", "any", "all", "me")) || has(word, "count", "ask");
  const hasObject = clause
    .slice(1)
    .some((one) => isDeviceWord(one) || one.like || has(one, "it", "all", ...ASPECTS));
  // "Dinner's ready TV off"
  const isTerse = !!word && isDeviceWord(word) && talkAt(said.slice(-1), 0, vocabulary, "settled") > 0;
  return isWhole && !isGoverned && (isTerse || (hasObject && (isVerb || asks)));
}

/** With no comma, a reason can follow only a request that is whole, and that sets no condition. */
function endsRequest(said: readonly Word[], rest: readonly Word[], vocabulary: Vocabulary): boolean {
  const isNew =
    has(rest[0], "article") || (rest[0]?.tags.length === 0 && !rest[0].sorts && !has(said.at(-1), "article"));
  const clause = said.slice(said.findLastIndex((word) => has(word, "and")) + 1);
  const isStatement =
    isNew &&
    (clause.slice(1).some(namesDevice) || holds(clause, "volume", "brightness") || clause.some(isPronoun)) &&
    hasSubject(upToMark(rest), vocabulary);
  // After a noun, "I" may go on to say which: "the lamp I bought".
  const isSpeaker = has(rest[0], "me") && !has(rest[0], "article") && !said.some(isNoun);
  if (!talkAt(rest, 0, vocabulary, "reason") && !isStatement && !isSpeaker) return false;
  const isTitle = has(leadOf(said), "play", "add") && !has(leadOf(said), "set") && !said.some(namesDevice);
  const isCut =
    moodOf(said) === "question"
      ? has(leadOf(said), "is", "did") && holds(said, ...ACTION_VERBS)
      : !holds(said, "ensure") || saysAction(said);
  const isCorrection = talkAt([...said.slice(-1), ...rest], 0, vocabulary, "correction") > 1;
  const isOpen =
    isTitle || isCorrection || holds(said, "later") || has(said.at(-1), "and", "to", "ensure", "called");
  return isCut && !isOpen && isRequest(said, vocabulary) && beginsAside(rest, vocabulary);
}

function piecesOf(words: readonly Word[], vocabulary: Vocabulary): Piece[] {
  const pieces: Piece[] = [];
  for (let from = 0; from < words.length; ) {
    // After a request, "sorry" or "well" may take it back.
    if (pieces.every(({ isAside }) => isAside))
      from = endOfTalk(words, from, vocabulary, ["opening"], isMark);
    const start = endOfTalk(
      words,
      from,
      vocabulary,
      [],
      (word) =>
        has(word, "filler") && !talkAt(words, words.indexOf(word), vocabulary, "correction", "reason"),
    );
    // "…, dear, it's awfully loud"
    const piece = upToMark(words.slice(start));
    const isAddress =
      from > 0 && !isMark(piece[0]) && endOfTalk(piece, 0, vocabulary, ["closing"], isMark) === piece.length;
    const isAside = (isAddress && piece.length > 0) || beginsAside(words.slice(start), vocabulary);
    const ends = isAside ? endsAside : endsRequest;
    const isEnd = (at: number) =>
      isMark(words[at - 1]) || (at > start && ends(words.slice(start, at), words.slice(at), vocabulary));
    let to = from + 1;
    while (to < words.length && !isEnd(to)) to++;
    pieces.push({ words: words.slice(isAside ? start : from, to), isAside });
    from = to;
  }
  return pieces;
}

/** Whether it may say that the order is not meant, or not now, or not for all that it names. */
function bearsOn(request: readonly Word[], aside: readonly Word[], follows: boolean, vocabulary: Vocabulary) {
  const spoken = aside.filter((word) => !isMark(word));
  const isEnding = holds(request, "off", "stop", "pause", "lower", "close", "mute");
  const isUnused = holdsTalk(aside, vocabulary, "open_end");
  const isUnwanted =
    holds(aside, "never") &&
    !holdsTalk(aside, vocabulary, "too_dark", "too_quiet") &&
    (holds(aside.slice(1), "it", "set") || isUnused);
  // "I don't want to, …" runs on into the order.
  const isUnfinished = !follows && has(spoken.at(-1), "is", "never", "to", "polite");
  const isForLater = aside.some((word, at) => has(word, "today") && has(aside[at - 1], "preposition", "it"));
  const isAfterthought = follows && endsWith(request, "hesitation", vocabulary);
  // "Grandma will be here soon" and "it has been on for hours" do not put the order off, but "I need it soon" may.
  const isNear = (at: number) => talkAt(aside, at, vocabulary, "imminent") > 0 && !aside.some(isPronoun);
  const hasLasted = (word: Word) => has(word, "span") && holds(aside, "still") && isEnding;
  const timed = aside.filter((word, at) => !has(word, "today") && !isNear(at) && !hasLasted(word));
  return (
    isUnfinished ||
    isForLater ||
    isAfterthought ||
    namesTime(timed) ||
    holds(aside, "except", "or") ||
    holdsTalk(aside, vocabulary, "hearsay", "doubt") ||
    // "Turn the heat down, the sauce is burning" is said to a cook.
    (holds(request, "temperature") && holdsTalk(aside, vocabulary, "stove")) ||
    aside.some((word, at) => has(word, "and") && has(aside[at + 1], "set", ...ACTION_VERBS)) ||
    (holds(request, "arm") && holds(aside, "home", "away")) ||
    (follows &&
      (holdsTalk(aside.slice(1), vocabulary, "correction") ||
        isRetracted([...request, ...aside], vocabulary) ||
        (isUnwanted && !(isEnding && isUnused)) ||
        // "The lights I'm not using" says which.
        (request.some(({ plural }) => plural) &&
          !isMark(request.at(-1)) &&
          talkAt(spoken.slice(-1), 0, vocabulary, "open_end") > 0) ||
        (holds(request, "all") &&
          (aside.some((word) => namesDevice(word) || word.placed) ||
            holdsTalk(aside, vocabulary, "reserved")))))
  );
}

/** What "it" stands for after these asides. Undefined if that is in doubt. */
function antecedentIn(
  asides: readonly Piece[],
  pronoun: Word,
  request: readonly Word[],
  vocabulary: Vocabulary,
) {
  const isStep = holds(request, "raise", "lower");
  const aside = asides.flatMap(({ words }) => words);
  const subject = subjectOf(asides[0]?.words ?? [], vocabulary);
  if (subject.some(namesDevice)) return subject;
  if (aside.some(namesDevice)) {
    // "I left the hall light on"
    const isThing = (word: Word) => !!(namesDevice(word) || word.placed);
    const [from, to] = [aside.findIndex(isThing), aside.findLastIndex(isThing) + 1];
    // "I left the light on in the garage"
    const state = aside.findIndex((word, at) => at > from && has(word, ...STATES));
    const isPlaced = state > 0 && state < to && has(aside[state + 1], "preposition");
    const object = aside.slice(from, to).filter((word) => !isPlaced || isThing(word));
    const isLeft = isPlaced
      ? !aside.slice(state, to).some((word) => namesDevice(word) && !word.placed)
      : has(aside[to], ...STATES);
    const isSong = object.some(({ sorts }) => sorts?.includes("playback"));
    const isWhole = object.every(isThing) && has(aside[from - 1], "article");
    const isUsed = talkAt(aside, from - 2, vocabulary, "uses") > 0;
    return isWhole && (isLeft || isSong || isUsed) ? object : undefined;
  }
  const quality = aside.find((word) => has(word, "brightness", "volume", "temperature"));
  // In "turn it down, I'm cold", "it" is a fan and not the heating.
  const isRemedy = holdsTalk(aside, vocabulary, holds(request, "raise") ? "too_cold" : "too_hot");
  const isMeant = has(quality, "temperature")
    ? isStep && isRemedy
    : isStep || (has(quality, "volume") && holds(request, "off"));
  if (quality && isMeant) return [quality, ...aside.filter(({ placed }) => placed)];
  // After "the toast is done", "it" is no device that the hub last heard of.
  const precedes = subject.length > 0 && (subject[0] as Word).from < pronoun.from;
  return precedes && !isStep && !holdsTalk(subject, vocabulary, "person") ? undefined : [pronoun];
}

/** The request, with what the asides say of "it" or of where. Undefined if that is in doubt. */
function completed(request: readonly Word[], asides: readonly Piece[], vocabulary: Vocabulary) {
  const aside = asides.flatMap(({ words }) => words);
  // In "switch it off", "switch" is the verb.
  const nouns = request.filter((word) => isNoun(word) && !(word === leadOf(request) && word.tags.length > 0));
  const saysWhich = nouns.length > 0 || holds(request, "all");
  const pronoun = saysWhich ? undefined : request.find(isPronoun);
  if (pronoun && (!holds(request, ...ASPECTS) || aside.some(namesDevice))) {
    const meant = antecedentIn(asides, pronoun, request, vocabulary);
    return meant && request.flatMap((word) => (word === pronoun ? meant : word));
  }
  const [place, ...others] = aside.filter(({ placed }) => placed);
  if (place && holds(request, "there"))
    return others.length === 0 ? request.map((word) => (has(word, "there") ? place : word)) : undefined;
  const saysWhere = request.some(
    (word) => (word.placed ?? (isNoun(word) && !word.sorts)) || has(word, "here", "all"),
  );
  const sorts = request.flatMap((word) => word.sorts ?? []);
  const mayBeThere =
    sorts.length === 0 ||
    [...(place?.placed ?? [])].some((one) => sorts.some((sort) => isOfSort(one, sort, true)));
  if (!place || saysWhere || !mayBeThere) return request;
  // "I'm in the study" says where, and "I'm going to the study" may or may not.
  const before = aside.slice(0, aside.indexOf(place)).findLast((word) => !has(word, "article"));
  const isThere = !before || isMark(before) || (has(before, "preposition") && !has(before, "to"));
  const end = request.findLastIndex((word) => !isMark(word)) + 1;
  return isThere && others.length === 0 ? request.toSpliced(end, 0, place) : undefined;
}

/** Whether some clause of it is an order for a device, even one with no verb: "lights off". */
export const holdsRequest = (all: readonly Word[], vocabulary: Vocabulary): boolean =>
  piecesOf(all, vocabulary).some(({ words, isAside }) => {
    const last = words.findLast((word) => leadOf([word]));
    return !isAside && words.some(namesDevice) && has(last, "on", "off") && isRequest(words, vocabulary);
  });

/** What each aside says, after its subject. */
export const predicatesIn = (words: readonly Word[], vocabulary: Vocabulary): (readonly Word[])[] =>
  piecesOf(words, vocabulary).flatMap(({ words, isAside }) =>
    isAside ? [words.slice(subjectOf(words, vocabulary).length)] : [],
  );

/** Where a reply that is no whole order gives a reason: "make it nine, it's Saturday". Doubts are no reasons. */
export function reasonsIn(words: readonly Word[], vocabulary: Vocabulary): (readonly Word[])[] {
  return words.flatMap((_, at) => {
    const clause = upToMark(words.slice(at));
    const isCut = at === 0 || isMark(words[at - 1]) || talkAt(words, at, vocabulary, "reason") > 0;
    const isMeant = !holdsTalk(clause, vocabulary, "hearsay", "doubt");
    return isCut && isMeant && beginsAside(clause, vocabulary) ? [clause] : [];
  });
}

/** "The reading lamp, dear" and "what day is it, love" need their last word no more than an order does. */
const isReply = (words: readonly Word[]) =>
  moodOf(words) === "question" ||
  words.every((word) => !leadOf([word]) || saysOnlyWhich([word]) || has(word, "no"));

/** Any other sentence comes back as it is, and so does one whose asides may change what is meant. */
export function withoutAsides(text: string, dictionary: Dictionary): string {
  const { vocabulary, catalog } = dictionary;
  const scanned = scanWords(text, dictionary);
  const end = scanned.findIndex(
    (word, at) =>
      at > 0 && !isMark(word) && endOfTalk(scanned, at, vocabulary, ["closing"], isMark) === scanned.length,
  );
  const isTitle = has(leadOf(scanned), "play") && !isMark(scanned[end - 1]);
  const takesBack = talkAt(scanned, end, vocabulary, "retraction") > 0;
  const words =
    end < 0 || isTitle || takesBack ? scanned : scanned.filter((word, at) => at < end || word.key === "?");
  // The "no" of "no, it's too dark, turn it on" stays, since it corrects the order before.
  const start = talkAt(words, 0, vocabulary, "reason", "subject")
    ? 0
    : endOfTalk(words, 0, vocabulary, ["opening", "correction"], isMark);
  const isOpening = endOfTalk(words, 0, vocabulary, ["opening"], isMark) >= start;
  const leadIn = isOpening ? [] : words.slice(0, start);
  const pieces = piecesOf(words.slice(leadIn.length), vocabulary);
  const first = pieces.findIndex(({ words, isAside }) => !isAside && leadOf(words));
  const request = pieces.flatMap(({ words, isAside }) => (isAside ? [] : words));
  if (leadIn.length + request.length === scanned.length || holds(scanned, "code")) return text;
  const isAddressed = end > 0 && (isMark(scanned[end - 1]) || end === scanned.length - 1);
  if (!isRequest(request, vocabulary))
    return isAddressed && isReply(words) ? textOf(text, words, scanned) : text;

  // "Remember …" and the like begin a statement, which keeps all of its words.
  const isKnown = (word: Word) =>
    word.tags.length > 0 || isDeviceWord(word) || word.like || word.stems.every(catalog.knows);
  if (!isKnown(leadOf(request) as Word) && !holdsTalk(request, vocabulary, "undo")) return text;

  const asides = pieces.filter(({ isAside }) => isAside);
  // "Lock the door, oh, Tom's still out" is a second thought, and "I'm nearly done, then turn it off" says when.
  const isRealised = ({ words: aside }: Piece) =>
    endsWith(words.slice(0, words.indexOf(aside[0] as Word)), "realises", vocabulary) &&
    !holdsTalk(aside, vocabulary, ...COMPLAINTS);
  const bears = (piece: Piece) => {
    const follows = pieces.indexOf(piece) > first;
    const isCue = follows ? isRealised(piece) : talkAt(request, 0, vocabulary, "afterwards") > 0;
    return isCue || bearsOn(request, piece.words, follows, vocabulary);
  };
  if (moodOf(request) === "order" && asides.some(bears)) return text;
  const meant = completed(request, asides, vocabulary);
  return meant ? textOf(text, [...leadIn, ...meant], scanned) : text;
}

/** Words that stood together keep what stood between them. */
function textOf(text: string, words: readonly Word[], all: readonly Word[]): string {
  const parts = words.map((word, at) => {
    const before = words[at - 1];
    const follows = before && all[all.indexOf(word) - 1] === before;
    return follows ? text.slice(before.to, word.to) : ` ${text.slice(word.from, word.to)}`;
  });
  return parts.join("").replace(/^ |[,;]$/g, "");
}
