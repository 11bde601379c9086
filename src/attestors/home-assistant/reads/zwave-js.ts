/** Asks a Z-Wave node through its command class. The driver passes the node's answer on to the entity. */
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { domainOf } from "../states.ts";
import type { Answer, Asking, Entity, Read } from "./read.ts";

const [BASIC, BINARY_SWITCH, MULTILEVEL_SWITCH, COLOR_SWITCH] = [32, 37, 38, 51];
const [THERMOSTAT_MODE, THERMOSTAT_SETPOINT] = [64, 67];
const [DOOR_LOCK, BARRIER, WINDOW_COVERING, LOCK] = [98, 102, 106, 118];
const [ASLEEP, AWAKE] = [1, 2];
const [UNSECURED, SECURED] = [0, 255];
const FULL_LEVEL = 99;

/** A bolt or a fade gets this long, which ends before the driver's own poll. A lamp that comes on shows that at once. */
const [MOVE_MS, LIGHT_UP_MS] = [4000, 200];
const PAUSE_MS = 100;
const FADE_PAUSE_MS = 700;
const MAX_FADE_READS = 6;
/** One command makes the driver write several values, which all arrive within this time. */
const ECHO_MS = 100;
/** An answer that took longer was held up on its way, and a report may have been held up with it. */
const HELD_UP_MS = 700;

/** The home, the node, the command class, the endpoint, a property that a plain `get` answers, and its key. */
const UNIQUE_ID = /^\d+\.\d+-(\d+)-(\d+)-(?:current[A-Z][a-z]+|locked|mode|setpoint)(?:-(\d+))?$/;

const LEVEL = ["state", "percentage", "preset_mode", "current_position"];
const TEMPERATURES = ["temperature", "target_temp_low", "target_temp_high"];
const COLORS = ["color_mode", "color_temp_kelvin", "hs_color", "rgb_color", "rgbw_color", "xy_color"];
const COMPONENTS_BY_COLOR_MODE = new Map([
  ["color_temp", [0, 1]],
  ["hs", [2, 3, 4]],
  ["rgbw", [0, 2, 3, 4]],
]);
/** Every other mode has the setpoint of its own number. */
const SETPOINTS_BY_MODE = new Map([
  [0, []],
  [3, [1, 2]],
  [4, [1]],
  [13, [13, 14]],
]);

/** How long ago the entity changed, and how long after that it was last written. */
const SINCE_CHANGE = `{% set s = states[id] %}
  [{{ (now() - s.last_updated).total_seconds() }}, {{ (s.last_reported - s.last_updated).total_seconds() }}]`;
/** The device's sensors that came on with the lock's last change, or since. An older one may never have been reset. */
const NEWER_SENSORS = `{{ expand(device_entities(device_id)) | selectattr('state', 'eq', 'on')
  | selectattr('last_changed', 'gt', states[id].last_changed - timedelta(seconds=1)) | map(attribute='entity_id') | list | to_json }}`;
/** The notification of access control that says "Lock jammed". */
const JAM_SENSOR = /-113-\d+-Access Control-.*\.11$/;

const lockSchema = z.object({
  currentMode: z.number(),
  targetMode: z.number().optional(),
  boltStatus: z.string().optional(),
});
const levelSchema = z.object({ currentValue: z.number() });
const entriesSchema = z.record(z.string(), z.object({ unique_id: z.string() }).nullable());

type Node = ReturnType<typeof nodeOf>;

function addressOf({ unique_id }: Entity) {
  const [, commandClass, endpoint, key] = UNIQUE_ID.exec(String(unique_id)) ?? [];
  return { commandClass: Number(commandClass), endpoint: Number(endpoint), keys: key ? [Number(key)] : [] };
}

function nodeOf(asking: Asking) {
  const { commandClass, endpoint, keys } = addressOf(asking);
  async function invoke(method_name: string, command_class = commandClass, parameters = keys) {
    const { session, device_id } = asking;
    const call = { device_id, endpoint, command_class, method_name, parameters, wait_for_result: true };
    const answer = await session.ask({ type: "zwave_js/invoke_cc_api", ...call });
    // A node that takes the question and never answers causes no error.
    if (answer === null || answer === undefined) throw new Error("the node did not answer");
    return answer;
  }
  async function answersAll(of: number, asked: readonly number[] = []): Promise<boolean> {
    for (const key of asked) if ((await invoke("get", of, [key]).catch(() => {})) === undefined) return false;
    return asked.length > 0;
  }
  // The server sends a new value after the result. This needs no radio, and gives the value time to arrive.
  const arrived = () => invoke("isSupported");
  return { ...asking, invoke, answersAll, arrived };
}

async function lastChange({ session, id }: Asking) {
  const [age, writtenAfter] = z
    .tuple([z.number(), z.number()])
    .parse(await session.post("template", { template: SINCE_CHANGE, variables: { id } }));
  return { ageMs: age * 1000, wasSaidAgain: writtenAfter * 1000 > ECHO_MS };
}

/**
 * If the node had reported another state before it answered, that may be a person's doing and no lost command.
 * Then the report stands for itself, and the read has no answer.
 */
async function assertAnswerCameFirst(node: Node, wasHeldUp: boolean): Promise<void> {
  await node.arrived();
  if ((await node.shown()).state === node.value.state) return;
  if (wasHeldUp || (await lastChange(node)).wasSaidAgain) throw new Error("a report came first");
}

async function timedGet(node: Node) {
  const began = performance.now();
  const answer = await node.invoke("get");
  return { answer, wasHeldUp: performance.now() - began > HELD_UP_MS };
}

async function getFirst(node: Node): Promise<unknown> {
  const { answer, wasHeldUp } = await timedGet(node);
  await assertAnswerCameFirst(node, wasHeldUp);
  return answer;
}

/**
 * An answer from a node that is still moving would make Home Assistant show the old state again, and run its
 * automations. So the node gets this long after the last change, unless it reports sooner.
 */
async function letMove(node: Node, ms: number): Promise<void> {
  for (let waited = 0; waited < ms; waited += PAUSE_MS) {
    const { ageMs, wasSaidAgain } = await lastChange(node);
    if (ageMs >= ms || wasSaidAgain) return;
    await sleep(PAUSE_MS, undefined, { ref: false });
  }
}

/** Home Assistant's Z-Wave lock is never `jammed`. A sensor beside it says so. */
async function hasJammed({ session, id, device_id }: Node): Promise<boolean> {
  const entity_ids = await session.post("template", {
    template: NEWER_SENSORS,
    variables: { id, device_id },
  });
  const entries = await session.ask({ type: "config/entity_registry/get_entries", entity_ids });
  return Object.values(entriesSchema.parse(entries)).some((entry) => JAM_SENSOR.test(entry?.unique_id ?? ""));
}

/** Home Assistant shows a lock's mode, which some locks claim although the bolt has not moved. */
async function readDoorLock(node: Node): Promise<Answer> {
  await letMove(node, MOVE_MS);
  const { answer, wasHeldUp } = await timedGet(node);
  const { currentMode, targetMode = currentMode, boltStatus } = lockSchema.parse(answer);
  const as = (state: string) => ({ covers: ["state"], value: { state } });
  if (targetMode !== currentMode && [SECURED, UNSECURED].includes(targetMode))
    return as(targetMode === SECURED ? "locking" : "unlocking");
  if (await hasJammed(node)) return as("jammed");
  await assertAnswerCameFirst(node, wasHeldUp);
  if (currentMode === SECURED && boltStatus === "unlocked") {
    // The bit is sent by locks that cannot sense their bolt too. Only those of version 4 can be asked which they are.
    const capabilities = await node.invoke("getCapabilities").catch(() => {});
    if (!z.object({ boltSupported: z.literal(false) }).safeParse(capabilities).success) return as("unlocked");
  }
  return { covers: ["state"] };
}

async function readThermostat(node: Node): Promise<Answer> {
  const { mode } = z.object({ mode: z.number() }).parse(await getFirst(node));
  const hasSetpoints = await node.answersAll(THERMOSTAT_SETPOINT, SETPOINTS_BY_MODE.get(mode) ?? [mode]);
  return { covers: ["state", "preset_mode", ...(hasSetpoints ? TEMPERATURES : [])] };
}

/** A dimmer fades at its own pace, so a level that is not the one shown counts once it stays the same. */
async function readLight(node: Node): Promise<Answer | undefined> {
  const { state, brightness } = node.value;
  await letMove(node, state === "on" ? LIGHT_UP_MS : MOVE_MS);
  let last = Math.round((Number(brightness ?? 0) * FULL_LEVEL) / 255);
  // Turned on with no level, it is shown as on with none, and any level bears that out.
  const isAnyLevel = state === "on" && last === 0;
  for (let n = 0; ; n++) {
    const { currentValue: level } = levelSchema.parse(await (n === 0 ? getFirst(node) : node.invoke("get")));
    if (isAnyLevel && n === 0 ? level > 0 : level === last) break;
    if (n === MAX_FADE_READS) return undefined;
    last = level;
    await sleep(FADE_PAUSE_MS, undefined, { ref: false });
  }
  const components = COMPONENTS_BY_COLOR_MODE.get(String(node.value.color_mode));
  return {
    covers: ["state", "brightness", ...((await node.answersAll(COLOR_SWITCH, components)) ? COLORS : [])],
  };
}

const covering = (covers: readonly string[]) => (node: Node) => getFirst(node).then(() => ({ covers }));

const readLevel = (node: Node) => (domainOf(node.id) === "light" ? readLight : covering(LEVEL))(node);

const READERS = new Map<number, (node: Node) => Promise<Answer | undefined>>([
  [BASIC, readLevel],
  [MULTILEVEL_SWITCH, readLevel],
  [BINARY_SWITCH, covering(["state"])],
  [LOCK, covering(["state"])],
  [BARRIER, covering(["state"])],
  [WINDOW_COVERING, covering(["state", "current_position"])],
  [THERMOSTAT_SETPOINT, covering(TEMPERATURES)],
  [THERMOSTAT_MODE, readThermostat],
  [DOOR_LOCK, readDoorLock],
]);
const DOMAINS = ["climate", "cover", "fan", "light", "lock", "switch"];

export const zwaveJs: Read = {
  offers: (entity) =>
    DOMAINS.includes(domainOf(entity.id)) &&
    !!entity.device_id &&
    READERS.has(addressOf(entity).commandClass),
  // Most that take commands listen for them, on a battery too. The rest are found out before they are asked.
  isAwake: () => true,

  async ask(asking) {
    const { session, device_id } = asking;
    const { status } = z
      .object({ status: z.number() })
      .parse(await session.ask({ type: "zwave_js/node_status", device_id }));
    // Only a node that sleeps is ever called awake. The driver would keep the question until it next wakes up.
    if (status === ASLEEP || status === AWAKE) return asking.cannotBeAsked();
    const node = nodeOf(asking);
    const answer = await READERS.get(addressOf(asking).commandClass)?.(node);
    await node.arrived();
    return answer;
  },
};
