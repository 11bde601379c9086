import type { AdminHandle } from "../kernel/handle.ts";
import type { Timing } from "../model/goal.ts";
import type { Receipt } from "../model/receipt.ts";
import { MQTT_REQUESTER } from "../model/roles.ts";
import type { Verdict } from "../model/verdict.ts";

type Stop = readonly [to: string, command: string, caption: string, timing?: Timing];

const COMMANDS: readonly Stop[] = [
  ["mqtt:lamp", "turn_on", "Turn on a lamp that works."],
  ["mqtt:porch", "turn_on", "Turn on a light that loses every other command."],
  ["mqtt:plug", "turn_on", "Turn on a plug that is dead."],
  ["mqtt:fountain", "turn_on", "Turn on a switch that only echoes."],
  ["mqtt:door", "lock", "Lock a door that jams."],
  ["mqtt:garage", "open_cover", "Open a slow garage. An automation may only ask for that."],
];

const GOALS: readonly Stop[] = [
  [
    "mqtt:plug",
    "turn_off",
    "Set a goal: turn off the dead plug, if it is back within an hour.",
    { within: 3600 },
  ],
  ["mqtt:lamp", "turn_on", "Set another: turn on the lamp in ten minutes.", { after: 600 }],
];

/** Gives commands as an automation would, and yields each caption and each receipt as it comes. */
async function* visit(hub: AdminHandle, stops: readonly Stop[]): AsyncGenerator<string | Receipt> {
  for (const [to, command, caption, timing] of stops) {
    yield caption;
    const taken = hub.request({ requester: MQTT_REQUESTER, to, command, params: {}, timing });
    const receipt = await taken.answered();
    yield receipt;
    const approval = hub.approvals(hub.owner).find(({ receipt_id }) => receipt_id === receipt.id);
    if (!approval) continue;
    yield `The owner approves "${approval.what}".`;
    await hub.decide(hub.owner, approval.id, { decision: "approve" });
    yield await taken.answered();
  }
}

export async function* tour(
  hub: AdminHandle,
  runAutomation: (hub: AdminHandle) => Promise<Verdict>,
): AsyncGenerator<string | Receipt | Verdict> {
  // The devices have only just been switched on: an answer shows that all they have said has arrived.
  await hub.attest(hub.owner, "mqtt:garage");
  yield* visit(hub, COMMANDS);
  yield "Run an automation that turns off both lights and locks the door.";
  yield await runAutomation(hub);
  yield* visit(hub, GOALS);
}
