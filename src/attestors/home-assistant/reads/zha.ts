/** ZHA's attribute read. Its answer goes through the device's quirk to the entity, as a report would. */
import { setTimeout as sleep } from "node:timers/promises";
import { own } from "../../../lib/json.ts";
import { domainOf } from "../states.ts";
import type { Answer, Asking, Entity, Read } from "./read.ts";
import { lastReported } from "./reported.ts";
import { CLUSTERS, type Cluster, type Endpoint, openEndpoint } from "./zha-clusters.ts";
import { readLight } from "./zha-light.ts";

/** An entity with more than this in its id is a setting, which has an attribute of its own. */
const UNIQUE_ID = /^((?:[\da-f]{2}:){7}[\da-f]{2})-(\d+)(?:-(\d+))?$/;
const SILENT_TRAVEL_S = 20;
const BOLT_PAUSE_MS = 250;
const BOLT_PAUSES = 20;
/** By the lock's own numbers. The first is "not fully locked", which ZHA shows as unlocked. */
const LOCK_STATES = ["jammed", "locked", "unlocked"];

type Reader = (endpoint: Endpoint, asking: Asking) => Promise<Answer | undefined>;

/** Reads the attribute behind each key that the entity shows. */
const attributes =
  (cluster: Cluster, behind: Record<string, number>): Reader =>
  async (endpoint, { value }) => {
    const keys = Object.keys(behind).filter((key) => (value[key] ?? null) !== null);
    const covers: string[] = [];
    for (const attribute of new Set(keys.map((key) => behind[key] ?? 0)))
      if ((await endpoint.read(cluster, attribute)) !== undefined)
        covers.push(...keys.filter((key) => behind[key] === attribute));
    return covers.length > 0 ? { covers } : undefined;
  };

/**
 * A lock acknowledges before its bolt moves, and to read it then would make Home Assistant show the old state
 * again. So it first gets time to report, which only ZHA's cache shows, as the entity has that state already.
 */
const readLock: Reader = async (endpoint, { value, shown }) => {
  let hasReported = false;
  for (let n = 0; n < BOLT_PAUSES && !hasReported; n++) {
    const reported = await endpoint.cached("DoorLock", 0).catch(() => {});
    hasReported = LOCK_STATES[Number(reported)] === (await shown()).state;
    if (!hasReported) await sleep(BOLT_PAUSE_MS, undefined, { ref: false });
  }
  const answer = (await endpoint.read("DoorLock", 0)) ?? "";
  if (/not_fully|^0$/i.test(answer)) return { covers: ["state"], value: { state: "jammed" } };
  // A bolt that had reported, and is elsewhere by now, has lost no command.
  if (hasReported && (await shown()).state !== value.state) return undefined;
  // ZHA keeps what it showed if the lock answers anything else.
  return /locked$|^[12]$/i.test(answer) ? { covers: ["state"] } : undefined;
};

/** ZHA would take an unchanged position for the end of a journey, so a blind on its way first gets time to report. */
const readCover: Reader = async (endpoint, asking) => {
  const { state, current_position: lift = null } = asking.value;
  if (state === "opening" || state === "closing") {
    const { now, at } = await lastReported(asking);
    if (now - at < SILENT_TRAVEL_S) return undefined;
  }
  const behind = { state: lift === null ? 9 : 8, current_position: 8, current_tilt_position: 9 };
  return attributes("WindowCovering", behind)(endpoint, asking);
};

/** A thermostat has one set point for heating and one for cooling, and another two for when nobody is in. */
const readClimate: Reader = (endpoint, asking) => {
  const { state, preset_mode } = asking.value;
  const [cooling, heating] = preset_mode === "away" ? [0x13, 0x14] : [0x11, 0x12];
  const temperature = state === "cool" ? cooling : heating;
  const behind = { state: 0x1c, temperature, target_temp_low: heating, target_temp_high: cooling };
  return attributes("Thermostat", behind)(endpoint, asking);
};

const KINDS: Record<string, readonly [Cluster, Reader]> = {
  switch: ["OnOff", attributes("OnOff", { state: 0 })],
  light: ["OnOff", readLight],
  lock: ["DoorLock", readLock],
  cover: ["WindowCovering", readCover],
  climate: ["Thermostat", readClimate],
  fan: ["Fan", attributes("Fan", { state: 0, percentage: 0, preset_mode: 0 })],
};

function locate({ id, unique_id }: Entity) {
  const [, ieee, endpoint, named] = UNIQUE_ID.exec(String(unique_id)) ?? [];
  const [cluster, reader] = own(KINDS, domainOf(id)) ?? [];
  if (!ieee || !cluster || !reader || (named && Number(named) !== CLUSTERS[cluster])) return undefined;
  return { ieee, endpoint: Number(endpoint), reader };
}

export const zha: Read = {
  answersLikeReports: true,
  offers: (entity) => !!locate(entity),
  // What takes commands listens for them, and so for reads. A blind reports its position, so its battery is spared.
  isAwake: ({ id }) => domainOf(id) !== "cover",
  async ask(asking) {
    const found = locate(asking);
    return found?.reader(await openEndpoint(asking, found.ieee, found.endpoint), asking);
  },
};
