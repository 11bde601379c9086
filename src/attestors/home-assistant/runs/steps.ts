/** Reads from a configuration and its trace where a run ended, and what it had left to do. */

import { isRecord, type Json, own, type Params, pick } from "../../../lib/json.ts";
import { actionOf, callsScriptByName, isTemplate } from "../../../links/actions.ts";
import { TARGET_KEYS } from "../../../links/ids.ts";
import type { Trace } from "../../../links/traces.ts";
import type { Skipped, Step } from "../../../model/run.ts";
import { INERT_STEPS } from "../scripts.ts";
import { domainOf } from "../states.ts";

/** The hub's own scripts pass a command on. They are no runs of their own. */
export const isHubScript = (id: string): boolean => id.startsWith("script.attest_hub_");

export interface House {
  /** A script's configuration. */
  configOf(id: string): Params | undefined;
  reachedBy(domain: string, target: Params): string[];
}

interface Sequence {
  /** A trace has its steps under this path, each with its index. */
  readonly path: string;
  readonly steps: readonly Params[];
  /** It runs whenever the step that holds it does. */
  readonly certain: boolean;
}

/** A step that was under way as the run ended, with those inside it that were too. */
export interface Position {
  readonly sequence: Sequence;
  readonly index: number;
  readonly inner: readonly Position[];
  /** What lies inside it is told elsewhere, or was done. */
  readonly isEntered: boolean;
}

const recordOf = (given: Json | undefined): Params => (isRecord(given) ? given : {});
/** Home Assistant takes a single item for a list of one. A condition may be a bare template. */
const listOf = (given: Json | undefined): Params[] =>
  [given ?? []].flat().map((one) => (isRecord(one) ? one : { condition: "template" }));

export const stepsOf = (entity: string, config: Params): Sequence =>
  domainOf(entity) === "script"
    ? { path: "sequence", steps: listOf(config.sequence), certain: true }
    : { path: "action", steps: listOf(config.actions ?? config.action), certain: true };

function sequencesIn(step: Params, at: string): Sequence[] {
  const one = (path: string, steps: Json | undefined, certain = false) =>
    steps === undefined ? [] : [{ path: `${at}/${path}`, steps: listOf(steps), certain }];
  const repeat = recordOf(step.repeat);
  return [
    ...one("sequence", step.sequence, true),
    ...["then", "else", "default"].flatMap((key) => one(key, step[key])),
    ...one("repeat/sequence", repeat.sequence, "until" in repeat || Number(repeat.count) > 0),
    ...listOf(step.choose).flatMap(({ sequence }, index) => one(`choose/${index}/sequence`, sequence)),
    ...[step.parallel ?? []]
      .flat()
      .flatMap((branch, index) =>
        one(`parallel/${index}/sequence`, recordOf(branch).sequence ?? branch, true),
      ),
  ];
}

function labelOf(step: Params): string {
  const action = actionOf(step);
  const kind = ["event", "if", "choose", "repeat", "parallel", "sequence", ...INERT_STEPS].find(
    (key) => key in step,
  );
  return String(step.alias ?? (action && !isTemplate(action) ? action : (kind ?? "action"))).slice(0, 100);
}

export const stepAt = ({ sequence, index }: Position): Params => sequence.steps[index] ?? {};

/** The last step that the run entered. With `failedOnly`, it is none unless that step has an error. */
export function positionIn(
  sequence: Sequence,
  trace: Trace["trace"],
  failedOnly: boolean,
  since = "",
): Position | undefined {
  const entries = sequence.steps.flatMap((_, index) => {
    const entry = own(trace, `${sequence.path}/${index}`)?.at(-1);
    // An entry from before `since` is of an earlier round of a loop.
    return entry && entry.timestamp >= since ? { index, ...entry } : [];
  });
  const last = entries.reduce((a, b) => (a && a.timestamp > b.timestamp ? a : b), entries[0]);
  const step = last && sequence.steps[last.index];
  if (!last || !step || (failedOnly && !last.error)) return undefined;
  const inner = sequencesIn(step, `${sequence.path}/${last.index}`).flatMap(
    (one) => positionIn(one, trace, failedOnly, last.timestamp) ?? [],
  );
  return {
    sequence,
    index: last.index,
    inner,
    isEntered: inner.length > 0 || !!last.child_id || !last.error,
  };
}

export const innermost = (position: Position): Position =>
  position.inner[0] ? innermost(position.inner[0]) : position;

export function describe(position: Position): Step {
  const inner = position.inner[0] && describe(position.inner[0]);
  const number = String(position.index + 1);
  return inner
    ? { ...inner, number: `${number}.${inner.number}` }
    : { number, label: labelOf(stepAt(position)) };
}

/** What the run had left to do at `position`, or without one all that it does. */
export function skippedFrom(top: Sequence, position: Position | undefined, house: House): Skipped[] {
  const scripts = new Set<string>();

  function ofScript(id: string, label: string, certain: boolean): Skipped[] {
    const config = house.configOf(id);
    if (!config) return [{ label, certain }];
    // A script may start itself.
    if (scripts.has(id)) return [];
    scripts.add(id);
    return ofSteps(stepsOf(id, config).steps, certain);
  }

  function ofAction(action: string, step: Params, certain: boolean, begun: boolean): Skipped[] {
    const label = labelOf(step);
    const data = { ...recordOf(step.data_template), ...recordOf(step.data) };
    const isTarget = (key: string) => TARGET_KEYS.includes(key);
    const [domain = "", command = ""] = action.split(".");
    const isDeviceAction = "domain" in step && "device_id" in step;
    const named = isDeviceAction
      ? { entity_id: step.entity_id ?? [] }
      : { ...step, ...data, ...recordOf(step.target) };
    const target = step.scene ? { entity_id: step.scene } : pick(named, isTarget);

    if (isHubScript(action)) {
      const given = isRecord(data.target) ? data.target : { entity_id: data.target ?? [] };
      const [name, kind = "homeassistant"] = String(data.command).split(".").reverse();
      const passedOn = {
        alias: label,
        target: data.target ? given : target,
        data: { ...data, ...recordOf(data.params) },
      };
      return ofAction(`${kind}.${name}`, passedOn, certain, begun);
    }
    if (isTemplate(action)) return [{ label, certain, begun }];
    const isNamed = callsScriptByName(domain, command);
    const routes = isNamed
      ? [action]
      : house
          .reachedBy(domain, target)
          .filter((id) => !isTemplate(id) && [domainOf(id), "homeassistant"].includes(domain));
    if (routes.length === 0) return [{ label, certain, begun }];
    const params = pick(data, (key) => !isTarget(key) && !isTemplate(data[key]));
    return routes.flatMap((route) =>
      domainOf(route) === "script" && (isNamed || command === "turn_on")
        ? ofScript(route, label, certain)
        : [{ label, command: { route, command, params }, certain, begun }],
    );
  }

  function ofStep(step: Params, certain: boolean, begun = false): Skipped[] {
    if (step.enabled === false) return [];
    const action = actionOf(step);
    if (action !== undefined)
      return ofAction(action, step, certain && !isTemplate(step.enabled ?? ""), begun);
    if ("event" in step) return [{ label: labelOf(step), certain, begun }];
    return sequencesIn(step, "")
      .flatMap((one) => ofSteps(one.steps, certain && one.certain))
      .map((one) => ({ ...one, begun }));
  }

  function ofSteps(all: readonly Params[], certain: boolean): Skipped[] {
    const steps = all.filter(({ enabled }) => enabled !== false);
    const stop = steps.findIndex((step) => "stop" in step && !("enabled" in step));
    const condition = steps.findIndex((step) =>
      ["condition", "conditions", "and", "or", "not"].some((key) => key in step),
    );
    return steps
      .slice(0, stop < 0 ? undefined : stop)
      .flatMap((step, index) => ofStep(step, certain && (condition < 0 || index < condition)));
  }

  const from = (at: Position): Skipped[] => [
    ...(at.isEntered ? at.inner.flatMap(from) : ofStep(stepAt(at), true, true)),
    ...ofSteps(at.sequence.steps.slice(at.index + 1), true),
  ];
  return position ? from(position) : ofSteps(top.steps, true);
}

/** A log names only the outermost step. A script that this step has started tells of its own end. */
export function loggedPosition(sequence: Sequence, index: number): Position {
  const action = actionOf(sequence.steps[index] ?? {}) ?? "";
  return { sequence, index, inner: [], isEntered: domainOf(action) === "script" && !isHubScript(action) };
}
