/** A seeded house, whose automations call its devices around the hub. */
import { gatewayOf } from "../../../src/config/gateway.ts";
import { createDice } from "../../support/random.ts";
import { createRig, MIRRORED, obeys, owner } from "../../support/rig.ts";

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3600_000, 24 * 3600_000];

const LIMITS = { at_once: 1000, gap_ms: 0, busy_while_moving: false, reads_per_minute: 1000 };
export const behind = (id) => ({ gateway: gatewayOf(id, LIMITS) });
export const inArea = (name) => ({ area: { id: name.toLowerCase(), name } });

export function createHouse({ seed = 1, ...more } = {}) {
  const rig = createRig({ seed, ...more });
  const dice = createDice(seed);
  rig.hub.followTimeZone(() => "UTC");

  return Object.assign(rig, {
    dice,
    health: () => rig.hub.report(owner),
    /** `loses` says of each command whether it is lost. */
    device: (id, loses = () => false, more = {}) =>
      rig.add(id, "off", { ...MIRRORED, onSend: (...send) => loses() || obeys()(...send), ...more }),
    by: (name, id, command, params = {}) =>
      rig.call(id, command, params, { caller: { automation: { id: `automation.${name}`, name } } }),
    /** Switches each to the state that it is not in, and waits for the outcomes. */
    flip(ids, name = "evening") {
      for (const id of [ids].flat())
        rig.by(name, id, rig.devices.get(id).value.state === "on" ? "turn_off" : "turn_on");
      rig.wait(MINUTE);
    },
    /** The virtual clock begins at midnight. */
    live(days, each, hours = [7, 12, 18, 22]) {
      const first = Math.ceil(rig.clock.now() / DAY);
      for (let day = first; day < first + days; day++)
        for (const hour of hours) {
          rig.wait(day * DAY + hour * HOUR - rig.clock.now());
          each(hour, day);
        }
    },
  });
}
