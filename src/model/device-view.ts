/** A device as the APIs and the pages show it. */
import type { Announcement, Grade, Route } from "./device.ts";
import type { Risk } from "./household.ts";
import type { ReadingView } from "./status.ts";

export interface DeviceView {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  readonly device_class: string | null;
  readonly area: string | null;
  readonly floor: string | null;
  readonly labels: readonly string[];
  readonly aliases: readonly string[];
  readonly commands: readonly string[];
  readonly risks: Readonly<Record<string, Risk>>;
  /** It is guarded only because nobody has said what it is. */
  readonly unknown: boolean;
  /** A command to its area, floor or label reaches it. */
  readonly in_places: boolean;
  /** Who else can command it, without the gate. */
  readonly around: NonNullable<Route["around"]>;
  /** False until a person has confirmed a device that only announced itself. */
  readonly confirmed: boolean;
  /** Where it was found on the network, and what it says of itself. */
  readonly announced?: Announcement & { readonly provenance: "believed"; readonly untrusted: true };
  /** The other routes to the same device. Each takes commands, and all share one queue. */
  readonly same_as?: readonly string[];
  /** The best evidence that a command to it can get. Null if it cannot be confirmed. */
  readonly grade: Grade | null;
  /** How its states come about. It may name other devices, so only owners and adults get it. */
  readonly trust?: Route["trust"];
  readonly reading: ReadingView | null;
  readonly queue_length: number;
}
