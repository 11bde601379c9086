/** A hold undoes what automations do, and gives up if one of them keeps doing it. */
import { reached } from "../../kernel/devices/wanted.ts";
import { isUnderWay, type Route } from "../../model/device.ts";
import type { Requester } from "../../model/roles.ts";
import type { Repeats } from "../repeats/index.ts";
import type { Goal } from "./goal.ts";
import type { GoalParts } from "./jobs.ts";

/** It is a tug of war once this many undoings in a row have each been undone this soon. That takes in a rule that runs every minute. */
const MOST_UNDOINGS = 5;
const SOON_MS = 70_000;

interface Needs extends GoalParts {
  readonly repeats: Repeats;
}

export type Holds = ReturnType<typeof createHolds>;

export function createHolds({ host: { clock, directory }, table, jobs, moments, repeats }: Needs) {
  const undoings = new WeakMap<Goal, { readonly count: number; readonly at: number }>();

  /** Counts an undoing, and gives up if it is one too many. */
  function count(goal: Goal, by: Requester): void {
    const before = undoings.get(goal);
    const count = before && clock.now() - before.at < SOON_MS ? before.count + 1 : 1;
    undoings.set(goal, { count, at: clock.now() });
    if (count > MOST_UNDOINGS) jobs.letGo(goal, { state: "failed", reason: "tug_of_war", detail: by.name });
  }

  return {
    /** An automation has given a command. If that overtakes an undoing, the undoing is tried again. */
    opposed(goal: Goal, by: Requester): void {
      if (goal.job?.kind !== "undo" || !goal.job.step) return;
      // An undoing that has just worked was not overtaken. The next one is counted when it begins.
      jobs.settle(goal);
      if (goal.job && table.has(goal)) count(goal, by);
    },

    /** For when the device shows what an automation did. */
    undo(goal: Goal, route: Route, by: Requester): void {
      const [plan, value] = [table.planOf(route, goal.asked), directory.value(route.id)];
      if (!plan || goal.job || moments.isDue(goal.endsAt) || reached(plan.wanted, value)) return;
      // A blind is left to arrive first, so that its travel is not taken for a person's doing.
      if (isUnderWay(value)) return;
      jobs.begin(goal, "undo", goal.asked, by.name);
      if (repeats.isHarmless(route, plan)) count(goal, by);
      else jobs.letGo(goal, { state: "failed", reason: "not_undone", detail: by.name });
    },
  };
}
