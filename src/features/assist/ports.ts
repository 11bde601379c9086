/** What a conversation takes and gives, and what it needs of Home Assistant. */
import type { Params } from "../../lib/json.ts";
import type { Receipt } from "../../model/receipt.ts";
import type { Requester } from "../../model/roles.ts";
import type { Usage } from "../../model/usage.ts";
import type { Satellite } from "./satellites.ts";

export interface Turn {
  readonly who: Requester;
  readonly text: string;
  readonly language: string;
  /** Turns of one requester with the same id can follow up on each other. */
  readonly conversation: string;
  /** The caller gave no id, and the hub made this one. */
  readonly isNewConversation?: boolean;
  /** "Here": an area's id or name. */
  readonly area?: string;
  readonly satellite?: Satellite;
}

export interface Reply {
  readonly speech: string;
  readonly receipts: readonly Receipt[];
  /** It is a question, and waits for an answer. */
  readonly asks: boolean;
  /** It took words out of memory. */
  readonly erased?: true;
  /** Null if it was not understood. */
  readonly understood_by: "parser" | "resolver" | "planner" | "reader" | "memory" | "home_assistant" | null;
  /** The outsiders' text that the speech rests on. */
  readonly untrusted_sources: readonly string[];
  readonly usage: readonly Usage[];
}

/** What Home Assistant's own parser made of a sentence. */
export interface Parse {
  readonly intent: string;
  readonly slots: Params;
}

export interface Appointment {
  readonly summary: string;
  /** A date, or a date and a time. */
  readonly start: string;
  readonly end: string;
  readonly location?: string;
  readonly description?: string;
}

/** Each of these may fail or hang. */
export interface Assist {
  /** Recognises without acting. */
  parse(turn: Turn): Promise<Parse | undefined>;
  /** Has Home Assistant's own agent handle the sentence, and gives its reply. */
  pass(turn: Turn): Promise<string>;
  appointments(calendar: string, from: Date, to: Date): Promise<readonly Appointment[]>;
  /** The parameters of `play_media` for the best match. */
  search(player: string, query: string, mediaClass?: string): Promise<Params | undefined>;
  /** Speaks once the satellite is idle. */
  announce(satellite: string, speech: string): Promise<unknown>;
  tellPhones(speech: string): Promise<unknown>;
  timeZone(): string | undefined;
}
