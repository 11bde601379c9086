/** A house on the virtual clock, beside the real kernel and features. The devices keep their own truth. */
import { createDice } from "../../test/support/random.ts";
import { createRig, MIRRORED, owner } from "../../test/support/rig.ts";

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3600_000, 24 * 3600_000];

const SWITCHED = { turn_on: "on", turn_off: "off" };
/** Of every 100 devices. The first command of each leaves its resting state, and the second goes back to it. */
const KINDS = [
  { kind: "light", share: 55, states: SWITCHED },
  { kind: "light", share: 10, states: SWITCHED, hasWallSwitch: true },
  { kind: "switch", share: 20, states: SWITCHED },
  { kind: "cover", share: 8, states: { open_cover: "open", close_cover: "closed" }, deviceClass: "blind" },
  { kind: "switch", share: 4, states: SWITCHED, important: true },
  { kind: "lock", share: 2, states: { unlock: "unlocked", lock: "locked" }, important: true },
  { kind: "valve", share: 1, states: { open_valve: "open", close_valve: "closed" }, important: true },
];
export const STATE_AFTER = Object.assign({}, ...KINDS.map(({ states }) => states));

const gatewayOf = (id) => ({ id, atOnce: 10, gapMs: 0, readsPerMinute: 60 });
const [WIFI, RADIO] = ["wifi", "radio"].map(gatewayOf);

/** Lives through the days, and gives all that happened, in order. */
export function live({ seed, days, devices: count, loss }) {
  const [dice, rig] = [createDice(seed), createRig({ seed })];
  const { clock } = rig;
  const log = [];
  const note = (type, more) => log.push({ type, at: clock.now(), ...more });
  const show = (device) => rig.report(device.id, device.cutOff > 0 ? "unavailable" : device.truth);

  function become(device, state) {
    device.truth = state;
    note("truth", { device: device.id, state });
    show(device);
  }

  function cutOff(device, ms) {
    device.cutOff++;
    show(device);
    clock.after(ms, () => {
      device.cutOff--;
      show(device);
    });
  }

  const devices = KINDS.flatMap(({ kind, share, states, deviceClass, ...traits }, row) =>
    Array.from({ length: Math.ceil((share * count) / 100) }, (_, n) => {
      const [commands, id] = [Object.keys(states), `${kind}.d${row}_${n}`];
      const device = { id, commands, truth: states[commands[1]], cutOff: 0, isWifi: n % 3 === 0, ...traits };
      function onSend({ command }) {
        if (device.cutOff === 0 && !dice.chance(loss))
          clock.after(dice.between(50, 900), () => become(device, STATE_AFTER[command]));
      }
      const attributes = kind === "valve" ? { supported_features: 3 } : {};
      rig.add(id, device.truth, {
        ...MIRRORED,
        deviceClass,
        attributes,
        gateway: device.isWifi ? WIFI : RADIO,
        onSend,
      });
      if (device.important && kind === "switch") rig.hub.alerts.setImportant(owner, id, true);
      note("truth", { device: id, state: device.truth });
      return device;
    }),
  );

  /** One in five goes through the hub. An unlock would wait for a person there. */
  function command(device, name) {
    note("command", { device: device.id, command: name, important: !!device.important });
    if (name !== "unlock" && dice.chance(0.2)) {
      const requester = rig.hub.requesterOf({ automation: { id: "automation.routine", name: "Routine" } });
      rig.hub.request({ requester, to: device.id, command: name, params: {} });
      return;
    }
    const caller = { automation: { id: "automation.schedule", name: "Schedule" } };
    rig.reports.called({ route: device.id, command: name, params: {}, caller, run: `run ${log.length}` });
    rig.devices.get(device.id).onSend({ command: name });
  }

  /** Someone reads the alert a while later, and does one of the three things that a person can. */
  function react({ id, devices: [{ command: name }] }) {
    if (!rig.hub.alerts.incidents().some((one) => one.id === id)) return;
    const way = dice.pick(["retry", "by hand", "dismiss"]);
    if (way === "by hand")
      become(
        devices.find((one) => one.id === id),
        STATE_AFTER[name],
      );
    else rig.hub.alerts[way](owner, id, rig.hub.request);
  }

  const listen = () =>
    rig.hub.listen(owner, ({ type, data }) => {
      if (type === "receipt" && data.final && data.attention) note("verdict", { device: data.device });
      if (type === "weekly_report") note("weekly");
      if (type !== "incidents" || !data.notice) return;
      const { event, incident } = data.notice;
      note("notice", { event, incident });
      if (event === "opened" && incident.important)
        clock.after(dice.between(2 * MINUTE, 3 * HOUR), () => react(incident));
    });

  function planDay() {
    const [rebootAt, rebootMs] = [3 * HOUR, dice.between(MINUTE, 4 * MINUTE)];
    for (const device of devices) {
      const [leave, goBack] = device.commands;
      for (const from of [6 * HOUR, 16 * HOUR]) {
        const at = from + dice.between(0, 4 * HOUR);
        clock.after(at, () => command(device, leave));
        clock.after(at + dice.between(10 * MINUTE, 3 * HOUR), () => command(device, goBack));
      }
      if (device.isWifi) clock.after(rebootAt, () => cutOff(device, rebootMs + dice.between(0, 30 * SECOND)));
      // A sweep in the night, which often meets the router's reboot.
      if (device.truth !== STATE_AFTER[goBack] || device.hasWallSwitch || dice.chance(0.1))
        clock.after(rebootAt + dice.between(0, 6 * MINUTE), () => command(device, goBack));
      if (device.important && dice.chance(0.05))
        clock.after(dice.between(0, DAY), () => cutOff(device, dice.between(MINUTE, 5 * HOUR)));
      if (device.hasWallSwitch && dice.chance(0.6))
        clock.after(dice.between(18 * HOUR, 23 * HOUR), () => {
          cutOff(device, dice.between(8 * HOUR, 20 * HOUR));
          become(device, "off");
        });
    }
  }

  listen();
  for (let day = 0; day < days; day++) {
    planDay();
    const crashAt = dice.between(0, DAY);
    rig.wait(crashAt);
    if (day % 3 === 2) {
      rig.restart(0);
      listen();
    }
    rig.wait(DAY - crashAt);
    rig.heard.length = 0;
  }
  return { log, devices: devices.length, important: devices.filter((one) => one.important).length };
}
