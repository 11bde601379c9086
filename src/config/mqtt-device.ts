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
    id: text
      .max(200)
      .regex(/^[\p{L}\p{M}\p{N}_.-]+$/u, "must be letters, digits, _ . or -")
      .describe("The device becomes `mqtt:<id>`."),
    kind: text
      .pipe(z.enum(MQTT_KINDS))
      .describe("One of `light`, `switch`, `lock`, `cover`, `button`, `binary_sensor` and `sensor`."),
    name: optional(text).describe("What it is called."),
    device_class: optional(text.toLowerCase()).describe(
      "As in Home Assistant. It sets a cover's risk: `blind` is routine, and `garage` is guarded.",
    ),
    area: optional(text).describe("Its area."),
    floor: optional(text).describe("Its floor."),
    labels: orElse(z.array(text), []).describe("Its labels."),
    aliases: orElse(z.array(text), []).describe("Its other names."),
    gateway: optional(text).describe("The `id` of one of `mqtt_gateways`."),

    command_topic: optional(topic).describe("Where commands go."),
    state_topic: optional(topic).describe("Where it reports."),
    get_topic: optional(topic).describe(
      "A message here makes it report. Without this, a lost command ends `uncertain`.",
    ),
    availability_topic: optional(topic).describe("Where it says whether it is online."),
    position_topic: optional(topic).describe("Where a cover reports its position, from 0 to 100."),
    set_position_topic: optional(topic).describe("Where a position is sent."),

    optimistic: orElse(flag, false).describe(
      "Its state topic repeats commands whatever happened, so only an answer to `get_topic` counts.",
    ),
    sleeps: orElse(flag, false).describe("It runs on a battery, and is not asked."),
    schema: orElse(z.enum(["basic", "json"]), "basic").describe(
      'With `json`, a light gets `{"state": "ON", "brightness": 128}`, and can dim.',
    ),
    brightness_scale: orElse(whole(1, 65535), 255).describe("The number that stands for full brightness."),
    state_key: orElse(text, "state").describe(
      "Where the state is in a report that is JSON. Dots lead into nested objects.",
    ),
    payload_get: orElse(z.string(), "").describe("What is sent to `get_topic`."),
    state_on: optional(text).describe("What it reports for on, if that differs from `payload_on`."),
    state_off: optional(text).describe("The same for off."),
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
