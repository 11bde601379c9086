/** A tool has only what an owner granted to its very source, and its word is no evidence until it is confirmed (P9). */
import type { Route } from "../../model/device.ts";
import type { Household, ToolGrant } from "../../model/household.ts";

export const RUNS_TO_CONFIRM = 3;

export const grantOf = ({ tools }: Household, device: string, digest?: string): ToolGrant | undefined =>
  tools.find((grant) => grant.id === device && grant.digest === digest);

/** The route with the grade and the reach that the household gives it, whatever its attestor says. */
export function underProbation(household: Household, route: Route): Route {
  if (!route.authored) return route;
  const { digest } = route.authored;
  const grant = grantOf(household, route.id, digest);
  return {
    ...route,
    authored: { digest, external: grant?.needs.some(({ outside, fixed }) => outside && !fixed) },
    grade: grant && grant.confirmed >= RUNS_TO_CONFIRM ? "controller" : undefined,
    readOnly: route.readOnly || !grant,
  };
}

export const isOnProbation = ({ authored, grade }: Route): boolean => !!authored && !grade;
