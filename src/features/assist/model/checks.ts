/** What disqualifies any model's answer from being spoken, whatever it was asked. */
import type { Word } from "../words/scan.ts";
import type { Vocabulary } from "../words/vocabulary.ts";

/** "I have locked the door": the hub says such things only from receipts (P11). */
export function claimsAction(words: readonly Word[], { claims }: Vocabulary): boolean {
  const said = ` ${words.map(({ key }) => key).join(" ")} `;
  return claims.some((claim) => said.includes(` ${claim} `));
}
