/** What discovery needs of a protocol. A driver knows no brand, and decides nothing. */

import { z } from "zod";
import type { Params } from "../../lib/json.ts";
import type { LanClient } from "../../links/lan.ts";
import type { Value } from "../../model/device.ts";
import type { Order, Sending } from "../../model/ports.ts";
import { type Inferred, texts } from "../../model/schemas.ts";

/** What a device says of itself. All of it is believed, and untrusted. */
export const descriptionSchema = z.object({
  /** The id that it gives itself, such as a UDN, in lower case and without `uuid:`. Empty if it gives none. */
  claim: z.string(),
  name: z.string(),
  model: z.string(),
  /** A `service` has no driver, and is only listed. */
  kind: z.enum(["media_player", "printer", "service"]),
  deviceClass: z.string().optional(),
  /** Such as `plays_audio`, `plays_video`, `shows_images` and `prints`. */
  capabilities: texts,
  /** What it takes, as the attributes that its profile looks at. Every later reading has them too. */
  traits: z.record(z.string(), z.json()) as z.ZodType<Params>,
});

export interface Description extends Inferred<typeof descriptionSchema> {
  /** Opens a session with the device. It asks nothing until it is told to read or to send. */
  open?(context: DriverContext): DrivenDevice;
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
