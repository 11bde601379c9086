import type { Operation } from "../operations/operation.ts";

export interface Addresses {
  readonly httpUrl: string;
  readonly mqttUrl: string;
  readonly wyomingUrl?: string;
}

/** What a feature's start function adds to the running hub. */
export interface Feature {
  readonly operations?: readonly Operation[];
  openIncidents?(): number;
  /** Called once the hub listens. It may add an address at which the feature itself listens. */
  listening?(addresses: Addresses): Promise<Partial<Addresses>>;
  stop?(): unknown;
}
