/** A stand-in for Zigbee2MQTT on a real MQTT connection, and devices for it as `bridge/devices` lists them. */
import { onTestFinished } from "vitest";
import { connectMqtt } from "./clients.ts";

export const feature = (name, access = 7, more = {}) => ({ name, property: name, access, ...more });
const onOff = (access = 7) => feature("state", access, { value_on: "ON", value_off: "OFF" });

export const control = (type, features, endpoint?) => ({
  type,
  endpoint,
  features: features.map((one) =>
    endpoint ? { ...one, endpoint, property: `${one.property}_${endpoint}` } : one,
  ),
});

/** For each model: what it exposes, and what is true of it at first. */
export const MODELS = {
  lamp: {
    exposes: [
      control("light", [
        onOff(),
        feature("brightness"),
        feature("color_temp", 7, { value_min: 153, value_max: 454 }),
        feature("color_xy", 7, { property: "color" }),
      ]),
    ],
    truth: { state: "OFF", brightness: 254, color_temp: 250, color: { x: 0.38, y: 0.38 } },
  },
  plug: {
    exposes: [control("switch", [onOff()]), feature("power", 5, { unit: "W", category: "diagnostic" })],
    truth: { state: "OFF", power: 0 },
  },
  twoGang: {
    exposes: [control("switch", [onOff()], "left"), control("switch", [onOff()], "right")],
    endpoints: { 1: { name: "left" }, 2: { name: "right" } },
    truth: { state_left: "OFF", state_right: "OFF" },
  },
  /** Like a Tuya data point, it cannot be read. */
  unreadable: { exposes: [control("switch", [onOff(3)])], truth: { state: "OFF" } },
  lock: {
    exposes: [control("lock", [feature("state", 7, { value_on: "LOCK", value_off: "UNLOCK" })])],
    battery: true,
    unechoed: true,
    truth: { state: "UNLOCK" },
  },
  contact: {
    exposes: [
      feature("battery", 1, { unit: "%" }),
      feature("contact", 1, { value_on: false, value_off: true }),
    ],
    battery: true,
    truth: { contact: true, battery: 90 },
  },
};

export const ieeeOf = (number) => `0x${number.toString(16).padStart(16, "0")}`;

export const entryOf = ({ ieee, name, exposes, endpoints = { 1: {} }, battery = false }) => ({
  ieee_address: ieee,
  friendly_name: name,
  type: battery ? "EndDevice" : "Router",
  power_source: battery ? "Battery" : "Mains (single phase)",
  endpoints,
  definition: exposes && { exposes },
});

/**
 * `devices`: by name, a model with any of these:
 * - `options`: the bridge's options for it, such as `optimistic` and `retain`;
 * - `dead`: it answers nothing; `stuck`: it acknowledges commands and does not follow them;
 * - `loses`: how many of the next commands never reach it; `quiet`: it reports only when read.
 *
 * `groups`: by name, `{ id, members: [[device's name, endpoint]], options }`.
 */
export async function startBridge(url, { devices = {}, groups = {}, base = "zigbee2mqtt" }) {
  const will = { topic: `${base}/bridge/state`, payload: '{"state":"offline"}', retain: true, qos: 1 };
  const client = await connectMqtt(url, { will });
  onTestFinished(() => client.endAsync(true));
  const bodyOf = ([name, given], index) => [
    name,
    {
      name,
      ieee: ieeeOf(index + 1),
      options: {},
      loses: 0,
      ...structuredClone(given),
      cache: { ...given.truth },
    },
  ];
  const bodies = Object.fromEntries(Object.entries(devices).map(bodyOf));
  const circles = Object.entries(groups).map(([name, group]) => ({ name, options: {}, cache: {}, ...group }));
  const heard = [];

  function publish(topic, payload, retain = false) {
    const text = typeof payload === "string" ? payload : JSON.stringify(payload);
    client.publish(`${base}/${topic}`, text, { retain }, () => {});
  }
  const all = () => Object.values(bodies);
  const find = (key) =>
    [...all(), ...circles].find((one) => [one.name, one.ieee, String(one.id)].includes(key));
  const suffix = (body, endpoint) =>
    body.endpoints?.[endpoint]?.name ? `_${body.endpoints[endpoint].name}` : "";

  function publishState(entity, update = {}) {
    publish(entity.name, Object.assign(entity.cache, update), !!entity.options.retain);
  }

  function publishInfo() {
    const optionsBy = (key, list) => Object.fromEntries(list.map((one) => [one[key], one.options]));
    const config = {
      device_options: {},
      devices: optionsBy("ieee", all()),
      groups: optionsBy("id", circles),
    };
    publish("bridge/info", { config }, true);
  }

  function publishLists() {
    const coordinator = { ieee_address: ieeeOf(0), friendly_name: "Coordinator", type: "Coordinator" };
    publish("bridge/devices", [coordinator, ...all().map(entryOf)], true);
    const member = ([name, endpoint = 1]) => ({ ieee_address: bodies[name].ieee, endpoint });
    const listed = circles.map(({ id, name, members }) => ({
      id,
      friendly_name: name,
      members: members.map(member),
    }));
    publish("bridge/groups", listed, true);
  }

  /** Nothing, if the command did not reach it. Otherwise what it changed. */
  function obey(body, wanted) {
    if (body.dead || body.loses-- > 0) return undefined;
    const differs = ([key, value]) => key in body.truth && body.truth[key] !== value;
    const changes = body.stuck ? {} : Object.fromEntries(Object.entries(wanted).filter(differs));
    Object.assign(body.truth, changes);
    return changes;
  }

  function reportChanges(body, changes = {}) {
    if (!body.quiet) for (const [key, value] of Object.entries(changes)) publishState(body, { [key]: value });
  }

  function setDevice(body, wanted) {
    const changes = obey(body, wanted);
    if (changes && !body.unechoed && body.options.optimistic !== false) publishState(body, wanted);
    reportChanges(body, changes);
  }

  /** A broadcast is never acknowledged, and the guess heeds only the group's own option. */
  function setGroup(group, wanted) {
    for (const [name, endpoint = 1] of group.members) {
      const body = bodies[name];
      const its = Object.fromEntries(
        Object.entries(wanted).map(([key, to]) => [key + suffix(body, endpoint), to]),
      );
      if (group.options.optimistic !== false) publishState(body, its);
      reportChanges(body, obey(body, its));
    }
    if (group.options.optimistic !== false) publishState(group, wanted);
  }

  function get(body, asked) {
    const features = body.exposes.flatMap((expose) => expose.features ?? expose);
    for (const key of Object.keys(asked)) {
      const readable = features.some(({ property, access }) => property === key && access & 4);
      if (readable && !body.dead) publishState(body, { [key]: body.truth[key] });
    }
  }

  function setOptions({ id, options, transaction }) {
    const body = find(id);
    const error = body?.refuses ?? (body ? undefined : `Device '${id}' does not exist`);
    if (!error) {
      Object.assign(body.options, options);
      publishInfo();
    }
    publish("bridge/response/device/options", {
      data: {},
      status: error ? "error" : "ok",
      error,
      transaction,
    });
  }

  client.on("message", (full, payload) => {
    const topic = full.slice(base.length + 1);
    if (topic === "bridge/request/device/options") return setOptions(JSON.parse(payload));
    const [, name, verb] = /^(?!bridge)(.+)\/(get|set)$/.exec(topic) ?? [];
    if (!verb) return;
    heard.push({ topic, payload: JSON.parse(payload) });
    const { transition: _, ...message } = JSON.parse(payload);
    const entity = find(name);
    if (entity?.members && verb === "set") setGroup(entity, message);
    if (entity?.truth) (verb === "set" ? setDevice : get)(entity, message);
  });

  /** As at its start: it says that it is online, lists what it has, and replays its cache. */
  function start() {
    publish("bridge/state", { state: "online" }, true);
    publishInfo();
    publishLists();
    for (const body of all()) publishState(body);
  }

  await client.subscribeAsync(`${base}/#`);
  start();
  return {
    /** By the names that they were given here. Their faults and their `truth` can be changed. */
    bodies,
    publish,
    start,
    stop: () => publish("bridge/state", { state: "offline" }, true),
    idOf: (name, part?) => ["z2m", bodies[name].ieee, part].filter(Boolean).join(":"),
    /** The payloads that have come on a topic such as `lamp/set`. */
    on: (topic) => heard.filter((message) => message.topic === topic).map(({ payload }) => payload),
    /** The device changes by itself, and says so. */
    report(name, changes) {
      Object.assign(bodies[name].truth, changes);
      publishState(bodies[name], changes);
    },
    setAvailable: (name, online) =>
      publish(`${bodies[name].name}/availability`, { state: online ? "online" : "offline" }, true),
    rename(name, to) {
      publish(bodies[name].name, "", true);
      bodies[name].name = to;
      publishLists();
      publishState(bodies[name]);
    },
    remove(name) {
      delete bodies[name];
      for (const group of circles) group.members = group.members.filter(([member]) => member !== name);
      publishLists();
    },
  };
}
