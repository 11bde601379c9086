/** The latest command to each device. However busy the house is, a failure stays until its own device has moved on. */
import { own } from "../lib/json.ts";
import type { Incident } from "../model/incident.ts";
import type { Receipt } from "../model/receipt.ts";
import type { ReadingView } from "../model/status.ts";
import { comesAfter, isNewer } from "./order.ts";

export interface Last {
  readonly asked: Receipt;
  /** The latest whose effect was looked at. A request that waits, or was denied, has put nothing right. */
  readonly judged?: Receipt;
}

export type Latest = Map<string, Last>;

const JUDGED = ["verified", "failed", "uncertain"];

const AIMS: Readonly<Record<string, string>> = {
  ...{ turn_on: "on", turn_off: "off", lock: "locked", unlock: "unlocked" },
  ...{ open_cover: "open", close_cover: "closed", open_valve: "open", close_valve: "closed" },
};

/** The hub waits up to half a minute before it makes an incident of a failure. */
export const INCIDENT_DUE_MS = 60_000;

export const changedAt = ({ history }: Receipt): string => history.at(-1)?.at ?? "";

export function noteLatest(latest: Latest, receipt: Receipt): void {
  if (receipt.device === null || receipt.imported) return;
  const laterThan = (known = receipt) =>
    (known.id === receipt.id ? isNewer : comesAfter)(receipt, known) ? receipt : known;
  const { asked, judged } = latest.get(receipt.device) ?? {};
  const counts = JUDGED.includes(receipt.state) || receipt.id === judged?.id;
  latest.set(receipt.device, { asked: laterThan(asked), judged: counts ? laterThan(judged) : judged });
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

export const troubleOf = ({ asked, judged }: Last, reading?: ReadingView | null): Receipt | undefined =>
  [asked, judged].find((one) => one && isTrouble(one, reading));

/** Forgets a device's failure, if that is the one that `hasEnded`. */
export function dropFailure(latest: Latest, device: string, hasEnded: (failure: Receipt) => boolean): void {
  const { asked, judged } = latest.get(device) ?? {};
  if (!asked || !judged?.final || !isTrouble(judged) || !hasEnded(judged)) return;
  if (asked.id === judged.id) latest.delete(device);
  else latest.set(device, { asked });
}

export const devicesIn = (incidents: readonly Incident[]): Set<string> =>
  new Set(incidents.flatMap(({ devices }) => devices.map(({ device }) => device)));

/** Drops the failures that have no incident although there was time for one. They were put right, or dealt with. */
export function dropEnded(latest: Latest, incidents: readonly Incident[], now: number): void {
  const open = devicesIn(incidents);
  const isOld = (receipt: Receipt) => now - Date.parse(changedAt(receipt)) > INCIDENT_DUE_MS;
  for (const device of latest.keys()) if (!open.has(device)) dropFailure(latest, device, isOld);
}
