/** Each device's latest command, by which a change that somebody asked for is told from one at the wall. */
import { isDeepStrictEqual } from "node:util";
import { reached } from "../../kernel/devices/wanted.ts";
import type { TrustedHost } from "../../kernel/host.ts";
import type { Route, Value } from "../../model/device.ts";
import { originOf } from "../../model/origin.ts";
import type { Asked, Plan } from "../../model/plan.ts";
import { secures } from "./endings.ts";
import type { Goal, Job } from "./goal.ts";
import type { Table } from "./table.ts";

/** How long a command whose effect is not known can explain a change. */
const UNPLANNED_MS = 5000;

interface Latest {
  /** Its receipt, if it went through the hub. */
  readonly id?: string;
  readonly asked: Asked;
  /** What the device showed then. */
  readonly value: Value;
  at: number;
}

export const echoes = (route: Route): boolean => originOf(route, "state") !== "reported";

export function createLatestCommands({ clock, directory, announcer }: TrustedHost, table: Table) {
  const latest = new Map<string, Latest>();
  /** When each goal last commanded its device. Of the time before a restart, the hub knows only that it is over. */
  const ownAt = new WeakMap<Goal, number>();
  const startedAt = clock.now();
  const isOpen = (id: string | undefined) => !!id && announcer.latest(id)?.receipt.final === false;

  function noteOwn(route: Route): void {
    for (const goal of table.on(route)) if (goal.job?.step) ownAt.set(goal, clock.now());
  }

  return {
    note(route: Route, { command, params }: Asked, id: string | undefined): void {
      const value = directory.value(route.id);
      latest.set(route.identity, { id, asked: { command, params }, value, at: clock.now() });
      noteOwn(route);
    },

    /** A command may have waited in its queue. */
    sending(route: Route): void {
      const command = latest.get(route.identity);
      if (command) command.at = clock.now();
      noteOwn(route);
    },

    forget: ({ identity }: Route): void => void latest.delete(identity),

    /** Whether it is the job's own, or asks for just the same. */
    isOf: ({ identity }: Route, { resolved }: Job): boolean =>
      !!resolved && isDeepStrictEqual(latest.get(identity)?.asked, resolved),

    /** A send can take effect after its step has given up. In doubt, only an ending that secures stays owed. */
    mayBeLate(goal: Goal, { withinMs, fadeMs, settleMs }: Plan): boolean {
      const at = ownAt.get(goal) ?? (secures(goal.ending?.command) ? startedAt : -Infinity);
      const idleMs = goal.job || !goal.idleSince ? 0 : clock.steady() - goal.idleSince;
      return Math.max(clock.now() - at, idleMs) <= withinMs + fadeMs + settleMs;
    },

    /** Whether the device's latest command can have brought this about. */
    explains(route: Route, value: Value): boolean {
      const command = latest.get(route.identity);
      if (!command) return false;
      const [plan, ageMs] = [table.planOf(route, command.asked, command.value), clock.now() - command.at];
      if (!plan) return ageMs < UNPLANNED_MS;
      if (ageMs > plan.withinMs + plan.fadeMs) return false;
      // The old state lasts during a fade, and comes back when a read corrects an echo.
      const isChecked = directory.reading(route.id)?.basis === "read" || isOpen(command.id);
      if (value.state === command.value.state && (plan.fadeMs > 0 || (echoes(route) && isChecked)))
        return true;
      // Attributes may follow the state, one report at a time.
      const ofState = plan.wanted.filter(({ key }) => key === "state");
      return plan.via.includes(value.state) || reached(ofState[0] ? ofState : plan.wanted, value);
    },
  };
}
