/** A person's word on devices that announced themselves: confirmed, ignored or merged. */
export { createNetwork, type NetworkOverview } from "./network.ts";
export { askAboutNewcomers } from "./newcomers.ts";
export { startDiscovery } from "./operations.ts";
