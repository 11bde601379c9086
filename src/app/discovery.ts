import { attachDiscovery } from "../attestors/discovery/attestor.ts";
import type { Driver } from "../attestors/discovery/driver.ts";
import type { Kernel } from "../kernel/kernel.ts";
import type { Json } from "../lib/json.ts";
import type { Documents } from "../links/documents.ts";
import type { FeatureContext } from "./feature.ts";

/** Each is loaded when the first such device is found. */
const driversFor = (documents: Documents): Record<"upnp" | "ipp", Driver> => ({
  upnp: async (...device) => (await import("../attestors/upnp/driver.ts")).inspectUpnp(...device),
  ipp: async (...device) => (await import("../attestors/ipp/driver.ts")).ippDriver(documents)(...device),
});

export function attachFinder(
  { attach, host }: Kernel,
  { options, documents, folder, trust, log }: FeatureContext,
) {
  return attachDiscovery(trust.directly(attach), {
    options: options.discovery,
    drivers: driversFor(documents),
    file: host.stateOf<Json>("network"),
    problems: folder.problems,
    log,
  });
}
