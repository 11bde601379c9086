export { secures } from "./endings.ts";
export { createGoals, type Goals } from "./goals.ts";
export { startGoals } from "./operations.ts";
