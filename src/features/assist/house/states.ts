/** What a question about a state or an aspect means for each kind of device. */
import { own } from "../../../lib/json.ts";
import type { Value } from "../../../model/device.ts";
import type { ExposedEntity } from "../exposure.ts";
import type { Aspect, QueriedState, Query } from "../intent.ts";

type Table = Readonly<Record<string, string>>;

const forAll = (keys: string) => (state: string) =>
  Object.fromEntries(keys.split(" ").map((key) => [key, state]));
const forOpenings = forAll(
  "binary_sensor/door binary_sensor/garage_door binary_sensor/window binary_sensor/opening",
);
const forSwitches = forAll("light switch fan humidifier siren input_boolean remote");

/** The states that count, for `kind/class` or `kind`. `!` is any other, and `~` marks a weak fit. */
const STATES: Readonly<Record<QueriedState, Table>> = {
  on: {
    cover: "~!closed",
    valve: "!closed",
    vacuum: "cleaning returning",
    alarm_control_panel: "!disarmed",
    media_player: "!off standby",
    binary_sensor: "~on",
    climate: "!off",
    water_heater: "!off",
    printer: "~!off",
    ...forSwitches("on"),
  },
  off: {
    cover: "~closed",
    valve: "closed",
    vacuum: "!cleaning returning",
    alarm_control_panel: "disarmed",
    media_player: "off standby",
    binary_sensor: "~off",
    climate: "off",
    water_heater: "off",
    ...forSwitches("off"),
  },
  open: { cover: "!closed", valve: "!closed", ...forOpenings("on"), lock: "~!locked", binary_sensor: "~on" },
  close: { cover: "closed", valve: "closed", ...forOpenings("off"), lock: "~locked", binary_sensor: "~off" },
  lock: { lock: "locked", "binary_sensor/lock": "~off" },
  unlock: { lock: "!locked", "binary_sensor/lock": "~on" },
  play: { media_player: "playing" },
  pause: { media_player: "paused", vacuum: "~paused" },
  home: { person: "home", device_tracker: "~home", vacuum: "~docked" },
  away: { person: "!home", device_tracker: "~!home" },
};

/** The attribute that holds it. */
const ASPECTS: Readonly<Record<Aspect, Table>> = {
  temperature: {
    climate: "current_temperature",
    "sensor/temperature": "~state",
    weather: "~temperature",
    water_heater: "~current_temperature",
  },
  target: {
    climate: "temperature",
    water_heater: "~temperature",
    light: "~brightness",
    media_player: "~volume_level",
    fan: "~percentage",
  },
  humidity: {
    "sensor/humidity": "state",
    climate: "~current_humidity",
    humidifier: "~current_humidity",
    weather: "~humidity",
  },
  battery: { "sensor/battery": "state", "binary_sensor/battery": "~state", vacuum: "~battery_level" },
  brightness: { light: "brightness", "sensor/illuminance": "~state" },
  white: { light: "color_temp_kelvin" },
  color: {},
  volume: { media_player: "volume_level" },
  position: { cover: "current_position", valve: "current_position" },
  speed: { fan: "percentage" },
  ink: { printer: "supplies" },
  paper: { printer: "state_reasons" },
};

const lookUp = (table: Table, { kind, deviceClass }: ExposedEntity) =>
  own(table, `${kind}/${deviceClass}`) ?? own(table, kind) ?? "";

export function isIn(state: QueriedState, entity: ExposedEntity, value: Value): boolean {
  const entry = lookUp(STATES[state], entity).replace("~", "");
  return entry.replace("!", "").split(" ").includes(value.state) !== entry.startsWith("!");
}

export const attributeOf = (aspect: Aspect, entity: ExposedEntity): string =>
  lookUp(ASPECTS[aspect], entity).replace("~", "");

/** How well something fits a device: 0 is best, and undefined is not at all. */
export type Fit = number | undefined;
export function fitOf({ state, aspect }: Query, entity: ExposedEntity, value: Value | undefined): Fit {
  if (!aspect && !state) return entity.kind === "binary_sensor" ? 1 : 0;
  const entry = aspect ? lookUp(ASPECTS[aspect], entity) : lookUp(STATES[state as QueriedState], entity);
  if (!entry) return undefined;
  const isBlank = aspect && value?.[attributeOf(aspect, entity)] == null;
  return isBlank ? 2 : Number(entry.startsWith("~"));
}
