/** The commands that put devices back as they are now, for "undo that". */

import { own } from "../../../lib/json.ts";
import { isKnown, type Value } from "../../../model/device.ts";
import type { ExposedEntity } from "../exposure.ts";
import type { IntentStep } from "../memory.ts";
import type { View } from "../voice.ts";
import { clear } from "./choose.ts";
import { type EntityOrder, orderFor } from "./orders.ts";

export interface Undo {
  /** Devices that get the same command share a step. */
  readonly steps: readonly IntentStep[];
  /** What these did cannot be taken back, as with a scene or a print. */
  readonly lasting: readonly ExposedEntity[];
}

/** The command that brings each state about. */
const COMMANDS: Readonly<Record<string, string>> = {
  ...{
    on: "turn_on",
    off: "turn_off",
    locked: "lock",
    unlocked: "unlock",
    open: "open_KIND",
    closed: "close_KIND",
  },
  ...{ playing: "media_play", paused: "media_pause", idle: "media_pause", standby: "turn_off" },
  ...{ docked: "return_to_base", cleaning: "start", disarmed: "alarm_disarm" },
  ...{ armed_away: "alarm_arm_away", armed_home: "alarm_arm_home", armed_night: "alarm_arm_night" },
};
const OPPOSITES: Readonly<Record<string, string>> = {
  ...{ media_next_track: "media_previous_track", media_previous_track: "media_next_track" },
  ...{ add_item: "remove_item", remove_item: "add_item" },
};
/** The attribute that shows a parameter, where it has another name. */
const SHOWN: Readonly<Record<string, string>> = {
  ...{
    position: "current_position",
    value: "state",
    option: "state",
    hvac_mode: "state",
    operation_mode: "state",
  },
};
const LASTING = ["scene", "script", "button", "input_button", "printer"];

function inverseOf({ command, params }: EntityOrder, kind: string, before: Value): EntityOrder | undefined {
  const opposite = own(OPPOSITES, command);
  if (opposite) return { command: opposite, params };
  if (command === "update_item") return { command, params: { ...params, status: "needs_action" } };
  if (LASTING.includes(kind) || !isKnown(before)) return undefined;

  const isTinted = "rgb_color" in params || "color_temp_kelvin" in params;
  const tint = before.color_mode === "color_temp" || !before.hs_color ? "color_temp_kelvin" : "hs_color";
  const changed = Object.keys(params).filter(
    (key) => !/^(code|media_content_.*|rgb_color|color_temp_kelvin)$/.test(key),
  );
  const levels = [...changed, ...(isTinted ? [tint] : [])].map((key) => {
    const level = before[own(SHOWN, key) ?? key] ?? null;
    return [key, key === "value" ? Number(level) : level] as const;
  });
  const wasOff = before.state === "off" && (kind === "light" || kind === "fan");
  if (levels.length > 0 && !wasOff)
    return levels.some(([, level]) => level === null)
      ? undefined
      : { command, params: Object.fromEntries(levels) };
  if (kind === "climate") return { command: "set_hvac_mode", params: { hvac_mode: before.state } };
  const { current_position: position } = before;
  if (typeof position === "number" && position % 100 !== 0)
    return { command: `set_${kind}_position`, params: { position } };
  const back = own(COMMANDS, before.state)?.replace("KIND", kind);
  return back ? { command: back, params: {} } : undefined;
}

/** To be called before the steps are carried out. */
export function undoOf(planned: readonly IntentStep[], view: View): Undo {
  const steps = new Map<string, IntentStep>();
  const lasting = new Set<ExposedEntity>();
  for (const { intent, choice } of planned) {
    for (const entity of intent.action ? choice.entities : []) {
      const [given, before] = [
        intent.action && orderFor(intent.action, entity, view),
        view.reading(entity)?.value,
      ];
      const order = given && before && inverseOf(given, entity.kind, before);
      const key = JSON.stringify(order);
      const same = steps.get(key)?.choice.entities ?? [];
      if (!order || !view.takes(entity, order.command)) lasting.add(entity);
      else if (!same.includes(entity))
        steps.set(key, {
          intent: { action: { verb: "restore", order }, selection: { terms: [] } },
          choice: clear([...same, entity]),
        });
    }
  }
  return { steps: [...steps.values()], lasting: [...lasting] };
}
