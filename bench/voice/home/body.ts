/** Turns the data's entities into bodies, and bodies into values as Home Assistant shows them. */
import { bitmaskOf } from "./features.ts";
import { WHEN_GIVEN, WHEN_SHOWN } from "./quirks.ts";

export const kindOf = (id) => id.split(".")[0];

/** The simulator's inputs that Home Assistant shows under another name, besides those that start with `native_`. */
const SHOWN_AS = {
  condition: "state",
  current_cover_position: "current_position",
  current_direction: "direction",
  current_valve_position: "current_position",
  hvac_mode: "state",
  native_value: "state",
  target_temperature: "temperature",
  target_temperature_high: "target_temp_high",
  target_temperature_low: "target_temp_low",
  todo_items: "items",
};

const DEFAULTS = {
  cover: { supported_features: bitmaskOf("cover", ["open", "close"]) },
  light: { supported_color_modes: ["onoff"] },
  media_player: { is_volume_muted: false },
  todo: { items: [] },
  valve: { supported_features: bitmaskOf("valve", ["open", "close"]) },
};

const HIDDEN_WHILE_OFF = {
  light: ["brightness", "color_mode", "color_temp_kelvin", "effect", "hs_color", "rgb_color", "rgbw_color"],
  media_player: ["is_volume_muted", "media_track", "volume_level"],
};

const isNumeral = (value) => typeof value === "string" && /^-?\d+(\.\d+)?$/.test(value);

const FALSE_AND_TRUE = { cover: ["closed", "open"], lock: ["unlocked", "locked"], valve: ["closed", "open"] };

/** YAML reads an unquoted `on` as true. */
export const stateOf = (id, state) =>
  typeof state === "boolean"
    ? (FALSE_AND_TRUE[kindOf(id)] ?? ["off", "on"])[Number(state)]
    : state?.toString();

const itemOf = (item) => ({
  status: "needs_action",
  ...(typeof item === "string" ? { summary: item } : item),
});

function respelt(id, { state, attributes }) {
  const given = {};
  for (const [name, value] of Object.entries(attributes ?? {})) {
    given[SHOWN_AS[name] ?? name.replace(/^native_/, "")] = isNumeral(value) ? Number(value) : value;
  }
  given.state = stateOf(id, state ?? given.state);
  if (given.state === undefined) delete given.state;
  if ("supported_features" in given)
    given.supported_features = bitmaskOf(kindOf(id), given.supported_features);
  if (Array.isArray(given.color_mode)) [given.color_mode] = given.color_mode;
  if (given.supported_color_modes) given.supported_color_modes = [given.supported_color_modes].flat();
  if ("items" in given) given.items = [given.items ?? []].flat().map(itemOf);
  return given;
}

export function bodyOf(entity, setup) {
  const kind = kindOf(entity.id);
  const body = { state: "unknown", ...DEFAULTS[kind], friendly_name: entity.name };
  if (entity.device_class) body.device_class = entity.device_class;
  for (const layer of [entity, setup].filter(Boolean)) {
    const given = respelt(entity.id, layer);
    Object.assign(body, given);
    Object.assign(body, WHEN_GIVEN[kind]?.(body, given));
  }
  return body;
}

export function shownOf(id, body) {
  const kind = kindOf(id);
  // A calendar's events are no part of its state.
  const { events: _, ...value } = body;
  if (kind === "todo") value.state = String(body.items.filter(({ status }) => status !== "completed").length);
  if (body.state === "off") for (const name of HIDDEN_WHILE_OFF[kind] ?? []) value[name] = null;
  return { ...value, ...WHEN_SHOWN[kind]?.(body) };
}
