/** How one language's statements are compared. Its words are under `beliefs.words` in the translations. */
import { fold, tokenize } from "../agent/words/tokens.ts";
import type { Phrases } from "../kernel/handle.ts";
import type { Assertion } from "./ports.ts";
import { createStatementReader, type Proposition } from "./statements/read.ts";

export type Wording = ReturnType<typeof createWording>;

export function createWording(phrases: Phrases) {
  const { read, keysOf } = createStatementReader(phrases);
  const listed = (name: string) => (phrases[`beliefs.words.${name}`] ?? "").split(", ");
  const keyOf = (text: string) => keysOf(text).join(" ") || fold(text).trim();
  const opposites = listed("opposites").map((pair) => pair.split("/").map(keyOf));
  const properties = listed("properties").map(keyOf);
  const because = new RegExp(`[\\s,]+(?:${listed("because").join("|")})\\s+`, "iu");
  const task = new RegExp(phrases["beliefs.words.task"] ?? "$^", "iu");
  const holdsOne = (name: string, text: string) =>
    tokenize(text).some(({ key }) => listed(name).includes(key));

  return {
    read,
    keysOf,
    keyOf,
    /** Of a place, the first word counts too: on the mat is not under it. */
    valueKeyOf: (value: string, aspect: string | undefined) =>
      aspect === "place" ? `${tokenize(value)[0]?.key} ${keyOf(value)}` : keyOf(value),
    holdsCode: (text: string) =>
      /\d(?:[\s,.-]*\d){3}/.test(text) &&
      tokenize(text).some(({ key }) => listed("codes").some((one) => key.endsWith(one))),
    /** "Do not forget to lock the door" is something to do, and nothing to know. */
    isTask: (text: string) => task.test(text),
    isPersonal: (text: string) => holdsOne("own", text),
    isAboutMemory: (text: string) => holdsOne("recall", text),
    isDiscomfort: (text: string) => holdsOne("discomforts", text),
    opposes: (a: string, b: string) =>
      a !== b && opposites.some((pair) => pair.includes(a) && pair.includes(b)),

    /** "A because B" is A, and its cause. */
    cutCause(text: string): [effect: string, cause?: string] {
      const found = because.exec(text);
      return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text];
    },

    /** Values in one slot of a subject rule each other out: a thing has one place, and a door is open or closed. */
    slotOf({ subject, value, aspect }: Proposition): { slot: string; aspect: Assertion["aspect"] } {
      if (aspect === "place") return { slot: "@place", aspect };
      const isProperty = keysOf(subject).some((key) => properties.some((one) => key.endsWith(one)));
      if (isProperty) return { slot: "@value", aspect: "property" };
      return { slot: opposites.find((pair) => pair.includes(keyOf(value)))?.[0] ?? keyOf(value), aspect };
    },
  };
}
