/** The scripts and scenes whose effects would be put down to the wrong caller, or to none. */

import type { Host } from "../../kernel/host.ts";
import type { Route, Value } from "../../model/device.ts";
import type { Call } from "../../model/ports.ts";
import { brings, type Found, planOf, type Source, UNKNOWN_MS } from "./expected.ts";
import { effectsOn } from "./reach.ts";

export function createScripts(host: Host) {
  const { clock, directory } = host;
  const started = new Map<string, { source: Source; at: number }>();
  const effectsOf = ({ id }: Route, route: Route) => effectsOn(directory, route, [{ route: id }]);

  function running(kind: string): { route: Route; source: Source }[] {
    for (const [id, { at }] of started)
      if (clock.now() - at > UNKNOWN_MS && directory.value(id).state !== "on") started.delete(id);
    return [...started].flatMap(([id, { source }]) => {
      const route = directory.route(id);
      return route?.kind === kind ? { route, source } : [];
    });
  }

  return {
    started: ({ id }: Route, source: Source) => void started.set(id, { source, at: clock.now() }),

    /** A script that the hub starts makes its calls as the hub's own user, whoever asked for it. */
    starterOf(device: Route, { caller, through }: Call): Source | undefined {
      if (caller.automation || !through) return undefined;
      return running("script").find(
        ({ route }) => route.name === through || effectsOf(route, device).length > 0,
      )?.source;
    },

    /** No call is reported for a scene that the hub starts, or that a bridge plays. A bridge does not say what is in it. */
    sceneBehind(device: Route, value: Value): Found | undefined {
      for (const { route, source } of running("scene")) {
        const isSure = effectsOf(route, device).some(({ command, params = {} }) => {
          const plan = command && planOf(host, device, { command, params });
          return !plan || brings(plan, value);
        });
        const isOnBridge = !route.contents && !!route.gateway && route.gateway.id === device.gateway?.id;
        if (isSure || isOnBridge) return { source, isSure };
      }
      return undefined;
    },
  };
}
