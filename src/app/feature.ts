/** What the hub gives the list of features. */

import type { Logger } from "pino";
import type { Home } from "../api/home-assistant/api.ts";
import type { Options } from "../config/options.ts";
import type { Feature } from "../features/feature.ts";
import type { KeptTrust } from "../features/trust/index.ts";
import type { Kernel } from "../kernel/kernel.ts";
import type { Documents } from "../links/documents.ts";
import type { Address } from "../links/listen.ts";
import type { MqttLink } from "../links/mqtt.ts";
import type { Discovery } from "../links/supervisor.ts";
import type { RunEvents } from "../model/run.ts";
import type { DataFolder } from "../store/data-folder.ts";

export interface FeatureContext {
  readonly options: Options;
  /** The data folder's path, and its files. */
  readonly data: string;
  readonly folder: DataFolder;
  readonly link: MqttLink;
  readonly documents: Documents;
  readonly home?: Home;
  /** Tells of automations' runs in Home Assistant's place. */
  readonly runs?: RunEvents;
  readonly trust: KeptTrust;
  readonly supervisor?: SupervisorAccess;
  readonly log: Logger;
  leftToInstall(): string[];
}

/** Takes in the features, before the kernel starts. The function that it gives starts them, after it has. */
export type FeatureList = (
  kernel: Kernel,
  options: Options,
  log: Logger,
) => (around: FeatureContext) => Iterable<Feature>;

export interface SupervisorAccess {
  readonly slug: string;
  /** The address that ingress comes from. */
  readonly peer: string;
  /** What Home Assistant calls the add-on. */
  readonly hostname: string;
  readonly discovery: Discovery;
  /** Where ingress comes in, if the options name another address for programs. */
  readonly ingress?: Address;
  /** The options name no Wyoming port. */
  readonly findsWyomingPort: boolean;
}
