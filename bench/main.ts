/** `npm run bench -- NAME [--json]`. With --json, the last line is the result. */
import { parseArgs } from "node:util";
import { inLab } from "./in-lab.ts";

const BENCHMARKS = {
  agents: () => import("./agents.ts"),
  discovery: async () => ({ run: () => inLab("discovery-in-lab.ts") }),
  arbitration: () => import("./arbitration.ts"),
  faults: () => import("./faults.ts"),
  goals: () => import("./goals.ts"),
  house: () => import("./house.ts"),
  integrations: () => import("./integrations.ts"),
  latency: () => import("./latency.ts"),
  month: () => import("./month.ts"),
  panel: async () => ({ run: () => inLab("panel-in-lab.ts") }),
  scale: () => import("./scale.ts"),
  simulation: () => import("./simulation.ts"),
  voice: () => import("./voice.ts"),
};

const [flag, text] = [{ type: "boolean" }, { type: "string" }];
const OPTIONS = {
  json: flag,
  seed: text,
  commands: text,
  chart: text,
  busy: text,
  cases: text,
  homes: text,
  houses: text,
  intents: text,
  family: text,
  check: flag,
  "against-ollama": flag,
  results: text,
  judge: flag,
  only: text,
  rounds: text,
  part: text,
  history: text,
  minutes: text,
  scale: flag,
  parser: flag,
  ollama: text,
  model: text,
};

function refuse(why) {
  console.error(why);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: OPTIONS });
  } catch (error) {
    refuse(error.message);
  }
}

const { positionals, values } = readArguments();
const [name] = positionals;
if (!Object.hasOwn(BENCHMARKS, name ?? ""))
  refuse(`Name a benchmark: ${Object.keys(BENCHMARKS).join(", ")}.`);

const result = await (await BENCHMARKS[name]()).run(values);
if (values.json) console.log(JSON.stringify(result));
