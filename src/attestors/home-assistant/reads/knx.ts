/** Has Home Assistant read an entity's status addresses, and listens on the bus for the answers. */
import { randomUUID } from "node:crypto";
import { EventEmitter, on } from "node:events";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { own } from "../../../lib/json.ts";
import type { Session } from "../../../links/home-assistant.ts";
import type { Value } from "../../../model/device.ts";
import { domainOf } from "../states.ts";
import type { Asking, Read } from "./read.ts";

/** How long the reads may wait in Home Assistant's queue, and then for their answers. */
const QUEUE_MS = 10_000;
const ANSWER_MS = 2000;
const GROUPS_KEPT_MS = 10_000;

const groupsSchema = z.record(z.string(), z.array(z.object({ platform: z.string(), unique_id: z.string() })));
const telegramSchema = z.object({
  destination: z.string(),
  direction: z.string(),
  telegramtype: z.string(),
  payload: z.unknown(),
});

/** A scene reads many entities at once, and this list holds the whole installation. */
const groups = new LRUCache<Session, z.infer<typeof groupsSchema>>({
  ttl: GROUPS_KEPT_MS,
  ttlAutopurge: true,
  fetchMethod: async (session) =>
    groupsSchema.parse(await session.ask({ type: "knx/get_entities_by_group" })),
});

/** `count` gives how many status addresses answered with so many bytes, or with bits for 0. */
type Coverage = (count: (bytes: number) => number, shown: Value) => Record<string, boolean>;

const onlyValue: Coverage = () => ({ state: true });

/**
 * Home Assistant does not show which address holds what, so the size of an answer must tell. Where two values
 * have the same size, neither counts unless both have answered.
 */
const COVERAGE: Record<string, Coverage> = {
  light(count, { supported_color_modes }) {
    const has = (mode: string) =>
      Array.isArray(supported_color_modes) && supported_color_modes.includes(mode);
    const hasBytes = count(1) >= 1 + Number(has("color_temp") && !count(2)) + 2 * Number(has("hs"));
    const color = count(3) + count(6) > 0 || (hasBytes && has("hs"));
    const white = count(2) > 0 || (hasBytes && has("color_temp"));
    const colors = { hs_color: color, rgb_color: color, rgbw_color: color, xy_color: color };
    return { state: count(0) > 0, brightness: hasBytes, color_temp_kelvin: white, ...colors };
  },
  cover(count, shown) {
    const hasAll = count(1) > Number("current_tilt_position" in shown);
    return { state: hasAll, current_position: hasAll, current_tilt_position: count(1) > 1 };
  },
  fan(count, shown) {
    const hasBits = count(0) > Number("oscillating" in shown);
    return { state: hasBits, percentage: count(1) > 0, oscillating: hasBits };
  },
  // The room's temperature is the other one.
  climate: (count) => ({ temperature: count(2) > 1 }),
  switch: onlyValue,
  number: onlyValue,
  select: onlyValue,
  text: onlyValue,
  date: onlyValue,
  time: onlyValue,
  datetime: onlyValue,
};

async function addressesOf({ session, id, unique_id }: Asking): Promise<string[]> {
  return Object.entries((await groups.fetch(session)) ?? {}).flatMap(([address, entities]) =>
    entities.some((one) => one.platform === domainOf(id) && one.unique_id === unique_id) ? address : [],
  );
}

/** Gives the size of each answer that came, or nothing if no read went out because there is no status address. */
async function listenToRead(asking: Asking, addresses: string[]) {
  const { session } = asking;
  const asked = new Set<string>();
  const sizes = new Map<string, number>();
  let wasWritten = false;
  const bus = new EventEmitter();
  const timeout = new AbortController();
  const telegrams = on(bus, "telegram", { signal: timeout.signal });
  const unsubscribe = await session.subscribe({ type: "knx/subscribe_telegrams" }, (event) =>
    bus.emit("telegram", event),
  );
  let timer = setTimeout(() => timeout.abort(), QUEUE_MS);
  try {
    // A hub that is behind has missed the telegram of a press, and knows of it only by the entity.
    wasWritten = (await asking.shown()).state !== asking.value.state;
    await asking.call("homeassistant.update_entity");
    // A read of an internal address never reaches the bus, and leaves the queue after the entity's reads.
    const last = `i-attest-hub-${randomUUID()}`;
    await session.ask({
      type: "call_service",
      domain: "knx",
      service: "read",
      service_data: { address: last },
    });
    let haveLeft = false;
    for await (const [event] of telegrams) {
      const { destination, direction, telegramtype, payload } = telegramSchema.parse(event);
      if (destination === last) {
        if (asked.size === 0) return undefined;
        haveLeft = true;
        clearTimeout(timer);
        timer = setTimeout(() => timeout.abort(), ANSWER_MS);
      } else if (addresses.includes(destination)) {
        const telegram = `${direction} ${telegramtype}`;
        if (telegram === "Outgoing GroupValueRead") asked.add(destination);
        // After a newer command, the entity shows that and not the answer.
        if (telegram === "Outgoing GroupValueWrite") sizes.clear();
        wasWritten ||= telegram === "Incoming GroupValueWrite";
        if (telegram === "Incoming GroupValueResponse" && asked.has(destination))
          sizes.set(destination, Array.isArray(payload) ? payload.length : 0);
      }
      if (haveLeft && sizes.size === asked.size) break;
    }
  } catch (error) {
    if (!timeout.signal.aborted) throw error;
  } finally {
    clearTimeout(timer);
    void unsubscribe().catch(() => {});
  }
  return { sizes: [...sizes.values()], wasWritten };
}

export const knx: Read = {
  offers: ({ id }) => !!own(COVERAGE, domainOf(id)),

  async ask(asking) {
    const heard = await listenToRead(asking, await addressesOf(asking));
    if (!heard) return asking.cannotBeAsked();
    const { sizes, wasWritten } = heard;
    if (sizes.length === 0) return undefined;
    // A push button may have changed it meanwhile, and that is no lost command.
    if (wasWritten && (await asking.shown()).state !== asking.value.state) return undefined;
    const count = (bytes: number) => sizes.filter((size) => size === bytes).length;
    const coverage = own(COVERAGE, domainOf(asking.id))?.(count, asking.value) ?? {};
    return { covers: Object.keys(coverage).filter((key) => coverage[key]) };
  },
};
