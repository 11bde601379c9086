/** MQTT devices that suffer what their current trial says, and write down in it what truly happened. */
import { createHash } from "node:crypto";
import { createMqttLink } from "../../src/links/mqtt.ts";
import { createDice } from "../../test/support/random.ts";
import { LAMP_MS } from "./plan.ts";

const METER_MS = 200;
const TRAVEL_MS = 2000;
/** What an owner would allow for each, and tells the script and the hub alike. */
export const WITNESS = { above: 3, lagS: 1 };
const GATE_GRACE_S = 3;
/** Levels that are this far apart cannot be taken for each other. */
const LEVELS_APART = 20;

const topicOf = (id, name) => `study/${id}/${name}`;
const [ONLINE, OFFLINE] = ["bridge", "unplugged"].map((id) => topicOf(id, "availability"));

function anotherLevel(dice, ...others) {
  const levels = Array.from({ length: 255 }, (_, n) => n + 1);
  return dice.pick(
    levels.filter((level) => others.every((other) => Math.abs(level - other) >= LEVELS_APART)),
  );
}

/** `order` is a command that would change the true state, and `obey` what a send that is not lost does. */
const lamp = {
  kind: "light",
  state: "OFF",
  order: ({ state }) =>
    state === "ON"
      ? { command: "turn_off", wanted: "OFF", shown: "off" }
      : { command: "turn_on", wanted: "ON", shown: "on" },
  obey: (device, payload) => device.become(payload),
};

const SORTS = {
  lamp,
  muffled: lamp,
  // Someone switches it on before each command, and Home Assistant never hears of that.
  stale: { ...lamp, foundAt: "ON" },
  slow: lamp,
  deaf: lamp,
  offline: { ...lamp, offline: true },
  // With no state topic, Home Assistant assumes its state and says so.
  flagged: { ...lamp, config: () => ({ state_topic: undefined }) },
  // Of a thermostat it does not say so, but the state is there before the call returns.
  early: {
    kind: "climate",
    state: "off",
    config: (id) => ({
      ...{ command_topic: undefined, state_topic: undefined },
      ...{ mode_command_topic: topicOf(id, "set"), modes: ["off", "heat"] },
    }),
    order({ state }) {
      const hvac_mode = state === "off" ? "heat" : "off";
      return { command: "set_hvac_mode", params: { hvac_mode }, wanted: hvac_mode, shown: hvac_mode };
    },
    obey: lamp.obey,
  },
  // A bridge announces it as Zigbee2MQTT does, repeats each command as its state, and asks it on `get`.
  readable: {
    ...lamp,
    echoes: true,
    discovered: true,
    config: (id) => ({
      ...{
        schema: "json",
        name: null,
        default_entity_id: `light.${id}`,
        device: { name: id, identifiers: [id] },
      },
      unique_id: `0x${createHash("sha256").update(id).digest("hex").slice(0, 16)}_light_study`,
    }),
    obey: (device, payload) => device.become(JSON.parse(payload).state),
    report: (state) => JSON.stringify({ state }),
  },
  // It repeats each command on its state topic and cannot be asked.
  echo: { ...lamp, echoes: true },
  witnessed: { ...lamp, echoes: true, metered: true },
  dimmer: {
    kind: "light",
    state: 0,
    config: () => ({ schema: "json", supported_color_modes: ["brightness"] }),
    order({ state }, dice) {
      const brightness = anotherLevel(dice, state);
      return { command: "turn_on", params: { brightness }, wanted: brightness, shown: "on" };
    },
    obey: (device, payload) => device.become(JSON.parse(payload).brightness),
    report: (brightness) =>
      JSON.stringify(brightness ? { state: "ON", color_mode: "brightness", brightness } : { state: "OFF" }),
  },
  // Its state is the portions that it has served, which it tells nobody.
  feeder: {
    kind: "button",
    state: 0,
    once: true,
    config: () => ({ state_topic: undefined }),
    order: ({ state }) => ({ command: "press", wanted: state + 1 }),
    obey: (device) => device.become(device.state + 1),
  },
  // Whatever it is sent presses its one button, which sets it off or turns it round.
  gate: {
    kind: "cover",
    state: "closed",
    once: true,
    config: () => ({ device_class: "gate" }),
    order: ({ state }) =>
      state === "closed"
        ? { command: "open_cover", wanted: "open", shown: "open", via: "opening", graceS: GATE_GRACE_S }
        : { command: "close_cover", wanted: "closed", shown: "closed", via: "closing", graceS: GATE_GRACE_S },
    obey(device) {
      const [via, end] = ["closed", "closing"].includes(device.state)
        ? ["opening", "open"]
        : ["closing", "closed"];
      const journey = device.trial.effects;
      device.become(via);
      device.after(TRAVEL_MS, () => device.trial.effects === journey && device.become(end));
    },
  },
};

function createDevice(id, sort, publish) {
  const { kind, state, config, order, obey, report = String, once, offline, echoes, metered } = SORTS[sort];
  const { foundAt, discovered } = SORTS[sort];
  const entity = `${kind}.${id}`;
  const witness = metered ? `sensor.${id}_power` : undefined;
  const availability = { availability_topic: offline ? OFFLINE : ONLINE };
  const settings = {
    ...{ name: id, unique_id: id, command_topic: topicOf(id, "set"), state_topic: topicOf(id, "state") },
    ...availability,
    ...config?.(id),
  };
  const sayState = () => publish(topicOf(id, "state"), report(device.state));
  const sayPower = () => publish(topicOf(id, "power"), device.state === "ON" ? "40" : "0");

  function pressWallSwitch(trial) {
    const [{ state }, { dice }] = [device, trial];
    const level = state > 0 && dice.chance(1 / 3) ? 0 : anotherLevel(dice, state, trial.wanted);
    trial.press = { at: Date.now(), state: level };
    device.become(level);
  }

  const device = {
    entity,
    witness,
    offline,
    state,
    trial: undefined,
    /** How many things it is yet to do. */
    pending: 0,
    /** Its entries under `mqtt:` in Home Assistant's configuration. */
    entities: [
      ...(discovered ? [] : [{ [kind]: settings }]),
      ...(metered
        ? [
            {
              sensor: {
                name: `${id}_power`,
                unique_id: `${id}_power`,
                state_topic: topicOf(id, "power"),
                ...availability,
              },
            },
          ]
        : []),
    ],

    after(ms, act) {
      device.pending++;
      setTimeout(() => {
        device.pending--;
        act();
      }, ms);
    },
    become(next) {
      if (next !== device.state) device.trial.states.push({ at: Date.now(), state: next });
      device.state = next;
      if (!echoes && !device.trial.unheard?.[device.trial.effects - 1]) sayState();
      if (metered) device.after(METER_MS, sayPower);
    },
    announce() {
      if (discovered) publish(`homeassistant/${kind}/${id}/config`, JSON.stringify(settings));
      sayState();
      if (metered) sayPower();
    },
    answer: () => device.after(LAMP_MS, sayState),
    hear(payload) {
      const { trial } = device;
      // A press before the first send would only be an older command, which no arm should bow to.
      if (trial.sends === 0 && trial.pressMs) device.after(trial.pressMs, () => pressWallSwitch(trial));
      if (echoes) publish(topicOf(id, "state"), payload);
      if (trial.lost[trial.sends++ % trial.lost.length]) return;
      device.after(trial.delayMs, () => {
        trial.effects++;
        obey(device, payload);
      });
    },

    /** All that happens to it from now until the next one begins belongs to this trial. */
    begin(drawn) {
      const dice = createDice(drawn.seed);
      device.state = foundAt ?? device.state;
      const asked = { ...order(device, dice), entity, kind, witness, once, askedAt: Date.now() };
      device.trial = { ...drawn, ...asked, dice, states: [], sends: 0, effects: 0, calls: [] };
      return device.trial;
    },
  };
  return device;
}

export function createHouse(url) {
  const link = createMqttLink(url, {});
  const publish = (topic, text) => link.publish(topic, text, { retain: true });
  const byId = new Map();
  link.join({
    topics: [topicOf("+", "set"), topicOf("+", "state/get")],
    message({ topic, payload }) {
      const [, id, name] = topic.split("/");
      if (name === "set") byId.get(id).hear(String(payload));
      else byId.get(id).answer();
    },
    up() {
      for (const device of byId.values()) device.announce();
      publish(ONLINE, "online");
      publish(OFFLINE, "offline");
    },
    down() {},
  });

  return {
    add(arm, sort) {
      const id = `${arm}_${sort}_${byId.size}`;
      const device = Object.assign(createDevice(id, sort, publish), { arm });
      byId.set(id, device);
      return device;
    },
    devices: () => [...byId.values()],
    start: link.start,
    stop: link.close,
  };
}
