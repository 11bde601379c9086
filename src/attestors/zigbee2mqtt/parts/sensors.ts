/** The properties that a household cares about. Categories are no guide: the bridge calls power a diagnostic. */
import { own } from "../../../lib/json.ts";
import type { ExposedFeature } from "../messages.ts";
import { asNumber, asText, at, type Codec, can, either } from "./part.ts";

/** Home Assistant's device class, by the name of a feature. */
type Classes = Readonly<Record<string, string>>;

const BINARY_CLASSES = {
  contact: "door",
  garage_door_contact: "garage_door",
  occupancy: "occupancy",
  presence: "occupancy",
  water_leak: "moisture",
  rain: "moisture",
  smoke: "smoke",
  gas: "gas",
  carbon_monoxide: "carbon_monoxide",
  vibration: "vibration",
  sos: "safety",
};

const NUMERIC_CLASSES = {
  temperature: "temperature",
  humidity: "humidity",
  pressure: "atmospheric_pressure",
  illuminance: "illuminance",
  illuminance_lux: "illuminance",
  soil_moisture: "moisture",
  co: "carbon_monoxide",
  co2: "carbon_dioxide",
  voc: "volatile_organic_compounds",
  pm25: "pm25",
  pm10: "pm10",
  power: "power",
  energy: "energy",
  produced_energy: "energy",
};

const isMeasured = (feature: ExposedFeature): boolean => can(feature, "published") && !can(feature, "set");

export function binarySensor(feature: ExposedFeature, classes: Classes = BINARY_CLASSES): Codec | undefined {
  const deviceClass = own(classes, feature.name);
  if (!deviceClass || !isMeasured(feature) || feature.value_on === undefined) return undefined;
  return { deviceClass, shows: [feature], decode: (state) => ({ state: either(state, feature) }) };
}

export function sensor(feature: ExposedFeature, classes: Classes = NUMERIC_CLASSES): Codec | undefined {
  const deviceClass = own(classes, feature.name);
  // Without a unit it is a raw count, such as the older `illuminance`.
  if (!deviceClass || !isMeasured(feature) || !feature.unit) return undefined;
  return {
    deviceClass,
    traits: { unit_of_measurement: feature.unit },
    shows: [feature],
    decode: (state) => ({ state: asNumber(at(state, feature))?.toString() }),
  };
}

/** Its level, or for some devices only whether it is low. */
export const battery = (feature: ExposedFeature): Codec | undefined =>
  sensor(feature, { battery: "battery" }) ?? binarySensor(feature, { battery_low: "battery" });

/** For a device that has nothing else to show: a button's last press, if it is one. */
export const lastAction = (action: ExposedFeature | undefined): Codec => ({
  shows: [action],
  decode: (state) => ({ state: asText(at(state, action)) }),
});
