/** Houses of any size, with rooms that are furnished alike, so that most words fit many devices. */
import { slugOf } from "./simulator.ts";
import { stocked } from "./stock.ts";

const ROOMS = ["Kitchen", "Bedroom", "Office", "Hall", "Bathroom", "Lounge", "Nursery", "Studio"];
const WINGS = ["", "North", "South", "East", "West"];
const FLOORS = ["Ground floor", "First floor", "Attic"];
const SPOTS = ["", "corner", "desk", "shelf", "wall", "table", "alcove", "mirror", "sofa", "bench"];

const sensor = (device_class, state, unit_of_measurement) => ({
  kind: "sensor",
  device_class,
  given: { state, unit_of_measurement },
});

const THINGS = {
  light: { kind: "light" },
  lamp: { kind: "light" },
  plug: { kind: "switch", device_class: "outlet" },
  blind: { kind: "cover", device_class: "blind" },
  speaker: { kind: "media_player", device_class: "speaker" },
  fan: { kind: "fan" },
  temperature: sensor("temperature", "21.5", "°C"),
  motion: { kind: "binary_sensor", device_class: "motion" },
};

const named = (...words) => words.filter(Boolean).join(" ");

/** Up to 3,200 entities. */
export function makeUpHome(size, dice) {
  const areas = WINGS.flatMap((wing) => ROOMS.map((room) => named(wing, room)))
    .slice(0, Math.floor(size / Object.keys(THINGS).length))
    .map((name) => ({ id: slugOf(name), name, floor: dice.pick(FLOORS) }));
  const entities = SPOTS.flatMap((spot) =>
    Object.entries(THINGS).flatMap(([thing, { kind, device_class, given }]) =>
      areas.map((area) => {
        const name = named(area.name, spot, thing);
        return { id: `${kind}.${slugOf(name)}`, name, area: area.id, device_class, ...stocked(kind, given) };
      }),
    ),
  );
  return { areas, entities: entities.slice(0, size) };
}
