/** What the hub and a feature give each other. */
import type { Logger } from "pino";
import type { Home } from "../api/home-assistant/api.ts";
import type { Options } from "../config/options.ts";
import type { Kernel } from "../kernel/kernel.ts";
import type { Documents } from "../links/documents.ts";
import type { MqttLink } from "../links/mqtt.ts";
import type { Route } from "../operations/route.ts";
import type { Tool } from "../operations/tool.ts";
import type { DataFolder } from "../store/data-folder.ts";

export interface Addresses {
  readonly httpUrl: string;
  readonly mqttUrl: string;
  readonly wyomingUrl?: string;
}

/** What a feature adds to the running hub. */
export interface Feature {
  readonly routes?: readonly Route[];
  readonly tools?: readonly Tool[];
  openIncidents?(): number;
  /** Called once the hub listens. It gives the addresses at which the feature itself does. */
  listening?(addresses: Addresses): Promise<Partial<Addresses>>;
  stop?(): unknown;
}

export interface Surroundings {
  readonly options: Options;
  /** The data folder's path, and its files. */
  readonly data: string;
  readonly folder: DataFolder;
  readonly link: MqttLink;
  readonly documents: Documents;
  readonly home?: Home;
  readonly supervisor?: Supervisor;
  readonly log: Logger;
  leftToInstall(): string[];
}

/** Takes in the features, before the kernel starts. The function that it gives starts them, after it has. */
export type FeatureList = (
  kernel: Kernel,
  options: Options,
  log: Logger,
) => (around: Surroundings) => Feature[];

export interface Supervisor {
  readonly slug: string;
  /** The address that ingress comes from. */
  readonly peer: string;
  /** Tells Home Assistant of the conversation agent on this port. */
  offerAgent(port: number): Promise<unknown>;
}
