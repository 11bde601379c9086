import type { Handle } from "../../kernel/handle.ts";
import type { Knowledge } from "../beliefs/index.ts";
import type { Pictures } from "../cameras/index.ts";
import type { HistoryQueries } from "../history/index.ts";
import type { Voice } from "./voice.ts";

/** All that a conversation can ask of the hub. */
export interface AssistHandle extends Handle, Pick<HistoryQueries, "receipts" | "causes"> {
  readonly voice: Voice;
  readonly knowledge: Pick<Knowledge, "now" | "watched">;
  readonly pictures: Pictures;
}
