/**
 * Zigbee2MQTT's `get`, through Home Assistant's own broker. It goes by the entity's discovery message, so it works
 * under any base topic and whatever the entity was turned into. The entity takes its state from the answer.
 */
import { EventEmitter, once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { own, type Params } from "../../../lib/json.ts";
import { parseState } from "../../zigbee2mqtt/messages.ts";
import { OWN_READS_MS } from "../../zigbee2mqtt/questions.ts";
import { NOISE } from "../../zigbee2mqtt/tracker.ts";
import { domainOf } from "../states.ts";
import type { Asking, Read } from "./read.ts";

/** A device on a battery fetches its messages about this often. */
const ANSWER_MS = 8000;
/** One frame from a device may be published twice, for when it was last seen and for what it holds. */
const QUIET_MS = 100;
const MAX_OWN_READS = 5;
const CONTROLS = ["light", "switch", "lock", "cover", "valve", "climate", "fan", "siren"];
const SETTINGS = ["number", "select"];

/** The templates that name a property, with the keys that it stands for. The first that names a key counts. */
const TEMPLATES = {
  position_template: ["state", "current_position"],
  tilt_status_template: ["current_tilt_position"],
  mode_state_template: ["state"],
  temperature_state_template: ["temperature"],
  temperature_low_state_template: ["target_temp_low"],
  temperature_high_state_template: ["target_temp_high"],
  fan_mode_state_template: ["fan_mode"],
  state_value_template: ["state"],
  value_template: ["state"],
  percentage_value_template: ["percentage"],
  preset_mode_value_template: ["preset_mode"],
};
const COLOR_KEYS = ["color_mode", "color_temp_kelvin", "hs_color", "rgb_color", "xy_color"];
const PROPERTY = /value_json(?:\.(?!get\b)|\[["']|\.get\(["'])(\w+)/;
const REFUSAL = /No converter available for (?:'get' )?'(\w+)'/;

const debugSchema = z.object({
  entities: z.array(
    z.object({
      entity_id: z.string(),
      discovery_data: z.object({ payload: z.record(z.string(), z.json()).catch({}) }),
    }),
  ),
});
const messageSchema = z.object({ payload: z.string(), retain: z.coerce.boolean() });

/** By the bridge's property, the keys that its answer would cover. */
function questionsOf(discovery: Params, { value }: Asking): Map<string, string[]> {
  const questions = new Map<string, string[]>();
  if (discovery.schema === "json") {
    questions.set("state", ["state"]);
    const modes = [value.supported_color_modes ?? []].flat();
    if (value.state === "off") return questions;
    if (discovery.brightness) questions.set("brightness", ["brightness"]);
    // Home Assistant shows no level until it knows the lamp's colour mode, which either answer holds.
    if (value.color_mode === "color_temp" || (!value.hs_color && modes.includes("color_temp")))
      questions.set("color_temp", COLOR_KEYS);
    else if (modes.includes("xy") || modes.includes("hs")) questions.set("color", COLOR_KEYS);
  }
  for (const [template, keys] of Object.entries(TEMPLATES)) {
    const [, property] = PROPERTY.exec(String(discovery[template])) ?? [];
    const open = keys.filter((key) => ![...questions.values()].flat().includes(key));
    if (property && open.length > 0) questions.set(property, [...(questions.get(property) ?? []), ...open]);
  }
  return questions;
}

/** The base topic ends the unique id, and begins the entity's topic. Both it and a device's name may hold a slash. */
const baseOf = (topic: string, { unique_id }: Asking) =>
  topic
    .split("/")
    .map((_, n, levels) => levels.slice(0, n + 1).join("/"))
    .find((base) => String(unique_id).endsWith(`_${base}`)) ?? "+";

/** An answer has no id, and repeats the bridge's whole cache. One that is news of something else is a report. */
function mayAnswer(property: string, message: Params, before: Params | undefined): boolean {
  const changed = Object.keys(message).filter(
    (key) => before && !NOISE.includes(key) && !isDeepStrictEqual(message[key], own(before, key)),
  );
  return own(message, property) !== undefined && (changed.length === 0 || changed.includes(property));
}

export const zigbee2mqtt: Read = {
  answersLikeReports: true,
  // A group's state is never more than a guess, and its unique id begins with its number.
  offers: ({ id, unique_id, ofZigbee2mqtt }) =>
    !!ofZigbee2mqtt &&
    !/^(\d+|bridge_0x\w+)_/.test(String(unique_id)) &&
    [...CONTROLS, ...SETTINGS].includes(domainOf(id)),
  // What takes commands listens for them, and so for reads. A sensor that sleeps may still have settings.
  isAwake: ({ id, entity_category }) => !entity_category && CONTROLS.includes(domainOf(id)),

  async ask(asking) {
    const { session, id, device_id } = asking;
    const { entities } = debugSchema.parse(await session.ask({ type: "mqtt/device/debug_info", device_id }));
    const discovery = entities.find(({ entity_id }) => entity_id === id)?.discovery_data.payload ?? {};
    const topic = discovery.state_topic ?? discovery.position_topic ?? discovery.mode_state_topic;
    const questions = [...questionsOf(discovery, asking)];
    if (typeof topic !== "string" || !questions[0]) return undefined;

    const answers = new EventEmitter();
    let last: Params | undefined;
    const unsubscribe = await session.subscribe({ type: "mqtt/subscribe", topic }, (event) => {
      const { payload, retain } = messageSchema.parse(event);
      const message = parseState(Buffer.from(payload));
      if (!message || retain) return;
      for (const [property] of questions)
        if (mayAnswer(property, message, last)) answers.emit(`answer ${property}`);
      last = message;
    });
    // The bridge's refusal names no device, so it counts only if no answer comes either.
    const refusals: string[] = [];
    const log = { type: "mqtt/subscribe", topic: `${baseOf(topic, asking)}/bridge/logging` };
    const stopLog = await session.subscribe(log, (event) => {
      const [, property] = REFUSAL.exec(messageSchema.parse(event).payload) ?? [];
      if (property) refusals.push(property);
    });
    const hears = (property: string, ms: number) =>
      once(answers, `answer ${property}`, { signal: AbortSignal.timeout(ms) }).then(
        () => true,
        () => false,
      );

    async function get(property: string): Promise<boolean> {
      const answered = hears(property, ANSWER_MS);
      const service_data = { topic: `${topic}/get`, payload: JSON.stringify({ [property]: "" }) };
      await session.ask({ type: "call_service", domain: "mqtt", service: "publish", service_data });
      if (!(await answered)) return false;
      await hears(property, QUIET_MS);
      return true;
    }

    const covers: string[] = [];
    try {
      // The first message may be the echo of a command, so the first question is put twice.
      const [first] = questions[0];
      if (!(await get(first))) return refusals.includes(first) ? asking.cannotBeAsked() : undefined;
      // With `last_seen` on, the replies to the bridge's own reads repeat its cache too.
      for (let n = 0; n < MAX_OWN_READS && last?.last_seen && (await hears(first, OWN_READS_MS)); n++);
      for (const [property, keys] of questions) {
        if (!(await get(property))) break;
        covers.push(...keys);
      }
    } finally {
      for (const stop of [unsubscribe, stopLog]) stop().catch(() => {});
    }
    return covers.length > 0 ? { covers } : undefined;
  },
};
