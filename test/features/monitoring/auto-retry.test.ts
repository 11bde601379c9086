import { describe, expect, test } from "vitest";
import { createRig, MIRRORED, missesFirst, owner } from "../../support/rig.ts";

const HALL = { area: { id: "hall", name: "Hall" }, labels: [{ id: "f", name: "Fragile" }] };
const NOTHING = { devices: [], areas: [], labels: [] };

function withAutoRetry(mending = {}) {
  const rig = createRig();
  rig.hub.monitorSettings.set(owner, { mending: { all: true, ...NOTHING, ...mending } });
  return rig;
}

describe("the switch for the whole house", () => {
  test.each([[{ devices: ["light.hall"] }], [{ areas: ["Hall"] }], [{ labels: ["fragile"] }]])(
    "covers every device but %j, even if that is selected by name",
    (except) => {
      const rig = withAutoRetry({ devices: ["light.hall"], except: { ...NOTHING, ...except } });
      rig.call(rig.add("light.hall", "off", { ...MIRRORED, ...HALL, onSend: missesFirst(1) }), "turn_on");
      rig.call(rig.add("light.shed", "off", { ...MIRRORED, onSend: missesFirst(1) }), "turn_on");
      rig.wait(60_000);
      expect(rig.sent.map(({ route }) => route)).toEqual(["light.shed"]);
    },
  );

  test("is off in a setting that was stored without it", () => {
    const rig = createRig();
    rig.hub.monitorSettings.set(owner, { mending: { ...NOTHING, areas: ["Hall"] } });
    expect(rig.hub.monitorSettings.overview(owner).mending).toEqual({
      ...{ all: false, except: NOTHING },
      ...{ ...NOTHING, areas: ["Hall"] },
    });
  });
});
