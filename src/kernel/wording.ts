/** How the kernel's facts become sentences. It runs in a browser too, so each person reads their own language. */
export { phraseMatter, sharersOf } from "./gate/matter.ts";
export { type FullReport, type Section, sectionsOf } from "./health/findings.ts";
export { phraseProblem } from "./health/problems.ts";
export { explain } from "./receipts/explain.ts";
export { createSpeaker, type Phrases } from "./receipts/phrases.ts";
export { countOf } from "./receipts/tally.ts";
