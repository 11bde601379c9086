/**
 * Lets a machine, which runs in one synchronous step, call plug-ins in a worker. A run notes the first callback that
 * has no answer yet; the sandbox answers it, and the machine runs again.
 */

import { hash } from "node:crypto";
import type { Case } from "../../evidence.ts";
import { conclude } from "../conclude.ts";
import {
  type ArbiterContext,
  CALLBACKS,
  type Callback,
  contextOf,
  type Plugin,
  type PluginFindings,
} from "../context.ts";
import { GENERIC } from "../generic.ts";
import type { Machine } from "../machine/load.ts";
import type { ArbiterTrace } from "../trace.ts";
import type { Script } from "./script.ts";

/** A verdict that needs more of a plug-in's callbacks ends undecided, with `step_limit`. */
const MAX_CALLBACKS = 50;
/** No callback is begun after this long. */
const VERDICT_MS = 5000;

interface CallLog {
  readonly scripts: ReadonlyMap<string, Script>;
  readonly answers: Partial<PluginFindings>[];
  readonly digests: Set<string>;
  replayed: number;
  pending?: () => Promise<Partial<PluginFindings> | undefined>;
}

/** Set only during a machine's synchronous run. */
let activeLog: CallLog | undefined;

function answer(name: string, callback: Callback, context: ArbiterContext): Partial<PluginFindings> {
  const [log, script] = [activeLog, activeLog?.scripts.get(name)];
  if (!log || log.pending) return {};
  if (script) log.digests.add(script.digest);
  if (script && !script.callbacks.includes(callback)) return GENERIC[callback]?.(context) ?? {};
  const known = log.answers[log.replayed++];
  if (!known) log.pending = async () => script?.call(callback, context);
  return known ?? {};
}

/** Calls whichever version of the named plug-in is loaded when a case is judged. */
export const proxyPlugin = (name: string, version: string): Plugin => ({
  name,
  version,
  callbacks: Object.fromEntries(
    CALLBACKS.map((callback) => [callback, (context: ArbiterContext) => answer(name, callback, context)]),
  ),
});

/** Returns synchronously, unless the machine calls a plug-in. */
export function judgeWith(scripts: CallLog["scripts"], machine: Machine, input: Case) {
  const [answers, digests] = [[] as CallLog["answers"], new Set<string>()];
  const until = performance.now() + VERDICT_MS;

  function run(): Promise<ArbiterTrace> | ArbiterTrace {
    const log: CallLog = { scripts, answers, digests, replayed: 0 };
    let trace: ArbiterTrace;
    try {
      activeLog = log;
      trace = { ...machine.judge(input), framework: machine.name };
    } finally {
      activeLog = undefined;
    }
    if (digests.size > 0) {
      const digest = hash("sha256", [trace.machine.digest, ...digests].join());
      trace = { ...trace, machine: { ...trace.machine, digest } };
    }
    if (!log.pending) return trace;
    const undecided = (withheld: "step_limit" | "plugin_failed"): ArbiterTrace => ({
      ...trace,
      states_visited: [],
      ...conclude({ ...contextOf(input), withheld }),
      undecided: withheld,
    });
    if (answers.length === MAX_CALLBACKS || performance.now() > until) return undecided("step_limit");
    return log.pending().then((findings) => {
      if (!findings) return undecided("plugin_failed");
      answers.push(findings);
      return run();
    });
  }
  return run();
}
