/** What tasks mean for commands: who may send to a leased device, under which fence, and at what cost. */
import type { Host } from "../../kernel/host.ts";
import type { Claim } from "../../kernel/policy/gate.ts";
import type { Route } from "../../model/device.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Request } from "../../model/request.ts";
import { isPerson, type Requester } from "../../model/roles.ts";
import type { TaskStore } from "./store.ts";
import { isLive, spentOn, type Task } from "./task.ts";

/** How long a worker is kept off the devices of a task that a person took from it. */
const BARRED_MS = 600_000;

export function createLeases({ clock, directory, on, addCheck }: Host, store: TaskStore) {
  /** By fence, when each lease runs out on the monotonic clock. */
  const ends = new Map<number, number>();
  const isLeased = ({ lease }: Task) => !!lease && (ends.get(lease.fence) ?? 0) > clock.now();

  /** A lease is on the device, by whichever route (P3). */
  const linesFor = ({ allowed }: Task, { identity }: Route) =>
    allowed.filter(({ device }) => directory.route(device)?.identity === identity);
  const about = (route: Route) => store.live().filter((task) => linesFor(task, route).length > 0);

  const wasJustTaken = (task: Task) => clock.steady() - (store.timesOf(task).taken ?? -Infinity) < BARRED_MS;
  const barredFrom = ({ id }: Requester, route: Route) =>
    store
      .all()
      .find((task) => task.accepted_by?.id === id && wasJustTaken(task) && linesFor(task, route).length > 0);

  function outsiderObstacle({ request: { requester }, route, plan, via }: Claim): Refusal | undefined {
    const { id } = via?.route ?? route;
    // Whoever holds the device, it can be locked and stopped.
    if (isPerson(requester) || plan.reserve) return undefined;
    const lost = requester.role === "agent" && barredFrom(requester, route);
    if (lost) return new Refusal("stale_fence", `${lost.ended_by} has just taken ${id} from you`);
    const task = about(route).find((one) => isLeased(one) && (one.by_person || requester.role === "agent"));
    return task && new Refusal("leased", `${id} is leased to the task ${task.id}`);
  }

  function workerObstacle({ request, route, plan, via }: Claim): Refusal | undefined {
    const task = store.get(request.task);
    if (!task || !isLive(task))
      return new Refusal("stale_fence", `the task ${request.task} is not under way`);
    const isOwn = task.accepted_by?.id === request.requester.id && task.lease?.fence === request.fence;
    if (!isLeased(task) || !isOwn)
      return new Refusal("stale_fence", `your lease for the task ${task.id} has lapsed`);
    const allows = (to: Route, command: string) =>
      linesFor(task, to).some(({ commands }) => commands?.includes(command) ?? true);
    // A group's members are not leased with it, so each must be named.
    if (allows(route, plan.command) || (!via && allows(route, request.command))) return undefined;
    const { id } = via?.route ?? route;
    return new Refusal("forbidden", `the task ${task.id} does not allow ${plan.command} on ${id}`);
  }

  const obstacle = (claim: Claim) =>
    claim.request.task === undefined ? outsiderObstacle(claim) : workerObstacle(claim);

  function charge(id: string | undefined, item: keyof Task["cost"], count = 1): void {
    const task = store.get(id);
    if (task) store.put({ ...task, cost: { ...task.cost, [item]: task.cost[item] + count } });
  }

  function hasLeft(id: string | undefined, count: number): boolean {
    const task = store.get(id);
    return !task || spentOn(task) + count <= task.budget;
  }

  const holderOf = (route: Route) => about(route).find(isLeased);

  addCheck({
    refusalOf: obstacle,
    guards: (route) => !!holderOf(route),
    /** A worker's commands are bound to its task even if the request does not name it. */
    termsOf({ requester, task: named, fence }: Request, claims: readonly Claim[]) {
      const own = claims
        .flatMap(({ route, plan }) => (plan.reserve ? [] : about(route)))
        .filter(({ accepted_by }) => accepted_by?.id === requester.id);
      const task = named ?? (own.find(isLeased) ?? own[0])?.id;
      if (task === undefined) return undefined;
      // A fence is the number of the entry that began its lease.
      const held = fence ?? store.get(task)?.lease?.fence;
      return { terms: { task, fence: held }, cause: held };
    },

    screen({ task, fence }: Request, claims: readonly Claim[]): void {
      if (task === undefined && fence !== undefined)
        throw new Refusal("stale_fence", `you hold no lease with the fence ${fence}`);
      if (task !== undefined && claims.length === 0)
        throw new Refusal("no_targets", `none of the devices can be commanded for the task ${task}`);
      const refusals = claims.flatMap((claim) => obstacle(claim) ?? []);
      // Outside a task, a request is refused only if all its devices are blocked. Otherwise the queue refuses those.
      if (refusals[0] && (task !== undefined || refusals.length === claims.length)) throw refusals[0];
      if (!hasLeft(task, claims.length))
        throw new Refusal("over_budget", `the task ${task} has used up its budget`);
    },

    permits: (claim: Claim, repeat: boolean) =>
      !obstacle(claim) && (!repeat || hasLeft(claim.request.task, 1)),
  });

  on("accepted", ({ task }, commands) => charge(task, "commands", commands));
  on("repeating", ({ task }) => charge(task, "repeats"));
  on("receipt", ({ task, state, revision, members }) => {
    if (revision === 1 && !members && (state === "failed" || state === "uncertain")) charge(task, "failures");
  });
  // A person's command ends the task for good, since a worker that could accept it again would undo their change.
  on("commanded", (by, route) => {
    if (!isPerson(by)) return;
    for (const task of about(route).filter(({ state }) => state === "accepted"))
      store.update(task, by, { state: "overridden", ended_by: by.name, taken_at: clock.date() });
  });

  return {
    isLeased,
    barredFrom,
    holderOf,
    /** Gives the time at which it ends, for people to read. */
    extend(fence: number, ms: number): string {
      for (const [other, end] of ends) if (end <= clock.now()) ends.delete(other);
      ends.set(fence, clock.now() + ms);
      return new Date(Date.parse(clock.date()) + ms).toISOString();
    },
  };
}
