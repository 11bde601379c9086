import { own } from "../../../lib/json.ts";
import type { Control, ExposedFeature } from "../messages.ts";
import { asNumber, asText, at, type Codec, can, named, setting } from "./part.ts";

const FEATURES = { openAndClose: 3, position: 4, stop: 8, tilt: 16 | 32 | 128 };
const STATES = { open: "open", close: "closed", closed: "closed", stop: "stopped" };
const TRAVEL = {
  opening: ["opening", "open", "forward", "up", "rising"],
  closing: ["closing", "close", "backward", "back", "reverse", "down", "declining"],
};

export function cover({ features, endpoint }: Control, others: readonly ExposedFeature[]): Codec | undefined {
  const motor = named(features, "state");
  if (!motor) return undefined;
  const position = named(features, "position");
  const tilt = named(features, "tilt");
  const beside = others.filter((one) => one.endpoint === endpoint && one.values && !can(one, "set"));
  const travel = named(beside, "motor_state", "moving");
  const stops = motor.values?.includes("STOP") ?? true;

  return {
    traits: {
      supported_features:
        FEATURES.openAndClose |
        (stops ? FEATURES.stop : 0) |
        (can(position, "set") ? FEATURES.position : 0) |
        (can(tilt, "set") ? FEATURES.tilt : 0),
    },
    shows: [position ?? motor, tilt],
    also: [travel?.property],
    decode(state) {
      const lift = asNumber(at(state, position));
      const heading = asText(at(state, travel))?.toLowerCase() ?? "";
      const moving = Object.entries(TRAVEL).find(([, words]) => words.includes(heading))?.[0];
      // Beside a position, `state` is often just the last command.
      const said = position ? undefined : own(STATES, asText(at(state, motor))?.toLowerCase() ?? "");
      const resting = lift === undefined ? said : lift === 0 ? "closed" : "open";
      return {
        state: moving ?? resting,
        current_position: lift,
        current_tilt_position: asNumber(at(state, tilt)),
      };
    },
    encode: ({ command, params }) =>
      own(
        {
          open_cover: setting(motor, "OPEN"),
          close_cover: setting(motor, "CLOSE"),
          stop_cover: setting(motor, "STOP"),
          set_cover_position: setting(position, params.position),
          open_cover_tilt: setting(tilt, 100),
          close_cover_tilt: setting(tilt, 0),
          set_cover_tilt_position: setting(tilt, params.tilt_position),
        },
        command,
      ),
  };
}
