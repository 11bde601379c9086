/** An automation that is triggered by the device's state answers a hold within milliseconds. */
import { expect, test } from "vitest";
import { createRig, obeys, owner } from "../../support/rig.ts";

const caller = { automation: { id: "automation.evening", name: "Evening" } };

const asks = { command: "turn_off", params: {} };
const around = (rig) => rig.reports.called({ route: "light.porch", ...asks, caller });
const through = (rig) =>
  rig.hub.request({ requester: { ...caller.automation, role: "automation" }, to: "light.porch", ...asks });

test.each([
  ["call comes in the same turn as the report", around, true],
  ["call comes just before the report", around, false],
  ["request comes in the same turn as the report", through, true],
  ["request comes just before the report", through, false],
])("a tug of war with one whose %s is given up, and stays so", (_, pull, isAfter) => {
  const rig = createRig();
  const call = () => pull(rig);
  let isFighting = false;
  function onSend(order, report) {
    if (!isFighting || order.command !== "turn_on") return obeys()(order, report);
    rig.clock.after(20, () => {
      if (!isAfter) call();
      rig.report("light.porch", "on");
      if (isAfter) call();
      if (pull === around) report("off", 20);
    });
  }
  rig.add("light.porch", "off", { onSend, attributes: { brightness: 255 } });
  rig.ask("light.porch", "turn_on", {}, { timing: { hold: true, for: 3600 } });
  rig.wait(1000);
  isFighting = true;
  rig.call("light.porch", "turn_off");
  rig.wait(600_000);

  expect(rig.hub.goals.list(owner)).toEqual([]);
  expect(
    rig.hub.receipts(owner, { limit: 50 }).filter(({ reason }) => reason === "tug_of_war"),
  ).toMatchObject([{ state: "failed", attention: true, message: expect.stringContaining("Evening") }]);
  expect(rig.commandsSent().filter((command) => command === "turn_on").length).toBeLessThanOrEqual(6);
});
