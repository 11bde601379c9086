/** Turns a plan into an xstate machine that runs from start to end in one synchronous step. */

import { type AnyStateNodeConfig, assign, createMachine, initialTransition } from "xstate";
import { tallyVotes } from "../../score.ts";
import { rounded } from "../../votes.ts";
import { type ArbiterContext, type Callback, ruleOut } from "../context.ts";
import { consensus, PLUGINS } from "../frameworks/index.ts";
import { GENERIC } from "../generic.ts";
import { type MachineStep, regionOf } from "./plan.ts";
import { MAX_STATE_DEPTH, MAX_STATES, type MergeStrategy } from "./schema.ts";

/** States entered in one run. A machine that needs more is going round in a circle. */
export const MAX_STEPS = 250;
/** A backstop only: xstate also counts the moves that end each enclosing state. */
const MAX_ITERATIONS = (MAX_STEPS + MAX_STATES) * MAX_STATE_DEPTH * 3;
const MAIN = "main";

export interface Start {
  readonly context: ArbiterContext;
  readonly selected: string;
  readonly mergeStrategy?: MergeStrategy;
}

interface Run {
  readonly start: Start;
  /** The main context, and one for each parallel branch. */
  readonly contexts: Readonly<Record<string, ArbiterContext>>;
  readonly visited: readonly string[];
}

type Arguments = { context: Run };
const change = (next: (run: Run) => Partial<Run>) => assign(({ context }: Arguments) => next(context));
const keyOf = (step: MachineStep) => regionOf(step)?.id ?? MAIN;
const read = (run: Run, step: MachineStep) => run.contexts[keyOf(step)] ?? run.start.context;
const write = (run: Run, step: MachineStep, context: ArbiterContext) => ({
  contexts: { ...run.contexts, [keyOf(step)]: context },
});

function call(run: Run, step: MachineStep, callbacks: readonly Callback[]) {
  const plugin = step.plugin ?? PLUGINS.find(({ name }) => name === run.start.selected) ?? consensus;
  let context = read(run, step);
  for (const name of callbacks)
    context = { ...context, ...(plugin.callbacks[name] ?? GENERIC[name])?.(context) };
  return write(run, step, context);
}

/** Where no transition is open, the enclosing state is done; at the top, the machine is. */
function exitsOf(step: MachineStep, top: MachineStep) {
  const own = step.transitions.map(({ guard, target }) => ({
    target: `#${target.id}`,
    reenter: true,
    guard: guard && (({ context }: Arguments) => guard(read(context, step), context.start.selected)),
  }));
  const overrun = {
    target: `#${top.id}-end`,
    guard: ({ context }: Arguments) => context.visited.length > MAX_STEPS,
  };
  return [overrun, ...own, { target: `#${step.parent?.id}-end` }];
}

/** Joins parallel branches. A vote gets the mean of its weights, and what any branch ruled out stays out. */
export function merge(
  before: ArbiterContext,
  branches: readonly ArbiterContext[],
  strategy: MergeStrategy,
): ArbiterContext {
  const votes = before.votes.map((vote, index) => {
    const views = branches.flatMap((branch) => branch.votes[index] ?? []);
    const weight = rounded(views.reduce((sum, view) => sum + view.weight, 0) / views.length);
    return weight > 0 ? { ...vote, weight } : (views[0] ?? vote);
  });
  const paths = branches.flatMap(({ ruled_out }) => ruled_out);
  const joined = ruleOut({ ...before, votes }, paths);
  const outcome = branches.every((branch) => branch.outcome) ? tallyVotes(joined.votes) : null;
  const split = branches.some(
    (branch) => (branch.withheld ? null : branch.outcome?.verdict) !== outcome?.verdict,
  );
  const withheld = strategy === "unanimous" && split ? "frameworks_disagree" : before.withheld;
  return { ...joined, outcome, withheld };
}

function branchesOf(step: MachineStep, top: MachineStep): AnyStateNodeConfig {
  const fork = (run: Run) => Object.fromEntries(step.children.map(({ id }) => [id, read(run, step)]));
  const join = (run: Run) => {
    const strategy = step.mergeStrategy ?? run.start.mergeStrategy ?? "reputationWeighted";
    const branches = step.children.map((branch) => read(run, branch));
    return write(run, step, merge(read(run, step), branches, strategy));
  };
  return {
    type: "parallel",
    entry: change((run) => ({ contexts: { ...run.contexts, ...fork(run) } })),
    exit: change(join),
    states: statesOf(step, top),
    onDone: `#${step.id}-end`,
  };
}

const statesOf = (step: MachineStep, top: MachineStep) =>
  Object.fromEntries(step.children.map((child) => [child.id, nodeOf(child, top)]));

/** The branches sit one level down, so that they are merged before the state's own guards are asked. */
function insideOf(step: MachineStep, top: MachineStep): Pick<AnyStateNodeConfig, "initial" | "states"> {
  const end = { id: `${step.id}-end`, type: "final" as const };
  if (step.parallel) return { initial: "branches", states: { branches: branchesOf(step, top), end } };
  return { initial: step.initial?.id ?? "end", states: { ...statesOf(step, top), end } };
}

function nodeOf(step: MachineStep, top: MachineStep): AnyStateNodeConfig {
  const node = {
    id: step.id,
    entry: change((run) => ({ ...call(run, step, step.entry), visited: [...run.visited, step.name] })),
    exit: step.exit.length > 0 ? change((run) => call(run, step, step.exit)) : [],
  };
  if (step.parent?.parallel) return { ...node, ...insideOf(step, top) };
  if (step.children.length === 0) return { ...node, always: exitsOf(step, top) };
  return { ...node, ...insideOf(step, top), onDone: exitsOf(step, top) };
}

export function compile(top: MachineStep) {
  const machine = createMachine({
    context: ({ input }: { input: Run }) => input,
    options: { maxIterations: MAX_ITERATIONS },
    ...insideOf(top, top),
  } as Parameters<typeof createMachine>[0]);

  return (start: Start): { context: ArbiterContext; visited: string[] } => {
    const blank: Run = { start, contexts: {}, visited: [] };
    const [snapshot] = initialTransition(machine, { ...blank, ...call(blank, top, top.entry) });
    if (snapshot.status === "error") throw snapshot.error;
    const run = snapshot.context as Run;
    const context = read({ ...run, ...call(run, top, top.exit) }, top);
    const overran = run.visited.length > MAX_STEPS;
    return {
      context: overran ? { ...context, withheld: "step_limit" } : context,
      visited: run.visited.slice(0, MAX_STEPS),
    };
  };
}
