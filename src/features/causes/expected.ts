/**
 * The commands whose effect may be on its way. A change is put down to one by what it asked for, and never by Home
 * Assistant's context, which a wall press within 5 s carries too and a slow device's report does not.
 */

import { reached, shows } from "../../kernel/devices/wanted.ts";
import type { Host } from "../../kernel/host.ts";
import { own } from "../../lib/json.ts";
import { HOME_ASSISTANT } from "../../model/callers.ts";
import type { Route, Value } from "../../model/device.ts";
import type { Asked, Plan } from "../../model/plan.ts";
import type { Trigger } from "../../model/trigger.ts";
import { interpret, isProfiled } from "../monitoring/index.ts";

/** A change this soon after a command is its answer, even if an older command asked for the same. */
const PROMPT_MS = 1500;
/** The time for a command whose effect is not known. */
export const UNKNOWN_MS = 5000;
/** A device that is seen to be on its way has this long to arrive. */
const TRAVEL_MS = 600_000;
const MOST_PER_DEVICE = 8;

/** Who gave a command. It has only ids, so that nothing in it needs to be redacted. */
export interface Source {
  readonly by: string;
  readonly trigger?: Trigger;
  readonly receipt?: string;
  /** It becomes known a little later. */
  thermostat?: string;
}

export interface Found {
  readonly source: Source;
  readonly isSure: boolean;
  /** The command went wrong, as a lock's does when it jams. */
  readonly isFault?: boolean;
}

interface Expected {
  readonly source: Source;
  readonly at: number;
  readonly plan?: Plan;
  /** It was given to a wrapper, whose states are not this device's. */
  readonly isPassedOn?: boolean;
  movedAt?: number;
}

const stateWanted = (plan: Plan | undefined) => plan?.wanted.find(({ key }) => key === "state");

/** Whether carrying out this plan makes a device go from one state to the other. */
export function brings(plan: Plan, value: Value, before?: Value): boolean {
  const want = stateWanted(plan);
  if (plan.via.includes(value.state)) return true;
  return want ? shows(want, value, before) : plan.via.length > 0 || reached(plan.wanted, value, before);
}

/** Undefined if what it does to the device cannot be told. */
export function planOf({ profiles, directory }: Host, route: Route, asked: Asked): Plan | undefined {
  const profile = own(profiles, route.kind);
  if (!profile || !isProfiled(profile, asked.command)) return undefined;
  const planWith = (params: Asked["params"]) =>
    interpret(route, profile, { ...asked, params }, directory.value(route.id)).plan;
  const plan = planWith(asked.params) ?? planWith({});
  return plan?.wanted.length ? plan : undefined;
}

export function createExpected(host: Host) {
  const { clock, directory } = host;
  const byDevice = new Map<string, Expected[]>();

  const dueBy = ({ at, plan, movedAt }: Expected) =>
    movedAt === undefined ? at + (plan?.withinMs ?? UNKNOWN_MS) : movedAt + TRAVEL_MS;

  function openFor({ identity }: Route): Expected[] {
    const isOpen = (one: Expected) => clock.now() <= dueBy(one) + (one.plan?.settleMs ?? 0);
    return byDevice.get(identity)?.filter(isOpen) ?? [];
  }

  function keep({ identity }: Route, list: Expected[]): void {
    if (list.length > 0) byDevice.set(identity, list.slice(-MOST_PER_DEVICE));
    else byDevice.delete(identity);
  }

  /** Of several that fit, the first did it and the others only adjusted it. An integration mostly follows others. */
  function likeliest(fitting: readonly Expected[]): Expected | undefined {
    const preferring = (list: readonly Expected[], test: (one: Expected) => unknown) =>
      list.some(test) ? list.filter(test) : list;
    const tests = [
      ({ plan, isPassedOn }: Expected) => plan ?? isPassedOn,
      ({ movedAt }: Expected) => movedAt !== undefined,
      (one: Expected) => clock.now() <= dueBy(one),
      ({ source }: Expected) => source.by !== HOME_ASSISTANT.id,
      ({ at }: Expected) => clock.now() - at <= PROMPT_MS,
    ];
    return tests.reduce(preferring, fitting)[0];
  }

  return {
    add(route: Route, asked: Asked, source: Source): void {
      const [plan, open, value] = [planOf(host, route, asked), openFor(route), directory.value(route.id)];
      const want = stateWanted(plan);
      // A call that dims a lit lamp has not lit it.
      const isSo = want ? shows(want, value, value) : plan && reached(plan.wanted, value, value);
      if (isSo && !open.some((one) => stateWanted(one.plan))) return;
      const expected = { source, at: clock.now(), plan };
      keep(route, [...open, expected]);
      const wrapped = route.wraps?.length === 1 && directory.route(route.wraps[0] ?? "");
      if (wrapped && plan)
        keep(wrapped, [...openFor(wrapped), { source, at: expected.at, isPassedOn: true }]);
    },

    /** The command behind a change of state. It is not `sure` if it is overdue, or if its effect is not known. */
    take(route: Route, value: Value, before?: Value): Found | undefined {
      const open = openFor(route);
      const fits = ({ plan }: Expected) =>
        !plan || brings(plan, value, before) || plan.faults.includes(value.state);
      const found = likeliest(open.filter(fits));
      const isSure = !!found && !!(found.plan ?? found.isPassedOn) && clock.now() <= dueBy(found);
      const isOnItsWay = found?.plan?.via.includes(value.state);
      // What was asked after it may still come. Any other change means that someone else has taken over.
      const later = found ? open.slice(open.indexOf(found) + 1) : [];
      const next = later.findIndex((one) => !fits(one));
      const rest = next < 0 ? [] : later.slice(next);
      keep(route, found && isOnItsWay ? [{ ...found, movedAt: clock.now() }, ...rest] : rest);
      return found && { source: found.source, isSure, isFault: found.plan?.faults.includes(value.state) };
    },

    forget: (route: Route) => keep(route, []),
  };
}
