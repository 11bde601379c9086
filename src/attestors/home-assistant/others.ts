/** Passes on the calls that others make, with who and what is behind each. */

import { type Params, pick } from "../../lib/json.ts";
import { callsScriptByName } from "../../links/actions.ts";
import type { Callers } from "../../links/callers.ts";
import { idsIn, TARGET_KEYS } from "../../links/ids.ts";
import type { Reports } from "../../model/ports.ts";
import type { CallEvent } from "./calls.ts";
import type { Mirror } from "./mirror.ts";
import { domainOf } from "./states.ts";

/** A scene makes its calls at once. What the same run does later is not the scene's. */
const SCENE_MS = 2000;
/** A person has had time to react by then, and a greater age may only mean that the two clocks differ. */
const MAX_AGE_MS = 1000;

export function reportCall(
  { data, context, time_fired }: CallEvent,
  reached: readonly string[],
  { shownBy }: Mirror,
  callers: Callers,
  reports: Reports,
): void {
  const { domain, service: command, service_data } = data;
  // An event has its target among its parameters.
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

  const callTo = (route: string) => ({
    ...{ route, command, params, ageMs, run: context.id },
    caller: callers.callerOf(context),
    through: throughOf(route),
  });

  /** Home Assistant makes no call for a member that is gone. */
  function enterScene(entity: string): void {
    const { friendly_name = entity, entity_id }: Params = shownBy(entity) ?? {};
    const part = { run: context.id, entity, name: String(friendly_name), caller: callers.callerOf(context) };
    callers.entered(context, entity);
    callers.events.emit("started", part, false);
    for (const id of idsIn(entity_id).filter((one) => !shownBy(one)))
      callers.events.emit("missing", { ...callTo(id), command: "apply" });
    setTimeout(() => callers.events.emit("ended", part, { ending: "finished" }), SCENE_MS).unref();
  }

  for (const route of reached) {
    if (shownBy(route)) {
      reports.called(callTo(route));
      if (domain === "scene" && command === "turn_on") enterScene(route);
      // To a script that is called by its name, `entity_id` is only a variable.
    } else if (!callsScriptByName(domain, command)) callers.events.emit("missing", callTo(route));
  }
}
