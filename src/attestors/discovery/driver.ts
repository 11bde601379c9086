/** What discovery needs of a protocol. A driver knows no brand, and decides nothing. */

import type { LanClient } from "../../links/lan.ts";
import type { Value } from "../../model/device.ts";
import type { Order, Sending } from "../../model/ports.ts";

/** What a device says of itself. All of it is believed, and untrusted. */
export interface Description {
  /** The id that it gives itself, such as a UDN, in lower case and without `uuid:`. Empty if it gives none. */
  readonly claim: string;
  readonly name: string;
  readonly model: string;
  /** A `service` has no driver, and is only listed. */
  readonly kind: "media_player" | "printer" | "service";
  readonly deviceClass?: string;
  /** Such as `plays_audio`, `plays_video`, `shows_images` and `prints`. */
  readonly capabilities: readonly string[];
  /** What it takes, as the attributes that its profile looks at. Every later reading has them too. */
  readonly traits: Readonly<Record<string, Value[string]>>;
  /** Begins to follow the device. It asks nothing until it is told to read or to send. */
  open?(surroundings: DriverContext): DrivenDevice;
}

export interface DriverContext {
  /** Reaches this device and no other, and only while it is the host that was confirmed. */
  readonly ask: LanClient;
  /** A fresh reading from the device itself, or `unavailable` if it does not answer. */
  report(value: Value): void;
}

export interface DrivenDevice {
  send(order: Order, sending: Sending): void;
  /** Always ends in a report, even if nothing has changed. Discovery calls it now and then. */
  read(): void;
  close(): void;
}

/** Asks what answers at a URL. One address can hold several devices. It rejects with a plain reason. */
export type Driver = (url: URL, ask: LanClient) => Promise<readonly Description[]>;
