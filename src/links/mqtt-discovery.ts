/** Home Assistant's MQTT discovery. */

export const DISCOVERY = "homeassistant";

/** One of the hub's entities as it is now, for a Home Assistant that is not on the hub's broker. */
export interface EntityState {
  readonly id: string;
  readonly uniqueId: string;
  /** Undefined once the entity is gone. */
  readonly state: string | undefined;
  readonly attributes: object;
}

export type ShowEntity = (entity: EntityState) => void;

/** Home Assistant takes no capitals in an id, and no underscore that is doubled or at an end. */
export const entityIdOf = (domain: string, name: string): string =>
  `${domain}.${name.toLowerCase().split("_").filter(Boolean).join("_")}`;

export const hubIdOf = (base: string): string => `${base.replace(/\W/g, "_")}_hub`;
