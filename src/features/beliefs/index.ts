/** What people and agents tell the hub, and what it concludes where sources disagree. */
export type { Belief, Calibrated, Saying } from "./belief.ts";
export type { Beliefs } from "./beliefs.ts";
export type { BeliefStatus, Case } from "./evidence.ts";
export { isUnresolved } from "./follow-up.ts";
export { holdersFor, isShared } from "./holders.ts";
export { createKnowledge, type DefinedQuestion, type Knowledge } from "./knowledge.ts";
export { mayAssertCause, type Telling } from "./memory.ts";
export type { Assertion, BeliefStore, StoredVerdict, TrackRecord } from "./ports.ts";
export { readSentence, type Sentence } from "./sentence.ts";
export { startBeliefs } from "./start.ts";
export type { ParsedQuestion, Utterance } from "./statements/read.ts";
export type { Wording } from "./wording.ts";
