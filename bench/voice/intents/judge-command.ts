/** The devices that the slots mean must each get the intent's command, once, and no other device any. */
import { kindOf } from "../home/body.ts";
import { hsOf } from "../home/colors.ts";
import { areaIdOf, sortsOf } from "./furnish.ts";
import { COMMANDS } from "./wanted.ts";

const TOLERANCES = { brightness: 1, volume_level: 0.005, hue: 15, saturation: 25 };

function targetsOf(one, { areas, entities }) {
  const { slots, context } = one;
  const here = slots.name || slots.floor || !context.area ? undefined : [context.area];
  const inAreas = (slots.area ?? here)?.map(areaIdOf);
  const floorOf = (entity) => areas.find(({ id }) => id === entity.area)?.floor;
  const isOfSort = ({ id, device_class: has }) =>
    sortsOf(one).some(({ domain, device_class = has }) => domain === kindOf(id) && device_class === has);
  return entities
    .filter((entity) => (slots.name ? slots.name.includes(entity.name) : isOfSort(entity)))
    .filter((entity) => inAreas?.includes(entity.area) ?? true)
    .filter((entity) => slots.floor?.includes(floorOf(entity)) ?? true);
}

/** Every way to pick one value for each slot. */
const readingsOf = (slots) =>
  Object.entries(slots).reduce(
    (readings, [slot, values]) =>
      readings.flatMap((reading) => values.map((value) => ({ ...reading, [slot]: value }))),
    [{}],
  );

/** One spelling for orders that do the same. What is played counts as what was searched for. */
function plainly({ route, command, params }, searches) {
  if (command === "play_media") {
    const { query, mediaClass } = searches.findLast(({ player }) => player === route) ?? {};
    return [command, { search_query: query, media_class: mediaClass }];
  }
  if (command === "turn_on" && params.percentage) return ["set_percentage", params];
  const { rgb_color, ...rest } = params;
  return [command, rgb_color ? { ...rest, hs_color: hsOf(rgb_color) } : rest];
}

function isClose(name, given, wanted) {
  if (given === undefined || wanted === undefined) return given === wanted;
  if (typeof wanted === "number") return Math.abs(given - wanted) <= (TOLERANCES[name] ?? 0);
  if (name !== "hs_color") return String(given).toLowerCase() === String(wanted).toLowerCase();
  const turn = Math.abs(given[0] - wanted[0]);
  return isClose("hue", Math.min(turn, 360 - turn), 0) && isClose("saturation", given[1], wanted[1]);
}

const matches = ([command, params], [wantedCommand, wanted = {}]) =>
  command === wantedCommand &&
  Object.keys({ ...params, ...wanted }).every((name) => isClose(name, params[name], wanted[name]));

export function judgeCommand(one, { home, orders }, { searches }) {
  const wantedOf = ({ id }) =>
    readingsOf(one.slots).map((slots) => COMMANDS[one.intent].order(slots, kindOf(id)));
  const label = ({ id, name, area }) => `${name} (${kindOf(id)}, ${area ?? "no area"})`;
  const spelt = ([command, params = {}]) => `${command} ${JSON.stringify(params)}`;

  const waiting = new Set(targetsOf(one, home));
  if (waiting.size === 0) return { faults: ["the slots fit no device of the fixture"], wrong: false };
  const strays = orders.flatMap((order) => {
    const entity = home.entities.find(({ id }) => id === order.route);
    const given = plainly(order, searches);
    const isRight = wantedOf(entity).some((wanted) => matches(given, wanted)) && waiting.delete(entity);
    return isRight ? [] : `${label(entity)} got ${spelt(given)}`;
  });
  const missed = [...waiting].map((entity) => `${label(entity)} should get ${spelt(wantedOf(entity)[0])}`);
  return { faults: [...strays, ...missed], wrong: strays.length > 0 };
}
