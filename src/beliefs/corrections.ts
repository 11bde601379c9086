/** Which of the assertions on its subject a new statement is about, so that it can take their place. */
import type { Kinds } from "./kinds.ts";
import type { Assertion } from "./ports.ts";
import type { Assertion as Said } from "./statements/read.ts";
import type { Wording } from "./wording.ts";

const overlap = (a: Kinds, b: Kinds) => [...a.parts.keys()].some((kind) => b.parts.has(kind));
const isWhen = ({ parts }: Kinds) => parts.has("day") || parts.has("time");
/** Speech to text may give a name in lower case. */
const isFree = ({ parts }: Kinds) => parts.size === 0 || parts.has("name");

/** Those that give a value of the same kind: a party has one day, whatever else is known of it. */
export function ofSameKind({ proposition }: Said, held: readonly Assertion[], wording: Wording): Assertion[] {
  const [{ slot }, kinds] = [wording.slotOf(proposition), wording.kindsOf(proposition)];
  return held.filter((one) => {
    const its = wording.kindsOf(one);
    return wording.slotOf(one).slot === slot || (overlap(kinds, its) && kinds.frame === its.frame);
  });
}

/** What "no, …" is about if nothing is of its kind. `held` is newest first, and `last` is from the turn before. */
export function rejectedBy(
  { proposition, understood }: Said,
  held: readonly Assertion[],
  last: readonly Assertion[],
  wording: Wording,
): Assertion[] {
  const kinds = wording.kindsOf(proposition);
  const lead = wording.leadOf(proposition);
  const rivals = held.filter((one) => {
    const its = wording.kindsOf(one);
    // A party can be cancelled, but that Sam is away says nothing of his allergy.
    const isBeside = proposition.scope === "changing" && one.scope === "lasting" && !isWhen(its);
    return one.stance === "asserts" && !isBeside && (overlap(kinds, its) || isFree(kinds) || isFree(its));
  });
  const justSaid = rivals.filter(({ id }) => last.some((one) => one.id === id));
  const [only] = justSaid.length === 1 ? justSaid : [];
  if (only && (understood === "well" || overlap(kinds, wording.kindsOf(only)))) return [only];
  const alike = rivals.find((one) => {
    const [its, isLedAlike] = [wording.kindsOf(one), wording.leadOf(one) === lead];
    if (overlap(kinds, its)) return isLedAlike || !its.frame || !kinds.frame;
    return isLedAlike && isFree(kinds) && (isFree(its) || isWhen(its));
  });
  return alike ? [alike] : [];
}

/** "At 9" for "on Friday at 8" leaves the day as it was. */
export function withRestOf(old: Assertion | undefined, said: Said, wording: Wording): Said {
  const { proposition } = said;
  const kinds = wording.kindsOf(proposition);
  if (old?.stance !== "asserts" || old.untrusted_sources.length > 0 || !isWhen(kinds)) return said;
  const rest = [...wording.kindsOf(old).parts]
    .flatMap(([kind, words]) =>
      (kind === "day" || kind === "time") && !kinds.parts.has(kind) ? ` ${words}` : [],
    )
    .join("");
  return {
    ...said,
    proposition: { ...proposition, text: proposition.text + rest, value: proposition.value + rest },
  };
}
