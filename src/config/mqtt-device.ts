import { z } from "zod";
import { flag, optional, orElse, text, topic, whole } from "./scalars.ts";

const MQTT_KINDS = ["light", "switch", "lock", "cover", "button", "binary_sensor", "sensor"] as const;

/** Named and preset as in Home Assistant's MQTT integration. */
const PAYLOADS = {
  payload_on: "ON",
  payload_off: "OFF",
  payload_lock: "LOCK",
  payload_unlock: "UNLOCK",
  payload_open: "OPEN",
  payload_close: "CLOSE",
  payload_stop: "STOP",
  payload_press: "PRESS",
  payload_available: "online",
  payload_not_available: "offline",
  state_locked: "LOCKED",
  state_unlocked: "UNLOCKED",
  state_locking: "LOCKING",
  state_unlocking: "UNLOCKING",
  state_jammed: "JAMMED",
  state_open: "open",
  state_closed: "closed",
  state_opening: "opening",
  state_closing: "closing",
  state_stopped: "stopped",
};

export type PayloadKey = keyof typeof PAYLOADS;

const payload = (preset: string) => orElse(text, preset);
const payloads = Object.fromEntries(
  Object.entries(PAYLOADS).map(([key, preset]) => [key, payload(preset)]),
) as Record<PayloadKey, ReturnType<typeof payload>>;

export const mqttDeviceSchema = z
  .strictObject({
    id: text.max(200).regex(/^[\p{L}\p{M}\p{N}_.-]+$/u, "must be letters, digits, _ . or -"),
    kind: text.pipe(z.enum(MQTT_KINDS)),
    name: optional(text),
    device_class: optional(text.toLowerCase()),
    area: optional(text),
    floor: optional(text),
    labels: orElse(z.array(text), []),
    aliases: orElse(z.array(text), []),
    gateway: optional(text),

    command_topic: optional(topic),
    state_topic: optional(topic),
    get_topic: optional(topic),
    availability_topic: optional(topic),
    position_topic: optional(topic),
    set_position_topic: optional(topic),

    optimistic: orElse(flag, false),
    sleeps: orElse(flag, false),
    /** `json` sends a light's command as {"state": "ON", "brightness": 128}. */
    schema: orElse(z.enum(["basic", "json"]), "basic"),
    brightness_scale: orElse(whole(1, 65535), 255),
    /** Where the state is in a report that is JSON. Dots lead into nested objects. */
    state_key: orElse(text, "state"),
    payload_get: orElse(z.string(), ""),
    state_on: optional(text),
    state_off: optional(text),
    ...payloads,
  })
  .superRefine((device, context) => {
    const problem = (key: string, message: string) =>
      context.addIssue({ code: "custom", path: [key], message });
    const reports = device.state_topic ?? device.position_topic;
    if (!reports && !device.command_topic && !device.set_position_topic) {
      problem("state_topic", "a device needs a command_topic or a state_topic");
    }
    if (device.get_topic && !reports) problem("get_topic", "needs a state_topic for the answer");
    if (reports && [device.command_topic, device.get_topic].includes(reports)) {
      problem("state_topic", "must differ from the topics that the hub sends on, or it would hear itself");
    }
  });

export type MqttDevice = z.infer<typeof mqttDeviceSchema>;
