/** How one language's statements are compared. Its words are under `beliefs.words` in the translations. */

import { fold, listOf, tokenize } from "../../lib/tokens.ts";
import type { Phrases } from "../../model/phrases.ts";
import { AUDIENCES, type Audience } from "./holders.ts";
import type { Assertion } from "./ports.ts";
import { createStatementReader } from "./statements/read.ts";
import type { Proposition } from "./statements/utterance.ts";

/** Each takes its words out before the next looks, so "at 8 on 3 May" has no number. */
const PATTERNED = ["time", "day", "name", "colour", "number"] as const;

export type Kind = (typeof PATTERNED)[number] | "place";
export type Valued = Pick<Assertion, "subject" | "value" | "aspect">;

export interface Kinds {
  /** The words that give each. It is empty for free text. */
  readonly parts: ReadonlyMap<Kind, string>;
  /** The content words beside those: "starts" and "ends" each have a time of their own. */
  readonly frame: string;
}

/** Finds what kind of value a statement gives: a day, a time, a place. The patterns are under `beliefs.kinds`. */
function createKinds(phrases: Phrases, keysOf: (text: string) => string[]) {
  const pattern = (name: string) =>
    new RegExp(`(?<![\\p{L}\\d])(?:${phrases[`beliefs.kinds.${name}`] ?? "$^"})(?![\\p{L}\\d])`, "giu");
  const patterns = PATTERNED.map((kind) => [kind, pattern(kind)] as const);
  const [definite, filler] = [pattern("definite"), pattern("filler")];
  const only = (kind: Kind, value: string): Kinds => ({ parts: new Map([[kind, value]]), frame: "" });

  return function kindsOf({ subject, value, aspect }: Valued): Kinds {
    const parts = new Map<Kind, string>();
    let rest = value;
    for (const [kind, regex] of patterns) {
      const found = rest.match(regex);
      if (found) parts.set(kind, found.join(" "));
      rest = rest.replace(regex, " ");
    }
    const frame = keysOf(rest.replace(filler, " ")).join(" ");
    const isWhen = parts.has("day") || parts.has("time");
    if (aspect === "place" && (frame || !isWhen)) return only("place", value);
    // "The plumber is Bob" names him, and "Sam is French" does not.
    if (parts.size === 0 && subject.search(definite) === 0 && /^(\p{Lu}\p{Ll}\S* ?)+$/u.test(value))
      return only("name", value);
    // A colour with other content words excludes no other colour: one can drink both red wine and white wine.
    return parts.has("colour") && frame ? { parts: new Map(), frame } : { parts, frame };
  };
}

export type Wording = ReturnType<typeof createWording>;

export function createWording(phrases: Phrases) {
  const { read, keysOf } = createStatementReader(phrases);
  const listed = (name: string) => (phrases[`beliefs.words.${name}`] ?? "").split(", ");
  const keyOf = (text: string) => keysOf(text).join(" ") || fold(text).trim();
  const opposites = listed("opposites").map((pair) => pair.split("/").map(keyOf));
  const properties = listed("properties").map(keyOf);
  const because = new RegExp(`[\\s,]+(?:${listed("because").join("|")})\\s+`, "iu");
  const pattern = (name: string) => new RegExp(phrases[`beliefs.words.${name}`] ?? "$^", "iu");
  const [task, correction, pronoun] = [pattern("task"), pattern("correction"), pattern("pronoun")];
  const confidence = pattern("confidence");
  const sharing = AUDIENCES.map((audience) => {
    const [share, whom] = [phrases["beliefs.words.share"], listed(audience).join("|")];
    return [audience, new RegExp(share?.replace("WHOM", whom) ?? "$^", "iu")] as const;
  });
  const light = new Set(listed("light").flatMap(keysOf));
  const families = listed("alike").map((family) => family.split("/").map(keyOf));
  const implied = ["told", "asked"].map(
    (name) => [pattern(`parked_${name}`), phrases[`beliefs.words.car_${name}`] ?? ""] as const,
  );
  const traits = listOf(phrases["statements.word.trait"]).map(keyOf);
  const [be] = listOf(phrases["statements.word.be"]);
  const kindsOf = createKinds(phrases, keysOf);
  const toRetain = (text: string) => `${phrases["beliefs.words.retain"]} ${text}`;
  const endsInOne = (keys: readonly string[], subject: string) =>
    keysOf(subject).some((key) => keys.some((one) => key.endsWith(one)));
  const holdsOne = (name: string, text: string) =>
    tokenize(text).some(({ key }) => listed(name).includes(key));

  return {
    read,
    keysOf,
    keyOf,
    kindsOf,
    toRetain,
    /** What a question speaks of, without the words that any question has. */
    contentOf: (text: string) => keysOf(text).filter((key) => !light.has(key)),
    /** The key, and those that mean the same. */
    alike: (key: string): readonly string[] => families.find((family) => family.includes(key)) ?? [key],
    asksWhen: (text: string) => pattern("asks_when").test(text),
    isSpeaker: (name: string) => holdsOne("speaker", name),
    /** "I parked in row F" and "where did I park" are about the car. */
    withCar: (text: string) => implied.reduce((left, [said, meant]) => left.replace(said, meant), text),
    /** Of a place, the first word counts too: on the mat is not under it. */
    valueKeyOf: (value: string, aspect: string | undefined) =>
      aspect === "place" ? `${tokenize(value)[0]?.key} ${keyOf(value)}` : keyOf(value),
    holdsCode: (text: string) =>
      /\d(?:[\s,.-]*\d){3}/.test(text) &&
      tokenize(text).some(({ key }) => listed("codes").some((one) => key.endsWith(one))),
    /** "Do not forget to lock the door" is something to do, and nothing to know. */
    isTask: (text: string) => task.test(text),
    isSecret: (subject: string) => endsInOne(listed("secrets").map(keyOf), subject),
    isDismissal: (value: string) => holdsOne("dismissals", value),
    isNeverMind: (text: string) => pattern("never_mind").test(text),
    /** What will be on Saturday is on Saturday, as far as a correction goes. */
    inPresent: (text: string) => text.replace(pattern("future"), `${be}$1`),
    isAddition: (text: string) => holdsOne("also", text),
    isAboutMemory: (text: string) => holdsOne("recall", text),
    isDiscomfort: (text: string) => holdsOne("discomforts", text),
    opposes: (a: string, b: string) =>
      a !== b && opposites.some((pair) => pair.includes(a) && pair.includes(b)),

    /** "A because B" is A, and its cause. */
    cutCause(text: string): [effect: string, cause?: string] {
      const found = because.exec(text);
      return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text];
    },

    /** "No, A" is A, and says that it corrects something. */
    cutCorrection: (text: string): [rest: string, corrects: boolean] => [
      text.replace(correction, ""),
      correction.test(text),
    ],

    /** "Remember for everyone that A" is "remember that A", and whom it is for. */
    cutAudience(text: string): [rest: string, audience?: Audience] {
      const [audience, regex] = sharing.find(([, one]) => one.test(text)) ?? [];
      return regex ? [toRetain(text.replace(regex, "")), audience] : [text];
    },

    /** "Remember just for me that A" is "remember that A", and says that it is not to be shared. */
    cutConfidence: (text: string): [rest: string, isConfidential: boolean] =>
      confidence.test(text) ? [toRetain(text.replace(confidence, "")), true] : [text, false],

    /** Undefined if the text does not begin with a pronoun. */
    withSubject: (text: string, subject: string) =>
      pronoun.test(text)
        ? text.replace(pronoun, (_, short) => (short ? `${subject} ${be}` : subject))
        : undefined,

    /** The verb or the trait that a value begins with, as in "likes tea" and "allergic to nuts". Empty if there is none. */
    leadOf({ text, subject, value }: Pick<Proposition, "text" | "subject" | "value">): string {
      const [first = ""] = keysOf(value);
      return text === `${subject} ${value}` || traits.includes(first) ? first : "";
    },

    /** Values in one slot of a subject rule each other out: a thing has one place, and a door is open or closed. */
    slotOf(valued: Valued): { slot: string; aspect: Assertion["aspect"] } {
      const { parts, frame } = kindsOf(valued);
      const key = keyOf(valued.value);
      if (parts.has("place")) return { slot: "@place", aspect: "place" };
      if (endsInOne(properties, valued.subject)) return { slot: "@value", aspect: "property" };
      if (parts.size > 0) return { slot: `@${[...parts.keys()].join("+")} ${frame}`, aspect: "state" };
      return { slot: opposites.find((pair) => pair.includes(key))?.[0] ?? key, aspect: "state" };
    },
  };
}
