/** What a conversation remembers between turns: devices and intents, and never anyone else's text. */

import { LRUCache } from "lru-cache";
import type { ExposedEntity } from "./exposure.ts";
import type { Choice } from "./house/choose.ts";
import type { Undo } from "./house/undo.ts";
import type { Intent } from "./intent.ts";
import type { Turn } from "./ports.ts";
import type { Obstacle, TimedSteps } from "./time/schedule.ts";

export interface IntentStep {
  readonly intent: Intent;
  readonly choice: Choice;
}

/** The speaker's own question, which waits for them to say which camera. */
export interface CameraQuestion {
  readonly question: string;
  readonly cameras: readonly string[];
}

export interface ConversationState {
  readonly intent?: Intent;
  readonly entities: readonly ExposedEntity[];
  /** What "them" is: the devices of the whole last sentence, or of the last two. */
  readonly recent?: readonly ExposedEntity[];
  /** How to take the last order back, and the ids of its receipts. */
  readonly undo?: Undo & { readonly receipts: readonly string[] };
  /** A plan that waits for the answer to "which one?". */
  readonly pending?: readonly IntentStep[];
  readonly looking?: CameraQuestion;
  /** The speaker's order, which waits for its code. */
  readonly uncoded?: string;
  /** The speaker asked to be let in, and no door was found for it. */
  readonly askedEntry?: boolean;
  /** The last order that had a time, and the question that the hub `asked` about that time. */
  readonly timed?: readonly TimedSteps[];
  readonly asked?: Obstacle;
  /** What a "yes" would have done once its devices are back. */
  readonly offered?: readonly IntentStep[];
  /** The speaker's own words for an item that they did not find on a list. */
  readonly sought?: string;
  /** The lists of words by which the last question was told from others. */
  readonly questionCues?: readonly string[];
  /** The ids of the goals that the last turn set or told of. */
  readonly goals?: readonly string[];
}

const KEPT_MS = 300_000;
/** An answer that comes later than this is a sentence of its own. */
const PENDING_MS = 60_000;
const MOST_KEPT = 200;

export function createConversationMemory() {
  const kept = new LRUCache<string, ConversationState & { at: number }>({ max: MOST_KEPT });
  const keyOf = ({ who, conversation }: Turn) => JSON.stringify([who.id, conversation]);

  return {
    /** Devices are looked up again in `reachable`, since one may have been hidden meanwhile. */
    recall(turn: Turn, reachable: readonly ExposedEntity[]): ConversationState {
      const found = kept.get(keyOf(turn));
      const age = performance.now() - (found?.at ?? Number.NEGATIVE_INFINITY);
      if (!found || age > KEPT_MS) return { entities: [] };
      const current = new Set(reachable);
      const isCurrent = ({ choice }: IntentStep) => choice.entities.every((entity) => current.has(entity));
      const ids = new Set(found.entities.map(({ id }) => id));
      const isOpen = (steps: readonly IntentStep[] = []) => age < PENDING_MS && steps.every(isCurrent);
      return {
        goals: found.goals,
        asked: found.asked,
        sought: found.sought,
        questionCues: found.questionCues,
        timed:
          !found.asked || age < PENDING_MS
            ? found.timed?.filter(({ steps }) => steps.every(isCurrent))
            : undefined,
        offered: isOpen(found.offered) ? found.offered : undefined,
        intent: found.intent,
        askedEntry: found.askedEntry,
        entities: reachable.filter(({ id }) => ids.has(id)),
        recent: found.recent?.filter((entity) => current.has(entity)),
        undo: found.undo?.steps.every(isCurrent) ? found.undo : undefined,
        pending: isOpen(found.pending) ? found.pending : undefined,
        looking: age < PENDING_MS ? found.looking : undefined,
        uncoded: age < PENDING_MS ? found.uncoded : undefined,
      };
    },
    keep(turn: Turn, recollection: ConversationState): void {
      kept.set(keyOf(turn), { ...recollection, at: performance.now() });
    },
  };
}
