/** Finds the steps of an automation or a script that command anything, under the paths that its traces give them. */

import type { Directory } from "../../kernel/devices/directory.ts";
import { isRecord, type Json, type Params } from "../../lib/json.ts";
import { actionOf, callsScriptByName, isTemplate } from "../../links/actions.ts";
import { idsIn } from "../../links/ids.ts";
import type { Route } from "../../model/device.ts";
import type { Asked } from "../../model/plan.ts";

export interface Step extends Asked {
  readonly path: string;
  /** The domain of its action. Its command is empty if a template decides that. */
  readonly domain: string;
  readonly targets: readonly Params[];
  /** The entities that its templates may mean. */
  readonly mentions: readonly string[];
}

/** These take any kind of entity. */
const ANY_KIND = ["homeassistant", ""];

const entitiesIn = (data: unknown): string[] => JSON.stringify(data).match(/\b[a-z_]+\.[a-z\d_]+\b/g) ?? [];
const listOf = (given: Json | undefined): readonly Json[] =>
  Array.isArray(given) ? given : given ? [given] : [];

/** A trace has the singular, where a configuration may have either. */
const partOf = (config: Json | undefined, key: string): Json | undefined =>
  isRecord(config) ? (config[key] ?? config[`${key}s`]) : undefined;

/** What stands at a trace's path, such as `action/1/if/condition/0`. */
export function configAt(config: Params, path: string): Json | undefined {
  return path.split("/").reduce<Json | undefined>((part, key, at, keys) => {
    if (/^\d+$/.test(key)) return listOf(part)[Number(key)];
    if (keys[at - 1] === "if") return part;
    // A branch of `parallel` may be one step, and a condition may be written as `and: […]`.
    const shorthand =
      key === "conditions" ? partOf(part, "and") : keys[at - 2] === "parallel" ? part : undefined;
    return partOf(part, key) ?? shorthand;
  }, config);
}

function commandOf(step: Params, config: Params): Omit<Step, "path"> | undefined {
  const params = [step.data, step.data_template].find(isRecord) ?? {};
  // A device action names its Home Assistant device too, and means only the one entity.
  const own = step.type && step.entity_id ? { entity_id: step.entity_id } : step;
  const targets = [own, params, step.target].filter(isRecord);
  const plain = { params, targets, mentions: [] };
  const starts = (entity_id: string) => ({
    ...plain,
    domain: "",
    command: "turn_on",
    targets: [{ entity_id }],
  });
  if (typeof step.scene === "string") return starts(step.scene);
  const action = actionOf(step);
  if (!action) return undefined;
  const [domain = "", command = ""] = isTemplate(action) ? [] : action.split(".");
  // The hub's own script takes the action to carry out, and its target, as its fields.
  if (domain === "script" && command.startsWith("attest_hub_")) {
    const given = String(params.command ?? params.action ?? "");
    const target = [params, params.target].filter(isRecord);
    const [name = "", kind = ""] = isTemplate(given) ? [] : given.split(".").reverse();
    return {
      domain: kind,
      command: name,
      params: [params.params].find(isRecord) ?? {},
      targets: target,
      mentions: entitiesIn(params),
    };
  }
  if (callsScriptByName(domain, command)) return starts(`script.${command}`);
  const isComputed = isTemplate([step.target, step.entity_id, params.entity_id]);
  return { ...plain, domain, command, mentions: isComputed ? entitiesIn([step, config.variables]) : [] };
}

export function stepsOf(config: Params): Step[] {
  const inList = (list: Json | undefined, path: string): Step[] =>
    listOf(list).flatMap((step, at) => (isRecord(step) ? inStep(step, `${path}/${at}`) : []));

  function inStep(step: Params, path: string): Step[] {
    const command = commandOf(step, config);
    if (command) return [{ ...command, path }];
    const branches = (key: string) =>
      listOf(step[key]).flatMap((one, at) =>
        inList(partOf(one, "sequence") ?? one, `${path}/${key}/${at}/sequence`),
      );
    return [
      ...["sequence", "then", "else"].flatMap((key) => inList(step[key], `${path}/${key}`)),
      ...["choose", "parallel"].flatMap(branches),
      ...inList(step.default, `${path}/default`),
      ...inList(partOf(step.repeat, "sequence"), `${path}/repeat/sequence`),
    ];
  }

  return config.sequence ? inList(config.sequence, "sequence") : inList(partOf(config, "action"), "action");
}

/** By its entity id, or by its id in the registry. */
export const routeWith = (directory: Directory, id: string): Route | undefined =>
  directory.route(id) ?? directory.routes().find(({ identity }) => identity === `ha:${id}`);

/** Whether a step names a route: by its id, its Home Assistant device, its area, its floor or a label. */
export function names({ domain, targets, mentions }: Step, route: Route): boolean {
  if (mentions.includes(route.id)) return true;
  const fitsKind = ANY_KIND.includes(domain) || domain === route.kind;
  return targets.some((target) => {
    const has = (key: string, id: string | undefined) => !!id && idsIn(target[key]).includes(id);
    const ids = idsIn(target.entity_id).map((id) => id.toLowerCase());
    if (ids.some((id) => id === route.id || `ha:${id}` === route.identity))
      return fitsKind || route.kind === "group";
    const isInPlace =
      has("device_id", route.unit) ||
      has("area_id", route.area?.id) ||
      has("floor_id", route.floor?.id) ||
      route.labels?.some(({ id }) => has("label_id", id));
    return fitsKind && (ids.includes("all") || (!!isInPlace && !route.auxiliary));
  });
}

export function excludes(step: Step, route: Route): boolean {
  const targets = step.targets.map(({ exclude }) => exclude).filter(isRecord);
  return names({ ...step, domain: "", targets, mentions: [] }, { ...route, auxiliary: false });
}
