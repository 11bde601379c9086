/** What each kind of MQTT device is sent, and how its reports are read. */
import type { MqttDevice, PayloadKey } from "../../config/mqtt-device.ts";
import { isRecord, type Json, own, type Params } from "../../lib/json.ts";
import type { Order } from "../../model/ports.ts";

const SENT: Readonly<Record<string, PayloadKey>> = {
  turn_on: "payload_on",
  turn_off: "payload_off",
  lock: "payload_lock",
  unlock: "payload_unlock",
  open_cover: "payload_open",
  close_cover: "payload_close",
  stop_cover: "payload_stop",
  press: "payload_press",
};

const REPORTED = {
  lock: ["locked", "unlocked", "locking", "unlocking", "jammed"],
  cover: ["open", "closed", "opening", "closing", "stopped"],
} as const;

const COVER_FEATURES = { open: 1, close: 2, position: 4, stop: 8 };

/** The attributes by which Home Assistant would say what this device can do. */
export function mqttDeviceTraits({ kind, schema, command_topic, set_position_topic }: MqttDevice): Params {
  if (kind === "light" && schema === "json") return { supported_color_modes: ["brightness"] };
  if (kind !== "cover") return {};
  const { open, close, position, stop } = COVER_FEATURES;
  return {
    supported_features: (command_topic ? open | close | stop : 0) | (set_position_topic ? position : 0),
  };
}

export function encodeCommand(
  device: MqttDevice,
  { command, params }: Order,
): [topic: string, payload: string] | undefined {
  if (command === "set_cover_position" && device.set_position_topic) {
    return [device.set_position_topic, String(params.position)];
  }
  const key = own(SENT, command);
  if (!key || !device.command_topic) return undefined;
  if (device.schema === "basic") return [device.command_topic, device[key]];
  const { brightness, transition } = params;
  const scaled = brightness && Math.max(1, Math.round((Number(brightness) * device.brightness_scale) / 255));
  return [device.command_topic, JSON.stringify({ state: device[key], brightness: scaled, transition })];
}

function parse(payload: string): Json {
  try {
    return payload.startsWith("{") ? JSON.parse(payload) : payload;
  } catch {
    return payload;
  }
}

/** A plain payload is its own value; in JSON, the value is at the key. */
function textAt(report: Json, key: string): string | undefined {
  const inside = (data: Json | undefined, step: string) => (isRecord(data) ? own(data, step) : undefined);
  const found = isRecord(report) ? (own(report, key) ?? key.split(".").reduce(inside, report)) : report;
  return found === undefined || found === "" || typeof found === "object" ? undefined : String(found);
}

function stateOf(device: MqttDevice, word: string): string | undefined {
  if (device.kind === "sensor") return word.slice(0, 255);
  const states: (readonly [string, string])[] =
    device.kind === "lock" || device.kind === "cover"
      ? REPORTED[device.kind].map((state) => [state, device[`state_${state}`]])
      : [
          ["on", device.state_on ?? device.payload_on],
          ["off", device.state_off ?? device.payload_off],
        ];
  return states.find(([, payload]) => payload.toLowerCase() === word.toLowerCase())?.[0];
}

function numberIn(text: string | undefined, max: number): number | undefined {
  return text !== undefined && Number(text) >= 0 && Number(text) <= max ? Number(text) : undefined;
}

/** What a message adds to the device's value: nothing, if it cannot be read. */
export function decodeState(device: MqttDevice, topic: string, payload: string, shown = ""): Params {
  const report = parse(payload);
  const changes: Record<string, Json> = {};
  if (topic === device.state_topic) {
    const word = textAt(report, device.state_key);
    const state = word && stateOf(device, word);
    if (state) changes.state = state;
    const level = isRecord(report)
      ? numberIn(textAt(report, "brightness"), device.brightness_scale)
      : undefined;
    if (state && device.kind === "light" && level !== undefined) {
      changes.brightness = Math.round((level * 255) / device.brightness_scale);
    }
  }
  const position = topic === device.position_topic ? numberIn(textAt(report, "position"), 100) : undefined;
  if (position !== undefined) {
    changes.current_position = position;
    // An earlier "closed" may be stale, so the state follows from the position unless the cover is moving.
    const travelling = shown === "opening" || shown === "closing";
    if (!travelling) changes.state ??= position === 0 ? "closed" : "open";
  }
  return changes;
}

export function decodeAvailability(device: MqttDevice, payload: string): boolean | undefined {
  const word = textAt(parse(payload), "state")?.toLowerCase();
  if (word === device.payload_available.toLowerCase()) return true;
  return word === device.payload_not_available.toLowerCase() ? false : undefined;
}
