/** The hub's side of `script.attest_hub_actuate`: a request comes as an event, and its receipt goes back as one. */

import { z } from "zod";
import type { Handle } from "../../kernel/handle.ts";
import { digest } from "../../lib/digest.ts";
import type { Params } from "../../lib/json.ts";
import { getOrInsert } from "../../lib/maps.ts";
import { mapInTurns } from "../../lib/turns.ts";
import { type Callers, localEvent } from "../../links/callers.ts";
import type { Session } from "../../links/home-assistant.ts";
import type { DeviceView } from "../../model/device-view.ts";
import type { Receipt } from "../../model/receipt.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import { FIRST_OWNER, type Requester } from "../../model/roles.ts";
import { fieldNamesOf } from "./script-params.ts";
import { callSchema, requestFor } from "./script-request.ts";
import { type House, plainGroupsIn } from "./script-target.ts";

export const SCRIPT = "attest_hub_actuate";
export const ROUTINE_SCRIPT = "attest_hub_routine";

/** What these do can be edited, or depends on their state, so it cannot be known while the hub is down. */
const CHANGEABLE = ["script", "scene", "alarm_control_panel"];

const TEXTS = ["lost", "sent", "not_routine", "goal", "changed", "title"];

const requestEventSchema = localEvent(
  callSchema.extend({
    key: z.string().max(200),
    wait_for_approval: z.boolean(),
    /** For a run that began while the hub was not listening. */
    automation: z.object({ id: z.string().startsWith("automation."), name: z.string() }).nullish(),
  }),
);

/** A receipt that has been told of, once it is final, or once it waits for something that the script does not wait for. */
function answerTo(hub: Handle, who: Requester, id: string, waitsForApproval: boolean): Promise<Receipt> {
  const resting = waitsForApproval ? ["waiting"] : ["waiting", "held"];
  const isAnswer = ({ final, state }: Receipt) => final || resting.includes(state);
  const now = hub.receipt(who, id);
  if (isAnswer(now)) return Promise.resolve(now);
  return new Promise((resolve) => {
    const stop = hub.listen(who, ({ type, data }) => {
      if (type !== "receipt" || data.id !== id || !isAnswer(data)) return;
      stop();
      resolve(hub.receipt(who, id));
    });
  });
}

export function serveScript(hub: Handle, house: House, callers: Callers, session: Session) {
  const underWay = new Set<string>();

  async function receiptFor(id: string, { data, context }: z.infer<typeof requestEventSchema>) {
    const caller = callers.callerOf(context);
    const requester = hub.requesterOf({
      ...caller,
      automation: caller.automation ?? data.automation ?? undefined,
    });
    // The script hands a request over again if it cannot know that the hub has it. That must send nothing (P4).
    const earlier = orRefusal(() => hub.receipt(FIRST_OWNER, id));
    if (!(earlier instanceof Refusal))
      return answerTo(hub, { ...requester, id: earlier.requester_id }, id, data.wait_for_approval);
    const receipt = await hub.request(requestFor(house, requester, id, data)).answered();
    return receipt.state === "held" ? answerTo(hub, requester, id, data.wait_for_approval) : receipt;
  }

  async function answer(given: unknown): Promise<void> {
    const event = requestEventSchema.safeParse(given).data;
    if (!event) return;
    // With the context in it, only the run that made a request can name it.
    const id = `ha-${digest([event.context.id, event.data.key]).slice(0, 20)}`;
    if (underWay.has(id)) return;
    underWay.add(id);
    callers.events.emit("requested", event.context.id, id);
    const receipt = await receiptFor(id, event).finally(() => underWay.delete(id));
    // The script has gone with the session, or is given up on by its own time-out.
    const event_data = { key: event.data.key, receipt };
    await session.ask({ type: "fire_event", event_type: "attest_hub_receipt", event_data }).catch(() => {});
  }
  return session.subscribe({ type: "subscribe_events", event_type: "attest_hub_request" }, answer);
}

/** The script as it is installed: with the fields that it looks for, and what it says. */
export function filledIn(script: Params, hub: Handle, house: House): Params {
  const fields = fieldNamesOf(house.profiles).map((name) => `'${name}': ${name}`);
  const texts = TEXTS.map((key) => [key, hub.translator.say(`script.${key}`)]);
  return {
    ...JSON.parse(JSON.stringify(script).replace("FIELDS", fields.join(", "))),
    variables: { texts: Object.fromEntries(texts) },
  };
}

const commandedIn = (hub: Handle, { profiles }: House) =>
  mapInTurns(hub.eachDevice(FIRST_OWNER, { kinds: Object.keys(profiles) }), (device) => device);

/** The list changes with the house, so it is a script of its own, which is called only while the hub is away. */
export const routineScript = async (hub: Handle, house: House): Promise<Params> => ({
  alias: "Attest Hub: what is routine",
  description: `Lists what script.${SCRIPT} may send while the hub is down. The hub keeps it up to date.`,
  icon: "mdi:format-list-checks",
  mode: "parallel",
  max: 1000,
  variables: { routine: { ...routineOf(await commandedIn(hub, house)), plain_groups: plainGroupsIn(house) } },
  sequence: [{ stop: "That is the list.", response_variable: "routine" }],
});

/** What the script may send by itself while the hub is down. Whatever is not listed, such as a new device, it may not. */
export function routineOf(devices: readonly DeviceView[]) {
  const groups = new Map<string, { commands: string[]; devices: string[] }>();
  const wide: string[] = [];
  for (const { id, kind, risks, in_places } of devices.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const commands = Object.keys(risks).filter((command) => risks[command] === "routine");
    // A stop can set a garage off, unless the hub has seen it moving.
    const isSafe = (command: string) =>
      command !== "stop_cover" || commands.length === Object.keys(risks).length;
    // A join reaches whichever players it names.
    const safe = commands.filter((command) => isSafe(command) && command !== "join");
    if (safe.length === 0 || CHANGEABLE.includes(kind) || !id.startsWith(`${kind}.`)) continue;
    getOrInsert(groups, String(safe), () => ({ commands: safe, devices: [] as string[] })).devices.push(id);
    if (in_places) wide.push(id);
  }
  return { groups: [...groups.values()], wide };
}
