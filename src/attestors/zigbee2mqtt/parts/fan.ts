import type { Json } from "../../../lib/json.ts";
import type { Control } from "../messages.ts";
import { asNumber, at, type Codec, either, named, setting, wordFor } from "./part.ts";

const FEATURES = { speed: 1, preset: 8, offAndOn: 16 | 32 };
const SPEEDS = ["low", "medium", "high", ..."123456789"];
const PRESETS = ["on", "auto", "smart"];
const MOST_SPEEDS = 255;

export function fan({ features }: Control): Codec | undefined {
  const power = named(features, "state");
  if (!power) return undefined;
  const mode = named(features, "mode");
  const dial = mode ?? named(features, "speed");
  const presets = PRESETS.filter((one) => mode?.values?.includes(one));
  const slowest = Math.max(1, dial?.value_min ?? 1);
  const count = Math.min(MOST_SPEEDS, (dial?.value_max ?? 0) - slowest + 1);
  const speeds: Json[] = mode
    ? SPEEDS.filter((one) => mode.values?.includes(one))
    : Array.from({ length: count }, (_, index) => slowest + index);

  return {
    traits: {
      supported_features:
        FEATURES.offAndOn |
        (speeds.length > 0 ? FEATURES.speed : 0) |
        (presets.length > 0 ? FEATURES.preset : 0),
      percentage_step: speeds.length > 0 ? 100 / speeds.length : undefined,
      preset_modes: presets,
    },
    shows: [power, dial],
    decode(state) {
      const turning = either(state, power);
      if (turning !== "on") return { state: turning, percentage: turning && 0 };
      const shown = at(state, dial) ?? null;
      const notch = speeds.indexOf(shown) + 1;
      return {
        state: turning,
        percentage: notch > 0 ? Math.floor((100 * notch) / speeds.length) : undefined,
        preset_mode: presets.find((one) => one === shown),
      };
    },
    encode({ command, params }) {
      if (command === "turn_off") return setting(power, wordFor(power, false));
      const percentage = asNumber(params.percentage);
      const speed = percentage
        ? speeds[Math.ceil((percentage * speeds.length) / 100) - 1]
        : params.preset_mode;
      // Power and mode are one attribute, and the bridge would write only the first of the two.
      if (mode && speed !== undefined) return setting(mode, speed);
      if (command !== "turn_on" && speed === undefined) return undefined;
      return { ...setting(power, wordFor(power, true)), ...setting(dial, speed) };
    },
  };
}
