/** Things with two states: switches and locks. */
import { own } from "../../../lib/json.ts";
import type { Control, ExposedFeature } from "../messages.ts";
import { at, type Codec, can, either, named, setting, wordFor } from "./part.ts";

/** Settings such as a child lock or window detection pose as locks and switches too, under other properties. */
function mainState(features: readonly ExposedFeature[]): ExposedFeature | undefined {
  const state = named(features, "state");
  return state && /^state(_|$)/.test(state.property) ? state : undefined;
}

export function relay({ features }: Control): Codec | undefined {
  const power = mainState(features);
  if (!power) return undefined;
  return {
    shows: [power],
    decode: (state) => ({ state: either(state, power) }),
    encode({ command }) {
      const on = own({ turn_on: true, turn_off: false }, command);
      return on === undefined ? undefined : setting(power, wordFor(power, on));
    },
  };
}

export function doorLock({ features }: Control): Codec | undefined {
  const found = mainState(features);
  if (!found) return undefined;
  const bolt = { ...found, value_on: found.value_on ?? "LOCK", value_off: found.value_off ?? "UNLOCK" };
  const detail = named(features, "lock_state");
  return {
    shows: [bolt],
    also: [detail?.property],
    // A lock that cannot be read uses a maker's own converter, and those publish guessed states.
    unechoed: can(bolt, "get"),
    decode(state) {
      const open = at(state, detail) === "not_fully_locked" ? "jammed" : "unlocked";
      return { state: either(state, bolt, "locked", open) };
    },
    encode({ command, params: { code } }) {
      if (command !== "lock" && command !== "unlock") return undefined;
      const word = wordFor(bolt, command === "lock");
      return setting(bolt, code ? { state: word, code } : word);
    },
  };
}
