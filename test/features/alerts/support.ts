import { createRig, MIRRORED, owner } from "../../support/rig.ts";

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3600_000, 24 * 3600_000];
export const RADIO = { id: "radio", atOnce: 20, gapMs: 0, readsPerMinute: 60 };

/** A house that has been up for a while, with a deaf lamp, a deaf lock and a deaf heater that the owner calls important. */
export function createHouse(options = {}) {
  const rig = createRig(options);
  const told = [];
  const listen = () =>
    rig.hub.listen(owner, ({ type, data }) => type === "incidents" && data.notice && told.push(data.notice));
  listen();
  rig.wait(10 * MINUTE);
  const add = (id, state, more = {}) => rig.add(id, state, { ...MIRRORED, ...more });
  const [lamp, door, heater] = [
    add("light.lamp", "off"),
    add("lock.door", "unlocked"),
    add("switch.heater", "on"),
  ];
  rig.hub.alerts.setImportant(owner, heater, true);
  return {
    ...{ rig, told, add, lamp, door, heater },
    notices: () => told.map(({ event, incident }) => `${event} ${incident.id}`),
    open: () => rig.hub.alerts.incidents().map(({ id }) => id),
    /** An automation calls, and its verdict has time to be told. */
    call(id, command, more = {}) {
      rig.call(id, command, {}, more);
      rig.wait(2 * MINUTE);
    },
    byHand(id, state) {
      rig.report(id, state);
      rig.wait(MINUTE);
    },
    restart(...how) {
      rig.restart(...how);
      listen();
    },
  };
}
