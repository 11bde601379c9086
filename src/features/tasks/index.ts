/** Tasks that agents take on, with leases on their devices. */

export { startTasks } from "./operations.ts";
export type { Task } from "./task.ts";
export { createTasks } from "./tasks.ts";
