/** Reads a sentence for memory: what it states, whom it is for, and whether it corrects what was said before. */

import type { Audience } from "./holders.ts";
import type { Assertion } from "./ports.ts";
import type { ParsedAssertion as Said, Utterance } from "./statements/utterance.ts";
import type { Kind, Valued, Wording } from "./wording.ts";

export interface Sentence {
  readonly utterances: readonly Utterance[];
  readonly assertions: readonly Said[];
  readonly cause?: string;
  readonly share?: Audience;
  /** It says "just for me", so it does not take the audience of what it corrects. */
  readonly isConfidential?: boolean;
  /** It says that something was wrong: "no, …", or "Saturday, not Friday". */
  readonly corrects?: boolean;
  /** Its assertions would be none by themselves, so they count only if they correct something. */
  readonly onlyCorrects?: boolean;
}

const assertionsIn = (utterances: readonly Utterance[]) => utterances.filter((one) => one.is === "assertion");

/** Read as if it were to be remembered, "the party is tomorrow" asserts something too. */
const readLeniently = (text: string, wording: Wording): Said[] =>
  assertionsIn(wording.read(wording.toRetain(wording.inPresent(text)))).map((said) => ({
    ...said,
    retain: false,
  }));

/** "It is on Saturday", or "Saturday" alone, takes its subject from the turn before. */
function completed(text: string, old: Assertion, wording: Wording): Said[] {
  const named = wording.withSubject(text, old.subject);
  // "No, it is fine" gives no new value.
  const isNewValue = ({ proposition: { aspect, scope, value } }: Said) =>
    !wording.isDismissal(value) && (aspect === "place" || scope === "lasting" || old.scope === "changing");
  if (named) return readLeniently(named, wording).filter(isNewValue);

  const { parts, frame } = wording.kindsOf(old);
  function fills(kind: Kind, { proposition, stance }: Said): boolean {
    const its = wording.kindsOf(proposition);
    const addsNone = [...its.parts.keys()].every((one) => parts.has(one) || one === "time");
    return stance === "asserts" && its.parts.has(kind) && its.frame === frame && addsNone;
  }
  const readings = [...parts].flatMap(([kind, words]) => {
    // "No, 9" is a time only with the "at" of "at 8".
    const fillings = kind === "time" ? [text, `${words.split(" ")[0]} ${text}`] : [text];
    const texts = fillings.map((filling) => old.text.replace(words, () => filling));
    return texts.flatMap((one) => readLeniently(one, wording)).filter((said) => fills(kind, said));
  });
  return readings.slice(0, 1);
}

/** After "my dentist appointment is on Monday", "no, the dentist is on Friday" moves that appointment. */
function withFullSubject(said: Said, last: readonly Assertion[], wording: Wording): Said {
  const { proposition } = said;
  const isDated = (one: Valued) => wording.kindsOf(one).parts.has("day");
  const keys = wording.keysOf(proposition.subject);
  const isShortFor = (old: Assertion) =>
    keys.length > 0 && keys.every((key) => wording.keysOf(old.subject).includes(key));
  const old = last.find((one) => one.untrusted_sources.length === 0 && isDated(one) && isShortFor(one));
  if (!old || !isDated(proposition)) return said;
  const text = proposition.text.replace(proposition.subject, () => old.subject);
  return { ...said, proposition: { ...proposition, subject: old.subject, text } };
}

/** `last` is what the turn before was told, or answered from. */
export function readSentence(given: string, wording: Wording, last: readonly Assertion[] = []): Sentence {
  const [corrected, isMarked] = wording.cutCorrection(given);
  const [shared, share] = wording.cutAudience(corrected);
  const [confided, isConfidential] = wording.cutConfidence(shared);
  const [text, cause] = wording.cutCause(confided);
  const utterances = wording.read(text);
  const assertions = assertionsIn(utterances).map((said) =>
    isMarked ? withFullSubject(said, last, wording) : said,
  );
  const denies = (one: Said, other: Said) =>
    one.stance === "denies" &&
    other.stance === "asserts" &&
    one.proposition.subject === other.proposition.subject;
  const corrects =
    isMarked ||
    utterances.some((one) => one.is === "forget" && one.last) ||
    assertions.some((one) => assertions.some((other) => denies(one, other)));
  const sentence = { utterances, assertions, cause, share, isConfidential, corrects };
  if (!isMarked || assertions.length > 0 || utterances.some((one) => one.is !== "nothing")) return sentence;

  const [old, ...more] = last;
  // An untrusted assertion is not used to complete a sentence, since the result would count as trusted (P6).
  const isClear = old?.untrusted_sources.length === 0 && more.every(({ topic }) => topic === old.topic);
  const elided = isClear ? completed(text, old, wording) : [];
  const guessed = readLeniently(text, wording)
    .filter(({ proposition }) => wording.kindsOf(proposition).parts.size > 0 || wording.leadOf(proposition))
    .map((said) => ({ ...said, understood: "poorly" as const }));
  return { ...sentence, assertions: elided.length > 0 ? elided : guessed, onlyCorrects: true };
}
