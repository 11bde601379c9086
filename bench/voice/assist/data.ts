/** Cases and homes from Allen Porter's home-assistant-datasets, as JSON. */
import { join } from "node:path";
import { z } from "zod";
import { BadInput, readJson, readLines } from "../files.ts";

const orEmpty = (schema, empty) => schema.nullish().transform((given) => given ?? empty);
const text = z.string().nullish();
const entityId = z.string().regex(/^\w+\.\S+$/, "this is no entity id");
const stated = {
  state: z.union([z.string(), z.number(), z.boolean()]).nullish(),
  attributes: orEmpty(z.record(z.string(), z.json()), {}),
};
const byEntity = (schema) => orEmpty(z.record(entityId, schema), {});

const listOf = (schema) => orEmpty(z.array(schema), []);
const strings = orEmpty(z.union([z.array(z.coerce.string()), z.string().transform((one) => [one])]), []);

const homeSchema = z
  .object({
    areas: listOf(z.object({ id: z.string(), name: text, floor: text })),
    devices: listOf(z.object({ id: z.string(), name: text, area: text })),
    entities: z.array(
      z.object({ id: entityId, name: text, area: text, device: text, device_class: text, ...stated }),
    ),
  })
  .transform(completed);

/** As in Home Assistant, an entity with no name or area of its own has its device's. */
function completed({ areas, devices, entities }) {
  const complete = (entity) => {
    const device = devices.find(({ id }) => id === entity.device);
    const name = entity.name ?? device?.name ?? entity.id.split(".")[1].replaceAll("_", " ");
    return { ...entity, name, area: entity.area ?? device?.area };
  };
  return {
    areas: areas.map((area) => ({ ...area, name: area.name ?? area.id })),
    devices,
    entities: entities.map(complete),
  };
}

const caseSchema = z.object({
  id: text,
  dataset: orEmpty(z.string(), "other"),
  category: orEmpty(z.string(), "other"),
  home: z.string(),
  sentence: z.string(),
  context_device: text,
  context_now: text.refine((time) => !time || !Number.isNaN(Date.parse(time)), "this is no date and time"),
  setup: byEntity(z.object(stated)),
  expect_changes: byEntity(z.object(stated)),
  ignore_changes: byEntity(strings),
  expect_response: strings,
});

/** Each case comes with its home, the area that it is spoken in, and what it names that the home lacks. */
export function readCases(file, folder) {
  const homes = new Map();
  return readLines(file, caseSchema).map((one) => {
    try {
      if (!homes.has(one.home)) homes.set(one.home, readJson(join(folder, `${one.home}.json`), homeSchema));
    } catch ({ message }) {
      throw new BadInput(`${one.where}: its home cannot be read: ${message}`);
    }
    const home = homes.get(one.home);
    const device = home.devices.find(({ id }) => id === one.context_device);
    const lacking = Object.keys({ ...one.setup, ...one.expect_changes }).filter(
      (named) => !home.entities.some(({ id }) => id === named),
    );
    if (one.context_device && !device) lacking.push(one.context_device);
    return { ...one, id: one.id ?? one.where, home, area: device?.area ?? undefined, lacking };
  });
}
