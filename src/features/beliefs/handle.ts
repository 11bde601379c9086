import type { Handle } from "../../kernel/handle.ts";
import type { History } from "../history/index.ts";
import type { Knowledge } from "./knowledge.ts";

/** All that beliefs can ask of the hub. */
export interface BeliefsHandle extends Handle {
  readonly knowledge: Knowledge;
  readonly ledger: Pick<History["ledger"], "announceRedacted" | "onRedacting" | "forgetTranscripts">;
}
