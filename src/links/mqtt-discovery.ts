/** Home Assistant's MQTT discovery. */

export const DISCOVERY = "homeassistant";

export const hubIdOf = (base: string): string => `${base.replace(/\W/g, "_")}_hub`;
