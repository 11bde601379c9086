/** `npm run bench -- NAME [--json]`. With --json, the last line is the result. */
import { parseArgs } from "node:util";
import { inLab } from "./in-lab.ts";

const BENCHMARKS = {
  house: () => import("./house.ts"),
  latency: () => import("./latency.ts"),
  panel: async () => ({ run: () => inLab("panel-in-lab.ts") }),
  simulation: () => import("./simulation.ts"),
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { json: { type: "boolean" }, seed: { type: "string" }, commands: { type: "string" } },
});
const [name] = positionals;
if (!Object.hasOwn(BENCHMARKS, name ?? "")) {
  console.error(`Name a benchmark: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}

const result = await (await BENCHMARKS[name]()).run(values);
if (values.json) console.log(JSON.stringify(result));
