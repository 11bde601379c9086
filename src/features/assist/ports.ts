/** What a conversation takes and gives, and what it needs of Home Assistant. */

import { z } from "zod";
import type { Handle } from "../../kernel/handle.ts";
import type { Params } from "../../lib/json.ts";
import type { Receipt } from "../../model/receipt.ts";
import type { Requester } from "../../model/roles.ts";
import { type Inferred, texts } from "../../model/schemas.ts";
import { list, receipt } from "../../operations/schemas.ts";
import type { Knowledge } from "../beliefs/index.ts";
import type { Pictures } from "../cameras/index.ts";
import type { Causes } from "../causes/index.ts";
import type { Goals } from "../goals/index.ts";
import type { HistoryQueries } from "../history/index.ts";
import type { Runs } from "../runs/index.ts";
import type { Voice } from "./voice.ts";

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
  /** Home Assistant's ids for the thing that was spoken to. */
  readonly satellite?: { readonly device?: string; readonly entity?: string };
}

const usage = z.object({
  purpose: z.string(),
  model: z.string(),
  prompt_tokens: z.int().nullable(),
  answer_tokens: z.int().nullable(),
  ms: z.number(),
});

export const replySchema = z.object({
  speech: z.string(),
  receipts: list(receipt),
  conversation_id: z.string(),
  asks: z.boolean().describe("The speech is a question, which the next turn can answer."),
  erased: z.literal(true).optional().describe("It took words out of memory."),
  /** Null if it was not understood. */
  understood_by: z.enum(["parser", "resolver", "planner", "reader", "memory", "home_assistant"]).nullable(),
  /** The outsiders' text that the speech rests on. */
  untrusted_sources: texts,
  usage: list(usage),
});

export interface Reply extends Omit<Inferred<typeof replySchema>, "conversation_id"> {
  readonly receipts: readonly Receipt[];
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

/** All that a conversation can ask of the hub. */
export interface AssistHandle extends Handle, Pick<HistoryQueries, "receipts"> {
  readonly causes: Pick<Causes, "because" | "whyNot">;
  readonly goals: Pick<Goals, "list" | "cancel">;
  readonly runs: Pick<Runs, "list">;
  readonly voice: Voice;
  readonly knowledge: Pick<Knowledge, "now" | "watched">;
  readonly pictures: Pictures;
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
