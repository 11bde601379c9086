import type { Handle } from "../../kernel/handle.ts";
import type { ToolRules } from "../../kernel/policy/probation.ts";
import type { Knowledge } from "../beliefs/index.ts";

/** All that the code for drivers can ask of the hub. */
export interface DriversHandle extends Handle {
  readonly tools: ToolRules;
  readonly knowledge: Pick<Knowledge, "pay">;
}
