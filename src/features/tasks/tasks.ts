/** A task's lifecycle: set, accepted under a lease, reported on, and then checked by the hub itself. */

import type { Host } from "../../kernel/host.ts";
import { OTHERS } from "../../kernel/policy/agents.ts";
import { isHidden } from "../../kernel/policy/visibility.ts";
import { Refusal } from "../../model/refusal.ts";
import { isAdult, mayApprove, mayCommand, type Requester } from "../../model/roles.ts";
import type { History } from "../history/index.ts";
import { checkAcceptance, readCheck } from "./acceptance.ts";
import { createLeases } from "./leases.ts";
import { createTaskStore } from "./store.ts";
import { devicesOf, isLive, type Task, type TaskTerms } from "./task.ts";

const MAX_LIVE_TASKS = 20;

export type Tasks = ReturnType<typeof createTasks>;

export function createTasks(host: Host, ledger: Pick<History["ledger"], "protect" | "onRedacting">) {
  const { clock, random, directory, journal, budget, handle } = host;
  const { agents } = handle;
  const store = createTaskStore(host);
  const leases = createLeases(host, store);
  ledger.protect(() => store.live().map(({ head }) => head));
  ledger.onRedacting(({ entries }) => entries && store.forget(entries));
  const partyOf = ({ id, name }: Requester) => ({ id, name });
  const routesOf = (ids: readonly string[]) => ids.flatMap((id) => directory.route(id) ?? []);

  const readsAll = (who: Requester, task: Task) =>
    !devicesOf(task).some((id) => isHidden(directory, who, id));
  const isOffered = (who: Requester, task: Task) =>
    who.role === "agent" && (task.worker ?? who.id) === who.id && readsAll(who, task);
  const maySee = (who: Requester, task: Task) =>
    isAdult(who) ||
    ([task.creator.id, task.accepted_by?.id].includes(who.id) && readsAll(who, task)) ||
    (isLive(task) && isOffered(who, task));

  /** Another agent may have read a device that this one may not. The task is untrusted all the same (P6). */
  function viewOf(who: Requester, task: Task): Task {
    const masked = <T extends Pick<Task, "untrusted_sources">>(one: T): T => ({
      ...one,
      untrusted_sources: one.untrusted_sources.map((id) => (isHidden(directory, who, id) ? OTHERS : id)),
    });
    const { lease, report } = task;
    return { ...masked(task), report: report && masked(report), lease: leases.isLeased(task) ? lease : null };
  }

  function get(who: Requester, id: string): Task {
    const task = store.get(id);
    if (!task || !maySee(who, task))
      throw new Refusal("not_found", `there is no task "${id}" that you can read`);
    return viewOf(who, task);
  }

  function pay(who: Requester): void {
    journal.assertWritable();
    if (!mayApprove(who) && !budget.pay(who, ["tasks"], false))
      throw new Refusal("over_budget", `${who.name} has used up its budget of commands for now`);
  }

  function live(who: Requester, id: string): Task {
    const { lease } = get(who, id);
    const task = { ...(store.get(id) as Task), lease };
    if (!isLive(task)) throw new Refusal("conflict", `the task ${id} has ended: it is ${task.state}`);
    pay(who);
    return task;
  }

  async function committed(who: Requester, { id }: Task): Promise<Task> {
    await new Promise(journal.afterCommit);
    journal.assertWritable();
    return viewOf(who, store.get(id) as Task);
  }

  function assertTerms(who: Requester, { allowed, acceptance }: TaskTerms): void {
    for (const { device } of acceptance) handle.device(who, device);
    for (const { device, commands = [] } of allowed) {
      const known = handle.device(who, device).commands;
      const unknown = commands.find((command) => !known.includes(command));
      if (unknown) throw new Refusal("unknown_command", `${device} has no command "${unknown}"`);
      if (!routesOf([device]).every((route) => mayCommand(who, route)))
        throw new Refusal("forbidden", `${who.name} may not command ${device}`);
    }
  }

  // Whoever is revoked leaves no work behind for others to do, and holds no device.
  host.on("policyChanged", () => {
    const isGone = (id: string | undefined) => !!id && !host.authority.requester(id);
    for (const task of store.live()) {
      if (isGone(task.creator.id) || isGone(task.worker))
        store.update(task, undefined, { state: "cancelled", ended_by: "Attest Hub" });
      else if (isGone(task.accepted_by?.id) && !task.report)
        store.update(task, undefined, { state: "open", accepted_by: null, lease: null });
    }
  });

  return {
    get,
    /** Newest first. */
    list: (who: Requester) =>
      store
        .all()
        .flatMap((task) => (maySee(who, task) ? viewOf(who, task) : []))
        .reverse(),

    async create(who: Requester, terms: TaskTerms, withinMs: number): Promise<Task> {
      if (!isAdult(who) && who.role !== "agent")
        throw new Refusal("forbidden", "only an adult or an agent sets a task");
      assertTerms(who, terms);
      const acceptance = terms.acceptance.map((check) => readCheck(host, check));
      if (store.live().filter(({ creator }) => creator.id === who.id).length >= MAX_LIVE_TASKS)
        throw new Refusal("too_many_pending", `${MAX_LIVE_TASKS} of your tasks are still under way`);
      pay(who);
      const task: Task = {
        ...terms,
        acceptance,
        ...(terms.worker && { worker: agents.find(terms.worker).id }),
        ...{ id: random(6), state: "open", creator: partyOf(who), by_person: mayApprove(who) },
        untrusted_sources: agents.taintOf(who),
        created_at: clock.date(),
        deadline: new Date(Date.parse(clock.date()) + withinMs).toISOString(),
        ...{ accepted_by: null, lease: null, report: null, findings: [], head: 0 },
        cost: { commands: 0, repeats: 0, failures: 0 },
      };
      return committed(who, store.add(task, who));
    },

    /** Takes the lease, or renews one's own. A lapsed lease can go to anyone to whom the task is offered. */
    async accept(who: Requester, id: string, leaseMs: number): Promise<Task> {
      const task = live(who, id);
      if (!isOffered(who, task))
        throw new Refusal("forbidden", `the task ${id} is not offered to ${who.name}`);
      const isOwn = (other: Task) => other.id === id && other.accepted_by?.id === who.id;
      const routes = routesOf(task.allowed.map(({ device }) => device));
      const holders = routes.map(leases.holderOf);
      const rivals = new Set(
        [task.lease && task, ...holders].flatMap((other) => (other && !isOwn(other) ? other : [])),
      );
      const stays = [...rivals].find((other) => other.by_person || !task.by_person);
      if (stays) throw new Refusal("leased", `its devices are leased to the task ${stays.id}`);
      if (task.report) throw new Refusal("conflict", `the task ${id} has been reported on`);
      if (!task.by_person && routes.some((route) => leases.barredFrom(who, route)))
        throw new Refusal("leased", "a person has just taken one of its devices from you");
      for (const rival of rivals)
        store.update(rival, undefined, { state: "overridden", ended_by: task.creator.name });
      // The worker inherits the task's untrusted sources, since it acts on what they asked for (P6).
      agents.taint(who, viewOf(who, task).untrusted_sources);
      const taken = task.lease
        ? task
        : store.update(task, who, { state: "accepted", accepted_by: partyOf(who) });
      const fence = task.lease?.fence ?? taken.head;
      return committed(who, store.put({ ...taken, lease: { fence, until: leases.extend(fence, leaseMs) } }));
    },

    async report(who: Requester, id: string, said: { done: boolean; text: string }): Promise<Task> {
      const task = live(who, id);
      if (!task.lease || task.accepted_by?.id !== who.id)
        throw new Refusal("stale_fence", `you hold no lease for the task ${id}`);
      // What the devices show now may be about to change.
      journal.flush();
      if (host.unfinished().some(({ task }) => task === id))
        throw new Refusal("conflict", "a command of this task has not ended yet");
      const report = { ...said, provenance: "believed" as const, untrusted_sources: agents.taintOf(who) };
      // With the lease gone, the worker cannot move anything while the hub looks.
      store.update(task, who, { report, lease: null });
      const { created } = store.timesOf(task);
      const findings = await Promise.all(
        task.acceptance.map((check) => checkAcceptance(host, check, created)),
      );
      const now = store.get(id) as Task;
      const holds = findings.map((finding) => finding.holds);
      const state = holds.includes(false) ? "failed" : holds.includes(null) ? "uncertain" : "verified";
      return committed(who, isLive(now) ? store.update(now, undefined, { state, findings }) : now);
    },

    async cancel(who: Requester, id: string): Promise<Task> {
      const task = live(who, id);
      if (!isAdult(who) && task.creator.id !== who.id)
        throw new Refusal("forbidden", "only an adult, or whoever set it, cancels a task");
      const taken = isAdult(who) && { taken_at: clock.date() };
      return committed(who, store.update(task, who, { state: "cancelled", ended_by: who.name, ...taken }));
    },
  };
}
