/**
 * A refresh sends every Govee lamp a question and writes every entity at once, answered or not. A lamp's answer
 * writes its entity again, so the read is a write that comes after the refresh and has no other cause.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { idsIn } from "../../../links/ids.ts";
import type { Asking, Read } from "./read.ts";

/** A refresh within this time of the last one is put off to its end, and would then look like an answer. */
const COOLDOWN_MS = 10_200;
/** A lamp that is asked sooner after a command may still tell its old state. */
const SETTLE_MS = 500;
/** The lamps of a scene are asked within this time of each other. */
const GATHER_MS = 300;
const PAUSES_MS = [200, 300, 500, 1000, 2000];
/** It is updated right after the lamp, before any answer can be handled, and so marks the end of the refresh. */
const MARKER = "zone.home";
const ANY_LIGHT = "any";

const TEMPLATE = `{% set refreshed = states['${MARKER}'].last_reported %}{{ {
  'isWritten': states[id].last_reported > refreshed and (now() - refreshed).total_seconds() < 10,
  'lamps': integration_entities(platform) } | to_json }}`;
const lookSchema = z.object({ isWritten: z.boolean(), lamps: z.array(z.string()) });

/** The entities that others have had updated, whose refresh may be put off once and hold up ours once more. */
const updated = new LRUCache<string, true>({ max: 10_000, ttl: 2 * COOLDOWN_MS });
/** When each light last got a command, whose echo is a write too. */
const commanded = new LRUCache<string, number>({ max: 10_000 });

let cooldown: Promise<unknown> = Promise.resolve();
let next: Promise<number> | undefined;

/** All lamps that are asked during a cooldown share the refresh at its end. Gives the time at which it began. */
function refresh({ session, id }: Asking): Promise<number> {
  if (next) return next;
  next = cooldown.then(async () => {
    await sleep(GATHER_MS, undefined, { ref: false });
    next = undefined;
    const began = performance.now();
    const service_data = { entity_id: [id, MARKER] };
    await session.ask({
      type: "call_service",
      domain: "homeassistant",
      service: "update_entity",
      service_data,
    });
    return began;
  });
  cooldown = next.catch(() => {}).then(() => sleep(COOLDOWN_MS, undefined, { ref: false }));
  return next;
}

export const govee: Read = {
  onCall({ domain, service, service_data: data }) {
    const ids = idsIn(data.entity_id);
    if (service === "update_entity" && !ids.includes(MARKER)) for (const id of ids) updated.set(id, true);
    if (domain !== "light") return;
    const isWide = ids.includes("all") || data.device_id || data.area_id || data.floor_id || data.label_id;
    for (const id of isWide ? [ANY_LIGHT] : ids) commanded.set(id, performance.now());
  },

  async ask(asking) {
    const { session, id, platform } = asking;
    await sleep(SETTLE_MS, undefined, { ref: false });
    const began = await refresh(asking);
    for (const ms of PAUSES_MS) {
      await sleep(ms, undefined, { ref: false });
      const look = await session.post("template", { template: TEMPLATE, variables: { id, platform } });
      const { isWritten, lamps } = lookSchema.parse(look);
      if (!isWritten) continue;
      // Once the ping is answered, every call that came before the write has been heard.
      await session.ping();
      const isCommanded = [id, ANY_LIGHT].some(
        (one) => (commanded.get(one) ?? -Infinity) > began - SETTLE_MS,
      );
      if (isCommanded || lamps.some((lamp) => updated.has(lamp))) return undefined;
      // A lamp does not tell which effect it plays.
      return { covers: ["state", "brightness", "color_temp_kelvin", "rgb_color", "hs_color", "xy_color"] };
    }
    return undefined;
  },
};
