/** Gives the routes that the hub reaches by itself their trust, on the way from their attestor to the kernel. */
import type { Directory } from "../../kernel/devices/directory.ts";
import type { Route, Trust } from "../../model/device.ts";
import type { Attach } from "../../model/ports.ts";
import { type TrustMemory, withTrust } from "../../model/trust.ts";

function wiredTrust({ grade, echoes, echoesLate }: Route): Trust | undefined {
  if (echoesLate) return { origin: "acknowledged", source: "wiring", reason: "zigbee2mqtt" };
  if (echoes) return { origin: "assumed", source: "wiring", reason: "optimistic" };
  return grade && { origin: "reported", source: "wiring", reason: "direct" };
}

export function trustDirectRoutes(attach: Attach, memory: TrustMemory, directory: Directory): Attach {
  /** A route that is merged into another has that one's identity. */
  const identityOf = (route: Route) => directory.route(route.id)?.identity ?? route.identity;

  function trusted(route: Route): Route {
    const state = wiredTrust(route);
    if (!state) return route;
    const trust = memory.overrule(identityOf(route), { state, ...route.trust });
    return trust.state.origin === state.origin ? { ...route, trust } : withTrust(route, trust);
  }

  return (name, attestor) => {
    const reports = attach(name, attestor);
    const described = new Map<string, Route>();
    memory.onOverruled((identity) => {
      for (const route of described.values())
        if (identityOf(route) === identity) reports.describe(trusted(route));
    });
    return {
      ...reports,
      describe(route) {
        described.set(route.id, route);
        reports.describe(trusted(route));
      },
      remove(id) {
        described.delete(id);
        reports.remove(id);
      },
    };
  };
}
