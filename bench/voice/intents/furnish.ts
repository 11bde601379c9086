/** Fixtures hold only what it takes to recognise a sentence. This makes a home of one. */
import { slugOf } from "../home/simulator.ts";
import { stocked } from "../home/stock.ts";
import { COMMANDS } from "./wanted.ts";

/** Added names are nonsense, so that only a kind or a place can lead to them. */
const SYLLABLES = ["zor", "vik", "plu", "quen", "dax", "yol", "fep"];
function nonsense(number) {
  const digits = [...(number + SYLLABLES.length ** 2).toString(SYLLABLES.length)];
  const name = digits.map((digit) => SYLLABLES[digit]).join("");
  return name[0].toUpperCase() + name.slice(1);
}

const ELSEWHERE = { name: "Orangerie", floor: "Dependance" };
const spoken = (area) => (area === "__context_area__" ? "Atelier" : area);
export const areaIdOf = (area) => (area ? slugOf(spoken(area)) : undefined);

/** Some fixtures give a state as it is spoken, and a thermostat's as its temperature. */
function stateOf({ domain, state }) {
  if (state == null || (domain === "climate" && !Number.isNaN(Number(state)))) return {};
  return { state: { "zu Hause": "home", unterwegs: "not_home" }[state] ?? String(state) };
}

/** The kinds of device, with their classes, that a command with no name is about. */
export function sortsOf({ intent, slots, inferred_domains }) {
  const kinds = slots.domain ?? [COMMANDS[intent].kind ?? inferred_domains].flat();
  return kinds.flatMap((domain) =>
    (slots.device_class ?? [undefined]).map((device_class) => ({ domain, device_class })),
  );
}

/** What a careless reading would move as well. */
function decoysFor(sorts) {
  const other = sorts.some(({ device_class }) => device_class === "damper") ? "awning" : "damper";
  const hasClasses = sorts.some(({ domain, device_class }) => domain === "cover" && device_class);
  return [
    { domain: "light" },
    { domain: "switch" },
    ...(hasClasses ? [{ domain: "cover", device_class: other }] : []),
  ];
}

export function furnish(one) {
  const { fixture, slots, intent } = one;
  let added = 0;
  const areas = [...fixture.areas];
  const areaOn = (floor) => areas.find((area) => area.floor === floor);
  for (const { name } of fixture.floors)
    if (!areaOn(name)) areas.push({ name: nonsense(added++), floor: name });

  const entities = fixture.entities.map((entity) => ({
    ...entity,
    device_class: entity.attributes.device_class,
  }));
  const named = entities.find(({ name }) => slots.name?.includes(name));
  const place = slots.area?.[0] ?? (slots.floor && areaOn(slots.floor[0])?.name);
  if (named) named.area ??= place;

  // A question is about the fixture as it is: one more device would change the answer.
  const command = COMMANDS[intent];
  if (command) {
    areas.push(ELSEWHERE);
    // Only the place tells this twin from the one that is meant.
    if (named && place) entities.push({ ...named, area: ELSEWHERE.name });
    const sorts = named ? [{ domain: named.domain, device_class: named.device_class }] : sortsOf(one);
    for (const { name: area } of areas) {
      for (const sort of [...sorts, ...decoysFor(sorts)]) {
        const isOne = (it) =>
          it.area === area && it.domain === sort.domain && it.device_class === sort.device_class;
        if (!entities.some(isOne)) entities.push({ ...sort, name: nonsense(added++), area });
      }
    }
  }

  return {
    areas: areas.map(({ name, floor }) => ({ id: areaIdOf(name), name: spoken(name), floor })),
    entities: entities.map((entity, index) => ({
      id: `${entity.domain}.fixture_${index}`,
      name: entity.name,
      area: areaIdOf(entity.area),
      device_class: entity.device_class,
      ...stocked(entity.domain, {
        ...entity.attributes,
        ...stateOf(entity),
        ...command?.from?.(entity.domain),
      }),
    })),
  };
}
