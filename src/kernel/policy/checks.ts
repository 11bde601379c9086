/** A feature's say in a command. It can refuse one, and never allow one that the gate would not. */
import type { Route } from "../../model/device.ts";
import type { Refusal } from "../../model/refusal.ts";
import type { Request } from "../../model/request.ts";
import type { Claim } from "./gate.ts";

export interface Check {
  /** Terms that bind the request although it did not name them. */
  termsOf(request: Request, claims: readonly Claim[]): Pick<Request, "task" | "fence"> | undefined;
  /** Throws if the request as a whole may not go on. */
  screen(request: Request, claims: readonly Claim[]): void;
  /** Asked for each device, as the command joins its queue. */
  refusalOf(claim: Claim): Refusal | undefined;
  /** Asked again before each send. */
  permits(claim: Claim, isRepeat: boolean): boolean;
  /** Whether it may refuse commands to this device just now. A replay cannot know that by itself. */
  guards(route: Route): boolean;
}

/** All the checks as one. */
export function createChecks(): Check & { add(check: Check): void } {
  const checks: Check[] = [];
  return {
    add: (check) => void checks.push(check),
    termsOf: (request, claims) => checks.map((check) => check.termsOf(request, claims)).find(Boolean),
    screen(request, claims) {
      for (const check of checks) check.screen(request, claims);
    },
    refusalOf: (claim) => checks.map((check) => check.refusalOf(claim)).find(Boolean),
    permits: (claim, isRepeat) => checks.every((check) => check.permits(claim, isRepeat)),
    guards: (route) => checks.some((check) => check.guards(route)),
  };
}
