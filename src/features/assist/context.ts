/** What every part of one turn works with. */

import type { Models } from "../../links/ollama/host.ts";
import type { Usage } from "../../model/usage.ts";
import type { Beliefs, Wording } from "../beliefs/index.ts";
import type { Mentions } from "./beliefs/last-turn.ts";
import type { ChoiceContext } from "./house/choose.ts";
import type { AssistLanguage } from "./language.ts";
import type { ConversationState } from "./memory.ts";
import type { Assist, AssistHandle, Reply, Turn } from "./ports.ts";
import type { Mood } from "./resolver/mood.ts";
import type { Word } from "./words/scan.ts";

export interface AssistServices {
  readonly hub: AssistHandle;
  readonly beliefs: Beliefs;
  readonly assist?: Assist;
  readonly models?: Models;
}

export interface TurnContext extends AssistServices, ChoiceContext, Omit<AssistLanguage, "catalogOf"> {
  /** Absent in a language without word lists. */
  readonly wording?: Wording;
  /** When the reply is due, on the clock of `performance.now`. */
  readonly replyBy: number;
  /** Its text is without any code that was spoken. */
  readonly turn: Turn;
  /** The words of that text, without a preface such as "it's late". */
  readonly words: readonly Word[];
  readonly mood: Mood;
  /** A time or a condition has been cut out of the text. */
  readonly isPart?: boolean;
  readonly mentions: Mentions;
  /** The turn before was about a lock or an alarm, or asked to be let in. */
  readonly followsDoor: boolean;
  /** Grows with each call to a model. */
  readonly usage: Usage[];
  /** Grows with each outsider's text that the reply rests on. */
  readonly sources: Set<string>;
}

/** A sentence that is dealt with by a reply alone. */
export interface Answered {
  readonly by: Reply["understood_by"];
  readonly speech: string;
  /** It asked for something to be done, although nothing can be. */
  readonly isOrder?: boolean;
  /** The speech asks which camera. */
  readonly looking?: ConversationState["looking"];
  /** The speech is another question. */
  readonly asks?: boolean;
  /** What the next turn can follow up on. */
  readonly keeps?: Partial<ConversationState>;
}
