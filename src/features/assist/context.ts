/** What every part of one turn works with. */

import type { Models } from "../../links/ollama/host.ts";
import type { Usage } from "../../model/usage.ts";
import type { Beliefs, Wording } from "../beliefs/index.ts";
import type { Mentions } from "./beliefs/last-turn.ts";
import type { ChoiceContext } from "./house/choose.ts";
import type { AssistLanguage } from "./language.ts";
import type { Assist, AssistHandle, Turn } from "./ports.ts";
import type { Mood } from "./resolver/mood.ts";
import type { Word } from "./words/scan.ts";

export interface TurnContext extends ChoiceContext, Omit<AssistLanguage, "catalogOf"> {
  readonly hub: AssistHandle;
  readonly beliefs: Beliefs;
  /** Absent in a language that has no translation. */
  readonly wording?: Wording;
  readonly assist?: Assist;
  readonly models?: Models;
  /** Its text is without any code that was spoken. */
  readonly turn: Turn;
  /** The words of that text, without a preface such as "it's late". */
  readonly words: readonly Word[];
  readonly mood: Mood;
  readonly mentions: Mentions;
  /** The turn before was about a lock or an alarm, or asked to be let in. */
  readonly followsDoor: boolean;
  /** Grows with each call to a model. */
  readonly usage: Usage[];
  /** Grows with each outsider's text that the reply rests on. */
  readonly sources: Set<string>;
}
