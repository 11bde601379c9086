/** Fetches the failures that still need a look, which the recent commands may long have left behind. */
import type { Incident } from "../model/incident.ts";
import type { Receipt } from "../model/receipt.ts";
import { dropEnded, INCIDENT_DUE_MS, type Latest, noteLatest } from "./latest.ts";
import { type HubLink, query } from "./link.ts";
import { DAY_MS } from "./order.ts";

/** Each device costs a request. */
const LOOKED_UP = 20;
/** How many of a device's requests are fetched to find its failure behind those that tried nothing. */
const LOOKED_BACK = 10;

interface Outset {
  readonly seesIncidents: boolean;
  readonly recent: readonly Receipt[];
  /** The failures that the page has been showing. */
  readonly known: readonly Receipt[];
  readonly now: number;
}

/** The recent commands tell of few devices, so the latest of those in trouble are fetched one by one. */
export async function lookUp(link: HubLink, latest: Latest, devices: readonly string[]): Promise<void> {
  const lists = [...new Set(devices)]
    .slice(0, LOOKED_UP)
    .map((device) =>
      link.call<Receipt[]>(`GET receipts?${query({ device, limit: `${LOOKED_BACK}` })}`).catch(() => []),
    );
  for (const receipt of (await Promise.all(lists)).flat().toReversed()) noteLatest(latest, receipt);
}

/** A fresh failure has no incident yet, and only adults are told of incidents at all. */
export async function loadTroubles(link: HubLink, { seesIncidents, recent, known, now }: Outset) {
  const since = new Date(now - (seesIncidents ? INCIDENT_DUE_MS : DAY_MS)).toISOString();
  const ended = (state: string) => link.call<Receipt[]>(`GET receipts?${query({ state, since })}`);
  const [incidents, ...fresh] = await Promise.all([
    seesIncidents ? link.call<Incident[]>("GET incidents") : [],
    ...["failed", "uncertain"].map(ended),
  ]);
  const latest: Latest = new Map();
  for (const receipt of recent.toReversed()) noteLatest(latest, receipt);
  const suspects = [...known, ...fresh.flat()].filter(({ attention }) => attention);
  await lookUp(
    link,
    latest,
    suspects.flatMap(({ device }) => device ?? []),
  );
  if (seesIncidents) dropEnded(latest, incidents, now);
  return { incidents, latest };
}
