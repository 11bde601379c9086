/** Judges a case by a framework. Import it on first use: it loads xstate. */
import { join } from "node:path";
import type { Case } from "../evidence.ts";
import { type FileProblem, type Owned, ownersFolder } from "./folder.ts";
import { canonical } from "./frameworks/index.ts";
import { loadMachine, type Machine, unknownFramework } from "./machine/load.ts";
import { judgeWith } from "./owners/replay.ts";
import { type ArbiterTrace, DEFAULT_FRAMEWORK } from "./trace.ts";

const BUILT_IN = ["consensus", "nyaya", "kripke", "hybrid", "hybrid-sequential", "bayesian"];
const MACHINES = join(import.meta.dirname, "../../../../machines");

export interface Arbiter {
  /** A promise only where an owner's plug-in is called or still loading. */
  judge(input: Case, options?: { framework?: string }): Promise<ArbiterTrace> | ArbiterTrace;
  frameworks(): { name: string; version: string; origin: "built in" | "owner" }[];
  /** A plug-in that has just changed is loaded in the background: wait for `loaded` to hear of its faults. */
  problems(): FileProblem[];
  loaded(): Promise<void>;
  /** From then on, the owner's folder is left alone. */
  stop(): void;
}

export interface ArbiterOptions {
  /** Holds the owner's machines and plug-ins, and may be absent. */
  readonly folder?: string;
  readonly log?: { warn(message: string): void };
}

export function createArbiter({ folder, log }: ArbiterOptions = {}): Arbiter {
  const builtIn = BUILT_IN.map((name) => loadMachine(join(MACHINES, `${name}.json`)));
  const owned = folder === undefined ? undefined : ownersFolder(folder, BUILT_IN);
  let look = owned?.look;
  let last: Owned = { machines: [], problems: [], scripts: new Map(), loading: [] };

  function owners() {
    const now = look?.() ?? last;
    for (const { file, message } of now.problems) {
      if (!last.problems.some((old) => old.file === file && old.message === message))
        log?.warn(
          /\.js$/i.test(file)
            ? `The plug-in in ${file} has a fault: ${message}`
            : `The machine in ${file} was not loaded: ${message}`,
        );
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

  async function loaded(): Promise<void> {
    await Promise.all(owners().loading);
  }

  return {
    judge(input, { framework = DEFAULT_FRAMEWORK } = {}) {
      const isWanted = ({ name }: Machine) => canonical(name) === canonical(framework);
      const own = builtIn.find(isWanted);
      if (own) return { ...own.judge(input), framework: own.name };

      function byOwners({ machines, scripts }: Owned): Promise<ArbiterTrace> | ArbiterTrace {
        const machine = machines.find(isWanted);
        if (!machine)
          throw unknownFramework(
            framework,
            frameworks().map(({ name }) => name),
          );
        const named = (trace: ArbiterTrace): ArbiterTrace => ({ ...trace, framework: machine.name });
        const trace = judgeWith(scripts, machine, input);
        return trace instanceof Promise ? trace.then(named) : named(trace);
      }
      const now = owners();
      return now.loading.length > 0 ? loaded().then(() => byOwners(owners())) : byOwners(now);
    },
    frameworks,
    problems: () => owners().problems,
    loaded,
    stop() {
      look = undefined;
      void owned?.stop();
    },
  };
}
