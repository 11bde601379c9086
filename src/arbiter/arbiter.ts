/** Judges a case by a framework. Import it on first use: it loads xstate. */
import { join } from "node:path";
import type { Case } from "../beliefs/evidence.ts";
import { ownersMachines, type Problem } from "./folder.ts";
import { canonical } from "./frameworks/index.ts";
import { loadMachine, type Machine, unknownFramework } from "./machine/load.ts";
import { DEFAULT_FRAMEWORK, type Trace } from "./trace.ts";

const BUILT_IN = ["consensus", "nyaya", "kripke", "hybrid", "hybrid-sequential", "bayesian"];
const MACHINES = join(import.meta.dirname, "../../machines");

export interface Arbiter {
  judge(matter: Case, options?: { framework?: string }): Trace;
  frameworks(): { name: string; version: string; origin: "built in" | "owner" }[];
  problems(): Problem[];
  /** From then on, the owner's folder is left alone. */
  stop(): void;
}

export interface ArbiterOptions {
  /** Holds the owner's machines, and may be absent. */
  readonly folder?: string;
  readonly log?: { warn(message: string): void };
}

export function createArbiter({ folder, log }: ArbiterOptions = {}): Arbiter {
  const builtIn = BUILT_IN.map((name) => loadMachine(join(MACHINES, `${name}.json`)));
  let look = folder === undefined ? undefined : ownersMachines(folder, BUILT_IN);
  let last = { machines: [] as Machine[], problems: [] as Problem[] };

  function owners() {
    const now = look?.() ?? last;
    for (const { file, message } of now.problems) {
      if (!last.problems.some((old) => old.file === file && old.message === message))
        log?.warn(`The machine in ${file} was not loaded: ${message}`);
    }
    last = now;
    return now;
  }

  function frameworks() {
    return [
      ...builtIn.map(({ name, version }) => ({ name, version, origin: "built in" as const })),
      ...owners().machines.map(({ name, version }) => ({ name, version, origin: "owner" as const })),
    ];
  }

  return {
    judge(matter, { framework = DEFAULT_FRAMEWORK } = {}) {
      const isWanted = ({ name }: Machine) => canonical(name) === canonical(framework);
      const machine = builtIn.find(isWanted) ?? owners().machines.find(isWanted);
      if (machine) return { ...machine.judge(matter), framework: machine.name };
      throw unknownFramework(
        framework,
        frameworks().map(({ name }) => name),
      );
    },
    frameworks,
    problems: () => owners().problems,
    stop() {
      look = undefined;
    },
  };
}
