/** Turns an action into the command that does it on one device. */
import { isRecord, own, type Params } from "../../../lib/json.ts";
import { fold } from "../../../lib/tokens.ts";
import type { Value } from "../../../model/device.ts";
import type { ExposedEntity } from "../exposure.ts";
import type { Action, Aspect } from "../intent.ts";
import type { View } from "../voice.ts";

export interface EntityOrder {
  readonly command: string;
  readonly params: Params;
  /** The words fit, but only just, as "close" fits a lock. Any device that they fit better is meant instead. */
  readonly isWeakFit?: boolean;
}

/** Each kind's commands, the best first. `*` is any other kind, and `~` marks a weak fit. */
const COMMANDS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  on: {
    cover: "~open_cover",
    valve: "open_valve",
    vacuum: "start",
    button: "~press",
    input_button: "~press",
    "*": "turn_on",
  },
  off: {
    cover: "~close_cover",
    valve: "close_valve",
    vacuum: "return_to_base stop",
    media_player: "turn_off media_pause",
    "*": "turn_off",
  },
  toggle: { "*": "toggle" },
  open: { cover: "open_cover", valve: "open_valve", lock: "~unlock" },
  close: { cover: "close_cover", valve: "close_valve", lock: "~lock" },
  raise: { cover: "open_cover" },
  lower: { cover: "close_cover" },
  stop: {
    cover: "stop_cover",
    valve: "close_valve",
    vacuum: "return_to_base stop",
    media_player: "media_pause media_stop",
    printer: "cancel_job",
    "*": "turn_off",
  },
  start: {
    valve: "open_valve",
    vacuum: "start",
    media_player: "media_play",
    button: "press",
    input_button: "press",
    "*": "turn_on",
  },
  lock: { lock: "lock" },
  unlock: { lock: "unlock" },
  disarm: { alarm_control_panel: "alarm_disarm" },
  play: { media_player: "media_play", vacuum: "~start" },
  pause: { media_player: "media_pause", vacuum: "~pause" },
  next: { media_player: "media_next_track" },
  previous: { media_player: "media_previous_track" },
  search: { media_player: "play_media" },
  clean: { vacuum: "start" },
  dock: { vacuum: "return_to_base" },
  press: { button: "press", input_button: "press" },
};

const COLORS: Readonly<Record<string, readonly number[]>> = {
  white: [255, 255, 255],
  red: [255, 0, 0],
  orange: [255, 165, 0],
  yellow: [255, 255, 0],
  green: [0, 128, 0],
  turquoise: [64, 224, 208],
  blue: [0, 0, 255],
  purple: [128, 0, 128],
  pink: [255, 192, 203],
  brown: [165, 42, 42],
};

interface Scale {
  readonly aspect?: Aspect;
  readonly command: string;
  readonly param: string;
  /** The attribute that shows it, if that has another name. */
  readonly shown?: string;
  /** How many of the parameter's units make one of the speaker's. */
  readonly times?: number;
  /** What "a bit more" is. */
  readonly step?: number;
  /** It is in degrees, or in anything else but percent. */
  readonly isUnbounded?: boolean;
}

const THERMOSTAT: Scale = {
  aspect: "temperature",
  command: "set_temperature",
  param: "temperature",
  step: 1,
  isUnbounded: true,
};
const NUMBER: Scale = { command: "set_value", param: "value", shown: "state", isUnbounded: true };
const HUMIDITY: Scale = { aspect: "humidity", command: "set_humidity", param: "humidity", step: 5 };
const position = (kind: string): Scale => ({
  aspect: "position",
  command: `set_${kind}_position`,
  param: "position",
  shown: "current_position",
  step: 25,
});

/** A kind's first scale is the one that a bare number sets. */
const SCALES: Readonly<Record<string, readonly Scale[]>> = {
  light: [
    { aspect: "brightness", command: "turn_on", param: "brightness", times: 2.55, step: 20 },
    { aspect: "white", command: "turn_on", param: "color_temp_kelvin", step: 500, isUnbounded: true },
  ],
  cover: [position("cover")],
  valve: [position("valve")],
  fan: [{ aspect: "speed", command: "set_percentage", param: "percentage", step: 25 }],
  media_player: [{ aspect: "volume", command: "volume_set", param: "volume_level", times: 0.01, step: 10 }],
  climate: [THERMOSTAT, HUMIDITY],
  water_heater: [THERMOSTAT],
  humidifier: [HUMIDITY],
  number: [NUMBER],
  input_number: [NUMBER],
};

/** The attribute that lists the options, and the command and parameter that choose one. */
const OPTIONS = [
  ["options", "select_option", "option"],
  ["hvac_modes", "set_hvac_mode", "hvac_mode"],
  ["preset_modes", "set_preset_mode", "preset_mode"],
  ["source_list", "select_source", "source"],
  ["available_modes", "set_mode", "mode"],
  ["operation_list", "set_operation_mode", "operation_mode"],
  ["effect_list", "turn_on", "effect"],
] as const;

const plain = (text: unknown) => fold(String(text)).replace(/[^\p{L}\d]/gu, "");

/** Such a lamp has no level but full. */
const isOnlyOnOff = ({ supported_color_modes: modes }: Value) =>
  Array.isArray(modes) && modes.length > 0 && modes.every((mode) => mode === "onoff");

function scaled({ verb, aspect, amount, isShare }: Action, kind: string, value: Value): EntityOrder[] {
  const wanted = aspect === "target" ? "temperature" : aspect;
  const scale = own(SCALES, kind)?.find((one) => !wanted || one.aspect === wanted);
  if (!scale || (isShare && scale.isUnbounded)) return [];
  if (isOnlyOnOff(value)) {
    const isFull = verb === "set" ? amount === 100 : verb === "raise" && value.state === "off";
    return isFull && scale.aspect === "brightness" ? [{ command: "turn_on", params: {} }] : [];
  }
  const { command, param, shown = param, times = 1, step, isUnbounded } = scale;
  const order = (level: number) => {
    const exact = Number((level * times).toFixed(2));
    return [{ command, params: { [param]: isUnbounded || times < 1 ? exact : Math.round(exact) } }];
  };
  if (verb === "set") return amount === undefined ? [] : order(amount);

  const by = amount ?? step;
  const from = value.state === "off" && !isUnbounded ? 0 : Number(value[shown] ?? Number.NaN) / times;
  if (by === undefined || Number.isNaN(from)) return [];
  const level = from + (verb === "raise" ? by : -by);
  // Dimming leaves a lamp lit.
  return order(isUnbounded ? level : Math.min(100, Math.max(kind === "light" && from > 0 ? 1 : 0, level)));
}

/** A lamp that does not say which colour modes it has is given the benefit of the doubt. */
const hasColors = ({ supported_color_modes: modes }: Value) =>
  !Array.isArray(modes) || modes.some((mode) => /^(hs|xy|rgb)/.test(String(mode)));

function colored({ text = "", amount }: Action, kind: string, value: Value): EntityOrder[] {
  const rgb = own(COLORS, text);
  const params = {
    rgb_color: [...(rgb ?? [])],
    ...(amount !== undefined && { brightness: Math.round((amount * 255) / 100) }),
  };
  return kind === "light" && rgb && hasColors(value) ? [{ command: "turn_on", params }] : [];
}

function chosen({ text }: Action, value: Value): EntityOrder[] {
  return OPTIONS.flatMap(([attribute, command, param]) => {
    const option = [value[attribute]]
      .flat()
      .find((one) => typeof one === "string" && plain(one) === plain(text));
    return typeof option === "string" ? { command, params: { [param]: option } } : [];
  });
}

/** An item is named as the list spells it. */
function listed({ verb, text = "", bare }: Action, value: Value): EntityOrder[] {
  if (verb === "add") return [{ command: "add_item", params: { item: text } }];
  const called = (said: string) =>
    [value.items].flat().find((one) => isRecord(one) && plain(one.summary) === plain(said));
  const found = called(text) ?? (bare && called(bare));
  const item = isRecord(found) ? String(found.summary) : text;
  const order: EntityOrder =
    verb === "remove"
      ? { command: "remove_item", params: { item } }
      : { command: "update_item", params: { item, status: "completed" } };
  return [{ ...order, isWeakFit: !found }];
}

export const takesCode = ({ kind }: Pick<ExposedEntity, "kind">): boolean =>
  kind === "lock" || kind === "alarm_control_panel";

const codeFor = ({ code }: Action, kind: string): Params => (code && takesCode({ kind }) ? { code } : {});

function plainly(action: Action, kind: string): EntityOrder[] {
  const row = action.aspect || action.amount !== undefined ? {} : (own(COMMANDS, action.verb) ?? {});
  const commands = (own(row, kind) ?? own(row, "*"))?.split(" ") ?? [];
  return commands.map((one) => ({
    command: one.replace("~", ""),
    params: codeFor(action, kind),
    isWeakFit: one.startsWith("~"),
  }));
}

function candidates(action: Action, kind: string, value: Value): EntityOrder[] {
  switch (action.verb) {
    case "set":
      return action.aspect === "color" ? colored(action, kind, value) : scaled(action, kind, value);
    case "raise":
    case "lower":
      // All the way up is open.
      return [
        ...(action.isSlight
          ? []
          : plainly(action.amount === 100 ? { ...action, amount: undefined } : action, kind)),
        ...scaled(action, kind, value),
      ];
    case "on":
    case "start":
      return [...(kind === "climate" && action.text ? chosen(action, value) : []), ...plainly(action, kind)];
    case "previous":
      return plainly(action.mayResume && value.state === "paused" ? { verb: "play" } : action, kind);
    case "mute":
    case "unmute":
      return [
        { command: "volume_mute", params: { is_volume_muted: action.verb === "mute" } },
        ...(action.verb === "mute" ? scaled({ verb: "set", aspect: "volume", amount: 0 }, kind, value) : []),
      ];
    case "arm":
      return [{ command: `alarm_arm_${action.text ?? "away"}`, params: codeFor(action, kind) }];
    case "print":
      return [{ command: "print", params: { text: action.text ?? "" } }];
    case "restore":
      return action.order ? [action.order] : [];
    case "choose":
      return chosen(action, value);
    case "add":
    case "complete":
    case "remove":
      return listed(action, value);
    default:
      return plainly(action, kind);
  }
}

/** Undefined if the device cannot do that. */
export const orderFor = (action: Action, entity: ExposedEntity, view: View): EntityOrder | undefined =>
  candidates(action, entity.kind, view.reading(entity)?.value ?? { state: "unknown" }).find(({ command }) =>
    view.takes(entity, command),
  );
