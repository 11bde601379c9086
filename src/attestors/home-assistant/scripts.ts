/** Reads from a script's configuration what it may do. Whatever is not plain to see is unknown. */

import type { Integrations } from "../../config/bundled.ts";
import { isRecord, type Json, type Params } from "../../lib/json.ts";
import { callsScriptByName, isTemplate } from "../../links/actions.ts";
import type { Effect } from "../../model/device.ts";
import { domainOf } from "./states.ts";

export const INERT_STEPS = [
  "delay",
  "wait_template",
  "wait_for_trigger",
  "condition",
  "variables",
  "stop",
  "set_conversation_response",
];
const BRANCHES = ["sequence", "parallel", "choose", "default", "then", "else", "repeat"];

const isAmong = (patterns: readonly string[], action: string) =>
  patterns.some((pattern) =>
    pattern.endsWith("*") ? action.startsWith(pattern.slice(0, -1)) : pattern === action,
  );

/** A message such as `command_activity` works the phone. One that is all a template could become such a word. */
function isNotice({ data, data_template }: Params): boolean {
  const given = data_template ?? data;
  const message = isRecord(given) && typeof given.message === "string" ? given.message.trim() : "";
  const isOneWord = !/\s/.test(
    message
      .replace(/\{%.*%\}/s, "")
      .replace(/\{\{.*?\}\}/gs, "x")
      .trim(),
  );
  return !!message && !(isOneWord && (isTemplate(message) || /^(command|request|kiosk)_/.test(message)));
}

export function effectsOfScript(
  config: Params,
  actions: Integrations["actions"],
  reachedBy: (domain: string, target: Params) => string[],
): Effect[] {
  function ofAction(action: string, step: Params): Effect[] {
    if (isTemplate(action)) return ["unknown"];
    if (isAmong(actions.harmless, action) || (isAmong(actions.phones, action) && isNotice(step))) return [];
    if (isAmong(actions.external, action)) return ["external"];
    const [domain = "", command = ""] = action.split(".");
    if (callsScriptByName(domain, command)) return [{ route: action, command: "turn_on" }];

    // A target may stand in any of these, and each may be a template as a whole.
    const parts = [step, step.data ?? {}, step.data_template ?? {}, step.target ?? {}];
    if (!parts.every(isRecord)) return ["unknown"];
    const targets = parts.flatMap(
      ({
        entity_id = [],
        device_id = [],
        area_id = [],
        floor_id = [],
        label_id = [],
        group_members,
      }): Params[] => [
        { entity_id, device_id, area_id, floor_id, label_id },
        // The players that are joined are commanded too.
        { entity_id: group_members ?? [] },
      ],
    );
    const routes = targets.flatMap((target) => reachedBy(domain, target));
    if (isTemplate(targets) || routes.length === 0) return ["unknown"];
    const known = (route: string) => domain === "homeassistant" || domainOf(route) === domain;
    return routes.map((route) => (known(route) ? { route, command } : "unknown"));
  }

  function ofStep(step: Json | undefined): Effect[] {
    if (Array.isArray(step)) return step.flatMap(ofStep);
    if (!isRecord(step)) return ["unknown"];
    if (step.enabled === false) return [];
    const action = step.action ?? step.service ?? step.service_template;
    if (action !== undefined) return ofAction(String(action).toLowerCase(), step);
    if (typeof step.scene === "string") return [{ route: step.scene, command: "turn_on" }];
    const branches = BRANCHES.filter((key) => key in step);
    if (branches.length > 0) return branches.flatMap((key) => ofStep(step[key]));
    return INERT_STEPS.some((key) => key in step) ? [] : ["unknown"];
  }

  return ofStep(config.sequence);
}
