/**
 * Lets a machine, which runs in one synchronous step, call plug-ins in a worker. A run notes the first callback that
 * has no answer yet; the sandbox answers it, and the machine runs again.
 */
import { createHash } from "node:crypto";
import type { Case } from "../../evidence.ts";
import { conclude } from "../conclude.ts";
import { contextOf } from "../context.ts";
import { GENERIC } from "../generic.ts";
import type { Machine } from "../machine/load.ts";
import {
  type ArbiterContext,
  CALLBACKS,
  type Callback,
  type Plugin,
  type PluginFindings,
} from "../plugin.ts";
import type { ArbiterTrace } from "../trace.ts";
import type { Script } from "./script.ts";

const MAX_CALLBACKS = 50;
/** No callback is begun after this long. */
const VERDICT_MS = 5000;

interface Tape {
  readonly scripts: ReadonlyMap<string, Script>;
  readonly answers: Partial<PluginFindings>[];
  readonly digests: Set<string>;
  played: number;
  wanted?: () => Promise<Partial<PluginFindings> | undefined>;
}

/** Set only during a machine's synchronous run. */
let playing: Tape | undefined;

function answer(name: string, callback: Callback, context: ArbiterContext): Partial<PluginFindings> {
  const [tape, script] = [playing, playing?.scripts.get(name)];
  if (!tape || tape.wanted) return {};
  if (script) tape.digests.add(script.digest);
  if (script && !script.callbacks.includes(callback)) return GENERIC[callback]?.(context) ?? {};
  const known = tape.answers[tape.played++];
  if (!known) tape.wanted = async () => script?.call(callback, context);
  return known ?? {};
}

/** Stands for whichever version of the named plug-in is loaded when a case is judged. */
export const standIn = (name: string, version: string): Plugin => ({
  name,
  version,
  callbacks: Object.fromEntries(
    CALLBACKS.map((callback) => [callback, (context: ArbiterContext) => answer(name, callback, context)]),
  ),
});

/** Returns synchronously, unless the machine calls a plug-in. */
export function judgeWith(
  scripts: Tape["scripts"],
  machine: Machine,
  input: Case,
): Promise<ArbiterTrace> | ArbiterTrace {
  const [answers, digests] = [[] as Tape["answers"], new Set<string>()];
  const until = performance.now() + VERDICT_MS;

  function play(): Promise<ArbiterTrace> | ArbiterTrace {
    const tape: Tape = { scripts, answers, digests, played: 0 };
    let trace: ArbiterTrace;
    try {
      playing = tape;
      trace = machine.judge(input);
    } finally {
      playing = undefined;
    }
    if (digests.size > 0) {
      const digest = createHash("sha256")
        .update([trace.machine.digest, ...digests].join())
        .digest("hex");
      trace = { ...trace, machine: { ...trace.machine, digest } };
    }
    if (!tape.wanted) return trace;
    const undecided = (withheld: "step_limit" | "plugin_failed"): ArbiterTrace => ({
      ...trace,
      states_visited: [],
      ...conclude({ ...contextOf(input), withheld }),
      undecided: withheld,
    });
    if (answers.length === MAX_CALLBACKS || performance.now() > until) return undecided("step_limit");
    return tape.wanted().then((findings) => {
      if (!findings) return undecided("plugin_failed");
      answers.push(findings);
      return play();
    });
  }
  return play();
}
