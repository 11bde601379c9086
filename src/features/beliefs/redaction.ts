/** Beliefs are kept outside the ledger. This takes out of them what a redaction takes out of it. */
import type { Redacting } from "../history/index.ts";
import { holdersFor } from "./holders.ts";
import type { Assertion, BeliefStore, StoredVerdict } from "./ports.ts";

export function followRedaction(
  store: BeliefStore,
  erase: (assertions: readonly Assertion[]) => void,
  { verdicts = [], text, isDue }: Redacting,
): void {
  const isNamed = (said = "") => !!text?.isIn(said);
  const isTaken = (one: StoredVerdict) => verdicts.includes(one.id) || isDue?.(one) || isNamed(one.subject);
  store.eraseVerdicts(store.verdictsOnSentences().filter(isTaken));

  // Only where the owner may read: another person's own memory is theirs to forget.
  const readable = text ? holdersFor(text.by).flatMap((holder) => store.held(holder, -1)) : [];
  erase(readable.filter((one) => isNamed(one.text) || isNamed(one.cause)));
}
