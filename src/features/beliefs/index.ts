/** What people and agents tell the hub, and what it concludes where sources disagree. */

export type { Beliefs } from "./beliefs.ts";
export type { BeliefStatus, Case } from "./evidence.ts";
export { isUnresolved } from "./follow-up.ts";
export { holdersFor, isSaidBy, isShared } from "./holders.ts";
export { createKnowledge, type Knowledge } from "./knowledge.ts";
export { mayAssertCause, type TellOptions } from "./memory.ts";
export { startBeliefs } from "./operations.ts";
export type { Assertion, BeliefStore, StoredVerdict, TrackRecord } from "./ports.ts";
export type { Belief, Calibrated, DefinedQuestion, SourceReport } from "./schemas.ts";
export { readSentence, type Sentence } from "./sentence.ts";
export type { ParsedQuestion, Utterance } from "./statements/utterance.ts";
export type { Wording } from "./wording.ts";
