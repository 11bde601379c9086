/** Resolves every name in a definition. xstate would pass over an unknown action, and find an unknown guard too late. */

import { type ArbiterContext, CALLBACKS, type Callback, type Plugin } from "../context.ts";
import { canonical, PLUGINS } from "../frameworks/index.ts";
import { GUARDS, READINGS } from "../generic.ts";
import { type Definition, MAX_STATES, type MachineState, type MergeStrategy } from "./schema.ts";

type Guard = (context: ArbiterContext, selected: string) => boolean;

export interface MachineStep {
  /** A generated id, since xstate gives a meaning to dots and hashes in a name. */
  readonly id: string;
  readonly name: string;
  readonly parent?: MachineStep;
  readonly parallel: boolean;
  readonly plugin?: Plugin;
  readonly mergeStrategy?: MergeStrategy;
  readonly entry: readonly Callback[];
  readonly exit: readonly Callback[];
  readonly children: MachineStep[];
  readonly transitions: { guard?: Guard; target: MachineStep }[];
  initial?: MachineStep;
}

const SELECTOR = "selectFramework";
const COMPARISON = /^(\w+)\s*==\s*'([^']*)'$/;

/** The branch of a parallel state that a state is in, if any. Each works on its own copy of the context. */
export const regionOf = (step: MachineStep): MachineStep | undefined =>
  step.parent && (step.parent.parallel ? step : regionOf(step.parent));

const ancestry = (step: MachineStep): MachineStep[] => [step, ...(step.parent ? ancestry(step.parent) : [])];
const pathOf = (step: MachineStep): string =>
  step.parent?.parent ? `${pathOf(step.parent)}.${step.name}` : step.name;

/** `selectable` are the frameworks that the machine's guards select. */
export function planOf(definition: Definition, owners: readonly Plugin[]) {
  const [faults, selectable, steps] = [[] as string[], [] as string[], new Map<MachineStep, MachineState>()];

  function callbacks(at: string, ...names: MachineState["do"][]): Callback[] {
    return names.flat().flatMap((name) => {
      const known = CALLBACKS.find((callback) => callback === name);
      if (name !== undefined && !known) faults.push(`${at}: there is no callback "${name}"`);
      return known ?? [];
    });
  }

  function add(name: string, state: MachineState, parent?: MachineStep): MachineStep {
    const at = parent?.parent ? `${pathOf(parent)}.${name}` : name;
    const named = [...PLUGINS, ...owners].find((plugin) => plugin.name === canonical(state.framework ?? ""));
    if (state.framework && !named) faults.push(`${at}: there is no plug-in "${state.framework}"`);
    // A state such as KripkePipeline says by its name whose callbacks it means.
    const implied = parent && PLUGINS.find((plugin) => canonical(name).startsWith(plugin.name));
    const step: MachineStep = {
      id: `s${steps.size}`,
      name,
      parent,
      parallel: state.type === "parallel",
      plugin: named ?? implied ?? parent?.plugin,
      mergeStrategy: state.mergeStrategy,
      entry: callbacks(at, state.onEntry, state.do),
      exit: callbacks(at, state.onExit),
      children: [],
      transitions: [],
    };
    steps.set(step, state);
    for (const [key, child] of Object.entries(state.states ?? {})) step.children.push(add(key, child, step));
    step.initial = step.children.find((child) => child.name === state.initial);
    faults.push(...faultsOfShape(step, state).map((fault) => `${at}: ${fault}`));
    return step;
  }

  function guardOf(text: string): Guard | undefined {
    const [, name = "", literal = ""] = COMPARISON.exec(text) ?? [];
    if (name === SELECTOR) {
      selectable.push(canonical(literal));
      return (_, selected) => selected === canonical(literal);
    }
    const read = READINGS.get(name) ?? GUARDS.get(name);
    return read ? (context) => String(read(context) ?? "") === literal : GUARDS.get(text);
  }

  /** The nearest state of that name: beside this one, then beside each of its parents, or the only one anywhere. */
  function targetOf(from: MachineStep, name: string): MachineStep | undefined {
    const beside = ancestry(from).flatMap(({ parent }) => parent?.children ?? []);
    const anywhere = [...steps.keys()].filter(
      (step) => step.parent && [step.name, pathOf(step)].includes(name),
    );
    return beside.find((step) => step.name === name) ?? (anywhere.length === 1 ? anywhere[0] : undefined);
  }

  const { machine, initialState: initial, states, globalActions } = definition;
  const top = add(machine, { initial, states, ...globalActions });
  if (steps.size - 1 > MAX_STATES)
    return { top, selectable, faults: [`it has more than ${MAX_STATES} states`] };

  for (const [step, state] of steps) {
    for (const transition of state.transitions ?? []) {
      const fault = (text: string) => faults.push(`${pathOf(step)}: ${text}`);
      const guard = transition.guard === undefined ? undefined : guardOf(transition.guard.trim());
      if (transition.guard !== undefined && !guard) fault(`there is no guard "${transition.guard}"`);
      const target = targetOf(step, transition.target);
      const region = target && regionOf(target);
      if (!target) fault(`there is no state "${transition.target}"`);
      else if (region && !ancestry(step).slice(1).includes(region))
        fault(`"${target.name}" is in a parallel branch, which only its parallel state can start`);
      else step.transitions.push({ guard, target });
    }
  }
  return { top, selectable, faults };
}

function faultsOfShape({ children, parallel, initial, parent }: MachineStep, state: MachineState): string[] {
  const holdsStates = parallel || state.type === "composite" || !parent;
  const leads = Boolean(state.transitions?.length);
  const checks: [boolean, string][] = [
    [holdsStates && children.length === 0, "it needs states"],
    [
      !holdsStates && state.type !== undefined && children.length > 0,
      `a ${state.type} state holds no states`,
    ],
    [state.initial !== undefined && !initial, `there is no state "${state.initial}" to start in`],
    [!parallel && children.length > 0 && state.initial === undefined, "it needs an initial state"],
    [state.type === "final" && leads, "a final state has no transitions"],
    [
      parent?.parallel === true && leads,
      "a parallel branch has no transitions: give them to its parallel state",
    ],
  ];
  return checks.flatMap(([failed, fault]) => (failed ? [fault] : []));
}
