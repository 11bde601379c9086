/** How failures are listed: one incident for each device, or for a gateway when many ordinary ones fail behind it. */

import { groupBy } from "../../lib/maps.ts";
import type { Incident } from "../../model/incident.ts";
import type { Failure } from "./failure.ts";

const GATEWAY_FROM = 3;

const deviceOf = ({ identity, device }: Failure) => identity ?? device;

export function incidentOf(id: string, failures: readonly Failure[]): Incident {
  return {
    id,
    since: failures.map(({ since }) => since).sort()[0] ?? "",
    important: failures.some(({ important }) => important),
    told: failures.some(({ told }) => told),
    devices: failures.map(({ device, name, receipt, reason, message, by, asked }) => ({
      ...{ device, name, receipt, reason, message, requested_by: by },
      ...asked,
    })),
  };
}

/** By the id of their incident. An important device is never part of a gateway's (P14). */
export function grouped(failures: readonly Failure[]): Map<string, Failure[]> {
  const byDevice = groupBy(failures, deviceOf);
  const gatewayOf = ({ important, gateway }: Failure) => (important ? "" : (gateway ?? ""));
  const shared = [...groupBy(failures, gatewayOf)]
    .filter(([id, all]) => id && new Set(all.map(deviceOf)).size >= GATEWAY_FROM)
    .map(([id]) => id);
  return groupBy(failures, (one) =>
    shared.includes(gatewayOf(one)) ? gatewayOf(one) : (byDevice.get(deviceOf(one))?.[0] ?? one).device,
  );
}
