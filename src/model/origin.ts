/** What a route's word is worth, and whether its device can be asked for its own. */
import type { Route, Trust } from "./device.ts";

/** The key under which a route's trust says how states such as `locking` and `closing` come about. */
export const IN_BETWEEN = "in_between";

export function originOf({ trust, echoes, echoesLate }: Route, key: string): Trust["origin"] {
  const known = trust?.[key] ?? trust?.state;
  return known?.origin ?? (echoesLate ? "acknowledged" : echoes ? "assumed" : "reported");
}

/** The weakest origin among the keys that a command wants. */
export function weakestOrigin(route: Route, wanted: readonly { readonly key: string }[]): Trust["origin"] {
  const origins = wanted.map(({ key }) => originOf(route, key));
  return (["assumed", "acknowledged"] as const).find((origin) => origins.includes(origin)) ?? "reported";
}

export const canAsk = ({ readable, sleeps }: Route): boolean => !!readable && !sleeps;
