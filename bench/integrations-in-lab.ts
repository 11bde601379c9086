/** One round of `integrations`. Its last line is its result. */
import { loadIntegrations, study } from "../test/lab/integrations/study.ts";

const trials = await study(await loadIntegrations(process.argv[2]));
// A simulator's library may keep a timer of its own running.
process.stdout.write(`${JSON.stringify({ trials })}\n`, () => process.exit(0));
