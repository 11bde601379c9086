/** What "forget that" and "no, Saturday" can be about: the same speaker's turn before. */
import { LRUCache } from "lru-cache";
import type { Assertion } from "../../beliefs/index.ts";
import type { Turn } from "../ports.ts";

const KEPT_MS = 600_000;
const MOST_KEPT = 400;

/** It holds no words, so nothing that is forgotten lingers here. */
export type Mention = Pick<Assertion, "id" | "topic">;

export type Mentions = ReturnType<ReturnType<typeof createLastTurns>>;

export function createLastTurns(now: () => number) {
  const kept = new LRUCache<string, { mentions: Mention[]; isAnswer: boolean; at: number }>({
    max: MOST_KEPT,
  });

  /** Called at the start of every turn, so that a turn which mentions nothing clears the previous mentions. */
  return function begin({ who, conversation, isNewConversation }: Turn) {
    const [anywhere, here] = [JSON.stringify([who.id]), JSON.stringify([who.id, conversation])];
    // A caller that sends no ids follows up on its last turn in any conversation.
    const last = kept.get(isNewConversation ? anywhere : here);
    for (const key of [anywhere, here]) kept.delete(key);
    return {
      /** What the turn before was told, or answered from. */
      before: last && Math.abs(now() - last.at) < KEPT_MS ? last.mentions : [],
      wasAnswer: !!last?.isAnswer,
      /** Whether this turn has taken words out of memory. */
      erased: false,
      keep(assertions: readonly Assertion[], isAnswer = false) {
        const mentions = assertions.map(({ id, topic }) => ({ id, topic }));
        for (const key of [anywhere, here]) kept.set(key, { mentions, isAnswer, at: now() });
      },
    };
  };
}
