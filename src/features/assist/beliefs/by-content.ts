/** Finds a statement by the words that it shares with a question, however the two are built. */

import type { Assertion, ParsedQuestion } from "../../beliefs/index.ts";
import type { TurnContext } from "../context.ts";

/** "Schlüssel" finds "Ersatzschlüssel". A shorter word would find too much. */
const LEAST_PART = 5;

/**
 * A statement fits if it has all that the question speaks of. One that has a time also fits a question that asks when
 * about its subject: "bin day is Thursday" says when the bins go out.
 */
export function byContent({ text, subject }: Omit<ParsedQuestion, "is">, context: TurnContext): Assertion[] {
  const { beliefs, wording, turn } = context;
  const wanted = wording?.contentOf(text) ?? [];
  if (!wording || wanted.length === 0) return [];
  const holds = (keys: readonly string[], key: string) =>
    wording
      .alike(key)
      .some((one) =>
        keys.some((other) => other === one || (one.length >= LEAST_PART && other.endsWith(one))),
      );
  const all = [wanted.flatMap(wording.alike), []].flatMap((keys) =>
    beliefs.retrieval.byWords(turn.who, keys),
  );
  const held = [...new Map(all.map((one) => [one.id, one])).values()];

  const whole = held.filter(({ keys }) =>
    wanted.every((key) => holds(`${keys.subject} ${keys.value}`.split(" "), key)),
  );
  if (whole.length > 0 || subject) return whole;
  return held.filter((one) => {
    const topic = wording.contentOf(one.subject);
    const { parts } = wording.kindsOf(one);
    const saysWhen = wording.asksWhen(text) && (parts.has("day") || parts.has("time"));
    return topic.length > (saysWhen ? 0 : 1) && topic.every((key) => holds(wanted, key));
  });
}
