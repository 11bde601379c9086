/** Why a device is on, and why it did not come on. */
export { type Causes, createCauses } from "./causes.ts";
export { startCauses } from "./operations.ts";
export type { DeviceWhy } from "./why.ts";
