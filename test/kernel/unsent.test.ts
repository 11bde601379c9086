import { expect, test } from "vitest";
import { createRig, MIRRORED, obeys, owner } from "../support/rig.ts";

const UNSENT = { result: "unsent", detail: "the link is slow" };

/** A device whose link takes its first sends back, each after a second. */
function behindSlowLink(id, state, unsent, more = {}) {
  const rig = createRig();
  const arrived = [];
  let left = unsent;
  function onSend(order, report, sending) {
    if (left-- > 0) return rig.clock.after(1000, () => sending.done(UNSENT));
    arrived.push(order.command);
    sending.done({ result: "completed" });
    obeys()(order, report);
  }
  rig.add(id, state, { ...MIRRORED, handover: null, onSend, ...more });
  return { rig, arrived };
}

test("a send that never left does not count, so a command that is sent once is tried again", () => {
  const { rig, arrived } = behindSlowLink("lock.door", "locked", 2);
  const receipt = rig.run("lock.door", "unlock", {}, { requester: owner, confirmed: true });
  expect([receipt.state, receipt.attempts, arrived]).toEqual(["verified", 1, ["unlock"]]);
});

test("P4: it is not tried again after its expiry, and the receipt says that nothing was sent", () => {
  const { rig, arrived } = behindSlowLink("lock.door", "unlocked", 2);
  const receipt = rig.run("lock.door", "lock", {}, { expiresIn: 1.5 });
  expect([receipt.state, receipt.reason, receipt.attempts, arrived]).toEqual(["expired", "not_sent", 0, []]);
});

test("P3: it is not tried again once a newer command has gone ahead", () => {
  const { rig, arrived } = behindSlowLink("light.lamp", "off", 1);
  const fade = rig.ask("light.lamp", "turn_on", { brightness: 10, transition: 5 });
  rig.run("light.lamp", "turn_on", { color_temp_kelvin: 3000 });
  expect([fade().attempts, arrived]).toEqual([0, ["turn_on"]]);
});

test("P4: a group's one send carries its members' expiry", () => {
  const rig = createRig();
  const members = ["light.a", "light.b"].map((id) => rig.add(id, "off", MIRRORED));
  const expiries = [];
  const onSend = (_order, _report, { expiresInMs }) => expiries.push(expiresInMs);
  rig.add("light.both", "off", { ...MIRRORED, contents: { type: "group", members }, onSend });
  rig.run("light.both", "turn_on", {}, { expiresIn: 3 });
  expect(expiries).toEqual([3000]);
});

test("P4: a group's send that waited for its link does not reach a member that has failed as offline", () => {
  const rig = createRig();
  const members = [
    rig.add("light.a", "off", { ...MIRRORED, onSend: obeys() }),
    rig.add("light.b", "unavailable", MIRRORED),
  ];
  rig.add("light.both", "off", { ...MIRRORED, contents: { type: "group", members } });
  rig.hub.request({ requester: owner, to: "light.both", command: "turn_on", params: {} });
  rig.reports.disconnected("gone");
  rig.wait(5000);
  rig.report("light.b", "off", "standing");
  rig.reports.connected();
  rig.wait(5000);
  expect(rig.sent.map(({ route }) => route)).toEqual(["light.a"]);
});
