/** Houses of any size for the panel to show. */
import { obeys, PRACTICE_HOUSE } from "../../../src/demo/house.ts";

const AREAS = [
  "Kitchen",
  "Living room",
  "Hall",
  "Bedroom",
  "Office",
  "Bathroom",
  "Cellar",
  "Garden",
  "Attic",
  "Guest room upstairs",
];
const THINGS = [
  ["light", "ceiling light"],
  ["light", "floor lamp"],
  ["switch", "plug"],
  ["light", "spot"],
  ["switch", "fan behind the long wooden cupboard"],
];

/** The practice house, and as many more as make `count`: `mqtt:d0` and on. A few only echo, and a few are dead. */
export const houseOf = (count) => [
  ...PRACTICE_HOUSE,
  ...Array.from({ length: count - PRACTICE_HOUSE.length }, (_, n) => {
    const area = AREAS[n % AREAS.length];
    const [kind, thing] = THINGS[Math.floor(n / AREAS.length) % THINGS.length];
    const optimistic = n % 23 === 22;
    return {
      declared: { id: `d${n}`, name: `${area} ${thing} ${n}`, kind, area, optimistic },
      state: n % 3 ? "OFF" : "ON",
      mute: optimistic,
      offline: n % 41 === 40,
      command: obeys,
    };
  }),
];
