/** Whether a second send to a device is harmless. The hub's own repeats and auto-retry both go by it. */
export { createRepeats, type Repeats } from "./repeats.ts";
