/** What every way of reading a device is given, and what it gives back. */
import type { Params } from "../../../lib/json.ts";
import type { Session } from "../../../links/home-assistant.ts";
import type { Value } from "../../../model/device.ts";
import type { CallEvent } from "../calls.ts";

export interface Entity {
  readonly id: string;
  /** What Home Assistant shows as the read begins. */
  readonly value: Value;
  readonly platform?: string;
  readonly unique_id?: unknown;
  readonly entity_category?: string | null;
  readonly ofZigbee2mqtt?: boolean;
  readonly config_entry_id?: string | null;
  readonly device_id?: string | null;
}

export interface Asking extends Entity {
  readonly session: Session;
  /** What Home Assistant shows by now. */
  shown(): Promise<Value>;
  /** Calls an action on the entity as the hub's own, and throws unless that completed. */
  call(action: string): Promise<void>;
  /** Says that there turned out to be no way to ask this device, so its silence is no fault. */
  cannotBeAsked(): undefined;
}

export interface Answer {
  /** The keys that the device answered. Without it, that is all of them. */
  readonly covers?: readonly string[];
  /** Laid over what Home Assistant shows after the read, if the answer does not reach the entity by itself. */
  readonly value?: Params;
  /** When the device first gave this state, if the entity does not show that. In seconds, by Home Assistant's clock. */
  readonly at?: number;
}

export interface Read {
  /** Whether this entity can be read so. Without it, every entity of the integration can. */
  offers?(entity: Entity): boolean;
  /** It is asked although it has a battery, as a lock is, which listens for commands. */
  isAwake?(entity: Entity): boolean;
  /** It cannot tell the device's answer from a report that came just before it. */
  readonly answersLikeReports?: boolean;
  /** Hears every call in Home Assistant, the hub's own too, where one could be taken for the device's answer. */
  onCall?(call: CallEvent["data"]): void;
  /** Gives nothing, or throws, unless the device itself answered. */
  ask(asking: Asking): Promise<Answer | undefined>;
}
