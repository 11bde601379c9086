/** Reads the family's house, and a set of what is said in it. README.md describes both. */
import { join } from "node:path";
import { z } from "zod";
import { BadInput, readYaml } from "../files.ts";
import { slugOf } from "../home/simulator.ts";
import { isWish } from "./wishes.ts";

export const NOW = "2026-01-14T17:00:00+00:00";
const [DAY_MS, UNIT_MS] = [86_400_000, { s: 1000, m: 60_000, h: 3_600_000 }];
const MOMENT = /(\d+(\.\d+)?[smh]|[0-2]?\d:[0-5]\d)/.source;

export const keyOf = (id) => id.split(".")[1];

function readHouse() {
  const rooms = Object.entries(readYaml(join(import.meta.dirname, "house.yaml"), z.any()).rooms);
  return {
    areas: rooms.map(([name, { floor }]) => ({ id: slugOf(name), name, floor })),
    entities: rooms.flatMap(([room, { entities }]) =>
      Object.entries(entities).map(([id, { name, state, device, device_class, ...attributes }]) => ({
        ...{ id, name, area: slugOf(room) },
        ...{ state, device, device_class, attributes },
      })),
    ),
  };
}

/** A span counts from when it is said, and a time of day is the next such time. */
export function msUntil(moment, said) {
  if (!moment.includes(":")) return said + Number.parseFloat(moment) * UNIT_MS[moment.at(-1)];
  const [hours, minutes] = moment.split(":").map(Number);
  return (hours * UNIT_MS.h + minutes * UNIT_MS.m - (Date.parse(NOW) % DAY_MS) + DAY_MS) % DAY_MS;
}

function schemaOf({ areas, entities }) {
  const device = z.enum(entities.map(({ id }) => keyOf(id)));
  const word = z.union([z.string(), z.number()]).transform(String);
  const several = (one) => z.preprocess((given) => [given].flat(), z.array(one));
  const wishes = z.partialRecord(device, several(word.refine(isWish, "no device can be that")));
  const turn = z.strictObject({
    in: z.enum(areas.map(({ id }) => id)).optional(),
    given: z.partialRecord(device, word).default({}),
    say: z.string().min(1),
    do: wishes.default({}),
    any: wishes.default({}),
    may: wishes.default({}),
    later: z.record(z.string().regex(new RegExp(`^${MOMENT}(-${MOMENT})?$`)), wishes).default({}),
    answer: several(word).default([]),
    unclear: z.boolean().default(false),
  });
  const turns = several(turn)
    .refine(([first]) => first?.in, "the first turn needs `in`")
    .refine(
      (all) => all.slice(0, -1).every(({ later }) => Object.keys(later).length === 0),
      "only the last turn can have `later`",
    );
  return z.record(z.string(), z.array(turns));
}

/** With `keeps`, the house has only the entities that it keeps, and the rooms that they are in. */
export function readFamily(file, keeps = (_entity) => true) {
  const { areas, entities: all } = readHouse();
  const entities = all.filter(keeps);
  const home = { entities, areas: areas.filter(({ id }) => entities.some(({ area }) => area === id)) };
  const cases = Object.entries(readYaml(file, schemaOf(home))).flatMap(([group, some]) =>
    some.map((turns, index) => ({ id: `${group} ${index + 1}`, group, home, turns })),
  );
  if (cases.length === 0) throw new BadInput(`${file}: there are no cases in it`);
  return cases;
}
