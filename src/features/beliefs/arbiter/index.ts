/** Judges a disagreement with a state machine. It is heavy, so it has an index of its own and loads on first use. */

export { caseSchema } from "../evidence.ts";
export { createArbiter } from "./arbiter.ts";
export { loadMachine } from "./machine/load.ts";
export type { ArbiterTrace } from "./trace.ts";
