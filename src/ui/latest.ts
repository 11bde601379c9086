/** The latest command to each device. However busy the house is, a failure stays until its own device has moved on. */
import { own } from "../lib/json.ts";
import type { Incident } from "../model/incident.ts";
import type { Receipt } from "../model/receipt.ts";
import type { ReadingView } from "../model/status.ts";
import { comesAfter, isNewer } from "./order.ts";

export type Latest = Map<string, Receipt>;

const AIMS: Readonly<Record<string, string>> = {
  ...{ turn_on: "on", turn_off: "off", lock: "locked", unlock: "unlocked" },
  ...{ open_cover: "open", close_cover: "closed", open_valve: "open", close_valve: "closed" },
};

/** The hub waits up to half a minute before it makes an incident of a failure. */
export const INCIDENT_DUE_MS = 60_000;

export const changedAt = ({ history }: Receipt): string => history.at(-1)?.at ?? "";

export function noteLatest(latest: Latest, receipt: Receipt): void {
  if (receipt.device === null || receipt.imported) return;
  const known = latest.get(receipt.device);
  if (!known || (known.id === receipt.id ? isNewer : comesAfter)(receipt, known))
    latest.set(receipt.device, receipt);
}

/** The device has since reported what was wanted, as when someone has used the wall switch. A witness outranks that. */
function isPutRight(receipt: Receipt, reading?: ReadingView | null): boolean {
  const { command, params } = receipt.resolved ?? receipt;
  return (
    reading?.provenance === "attested" &&
    reading.value.state === own(AIMS, command) &&
    reading.at > changedAt(receipt) &&
    receipt.reason !== "witness" &&
    Object.keys(params).length === 0
  );
}

/** Whether the device may still not be as it should. A request that was turned down or ran out has left nothing undone. */
export const isTrouble = (receipt: Receipt, reading?: ReadingView | null): boolean =>
  receipt.attention &&
  ["failed", "uncertain", "waiting"].includes(receipt.state) &&
  !isPutRight(receipt, reading);

export const devicesIn = (incidents: readonly Incident[]): Set<string> =>
  new Set(incidents.flatMap(({ devices }) => devices.map(({ device }) => device)));

/** Drops the failures that have no incident although there was time for one. They were put right, or dealt with. */
export function dropEnded(latest: Latest, incidents: readonly Incident[], now: number): void {
  const open = devicesIn(incidents);
  for (const [device, receipt] of latest) {
    const isOld = now - Date.parse(changedAt(receipt)) > INCIDENT_DUE_MS;
    if (receipt.final && isOld && isTrouble(receipt) && !open.has(device)) latest.delete(device);
  }
}
