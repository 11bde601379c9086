/** Devices with every feature, for homes that the benchmark makes up. */
import { FEATURES } from "./features.ts";

/** Nobody asks for these levels, so no command finds its work already done. */
export const LEVELS = { brightness: 111, percentage: 33, position: 63, temperature: 18.5, volume: 0.43 };

const STOCK = {
  climate: {
    state: "heat",
    hvac_modes: ["off", "heat", "cool"],
    min_temp: 0,
    max_temp: 100,
    current_temperature: 19.5,
    temperature: LEVELS.temperature,
  },
  cover: { state: "open", current_position: LEVELS.position },
  fan: { state: "on", percentage: LEVELS.percentage, percentage_step: 1 },
  light: {
    state: "on",
    supported_color_modes: ["color_temp", "hs"],
    min_color_temp_kelvin: 1000,
    max_color_temp_kelvin: 10_000,
    brightness: LEVELS.brightness,
  },
  lock: { state: "locked" },
  media_player: { state: "playing", volume_level: LEVELS.volume, media_track: 5 },
  scene: { state: "unknown" },
  vacuum: { state: "docked" },
  valve: { state: "open", current_position: LEVELS.position },
};

/** The state and the attributes of one of this kind, under what is `given`. */
export function stocked(kind, given = {}) {
  const features = FEATURES[kind] && { supported_features: Object.keys(FEATURES[kind]) };
  const { state = "off", ...attributes } = { ...features, ...STOCK[kind], ...given };
  return { state, attributes };
}
