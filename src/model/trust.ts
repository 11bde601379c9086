/** What a route's states are worth, and what follows from that. */
import type { Route, Trust } from "./device.ts";

/** From the most to the least that a state can be worth. */
export const ORIGINS = ["reported", "acknowledged", "assumed"] as const;

/** By `state` or an attribute's name. */
export type Trusts = { readonly state: Trust } & Readonly<Record<string, Trust>>;

export const trustIn = (trusts: Trusts, key: string): Trust => trusts[key] ?? trusts.state;

export function withTrust(route: Route, trust: Trusts): Route {
  // A state that is assumed only for now may be followed by a report.
  const neverReports = Object.values(trust).every(
    ({ origin, reason }) => origin === "assumed" && reason !== "assumed_state",
  );
  return {
    ...route,
    trust,
    live: route.live && !neverReports,
    grade: neverReports && !route.readable ? undefined : (route.grade ?? "controller"),
    echoes: trust.state.origin !== "reported",
    echoesLate: trust.state.origin === "acknowledged",
  };
}
