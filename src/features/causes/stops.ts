/** Reads from a trace what kept a run from the steps that it would have needed. */

import { isRecord, type Json } from "../../lib/json.ts";
import { idsIn } from "../../links/ids.ts";
import type { Trace } from "../../links/traces.ts";
import type { Finding } from "../../model/cause.ts";
import { configAt } from "./steps.ts";

export interface Stop extends Pick<Finding, "verdict" | "path" | "error"> {
  /** From the configuration alone: what a condition found may be one of the run's variables. */
  readonly condition?: { readonly kind: string; readonly entities: readonly string[] };
}

/** Each gives the beginning of the paths that a false condition keeps a run from. */
const GUARDS: readonly (readonly [RegExp, string])[] = [
  [/^condition\/\d+$/, "action/"],
  [/^(.+)\/if\/condition\/\d+$/, "$1/then/"],
  [/^(.+\/choose\/\d+)\/conditions\/\d+$/, "$1/sequence/"],
  [/^((?:.+\/)?(?:action|sequence|then|else|default)\/)\d+$/, "$1"],
];
const ENDINGS: Readonly<Record<string, Stop["verdict"]>> = {
  failed_single: "busy",
  failed_max_runs: "busy",
  finished: "other_branch",
};

const isFalse = ({ trace }: Trace, path: string) => trace[path]?.at(-1)?.result?.result === false;
const isDisabled = ({ trace }: Trace, path: string) => trace[path]?.at(-1)?.result?.enabled === false;

export const wasEntered = (run: Trace, path: string): boolean => !!run.trace[path] && !isDisabled(run, path);

function kindOf(condition: Json | undefined): string {
  if (!isRecord(condition)) return "template";
  const [shorthand] = ["and", "or", "not"].filter((key) => key in condition);
  const kind = shorthand ?? String(condition.condition);
  return /^[a-z_.]{1,60}$/.test(kind) ? kind : "template";
}

function entitiesOf(condition: Json | undefined): string[] {
  if (Array.isArray(condition)) return condition.flatMap(entitiesOf);
  if (!isRecord(condition)) return [];
  const { entity_id, target, conditions, and, or, not } = condition;
  return [...idsIn(entity_id), ...[target, conditions, and, or, not].flatMap(entitiesOf)];
}

/** Of conditions that must all hold, and of a condition's several entities, it names the one that did not. */
function conditionAt(run: Trace, path: string): Stop {
  const config = configAt(run.config ?? {}, path);
  const [kind, entities] = [kindOf(config), entitiesOf(config)];
  const failed = (key: string) =>
    Object.keys(run.trace).filter(
      (one) => one.replace(/\d+$/, "") === `${path}/${key}/` && isFalse(run, one),
    );
  const [part] = kind === "and" ? failed("conditions") : [];
  if (part) return conditionAt(run, part);
  const own = failed("entity_id").flatMap((one) => entities[Number(one.split("/").at(-1))] ?? []);
  return { verdict: "condition", path, condition: { kind, entities: own.length > 0 ? own : entities } };
}

export function stopOf(run: Trace, wanted: readonly string[]): Stop {
  const paths = Object.keys(run.trace);
  const guards = (path: string) => {
    const [form, scope = ""] = GUARDS.find(([form]) => form.test(path)) ?? [];
    return form && wanted.some((one) => one.startsWith(path.replace(form, scope)));
  };
  const stops = paths
    .filter((path) => isFalse(run, path) && guards(path))
    .map((path) => conditionAt(run, path));
  // A test of which trigger it was only picks a branch. Another branch may have been this trigger's.
  const stop = stops.find(({ condition }) => condition?.kind !== "trigger") ?? stops[0];
  const disabled = paths.find(
    (path) => isDisabled(run, path) && wanted.some((one) => `${one}/`.startsWith(`${path}/`)),
  );
  if (stop) return stop;
  if (disabled) return { verdict: "step_disabled", path: disabled };
  const path = run.last_step?.startsWith("trigger") ? undefined : (run.last_step ?? undefined);
  if (run.error) return { verdict: "error", path, error: run.error };
  return {
    verdict: run.state === "running" ? "running" : (ENDINGS[run.script_execution ?? ""] ?? "stopped"),
  };
}
