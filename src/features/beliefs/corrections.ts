/** Which of the assertions on its subject a new statement is about, so that it can take their place. */

import type { Requester } from "../../model/roles.ts";
import { isSaidBy, rootOf, writableFor } from "./holders.ts";
import type { TellOptions } from "./memory.ts";
import type { Assertion, BeliefStore } from "./ports.ts";
import type { Sentence } from "./sentence.ts";
import type { ParsedAssertion as Said } from "./statements/utterance.ts";
import type { Kind, Kinds, Wording } from "./wording.ts";

const overlap = (a: Kinds, b: Kinds) => [...a.parts.keys()].some((kind) => b.parts.has(kind));
const isWhen = ({ parts }: Kinds) => parts.has("day") || parts.has("time");
/** Speech to text may give a name in lower case. */
const isFree = ({ parts }: Kinds) => parts.size === 0 || parts.has("name");

/** Those that give a value of the same kind: a party has one day, whatever else is known of it. */
function ofSameKind({ proposition }: Said, held: readonly Assertion[], wording: Wording): Assertion[] {
  const [{ slot }, kinds] = [wording.slotOf(proposition), wording.kindsOf(proposition)];
  return held.filter((one) => {
    const its = wording.kindsOf(one);
    return wording.slotOf(one).slot === slot || (overlap(kinds, its) && kinds.frame === its.frame);
  });
}

/** What "no, …" is about if nothing is of its kind. `held` is newest first, and `last` is from the turn before. */
function rejectedBy(
  { proposition, understood }: Said,
  held: readonly Assertion[],
  last: readonly Assertion[],
  wording: Wording,
): Assertion[] {
  const kinds = wording.kindsOf(proposition);
  const lead = wording.leadOf(proposition);
  const rivals = held.filter((one) => {
    const its = wording.kindsOf(one);
    // A passing state can correct an appointment, but no other lasting fact: "Sam is away" leaves his allergy alone.
    const isBeside = proposition.scope === "changing" && one.scope === "lasting" && !isWhen(its);
    return one.stance === "asserts" && !isBeside && (overlap(kinds, its) || isFree(kinds) || isFree(its));
  });
  const justSaid = rivals.filter(({ id }) => last.some((one) => one.id === id));
  const [only] = justSaid.length === 1 ? justSaid : [];
  if (only && (understood === "well" || overlap(kinds, wording.kindsOf(only)))) return [only];
  const alike = rivals.filter((one) => {
    const [its, isLedAlike] = [wording.kindsOf(one), wording.leadOf(one) === lead];
    if (overlap(kinds, its)) return isLedAlike || !its.frame || !kinds.frame;
    return isLedAlike && isFree(kinds) && (isFree(its) || isWhen(its));
  });
  if (alike.length < 2 || !isFree(kinds)) return alike.slice(0, 1);
  // "A nurse" corrects "a doctor", not "vegetarian". If that leaves several, a guess could erase the wrong one.
  const hasArticle = (value: string) => wording.keysOf(value.split(" ")[0] ?? "").length === 0;
  const sameForm = alike.filter(({ value }) => hasArticle(value) === hasArticle(proposition.value));
  return sameForm.length === 1 ? sameForm : [];
}

/** The assertions that a statement updates, best match first. Only a correction can update another speaker's. */
export function findUpdated(
  store: BeliefStore,
  who: Requester,
  said: Said,
  { corrects, last = [], wording }: TellOptions & Pick<Sentence, "corrects">,
): Assertion[] {
  const [subject, root] = [wording.keyOf(said.proposition.subject), rootOf(who, said, [])];
  const isOwnWord = (one: Assertion) => one.root === root && isSaidBy(who, one) && !one.passed_by;
  const held = writableFor(who)
    .flatMap((holder) => store.onSubject(holder, subject))
    .filter((one) => isOwnWord(one) || (corrects && !said.reported));
  const alike = ofSameKind(said, held, wording);
  const wasLast = ({ id }: Assertion) => last.some((one) => one.id === id);
  // A guessed match must not share a private statement, or erase what someone else said.
  const guessable = held.filter((one) => one.holder === who.id || isSaidBy(who, one) || wasLast(one));
  const found = alike.length > 0 || !corrects ? alike : rejectedBy(said, guessable, last, wording);
  const first = found.find(wasLast) ?? found[0];
  const others = found.filter((one) => one !== first && (one.holder === first?.holder || isOwnWord(one)));
  return first ? [first, ...others] : [];
}

/** "At 9" for "on Friday at 8" leaves the day as it was. */
export function withRestOf(old: Assertion | undefined, said: Said, wording: Wording): Said {
  const { proposition } = said;
  const kinds = wording.kindsOf(proposition);
  if (old?.stance !== "asserts" || old.untrusted_sources.length > 0 || !isWhen(kinds)) return said;
  const isKept = (kind: Kind) => (kind === "day" || kind === "time") && !kinds.parts.has(kind);
  const rest = [...wording.kindsOf(old).parts]
    .map(([kind, words]) => (isKept(kind) ? ` ${words}` : ""))
    .join("");
  const { text, value } = proposition;
  return { ...said, proposition: { ...proposition, text: text + rest, value: value + rest } };
}
