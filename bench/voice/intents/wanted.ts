/** What each intent should make a device do. */
import { hsOf } from "../home/colors.ts";
import { LEVELS } from "../home/stock.ts";

const VOLUME_STEPS = { up: 10, down: -10 };
const COLORS = {
  black: [0, 0, 0],
  blue: [0, 0, 255],
  brown: [165, 42, 42],
  green: [0, 128, 0],
  orange: [255, 165, 0],
  pink: [255, 192, 203],
  purple: [128, 0, 128],
  red: [255, 0, 0],
  turquoise: [64, 224, 208],
  white: [255, 255, 255],
  yellow: [255, 255, 0],
};

/** Switching on, and off: the command, and the state that it leads to. */
const SWITCHING = {
  cover: { on: ["open_cover", "open"], off: ["close_cover", "closed"] },
  lock: { on: ["lock", "locked"], off: ["unlock", "unlocked"] },
  media_player: { on: ["turn_on", "playing"], off: ["turn_off", "off"] },
  climate: { on: ["turn_on", "heat"], off: ["turn_off", "off"] },
  scene: { on: ["turn_on", "unknown"], off: ["turn_off", "unknown"] },
  vacuum: { on: ["start", "cleaning"], off: ["return_to_base", "docked"] },
  valve: { on: ["open_valve", "open"], off: ["close_valve", "closed"] },
};
const switching = (kind) => SWITCHING[kind] ?? { on: ["turn_on", "on"], off: ["turn_off", "off"] };

function light({ brightness, color, temperature }) {
  if (color !== undefined) return { hs_color: hsOf(COLORS[color] ?? []) };
  return brightness === undefined ? { color_temp_kelvin: temperature } : { brightness: brightness * 2.55 };
}

const volume = (level) => ["volume_set", { volume_level: Math.max(0, Math.min(1, level)) }];
const player = (order, from) => ({ kind: "media_player", order, from });

/**
 * `order` gives the command and its parameters for the slots. `kind` is that of the targets if the slots name
 * none, and `from` is how they start, so that there is something to do.
 */
export const COMMANDS = {
  HassTurnOn: {
    order: (_, kind) => [switching(kind).on[0]],
    from: (kind) => ({ state: switching(kind).off[1] }),
  },
  HassTurnOff: {
    order: (_, kind) => [switching(kind).off[0]],
    from: (kind) => ({ state: switching(kind).on[1] }),
  },
  HassLightSet: {
    kind: "light",
    order: (slots) => (slots.brightness === 0 ? ["turn_off"] : ["turn_on", light(slots)]),
  },
  HassSetPosition: { kind: "cover", order: ({ position }, kind) => [`set_${kind}_position`, { position }] },
  HassFanSetSpeed: {
    kind: "fan",
    order: ({ percentage }) => (percentage ? ["set_percentage", { percentage }] : ["turn_off"]),
  },
  HassClimateSetTemperature: {
    kind: "climate",
    order: ({ temperature }) => ["set_temperature", { temperature }],
  },
  HassMediaNext: player(() => ["media_next_track"]),
  HassMediaPrevious: player(() => ["media_previous_track"]),
  HassMediaPause: player(() => ["media_pause"]),
  HassMediaUnpause: player(
    () => ["media_play"],
    () => ({ state: "paused" }),
  ),
  HassMediaPlayerMute: player(() => ["volume_mute", { is_volume_muted: true }]),
  HassMediaPlayerUnmute: player(
    () => ["volume_mute", { is_volume_muted: false }],
    () => ({ is_volume_muted: true }),
  ),
  HassMediaSearchAndPlay: player(({ search_query, media_class }) => [
    "play_media",
    { search_query, media_class },
  ]),
  HassSetVolume: player(({ volume_level }) => volume(volume_level / 100)),
  HassSetVolumeRelative: player(({ volume_step: step }) =>
    volume(LEVELS.volume + (VOLUME_STEPS[step] ?? step) / 100),
  ),
  HassVacuumStart: { kind: "vacuum", order: () => ["start"] },
  // The hub has no command to clean one area: it starts the vacuum that is there.
  HassVacuumCleanArea: { kind: "vacuum", order: () => ["start"] },
  HassVacuumReturnToBase: {
    kind: "vacuum",
    order: () => ["return_to_base"],
    from: () => ({ state: "cleaning" }),
  },
};

const QUESTIONS = ["HassGetState", "HassClimateGetTemperature"];

export const isKnownIntent = (intent) => Object.hasOwn(COMMANDS, intent) || QUESTIONS.includes(intent);
