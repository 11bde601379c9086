import type { AdminHandle } from "../kernel/handle.ts";
import type { Receipt } from "../model/receipt.ts";
import { MQTT_REQUESTER } from "../model/roles.ts";

const STOPS = [
  ["mqtt:lamp", "turn_on", "Turn on a lamp that works."],
  ["mqtt:porch", "turn_on", "Turn on a light that loses every other command."],
  ["mqtt:plug", "turn_on", "Turn on a plug that is dead."],
  ["mqtt:fountain", "turn_on", "Turn on a switch that only echoes."],
  ["mqtt:door", "lock", "Lock a door that jams."],
  ["mqtt:garage", "open_cover", "Open a slow garage. An automation may only ask for that."],
] as const;

/** Gives commands as an automation would, and yields each caption and each receipt as it comes. */
export async function* tour(hub: AdminHandle): AsyncGenerator<string | Receipt> {
  // The devices have only just been switched on: an answer shows that all they have said has arrived.
  await hub.attest(hub.owner, "mqtt:garage");

  for (const [to, command, caption] of STOPS) {
    yield caption;
    const taken = hub.request({ requester: MQTT_REQUESTER, to, command, params: {} });
    const receipt = await taken.answered();
    yield receipt;
    const approval = hub.approvals(hub.owner).find(({ receipt_id }) => receipt_id === receipt.id);
    if (!approval) continue;
    yield `The owner approves "${approval.what}".`;
    await hub.decide(hub.owner, approval.id, { decision: "approve" });
    yield await taken.answered();
  }
}
