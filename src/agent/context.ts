/** What every part of one turn works with. */
import type { Beliefs } from "../beliefs/beliefs.ts";
import type { Wording } from "../beliefs/wording.ts";
import type { Handle, Usage } from "../kernel/handle.ts";
import type { Mentions } from "./beliefs/last-turn.ts";
import type { Scene } from "./house/choose.ts";
import type { Language } from "./language.ts";
import type { Models } from "./model/host.ts";
import type { Assist, Turn } from "./ports.ts";

export interface Context extends Scene, Omit<Language, "catalogOf"> {
  readonly hub: Handle;
  readonly beliefs: Beliefs;
  /** Absent in a language that has no translation. */
  readonly wording?: Wording;
  readonly assist?: Assist;
  readonly models?: Models;
  /** Its text is without any code that was spoken. */
  readonly turn: Turn;
  readonly mentions: Mentions;
  /** The turn before was about a lock or an alarm, or asked to be let in. */
  readonly followsDoor: boolean;
  /** Grows with each call to a model. */
  readonly usage: Usage[];
  /** Grows with each outsider's text that the reply rests on. */
  readonly sources: Set<string>;
}
