/** Scripts and scenes whose calls are not reported: those that the hub starts, and scenes that a bridge plays. */

import type { Host } from "../../kernel/host.ts";
import type { Params } from "../../lib/json.ts";
import type { Route, Value } from "../../model/device.ts";
import { brings, planOf, type Source, UNKNOWN_MS } from "./expected.ts";
import { effectsOn } from "./reach.ts";

export function createScripts(host: Host) {
  const { clock, directory } = host;
  /** `at` is when it began, or ended. */
  const running = new Map<string, { source: Source; at: number }>();

  function mayBring(script: Route, route: Route, value: Value): boolean {
    const fits = ({ command, params = {} }: { command?: string; params?: Params }) => {
      const plan = command && command !== "toggle" && planOf(host, route, { command, params });
      return !plan || brings(plan, value);
    };
    return effectsOn(directory, route, [{ route: script.id }]).some(fits);
  }

  function isOpaque({ contents, kind, gateway }: Route, route: Route): boolean {
    if (kind === "scene") return !contents && !!gateway && gateway.id === route.gateway?.id;
    return contents?.type !== "script" || contents.effects.includes("unknown");
  }

  return {
    started: ({ id }: Route, source: Source) => void running.set(id, { source, at: clock.now() }),

    changed({ id }: Route): void {
      const script = running.get(id);
      if (script) script.at = clock.now();
    },

    /** The one that is behind a change of state. While a script waits, anyone may have done what it would do. */
    behind(route: Route, value: Value): { source: Source; isSure: boolean } | undefined {
      for (const [id, { source, at }] of running) {
        const [script, isNear] = [directory.route(id), clock.now() - at <= UNKNOWN_MS];
        if (!script || !(isNear || directory.value(id).state === "on")) running.delete(id);
        else if (mayBring(script, route, value)) return { source, isSure: isNear };
        else if (isNear && isOpaque(script, route)) return { source, isSure: false };
      }
      return undefined;
    },
  };
}
