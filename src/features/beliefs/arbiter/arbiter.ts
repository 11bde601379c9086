/** Judges a case by a framework. Import it on first use: it loads xstate. */

import { join } from "node:path";
import type { Logger } from "pino";
import { ROOT } from "../../../config/bundled.ts";
import type { Case } from "../evidence.ts";
import { type Owned, ownersFolder } from "./folder.ts";
import { canonical } from "./frameworks/index.ts";
import { loadMachine, type Machine, unknownFramework } from "./machine/load.ts";
import { judgeWith } from "./owners/replay.ts";
import { type ArbiterTrace, DEFAULT_FRAMEWORK } from "./trace.ts";

const BUILT_IN = ["consensus", "nyaya", "kripke", "hybrid", "hybrid-sequential", "bayesian"];
const MACHINES = join(ROOT, "machines");

export type Arbiter = ReturnType<typeof createArbiter>;

/** `folder` holds the owner's machines and plug-ins, and need not exist. */
export function createArbiter({ folder, log }: { folder?: string; log?: Pick<Logger, "warn"> } = {}) {
  const builtIn = BUILT_IN.map((name) => loadMachine(join(MACHINES, `${name}.json`)));
  const owned = folder === undefined ? undefined : ownersFolder(folder, BUILT_IN);
  let look = owned?.look;
  let last: Owned = { machines: [], problems: [], scripts: new Map(), loading: [] };

  function owners() {
    const now = look?.() ?? last;
    for (const { file, message } of now.problems) {
      if (last.problems.some((old) => old.file === file && old.message === message)) continue;
      const what = /\.js$/i.test(file)
        ? `plug-in in ${file} has a fault`
        : `machine in ${file} was not loaded`;
      log?.warn(`The ${what}: ${message}`);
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

  const loaded = async () => void (await Promise.all(owners().loading));

  return {
    /** It returns a promise only where an owner's plug-in is called or still loading. */
    judge(input: Case, { framework = DEFAULT_FRAMEWORK } = {}): Promise<ArbiterTrace> | ArbiterTrace {
      const isWanted = ({ name }: Machine) => canonical(name) === canonical(framework);
      const own = builtIn.find(isWanted);
      if (own) return { ...own.judge(input), framework: own.name };

      function byOwners({ machines, scripts }: Owned) {
        const machine = machines.find(isWanted);
        if (machine) return judgeWith(scripts, machine, input);
        const known = frameworks().map(({ name }) => name);
        throw unknownFramework(framework, known);
      }
      const now = owners();
      return now.loading.length > 0 ? loaded().then(() => byOwners(owners())) : byOwners(now);
    },
    frameworks,
    /** A plug-in that has just changed is loaded in the background: wait for `loaded` to hear of its faults. */
    problems: () => owners().problems,
    loaded,
    /** From then on, the owner's folder is left alone. */
    stop() {
      look = undefined;
      void owned?.stop();
    },
  };
}
