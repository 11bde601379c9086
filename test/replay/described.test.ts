import { expect, test } from "vitest";
import { withTrust } from "../../src/model/trust.ts";
import { createDice } from "../support/random.ts";
import { replayOf } from "../support/replay.ts";
import { createRig, MIRRORED } from "../support/rig.ts";

const ORIGINS = ["reported", "acknowledged", "assumed"];

test.each([1, 2, 3])(
  "what is learnt of a device while its command runs or settles replays, seed %i",
  async (seed) => {
    const [rig, dice] = [createRig(), createDice(seed)];
    const trust = () => ({ origin: dice.pick(ORIGINS), source: "behaviour", reason: "message" });
    const happenings = [
      (route) => rig.reports.describe(withTrust(route, { state: trust(), brightness: trust() })),
      ({ id }) =>
        rig.reports.observe(id, {
          value: {
            ...rig.devices.get(id).value,
            state: dice.pick(["on", "off"]),
            brightness: dice.pick([10, 200]),
          },
          basis: dice.pick(["report", "report", "read", "standing"]),
          covers: dice.pick([undefined, ["state"], ["state", "brightness"]]),
        }),
    ];
    for (let n = 0; n < 100; n++) {
      const id = rig.add(`light.l${n}`, "off", { ...MIRRORED, onRead() {} });
      rig.ask(id, "turn_on", dice.pick([{}, { brightness: 200 }]));
      for (let step = 0; step < 8; step++) {
        rig.wait(dice.pick([7, 43, 331, 3001]));
        dice.pick(happenings)(rig.devices.get(id).route);
      }
      rig.wait(120_000);
    }
    const { same, divergences } = await replayOf(rig.store);
    expect(divergences.map(({ sentence }) => sentence)).toEqual([]);
    expect(same).toBe(100);
  },
);
