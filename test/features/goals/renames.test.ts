import { expect, test } from "vitest";
import { createRig, MIRRORED, obeys, owner } from "../../support/rig.ts";

function house() {
  const rig = createRig();
  for (const name of ["a", "b"])
    rig.add(`switch.${name}`, "off", { ...MIRRORED, identity: `ha:${name}`, onSend: obeys() });
  return rig;
}

/** From here on, `switch.b` is the device that was `switch.a`. */
function swap(rig, isDown) {
  const devices = [...rig.devices.values()];
  if (isDown) rig.flush();
  else for (const { route } of devices) rig.reports.remove(route.id);
  for (const [index, id] of ["switch.b", "switch.a"].entries()) {
    const device = { ...devices[index], route: { ...devices[index].route, id } };
    rig.devices.set(id, device);
    if (isDown) continue;
    rig.reports.describe(device.route);
    rig.reports.observe(id, { value: device.value, basis: "standing" });
  }
  if (isDown) rig.restart();
}

test.each([
  ["is still to start", { after: 60 }, ["turn_on"]],
  ["is still to end", { for: 60 }, ["turn_off"]],
  ["has both before it", { after: 60, for: 60 }, ["turn_on", "turn_off"]],
])("P13: a goal that %s stays with its entity through a swap of ids", (_, timing, commands) => {
  for (const isDown of [false, true]) {
    const rig = house();
    const receipt = rig.ask("switch.a", "turn_on", {}, { timing });
    rig.wait(10_000);
    rig.sent.length = 0;
    swap(rig, isDown);
    rig.wait(1000);
    expect(rig.hub.goals.list(owner)).toMatchObject([{ device: "switch.b" }]);
    rig.wait(300_000);
    expect(rig.sent).toMatchObject(commands.map((command) => ({ route: "switch.b", command })));
    expect(receipt()).toMatchObject({
      state: "verified",
      device: "switch.b",
      evidence: { source: "switch.b" },
    });
    expect(rig.hub.receipts(owner, { device: "switch.a", limit: 10 })).toEqual([]);
    expect(rig.hub.receipts(owner, { device: "switch.b", limit: 10 })).toHaveLength(timing.for ? 2 : 1);
  }
});
