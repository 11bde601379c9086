/** Holds the tasks. Each change is a ledger entry, and their current state is saved for the next start. */
import type { Host } from "../../kernel/host.ts";
import { withMoves } from "../../model/renames.ts";
import type { Requester } from "../../model/roles.ts";
import { isLive, type Task } from "./task.ts";

/** Older tasks that have ended are only in the ledger. */
const ENDED_KEPT = 50;

/** A task's dates in steady time. */
type Times = { readonly created: number; readonly deadline: number; readonly taken?: number };

export type TaskStore = ReturnType<typeof createTaskStore>;

export function createTaskStore({ clock, journal, on, stateOf, withdraw, statusChanged }: Host) {
  const storedTasks = stateOf<readonly Task[]>("tasks");
  const storedTimes = stateOf<Record<string, Times>>("task_times");
  const tasks = new Map<string, Task>();
  const deadlines = new Map<string, () => void>();
  const times = new Map(Object.entries(storedTimes.read() ?? {}));
  let isDue = false;

  function save(written: boolean): void {
    isDue = false;
    const over = [...tasks.values()].filter((task) => !isLive(task)).sort((a, b) => b.head - a.head);
    for (const { id } of over.slice(ENDED_KEPT)) tasks.delete(id);
    for (const id of times.keys()) if (!tasks.has(id)) times.delete(id);
    try {
      if (written) {
        storedTimes.write(Object.fromEntries(times));
        storedTasks.write([...tasks.values()]);
      }
    } catch {
      // The journal finds a full disk by itself. The next change notes them all again.
    }
    statusChanged();
  }

  /** A task that was stored without steady times falls back on its dates. */
  const timesOf = ({ id, created_at, deadline, taken_at }: Task): Times =>
    times.get(id) ?? {
      created: clock.began.time,
      deadline: clock.timeOf({ at: created_at }) + Date.parse(deadline) - Date.parse(created_at),
      ...(taken_at && { taken: clock.timeOf({ at: taken_at }) }),
    };

  function put(task: Task): Task {
    tasks.set(task.id, task);
    if (!isDue) journal.afterCommit(save);
    isDue = true;
    return task;
  }

  function update(task: Task, by: Requester | undefined, changes: Partial<Task>): Task {
    const words = { task: task.id, by: by?.name, ...changes };
    const draft = { kind: "task", actor: by?.id, parents: task.head ? [task.head] : [], words } as const;
    // A requested change is refused if the disk is full, but a person's override must take effect regardless.
    const head = by && changes.state !== "overridden" ? journal.recordNow(draft) : journal.record(draft);
    if (changes.taken_at) times.set(task.id, { ...timesOf(task), taken: clock.steady() });
    const next = put({ ...task, ...changes, head });
    if (isLive(next)) return next;
    deadlines.get(task.id)?.();
    deadlines.delete(task.id);
    withdraw((receipt) => receipt.task === next.id, next.ended_by ?? next.accepted_by?.name);
    return put({ ...(tasks.get(task.id) as Task), lease: null });
  }

  /** A task lets its worker command devices, so it expires as soon as either clock passes its deadline. */
  function watchDeadline(task: Task): void {
    const expire = () => void update(tasks.get(task.id) as Task, undefined, { state: "expired" });
    const bySteadyTime = timesOf(task).deadline - clock.steady();
    const byDate = Date.parse(task.deadline) - Date.parse(clock.date());
    deadlines.set(task.id, clock.after(Math.max(0, Math.min(bySteadyTime, byDate)), expire));
  }

  // No lease outlives the hub: its worker accepts again, and gets a new fence.
  for (const task of storedTasks.read() ?? []) {
    // A report that was not checked before the restart is dropped, so that the worker can make it again.
    tasks.set(task.id, { ...task, lease: null, report: isLive(task) ? null : task.report });
    if (isLive(task)) watchDeadline(task);
  }

  on("renamed", (moves) => {
    for (const task of tasks.values()) {
      const { allowed, acceptance, findings } = task;
      put({ ...task, ...withMoves({ allowed, acceptance, findings }, moves) });
    }
  });

  return {
    put,
    update,
    timesOf,
    add(task: Task, by: Requester): Task {
      const [added, created] = [update(task, by, task), clock.steady()];
      const deadline = created + Date.parse(task.deadline) - Date.parse(task.created_at);
      times.set(task.id, { created, deadline });
      watchDeadline(task);
      return added;
    },
    /** Lets go of those whose entries are redacted. */
    forget(entries: ReadonlySet<number>): void {
      const gone = [...tasks.values()].filter(({ head }) => entries.has(head));
      for (const { id } of gone) tasks.delete(id);
      if (gone.length > 0) save(true);
    },
    get: (id: string | undefined) => (id === undefined ? undefined : tasks.get(id)),
    all: () => [...tasks.values()],
    live: () => [...deadlines.keys()].flatMap((id) => tasks.get(id) ?? []),
  };
}
