/** How Home Assistant's automations and scripts name their actions. */
import { own, type Params } from "../lib/json.ts";

const SCRIPT_ACTIONS = ["turn_on", "turn_off", "toggle", "reload"];

/** The editor's device actions have other names than the actions that they call. */
const DEVICE_ACTIONS: Readonly<Record<string, (type: string) => string>> = {
  cover: (type) => type.replace(/^(open|close|stop|set)/, "$1_cover"),
  valve: (type) => type.replace(/^(open|close|stop|set)/, "$1_valve"),
  alarm_control_panel: (type) => `alarm_${type}`,
};

export const callsScriptByName = (domain: string, action: string): boolean =>
  domain === "script" && !SCRIPT_ACTIONS.includes(action);

export const isTemplate = (data: unknown) => /\{[{%]/.test(JSON.stringify(data));

/** The action that a step calls, however it is written. */
export function actionOf(step: Params): string | undefined {
  const { action = step.service ?? step.service_template, scene, device_id, domain, type } = step;
  if (action !== undefined) return String(action).toLowerCase();
  if (scene !== undefined) return "scene.turn_on";
  if (device_id === undefined || "condition" in step) return undefined;
  return `${domain}.${own(DEVICE_ACTIONS, String(domain))?.(String(type)) ?? type ?? "notify"}`;
}
