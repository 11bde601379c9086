/** The real kernel on a virtual clock, with an attestor that a test plays by hand. */
import { signIn } from "../../src/kernel/policy/sign-in.ts";
import { FIRST_OWNER, MQTT_REQUESTER } from "../../src/model/roles.ts";
import { boot } from "./boot.ts";
import { createVirtualClock } from "./clock.ts";
import { createDice } from "./random.ts";
import { createMemoryStore } from "./store.ts";

export const owner = signIn(FIRST_OWNER);
export const mqtt = MQTT_REQUESTER;

/** As Home Assistant's entities are: a controller holds the state. */
export const MIRRORED = { grade: "controller", standing: true };

const TRAITS = {
  light: {
    supported_color_modes: ["hs", "color_temp"],
    min_color_temp_kelvin: 2000,
    max_color_temp_kelvin: 6500,
  },
  cover: { supported_features: 255 },
};

/** A device's own behaviour: each of these is given the order, and a way to report after a while. */
export const obeys =
  (ms = 20) =>
  ({ command, params: { transition: _, ...params } }, report) =>
    report(
      { ...params, state: { turn_on: "on", turn_off: "off", lock: "locked", unlock: "unlocked" }[command] },
      ms,
    );

export const missesFirst = (count, then = obeys()) => {
  let seen = 0;
  return (order, report) => ++seen > count && then(order, report);
};

export const travels =
  (ms) =>
  ({ command }, report) => {
    report(command === "open_cover" ? "opening" : "closing", 100);
    report(command === "open_cover" ? "open" : "closed", ms);
  };

export function createRig({
  commandsPerMinute = 1200,
  store = createMemoryStore(),
  seed = 1,
  clock = createVirtualClock(),
  ...more
} = {}) {
  const dice = createDice(seed);
  const devices = new Map();
  let kernel;

  function report(id, given, basis = "report") {
    const device = devices.get(id);
    const before = JSON.stringify(device.value);
    device.value = { ...device.value, ...(typeof given === "string" ? { state: given } : given) };
    const silent = device.route.standing && basis === "report" && before === JSON.stringify(device.value);
    if (!silent) rig.reports.observe(id, { value: device.value, basis });
  }

  const attestor = {
    send(order, sending) {
      const { onSend, handover = { result: "completed" } } = devices.get(order.route);
      rig.sent.push({ ...order, at: clock.now() });
      if (handover) clock.after(1, () => sending.done(handover));
      onSend?.(order, (value, ms = 0) => clock.after(ms, () => report(order.route, value)), sending);
    },
    read(id, from) {
      rig.reads.push({ id, from, at: clock.now() });
      const { route, onRead = () => ({}) } = devices.get(id);
      const basis = from === "controller" ? "standing" : route.standing ? "read" : "report";
      const answer = onRead();
      if (answer) clock.after(5, () => report(id, answer, basis));
    },
    picture: async (id, media) => devices.get(id).route.onPicture(media),
  };

  function list({ route, value }, basis) {
    rig.reports.describe(route);
    rig.reports.observe(route.id, { value, basis: route.standing ? "standing" : basis });
  }

  function start(connected = true) {
    kernel = boot({
      clock,
      store,
      dice,
      commandsPerMinute,
      commit: (...batch) => store.commit(...batch),
      ...more,
    });
    rig.roll = kernel.roll;
    rig.flush = kernel.flush;
    rig.hub = kernel.handle;
    rig.reports = kernel.attach("the house", attestor);
    rig.hub.listen(owner, ({ type, data }) => type === "receipt" && rig.heard.push(data));
    for (const device of devices.values()) list(device, "stale");
    if (!connected) return;
    rig.reports.watching();
    rig.reports.connected();
  }

  let requests = 0;
  const rig = {
    clock,
    store,
    devices,
    hub: undefined,
    reports: undefined,
    sent: [],
    reads: [],
    heard: [],
    report,
    wait: clock.advance,
    /** For work that pauses to let commands have their turn. */
    async finish(work) {
      let isOver = false;
      const result = work.finally(() => {
        isOver = true;
      });
      result.catch(() => {});
      for (let turns = 0; !isOver && turns < 1e6; turns++) {
        await new Promise(setImmediate);
        clock.advance();
      }
      return result;
    },
    commandsSent: () => rig.sent.map(({ command }) => command),

    /** The kind is taken from the id. It reports for itself, unless `more` says otherwise. */
    add(id, state, { onSend, onRead, handover, attributes, ...more } = {}) {
      const kind = id.split(".")[0];
      const route = { id, identity: id, name: id, kind, grade: "device", ...more };
      const device = { route, onSend, onRead, handover, value: { ...TRAITS[kind], ...attributes, state } };
      devices.set(id, device);
      list(device, "report");
      return id;
    },

    /** Returns a function that gives the receipt as the world has it. */
    ask(to, command, params = {}, more = {}) {
      const id = `r${++requests}`;
      const before = rig.heard.length;
      rig.hub.request({ requester: mqtt, to, command, params, id, ...more });
      clock.advance();
      const given = "id" in more ? (rig.heard.slice(before).at(-1)?.id ?? more.id) : id;
      return () => rig.hub.receipt(owner, given);
    },

    /** Asks, lets all the time pass that it could need, and gives the receipt. */
    run(...request) {
      const receipt = rig.ask(...request);
      clock.advance(300_000);
      return receipt();
    },

    /** Someone else calls an action, around the hub. The device hears it as it would the hub's own. */
    call(route, command, params = {}, more = {}) {
      const caller = { automation: { id: "automation.evening", name: "Evening" } };
      rig.reports.called({ route, command, params, caller, run: `run ${++requests}`, ...more });
      devices
        .get(route)
        .onSend?.({ route, command, params }, (value, ms = 0) => clock.after(ms, () => report(route, value)));
      clock.advance();
    },

    decide(decision = "approve", who = owner) {
      rig.hub.decide(who, rig.hub.approvals(owner)[0].id, { decision });
      clock.advance();
    },

    person: (role, more = {}) =>
      rig.hub.policy.authenticate(
        rig.hub.policy.createToken(owner, { name: `some ${role}`, role, ...more }).token,
      ),

    restart(downMs = 1000, { connected = true } = {}) {
      kernel.kill();
      const { reports } = rig;
      rig.reports = { ...reports, observe() {} };
      clock.advance(downMs);
      start(connected);
      clock.advance();
    },
  };
  start();
  return rig;
}
