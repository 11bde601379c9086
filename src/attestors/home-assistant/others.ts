/** Passes on the calls that others make, with who and what is behind each. */
import { pick } from "../../lib/json.ts";
import type { Callers } from "../../links/callers.ts";
import type { Reports } from "../../model/ports.ts";
import type { CallEvent } from "./calls.ts";
import type { Mirror } from "./mirror.ts";
import { domainOf } from "./states.ts";

/** A scene makes its calls at once. What the same run does later is not the scene's. */
const SCENE_MS = 2000;
/** A person has had time to react by then, and a greater age may only mean that the two clocks differ. */
const MAX_AGE_MS = 1000;
/** An event has its target among its parameters. */
const TARGET_KEYS = ["entity_id", "device_id", "area_id", "floor_id", "label_id", "exclude"];

export function reportCall(
  { data, context, time_fired }: CallEvent,
  reached: readonly string[],
  { shownBy }: Mirror,
  callers: Callers,
  reports: Reports,
): void {
  const { domain, service: command, service_data } = data;
  const params = pick(service_data, (key) => !TARGET_KEYS.includes(key));
  const ageMs = Math.min(Math.max(0, Date.now() - Date.parse(time_fired ?? "") || 0), MAX_AGE_MS);

  function throughOf(route: string): string | undefined {
    const inner = callers.innerOf(context);
    const value = inner && shownBy(inner.id);
    if (!inner || !value) return undefined;
    const isAtIt =
      domainOf(inner.id) === "script"
        ? value.state === "on"
        : performance.now() - inner.at < SCENE_MS && [value.entity_id].flat().includes(route);
    return isAtIt ? String(value.friendly_name ?? inner.id) : undefined;
  }

  for (const route of reached) {
    reports.called({
      route,
      command,
      params,
      caller: callers.callerOf(context),
      through: throughOf(route),
      run: context.id,
      ageMs,
    });
    if (domain === "scene") callers.entered(context, route);
  }
}
