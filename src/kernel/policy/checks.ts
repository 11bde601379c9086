/** A feature's say in a command. It can refuse one, and never allow one that the gate would not. */
import type { Params } from "../../lib/json.ts";
import type { Caution } from "../../model/caution.ts";
import type { Route, Value } from "../../model/device.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Request, Terms } from "../../model/request.ts";
import type { Claim } from "./gate.ts";

export interface RequestCheck {
  /** Terms that bind the request although it did not name them, and the ledger entry that they come from. */
  termsOf(request: Request, claims: readonly Claim[]): { terms: Terms; cause?: number } | undefined;
  /** Throws if the request as a whole may not go on. */
  screen(request: Request, claims: readonly Claim[]): void;
  /** Asked for each device, as the command joins its queue. */
  refusalOf(claim: Claim): Refusal | undefined;
  /** Asked again before each send. */
  permits(claim: Claim, isRepeat: boolean): boolean;
  /** Whether it may refuse commands to this device just now. A replay cannot know that by itself. */
  guards(route: Route): boolean;
}

/** Sizes a command that is routine only up to a limit, and gives its final parameters. It throws if the device cannot take it. */
export type Measure = (params: Params, value: Value) => { params: Params; size: number };

export interface Checks extends RequestCheck {
  add(check: RequestCheck): void;
  /** A command that nobody can size is refused, since a person could not be told what it would cost. */
  measure(command: string): Measure;
  measureWith(command: string, measure: Measure): void;
  cautionOf(route: Route, command: string): Caution | undefined;
  cautionWith(rule: Checks["cautionOf"]): void;
}

/** All the checks as one. */
export function createChecks(): Checks {
  const checks: RequestCheck[] = [];
  const measures = new Map<string, Measure>();
  const cautions: Checks["cautionOf"][] = [];
  return {
    cautionWith: (rule) => void cautions.push(rule),
    cautionOf: (route, command) => cautions.map((rule) => rule(route, command)).find(Boolean),
    measureWith: (command, measure) => void measures.set(command, measure),
    measure(command) {
      const measure = measures.get(command);
      if (!measure)
        throw new Refusal("unknown_command", `this hub runs without the feature for "${command}"`);
      return measure;
    },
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
