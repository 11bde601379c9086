/**
 * An "off" that someone called in Home Assistant, and that its device was away for, is a goal for an hour. Its steps
 * belong to that call's receipt, which auto-retry keeps.
 */
import { cite, reached } from "../../kernel/devices/wanted.ts";
import { pick } from "../../lib/json.ts";
import { levelsOf } from "../../model/caution.ts";
import { isKnown } from "../../model/device.ts";
import type { MissedCall, MissedCalls } from "../../model/goal.ts";
import type { Outcome } from "../../model/receipt.ts";
import { isPerson } from "../../model/roles.ts";
import type { Goal } from "./goal.ts";
import type { GoalParts } from "./jobs.ts";

const WINDOW_MS = 3600_000;
const TAKEN_OVER: Outcome = { state: "superseded", reason: "taken_over" };

type Delivery = Goal & { readonly mends: true };

export const isDelivery = (goal: Goal): goal is Delivery => "mends" in goal;

export function createDeliveries({ host, table, jobs, moments, wake }: GoalParts, calls: MissedCalls) {
  const { random, announcer, authority, handle } = host;

  function add({ receipt, route, requester, asked, plan, last, ageMs }: MissedCall): void {
    const properties = [plan.property ?? []].flat();
    const others = table.on(route).filter((goal) => goal.properties.some((one) => properties.includes(one)));
    // A hold that has outlasted the call would only undo it.
    if (others.some(({ hold, startsAt }) => hold && !startsAt)) return;
    for (const older of others) if (isDelivery(older)) jobs.close(older, TAKEN_OVER);
    const id = random(12);
    const shown = last && {
      ...pick(last, (key) => levelsOf(plan).includes(key)),
      ...cite(plan.wanted, last),
    };
    const goal: Delivery = {
      ...{ id, key: id, entry: announcer.latest(receipt)?.opened ?? 0, receipt, mends: true },
      requester: { id: requester.id, name: requester.name, voice: requester.voice },
      restoredAt: handle.status().restored_at,
      ...{ identity: route.identity, device: route.id, name: route.name, kind: route.kind, properties },
      ...{ asked, windowMs: WINDOW_MS, waits: true, keepsTrying: true, last: shown },
      job: { kind: "start", receipt, asked, deadline: moments.after(WINDOW_MS - ageMs), misses: 0 },
    };
    table.add(goal);
    table.save(goal);
    wake(goal);
  }

  calls.on("missed", add);
  // A person who gives the device any other command has a use for it.
  host.on("commanded", (by, route, { command }, request) => {
    if (!(isPerson(by) || by.voice) || request?.step_of) return;
    for (const goal of table.on(route))
      if (isDelivery(goal) && goal.asked.command !== command) jobs.close(goal, TAKEN_OVER);
  });

  // One that comes back off needs nothing. What happens during a step is for the kernel to judge.
  host.on("read", (route, { value, basis }) => {
    if (basis === "stale" || !isKnown(value)) return;
    for (const goal of table.on(route)) {
      const plan =
        isDelivery(goal) && !goal.job?.step && goal.device === route.id && table.planOf(route, goal.asked);
      if (plan && reached(plan.wanted, value, value)) jobs.close(goal, TAKEN_OVER);
    }
  });

  /** Whether auto-retry would still repeat it. A device that is not listed just now is judged when it is. */
  return function isWanted(goal: Goal): boolean {
    const [route, requester] = [table.routeOf(goal), authority.requester(goal.requester.id)];
    const plan = route && table.planOf(route, goal.asked);
    return !plan || (!!requester && calls.mayRepeat({ ...requester, ...goal.requester }, route, plan));
  };
}
