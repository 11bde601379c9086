/** The sorts of device that people have words for. They cut across Home Assistant's kinds and classes. */
import type { ExposedEntity } from "../exposure.ts";

const SHADING = "cover/blind cover/shade cover/shutter cover/curtain cover/awning cover/";

/** Each is `kind` or `kind/class`. Those after the bar count only if there is none of the others. */
const TABLE = {
  light: "light",
  fan: "fan",
  switch: "switch input_boolean",
  plug: "switch/outlet | switch",
  lock: "lock | binary_sensor/lock",
  door: "lock cover/door cover/garage binary_sensor/door binary_sensor/garage_door",
  garage: "cover/garage binary_sensor/garage_door",
  gate: "cover/gate | cover/garage",
  window: "cover/window binary_sensor/window",
  blind: `cover/blind | ${SHADING}`,
  shade: `cover/shade | ${SHADING}`,
  shutter: `cover/shutter | ${SHADING}`,
  curtain: `cover/curtain | ${SHADING}`,
  awning: "cover/awning",
  cover: "cover",
  valve: "valve",
  thermostat: "climate",
  humidifier: "humidifier",
  water_heater: "water_heater",
  media: "media_player",
  playback: "media_player",
  music: "media_player",
  tv: "media_player/tv",
  speaker: "media_player/speaker media_player/receiver | media_player/",
  vacuum: "vacuum",
  alarm: "alarm_control_panel",
  siren: "siren",
  printer: "printer",
  scene: "scene",
  script: "script",
  button: "button input_button",
  list: "todo",
  calendar: "calendar",
  weather: "weather",
  person: "person",
  sensor: "sensor binary_sensor",
  motion: "binary_sensor/motion binary_sensor/occupancy binary_sensor/presence",
  everything: "light switch fan media_player",
} as const;

/** A key of the table, or the `kind` or `kind/class` that Home Assistant's parser gave. */
export type Sort = keyof typeof TABLE | { readonly exactly: string };

export const SORTS = Object.keys(TABLE) as (keyof typeof TABLE)[];

const setOf = (list = "") => new Set(list.split(" ").filter(Boolean));
const MEMBERS = new Map(
  SORTS.map((sort) => [sort, { strict: setOf(TABLE[sort].split("|")[0]), loose: setOf(TABLE[sort]) }]),
);

export function isOfSort({ kind, deviceClass = "" }: ExposedEntity, sort: Sort, loosely = false): boolean {
  if (typeof sort !== "string") return sort.exactly === kind || sort.exactly === `${kind}/${deviceClass}`;
  const members = MEMBERS.get(sort)?.[loosely ? "loose" : "strict"];
  return !!members && (members.has(kind) || members.has(`${kind}/${deviceClass}`));
}
