/** The hub's side of `script.attest_hub_actuate`: a request comes as an event, and its receipt goes back as one. */

import { z } from "zod";
import type { Handle } from "../../kernel/handle.ts";
import { getOrInsert } from "../../lib/maps.ts";
import { type Callers, localEvent } from "../../links/callers.ts";
import type { Session } from "../../links/home-assistant.ts";
import { idsIn } from "../../links/ids.ts";
import type { DeviceView } from "../../model/device-view.ts";
import type { Receipt } from "../../model/receipt.ts";
import type { Requester } from "../../model/roles.ts";
import { readRequest } from "../../operations/requests.ts";

export const SCRIPT = "attest_hub_actuate";

/** What these do can be edited, or depends on their state, so it cannot be known while the hub is down. */
const CHANGEABLE = ["script", "scene", "alarm_control_panel"];

const requestEventSchema = localEvent(
  z.object({
    key: z.string().max(200),
    target: z.unknown(),
    command: z.unknown(),
    params: z.unknown(),
    wait_for_approval: z.boolean(),
  }),
);

/** From Home Assistant's way of naming a target to the hub's. The result is checked as any other request is. */
function requestOf(
  requester: Requester,
  { target, command, params }: z.infer<typeof requestEventSchema>["data"],
) {
  const { entity_id, device_id, area_id, floor_id, label_id } = Object(target);
  const [name, kind] = (typeof command === "string" ? command : "").split(".").reverse();
  const [devices = [], ...places] = [entity_id, device_id, area_id, floor_id, label_id].map(idsIn);
  const [units, areas, floors, labels] = places;
  const one = devices.length === 1 && places.flat().length === 0 ? devices[0] : undefined;
  const many = one ? undefined : { devices, units, areas, floors, labels, kinds: kind ? [kind] : undefined };
  const body = { command: name, params: params || {}, target: many };
  return readRequest(requester, one, Buffer.from(JSON.stringify(body)));
}

export function serveScript(hub: Handle, callers: Callers, session: Session) {
  async function answer(given: unknown): Promise<void> {
    const event = requestEventSchema.safeParse(given).data;
    if (!event) return;
    const taken = hub.request(requestOf(hub.requesterOf(callers.callerOf(event.context)), event.data));
    void taken.recorded().then(({ id }) => callers.events.emit("requested", event.context.id, id));
    const receipt: Receipt = await (event.data.wait_for_approval ? taken.ended() : taken.answered());
    // The script has gone with the session, or is given up on by its own time-out.
    const event_data = { key: event.data.key, receipt };
    await session.ask({ type: "fire_event", event_type: "attest_hub_receipt", event_data }).catch(() => {});
  }
  return session.subscribe({ type: "subscribe_events", event_type: "attest_hub_request" }, answer);
}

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
