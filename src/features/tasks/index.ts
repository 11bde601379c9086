/** Tasks that agents take on, with leases on their devices. */
export { taskRoutes } from "./routes.ts";
export type { Task } from "./task.ts";
export { createTasks } from "./tasks.ts";
export { taskTools } from "./tools.ts";
