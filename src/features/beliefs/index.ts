/** What people and agents tell the hub, and what it concludes where sources disagree. */
export type { Belief, Calibrated, Saying } from "./belief.ts";
export { type Beliefs, createBeliefs } from "./beliefs.ts";
export type { Case, Status } from "./evidence.ts";
export { isUnresolved } from "./follow-up.ts";
export { holdersFor, isShared } from "./holders.ts";
export { createKnowledge, type DefinedQuestion, type Knowledge } from "./knowledge.ts";
export { mayAssertCause, type Telling } from "./memory.ts";
export { announceAnswers } from "./mqtt.ts";
export type { Assertion, BeliefStore, Tally, Verdict } from "./ports.ts";
export { beliefRoutes } from "./routes.ts";
export { readSentence, type Sentence } from "./sentence.ts";
export type { Question, Utterance } from "./statements/read.ts";
export { beliefTools } from "./tools.ts";
export type { Wording } from "./wording.ts";
