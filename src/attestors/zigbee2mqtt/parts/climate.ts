import { own } from "../../../lib/json.ts";
import type { Control } from "../messages.ts";
import { asNumber, asText, at, type Codec, can, named, setting } from "./part.ts";

const FEATURES = { target: 1, range: 2, fan: 8, preset: 16, swing: 32, off: 128, on: 256 };
/** In the order in which they are tried for "turn on". */
const MODES = ["heat", "cool", "auto", "dry", "fan_only", "off"];
const ACTIONS = { idle: "idle", heat: "heating", cool: "cooling", fan_only: "fan" };

export function climate({ features }: Control): Codec | undefined {
  const settable = features.filter((feature) => can(feature, "set"));
  const heating = named(settable, "occupied_heating_setpoint", "current_heating_setpoint");
  const cooling = named(settable, "occupied_cooling_setpoint");
  const main = heating ?? cooling;
  if (!main) return undefined;
  const [target, low, high] = heating && cooling ? [undefined, heating, cooling] : [main];
  const [mode, fan, preset, swing] = ["system_mode", "fan_mode", "preset", "swing_mode"].map((name) =>
    named(settable, name),
  );
  const room = named(features, "local_temperature");
  const running = named(features, "running_state");
  const modes = MODES.filter((one) => mode?.values?.includes(one));
  const on = modes.find((one) => one !== "off");
  const off = modes.find((one) => one === "off");
  const has = { target, range: low, fan, preset, swing, off, on };

  return {
    traits: {
      supported_features: Object.entries(has).reduce(
        (bits, [name, present]) => bits | (present ? (own(FEATURES, name) ?? 0) : 0),
        0,
      ),
      hvac_modes: modes,
      min_temp: main.value_min ?? 7,
      max_temp: main.value_max ?? 35,
      target_temp_step: main.value_step,
      fan_modes: fan?.values,
      preset_modes: preset?.values,
      swing_modes: swing?.values,
    },
    shows: [main, high, mode, fan, preset, swing],
    also: [room?.property, running?.property],
    decode: (state) => ({
      // One that has no modes is always in the only one that it has.
      state: mode
        ? asText(at(state, mode))
        : at(state, main) === undefined
          ? undefined
          : heating
            ? "heat"
            : "cool",
      temperature: asNumber(at(state, target)),
      target_temp_low: asNumber(at(state, low)),
      target_temp_high: asNumber(at(state, high)),
      current_temperature: asNumber(at(state, room)),
      hvac_action: own(ACTIONS, asText(at(state, running)) ?? ""),
      fan_mode: asText(at(state, fan)),
      preset_mode: asText(at(state, preset)),
      swing_mode: asText(at(state, swing)),
    }),
    // Each of the other commands is told apart by its parameters alone.
    encode: ({ command, params }) => ({
      ...setting(mode, own({ turn_on: on, turn_off: off }, command) ?? params.hvac_mode),
      ...setting(target, params.temperature),
      ...setting(low, params.target_temp_low),
      ...setting(high, params.target_temp_high),
      ...setting(fan, params.fan_mode),
      ...setting(preset, params.preset_mode),
      ...setting(swing, params.swing_mode),
    }),
  };
}
