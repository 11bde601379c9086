/** The open goals. Each is a note that goes to disk in the same commit as the receipts that it is about. */
import { isDeepStrictEqual } from "node:util";
import { planFor } from "../../kernel/devices/plan.ts";
import type { TrustedHost } from "../../kernel/host.ts";
import { own } from "../../lib/json.ts";
import { getOrInsert } from "../../lib/maps.ts";
import type { Route, Value } from "../../model/device.ts";
import type { Asked, Plan } from "../../model/plan.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import { isAdult } from "../../model/roles.ts";
import type { Goal, Kept } from "./goal.ts";

const PREFIX = "goal:";

export type Table = ReturnType<typeof createTable>;

export function createTable({ store, journal, directory, profiles, withoutSecrets, publish }: TrustedHost) {
  const byDevice = new Map<string, Set<Goal>>();
  const add = (goal: Goal) => void getOrInsert(byDevice, goal.identity, () => new Set<Goal>()).add(goal);
  // Only `save` writes these notes, so they have its type.
  for (const goal of store.notesNamed(PREFIX) as unknown as Goal[]) add(goal);

  /** The requesters whose goals have changed since the listeners were told. */
  const changed = new Set<string>();
  function tell({ requester }: Goal): void {
    if (changed.size === 0)
      journal.afterCommit(() => {
        publish((who) => (isAdult(who) || changed.has(who.id)) && { type: "goals", data: {} });
        changed.clear();
      });
    changed.add(requester.id);
  }

  function masked(asked: Kept | undefined): Kept | undefined {
    const params = asked && withoutSecrets(asked.params);
    return asked && params && !isDeepStrictEqual(params, asked.params)
      ? { command: asked.command, params, partial: true }
      : asked;
  }

  function save(goal: Goal): void {
    const { job } = goal;
    const [asked, ending, inherited] = [goal.asked, goal.ending, goal.inherited].map(masked);
    const kept = job && { ...job, asked: masked(job.asked), resolved: masked(job.resolved) };
    journal.note(PREFIX + goal.key, { ...goal, asked, ending, inherited, job: kept });
    tell(goal);
  }

  function drop(goal: Goal): void {
    const others = byDevice.get(goal.identity);
    if (others?.delete(goal) && others.size === 0) byDevice.delete(goal.identity);
  }

  function planOf(route: Route, asked: Asked, value: Value = directory.value(route.id)): Plan | undefined {
    const plan = orRefusal(() => planFor(route, own(profiles, route.kind), asked, value));
    return plan instanceof Refusal ? undefined : plan;
  }

  return {
    add,
    save,
    planOf,
    all: (): Goal[] => [...byDevice.values()].flatMap((goals) => [...goals]),
    /** Newest first. */
    on: ({ identity }: Pick<Route, "identity">): Goal[] =>
      [...(byDevice.get(identity) ?? [])].sort((a, b) => b.entry - a.entry),
    has: (goal: Goal): boolean => !!byDevice.get(goal.identity)?.has(goal),
    remove(goal: Goal): void {
      drop(goal);
      journal.note(PREFIX + goal.key, null);
      tell(goal);
    },
    routeOf(goal: Goal): Route | undefined {
      const routes = directory.siblings(goal);
      return routes.find(({ id }) => id === goal.device) ?? routes.find(({ kind }) => kind === goal.kind);
    },
    /** The device has been renamed, merged with another or parted from it. */
    move(goal: Goal, { identity, id, name }: Route): void {
      drop(goal);
      add(Object.assign(goal, { identity, device: id, name }));
      save(goal);
    },
  };
}
