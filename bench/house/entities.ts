/** A house's entities. Each lamp or plug is a device of its own, and shares it with some sensors. */
import { hash } from "node:crypto";

const CLASSES = [
  ["power", "W"],
  ["temperature", "°C"],
  ["humidity", "%"],
];
const DEVICES_PER_AREA = 10;

export const USUAL = { devices: 300, sensors: 4700, callsPerHour: 2000 };
export const TENFOLD = { devices: 3000, sensors: 27_000, callsPerHour: 36_000 };

const hex = (number) => hash("md5", String(number));

export function entitiesOf({ devices, sensors }) {
  function entity(kind, number, state, attributes) {
    const device = number % devices;
    const name = `Upstairs hallway ${kind} ${number}`;
    return {
      id: `${kind}.upstairs_hallway_${number}`,
      ...{ kind, name, state, entry: hex(number), device: hex(1e6 + device) },
      area: `area_${Math.floor(device / DEVICES_PER_AREA)}`,
      attributes: { friendly_name: name, ...attributes },
    };
  }
  return {
    commanded: Array.from({ length: devices }, (_, n) =>
      n % 5 === 4
        ? entity("switch", n, "off")
        : entity("light", n, "off", { supported_color_modes: ["brightness"], supported_features: 0 }),
    ),
    sensors: Array.from({ length: sensors }, (_, n) => {
      const [device_class, unit_of_measurement] = CLASSES[n % CLASSES.length];
      const attributes = { state_class: "measurement", device_class, unit_of_measurement };
      return entity("sensor", devices + n, "21.5", attributes);
    }),
  };
}
