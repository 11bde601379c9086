/** Finds a statement by the words that it shares with a question, however the two are built. */

import type { Assertion, ParsedQuestion } from "../../beliefs/index.ts";
import type { TurnContext } from "../context.ts";

/** "Schlüssel" finds "Ersatzschlüssel". A shorter word would find too much. */
const LEAST_PART = 5;

/** The statements that may fit, and the words that the question speaks of. */
function candidatesFor(text: string, { beliefs, wording, turn }: TurnContext) {
  const wanted = wording?.contentOf(text) ?? [];
  const alike = (key: string) => wording?.alike(key) ?? [];
  const holds = (keys: readonly string[], key: string) =>
    alike(key).some((one) =>
      keys.some((other) => other === one || (one.length >= LEAST_PART && other.endsWith(one))),
    );
  const all = (wanted.length > 0 ? [wanted.flatMap(alike), []] : []).flatMap((keys) =>
    beliefs.retrieval.byWords(turn.who, keys),
  );
  const held = [...new Map(all.map((one) => [one.id, one])).values()];
  const sharedWith = ({ keys }: Assertion) =>
    wanted.filter((key) => holds(`${keys.subject} ${keys.value}`.split(" "), key)).length;
  return { wanted, held, holds, sharedWith };
}

/**
 * A statement fits if it has all that the question speaks of. One that has a time also fits a question that asks when
 * about its subject: "bin day is Thursday" says when the bins go out.
 */
export function byContent({ text, subject }: Omit<ParsedQuestion, "is">, context: TurnContext): Assertion[] {
  const { wording } = context;
  const { wanted, held, holds, sharedWith } = candidatesFor(text, context);
  const whole = held.filter((one) => sharedWith(one) === wanted.length);
  if (whole.length > 0 || subject || !wording) return whole;
  return held.filter((one) => {
    const topic = wording.contentOf(one.subject);
    const { parts } = wording.kindsOf(one);
    const saysWhen = wording.asksWhen(text) && (parts.has("day") || parts.has("time"));
    return topic.length > (saysWhen ? 0 : 1) && topic.every((key) => holds(wanted, key));
  });
}

/** The statements that have most of what the question speaks of, or half of it and the person's name. The best come first. */
export function byMostContent(text: string, context: TurnContext): Assertion[] {
  const { wanted, held, holds, sharedWith } = candidatesFor(text, context);
  const isOfPerson = ({ subject, keys }: Assertion) =>
    /\p{Lu}\S*$/u.test(subject) && holds(wanted, keys.subject.split(" ").at(-1) ?? "");
  return held
    .filter((one) => sharedWith(one) * 2 + Number(isOfPerson(one)) > wanted.length)
    .sort((a, b) => sharedWith(b) - sharedWith(a));
}
