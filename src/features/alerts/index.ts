/** Important devices, the incidents that failures become, and when people are told of them. */
export { type Alerts, createAlerts } from "./alerts.ts";
export { isLighting, metersIn, reasonFor } from "./importance.ts";
export type { Delivery } from "./notices.ts";
export { startAlerts } from "./operations.ts";
