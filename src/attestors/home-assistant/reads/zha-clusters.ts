/** The clusters of one endpoint of a ZHA device, and whether a read of them goes over the radio. */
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

/** A report may happen to arrive during one read, but hardly during each of these. */
const PROBES = 3;

const clustersSchema = z.array(
  z.object({ type: z.string(), id: z.number(), name: z.string(), endpoint_id: z.number() }),
);
const cachedSchema = z.object({
  cluster_id: z.string(),
  attributes: z.array(z.object({ id: z.string(), value: z.unknown().optional() })),
});
const diagnosticsSchema = z.object({
  data: z.object({
    last_seen: z.string().nullable(),
    endpoints: z.record(z.string(), z.object({ in_clusters: z.array(cachedSchema) })).catch({}),
  }),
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

  const diagnose = async () =>
    diagnosticsSchema.parse(
      await session.get(`diagnostics/config_entry/${config_entry_id}/device/${device_id}`),
    ).data;

  async function request(cluster: Cluster, attribute: number): Promise<string | undefined> {
    const where = { ieee, endpoint_id, cluster_id: CLUSTERS[cluster], cluster_type: "in", attribute };
    const text = z
      .string()
      .parse(await session.ask({ type: "zha/devices/clusters/attributes/value", ...where }));
    return text === "None" ? undefined : text;
  }

  /** A virtual cluster, such as Tuya's, answers from a cache that holds the command. The device is not heard then. */
  async function isHeard(cluster: Cluster, attribute: number): Promise<boolean> {
    let before = await diagnose();
    for (let n = 0; n < PROBES; n++) {
      await request(cluster, attribute);
      const after = await diagnose();
      if (after.last_seen === before.last_seen) return false;
      before = after;
    }
    return true;
  }

  return {
    has: (cluster: Cluster) => nameOf(cluster) !== undefined,
    isStandard: (cluster: Cluster) => nameOf(cluster) === cluster,

    /** The device's answer as Python prints it, before any quirk. Nothing, if it has none. Throws if it is silent. */
    async read(cluster: Cluster, attribute: number): Promise<string | undefined> {
      const name = nameOf(cluster);
      if (name === undefined) return undefined;
      const key = `${ieee} ${endpoint_id} ${cluster} ${attribute}`;
      if (name !== cluster && !verdicts.has(key)) verdicts.set(key, await isHeard(cluster, attribute));
      if (verdicts.get(key) !== false) return request(cluster, attribute);
      // A colour that is only a quirk's constant still leaves the rest of the lamp to be read.
      return cluster === "Color" ? undefined : asking.cannotBeAsked();
    },

    /** What ZHA has cached, which takes no radio. */
    async cached(cluster: Cluster, attribute: number): Promise<unknown> {
      const { endpoints } = await diagnose();
      return own(endpoints, String(endpoint_id))
        ?.in_clusters.find(({ cluster_id }) => Number(cluster_id) === CLUSTERS[cluster])
        ?.attributes.find(({ id }) => Number(id) === attribute)?.value;
    },
  };
}
