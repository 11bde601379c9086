/** What beliefs hold of a redacted sentence goes with it: what was noted from it, and the verdicts that quote it. */
import type { Redacting } from "../kernel/handle.ts";
import { holdersFor } from "./holders.ts";
import type { Assertion, BeliefStore, Verdict } from "./ports.ts";

/** A sentence is noted and recorded within one turn. */
const TURN_MS = 60_000;

const has = (whole: string, part: string) =>
  whole.normalize().toLowerCase().includes(part.normalize().toLowerCase());

export function followRedaction(
  store: BeliefStore,
  erase: (assertions: readonly Assertion[]) => void,
  { sentences, by, containing, before = "" }: Redacting,
): void {
  const cameOf = (speaker: string | null, at: string, text: string) =>
    sentences.some(
      (said) =>
        said.actor === speaker &&
        Math.abs(Date.parse(said.at) - Date.parse(at)) < TURN_MS &&
        has(said.text, text),
    );
  const isNamed = (text = "") => !!containing && has(text, containing);
  const quotes = ({ holder, at, subject }: Verdict) =>
    at < before || isNamed(subject) || cameOf(holder, at, subject);
  store.eraseVerdicts(store.verdictsOnSentences().filter(quotes));
  if (!by) return;

  // Text is looked for only where the owner may read: another person's own memory is theirs to forget.
  const readable = holdersFor(by);
  const holders = new Set([...readable, ...sentences.map(({ actor }) => actor)]);
  const isTaken = ({ holder, speaker, at, text, cause }: Assertion) =>
    cameOf(speaker.id, at, text) || (readable.includes(holder) && (isNamed(text) || isNamed(cause)));
  erase([...holders].flatMap((holder) => store.held(holder, -1)).filter(isTaken));
}
