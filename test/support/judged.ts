/** A device behind a controller that knows its true state, commanded through the hub or around it. */
import { describe } from "vitest";
import { createRig, MIRRORED, owner } from "./rig.ts";

const STATE_AFTER = { turn_on: "on", turn_off: "off", lock: "locked", unlock: "unlocked" };

export const trusted = (origins, source = "reviewed") => ({
  trust: Object.fromEntries(
    Object.entries({ state: "reported", ...origins }).map(([key, origin]) => [
      key,
      { origin, source, reason: "test" },
    ]),
  ),
});

/** Runs the same tests for commands that the hub sends and for calls that it only watches. */
export const sentAndWatched = (tests) =>
  describe.each(["sent", "watched"])("%s", (way) => tests(() => createHouse(way), way === "sent"));

export function createHouse(way) {
  const rig = createRig();
  const finals = (id) => rig.heard.filter(({ final, device }) => final && device === id);

  /**
   * Its controller writes what `origin` says, and an answer to a read covers `covers` without reaching the
   * controller's state. It loses its first `loses` commands, and acknowledges but ignores them if it `ignores`.
   */
  function addDevice(id, shown, { truth = shown, origin = "reported", loses = 0, ...more } = {}) {
    const { ignores, covers, takesMs = 20, ...route } = more;
    const device = { id, truth: { state: truth }, dead: false, commands: 0 };
    const later = (ms, run) => void rig.clock.after(ms, run);
    const observe = (basis, value, more) =>
      rig.reports.observe(id, { value: { ...rig.devices.get(id).value, ...value }, basis, ...more });

    function onSend({ command, params }, report) {
      const wanted = { ...params, state: STATE_AFTER[command] };
      if (origin === "assumed") report(wanted, 2);
      if (device.dead || ++device.commands <= loses) return;
      if (origin === "acknowledged") report(wanted, 10);
      if (ignores) return;
      later(takesMs, () => Object.assign(device.truth, wanted));
      if (origin === "reported") report(wanted, takesMs);
    }
    function onRead() {
      const isAnswered = rig.reads.at(-1).from === "device" && !device.dead;
      later(30, () => (isAnswered ? observe("read", device.truth, { covers }) : observe("standing")));
    }
    rig.add(id, shown, { ...MIRRORED, ...trusted({ state: origin }), onSend, onRead, ...route });
    return Object.assign(device, {
      says: (...keys) => observe("report", device.truth, { covers: keys }),
      press(state) {
        device.truth.state = state;
        rig.report(id, state);
      },
    });
  }

  /** Every final outcome of the device so far, revisions included. */
  const outcomes = (id) => finals(id).map(({ state, reason }) => [state, reason].filter(Boolean).join(" "));
  const give = (id, command, params = {}) =>
    way === "sent" ? rig.ask(id, command, params, { requester: owner }) : rig.call(id, command, params);

  return Object.assign(rig, {
    addDevice,
    outcomes,
    give,
    /** Commands it, and gives its outcomes after so long. */
    after(ms, id, ...command) {
      give(id, ...command);
      rig.wait(ms);
      return outcomes(id);
    },
  });
}
