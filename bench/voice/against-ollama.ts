/** The hub with a model, beside Home Assistant's own Ollama agent with the same one. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { report } from "./against-ollama/report.ts";

/** With `judge`, it only judges what the file of results holds. */
export function againstOllama(options) {
  if (!options.judge) {
    const script = join(import.meta.dirname, "against-ollama/in-lab.ts");
    const { status } = spawnSync(join(import.meta.dirname, "../../test/lab/full/run"), ["tsx", script], {
      env: { ...process.env, VOICE_BENCH_OPTIONS: JSON.stringify(options) },
      stdio: ["ignore", "inherit", "inherit"],
    });
    if (status !== 0) {
      console.error("The run did not finish. Start it again with the same file of results to go on.");
      process.exitCode = 1;
    }
  }
  return report(options.results);
}
