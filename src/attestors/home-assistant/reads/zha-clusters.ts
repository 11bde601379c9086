/** The clusters of one endpoint of a ZHA device, and whether a read of them goes over the radio. */
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { own } from "../../../lib/json.ts";
import type { Session } from "../../../links/home-assistant.ts";
import type { Asking } from "./read.ts";

/** By zigpy's names. A quirk that replaces one gives it another name. */
export const CLUSTERS = {
  OnOff: 0x0006,
  LevelControl: 0x0008,
  DoorLock: 0x0101,
  WindowCovering: 0x0102,
  Thermostat: 0x0201,
  Fan: 0x0202,
  Color: 0x0300,
};
export type Cluster = keyof typeof CLUSTERS;

/** ZHA gives the time when it last heard a device in whole seconds. */
const PROBE_PAUSE_MS = 1000;
const MAX_PROBES = 4;

const deviceSchema = z.object({ last_seen: z.string() });
const clustersSchema = z.array(
  z.object({ type: z.string(), id: z.number(), name: z.string(), endpoint_id: z.number() }),
);
const cachedSchema = z.object({
  cluster_id: z.string(),
  attributes: z.array(z.object({ id: z.string(), value: z.unknown().optional() })),
});
const diagnosticsSchema = z.object({
  data: z.object({ endpoints: z.record(z.string(), z.object({ in_clusters: z.array(cachedSchema) })) }),
});

/** Which of the quirks' clusters were found to ask their device. Quirks change only when Home Assistant restarts. */
const probed = new WeakMap<Session, Map<string, boolean>>();

export type Endpoint = Awaited<ReturnType<typeof openEndpoint>>;

export async function openEndpoint(asking: Asking, ieee: string, endpoint_id: number) {
  const { session, config_entry_id, device_id } = asking;
  const all = clustersSchema.parse(await session.ask({ type: "zha/devices/clusters", ieee }));
  const nameOf = (cluster: Cluster) =>
    all.find((one) => one.type === "in" && one.endpoint_id === endpoint_id && one.id === CLUSTERS[cluster])
      ?.name;
  const verdicts = probed.get(session) ?? new Map<string, boolean>();
  probed.set(session, verdicts);

  const lastSeen = async () => deviceSchema.parse(await session.ask({ type: "zha/device", ieee })).last_seen;

  /** By cluster and attribute, the latest answer and when the device began to give it. */
  const runs = new Map<string, { text: string; since: number }>();

  async function request(cluster: Cluster, attribute: number): Promise<string | undefined> {
    const where = { ieee, endpoint_id, cluster_id: CLUSTERS[cluster], cluster_type: "in", attribute };
    const text = z
      .string()
      .parse(await session.ask({ type: "zha/devices/clusters/attributes/value", ...where }));
    const key = `${cluster} ${attribute}`;
    if (runs.get(key)?.text !== text) runs.set(key, { text, since: performance.now() });
    return text === "None" ? undefined : text;
  }

  /** A virtual cluster, such as Tuya's, answers from a cache that holds the command. The device is not heard then. */
  async function isHeard(cluster: Cluster, attribute: number): Promise<boolean> {
    // A report may happen to arrive during one read, but hardly during two.
    for (let n = 0, heard = 0; n < MAX_PROBES; n++) {
      const before = await lastSeen();
      await request(cluster, attribute);
      if ((await lastSeen()) !== before && ++heard === 2) return true;
      await sleep(PROBE_PAUSE_MS, undefined, { ref: false });
    }
    return false;
  }

  return {
    has: (cluster: Cluster) => nameOf(cluster) !== undefined,
    isStandard: (cluster: Cluster) => nameOf(cluster) === cluster,

    /** The device's answer as Python prints it, before any quirk. Nothing, if it has none. Throws if it is silent. */
    async read(cluster: Cluster, attribute: number): Promise<string | undefined> {
      const name = nameOf(cluster);
      if (name === undefined) return undefined;
      const key = `${ieee} ${endpoint_id} ${cluster}`;
      if (name !== cluster && !verdicts.has(key)) verdicts.set(key, await isHeard(cluster, attribute));
      return verdicts.get(key) === false ? asking.cannotBeAsked() : request(cluster, attribute);
    },

    /** For how many seconds the device has been giving its latest answer. */
    sameFor: (cluster: Cluster, attribute: number): number =>
      (performance.now() - (runs.get(`${cluster} ${attribute}`)?.since ?? performance.now())) / 1000,

    /** What ZHA has cached, which takes no radio. */
    async cached(cluster: Cluster, attribute: number): Promise<unknown> {
      const path = `diagnostics/config_entry/${config_entry_id}/device/${device_id}`;
      const { endpoints } = diagnosticsSchema.parse(await session.get(path)).data;
      return own(endpoints, String(endpoint_id))
        ?.in_clusters.find(({ cluster_id }) => Number(cluster_id) === CLUSTERS[cluster])
        ?.attributes.find(({ id }) => Number(id) === attribute)?.value;
    },
  };
}
