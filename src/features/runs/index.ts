/** A verdict for each run of an automation, a script or a scene. `attestors/home-assistant/runs/` follows them. */
export { startRuns } from "./operations.ts";
export { createRuns, type Runs } from "./runs.ts";
