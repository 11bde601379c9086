/** Holds the tasks. Each turn in one's course is a ledger entry, and how they stand is noted for the next start. */
import type { Requester } from "../gate/roles.ts";
import type { Json } from "../json.ts";
import type { Journal } from "../ledger/journal.ts";
import type { Clock, Store } from "../ports.ts";
import { isLive, type Task } from "./task.ts";

const ENDED_KEPT = 50;

interface Needs {
  readonly clock: Clock;
  readonly store: Store;
  readonly journal: Journal;
  /** Withdraws what the task still has held or queued. */
  ended(task: Task): void;
  changed(): void;
}

export type Board = ReturnType<typeof createBoard>;

export function createBoard({ clock, store, journal, ended, changed }: Needs) {
  const tasks = new Map<string, Task>();
  const deadlines = new Map<string, () => void>();
  let isDue = false;

  function note(written: boolean): void {
    isDue = false;
    const over = [...tasks.values()].filter((task) => !isLive(task)).sort((a, b) => b.head - a.head);
    for (const { id } of over.slice(ENDED_KEPT)) tasks.delete(id);
    try {
      if (written) store.keep([], 0, { tasks: [...tasks.values()] as unknown as Json });
    } catch {
      // The journal finds a full disk by itself. The next change notes them all again.
    }
    changed();
  }

  function put(task: Task): Task {
    tasks.set(task.id, task);
    if (!isDue) journal.afterCommit(note);
    isDue = true;
    return task;
  }

  function turn(task: Task, by: Requester | undefined, changes: Partial<Task>): Task {
    const words = { task: task.id, by: by?.name, ...changes };
    const parents = task.head ? [task.head] : [];
    const next = put({
      ...task,
      ...changes,
      head: journal.record({ kind: "task", actor: by?.id, parents, words }),
    });
    if (isLive(next)) return next;
    deadlines.get(task.id)?.();
    deadlines.delete(task.id);
    ended(next);
    return put({ ...(tasks.get(task.id) as Task), lease: null });
  }

  function watchDeadline({ id, deadline }: Task): void {
    const expire = () => void turn(tasks.get(id) as Task, undefined, { state: "expired" });
    deadlines.set(id, clock.after(Math.max(0, Date.parse(deadline) - Date.parse(clock.date())), expire));
  }

  // No lease outlives the hub: its worker accepts again, and gets a new fence.
  for (const task of (store.note("tasks") ?? []) as unknown as Task[]) {
    // A report that the hub did not live to check can be made again.
    tasks.set(task.id, { ...task, lease: null, report: isLive(task) ? null : task.report });
    if (isLive(task)) watchDeadline(task);
  }

  return {
    put,
    turn,
    add(task: Task, by: Requester): Task {
      watchDeadline(task);
      return turn(task, by, task);
    },
    /** Lets go of those whose entries are redacted. */
    forget(entries: ReadonlySet<number>): void {
      const gone = [...tasks.values()].filter(({ head }) => entries.has(head));
      for (const { id } of gone) tasks.delete(id);
      if (gone.length > 0) note(true);
    },
    get: (id: string | undefined) => (id === undefined ? undefined : tasks.get(id)),
    all: () => [...tasks.values()],
    live: () => [...deadlines.keys()].flatMap((id) => tasks.get(id) ?? []),
  };
}
