/**
 * A simulated device that knows its true state, whatever protocol it speaks. Each file beside this one puts
 * such devices behind one of Home Assistant's real integrations, and has this as its default export:
 *
 *   { name, full?, losesReports?, waitsForTheDead?, furnish?(home), start(lab) }
 *
 * `furnish` writes to the configuration folder, and `full` keeps it out of CI. `losesReports: false` says that the
 * protocol cannot lose a report unnoticed. `start` adds the integration and gives `{ entities, stop }`, where
 * `entities` maps each entity's id to its device.
 *
 * `waitsForTheDead` says that its radio carries nothing else while it tries a dead device, so those cases come last.
 *
 * Each kind of device is a row of the table. With `PER_KIND` devices of a kind, every case has one to itself. With
 * fewer (at least two), they take the cases in turn, which is slower.
 */
import { EventEmitter } from "node:events";

/** A lock's bolt takes this long to move. */
const BOLT_MS = 300;

export const PER_KIND = 14;

/**
 * `state` is spelt as Home Assistant spells it. It emits `report` when it would tell its controller of its state,
 * and `state` the moment that it changes. `traits` may have:
 * - `kind`: its row in the table, if the entity's domain does not say enough.
 * - `reports: false`: it says nothing unless it is asked.
 * - `answers: false`: it cannot be asked.
 */
export function createDevice(state = "off", traits = {}) {
  const device = Object.assign(new EventEmitter(), {
    reports: true,
    answers: true,
    ...traits,
    state,
    /** The commands that have reached it. */
    commands: 0,
    /** So many of the next commands are lost on their way. */
    loses: 0,
    /** It has no power, so it answers nothing. */
    dead: false,
    /** Its bolt sticks. */
    jams: false,

    /** Returns false if the command never reached it, and then it must not be acknowledged in its name. */
    command(wanted) {
      if (device.dead) return false;
      if (device.loses > 0) {
        device.loses--;
        return false;
      }
      device.commands++;
      if (wanted === "locked" || wanted === "unlocked")
        setTimeout(() => device.press(device.jams ? "jammed" : wanted), BOLT_MS).unref();
      else device.press(wanted);
      return true;
    },
    /** Someone works it by hand. With `isReported` false, its report is lost, if its protocol can lose one. */
    press(to, isReported = true) {
      device.state = to;
      device.emit("state", to);
      if (!device.dead) setImmediate(() => device.emit(isReported ? "report" : "lostReport"));
    },
  });
  return device;
}
