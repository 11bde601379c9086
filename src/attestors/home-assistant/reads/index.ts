/** The ways to read a device that fail if it is silent, by the names that `devices/integrations.yaml` gives them. */

import type { ReadName } from "../../../config/bundled.ts";
import { own } from "../../../lib/json.ts";
import type { Value } from "../../../model/device.ts";
import type { CallEvent } from "../calls.ts";
import type { RouteSources } from "../routes.ts";
import { govee } from "./govee.ts";
import { knx } from "./knx.ts";
import { poll } from "./poll.ts";
import type { Answer, Asking, Read } from "./read.ts";
import { refresh } from "./refresh.ts";
import { tasmota } from "./tasmota.ts";
import { zha } from "./zha.ts";
import { zigbee2mqtt } from "./zigbee2mqtt.ts";
import { zwaveJs } from "./zwave-js.ts";

const READS: Record<ReadName, Read> = {
  govee,
  knx,
  tasmota,
  zha,
  zigbee2mqtt,
  zwave_js: zwaveJs,
  poll,
  refresh,
};

export function tellReads({ data }: CallEvent): void {
  for (const read of Object.values(READS)) read.onCall?.(data);
}

/** How the device behind an entity can be asked, if it can. */
export function readerOf(id: string, value: Value, { registry, integrations, unaskable }: RouteSources) {
  const { entry } = registry.lookUp(id);
  const entity = { ...entry, id, value };
  const name = own(integrations.integrations, entry?.platform ?? "")?.read;
  const read = name && READS[name];
  if (!read || unaskable?.has(id) || read.offers?.(entity) === false) return undefined;
  return {
    answersLikeReports: !!read.answersLikeReports,
    isAwake: read.isAwake?.(entity) ?? false,
    ask: (means: Pick<Asking, "session" | "call" | "shown" | "cannotBeAsked">) =>
      read.ask({ ...entity, ...means }).catch(() => undefined),
  };
}

/** A wrapper follows the state that its source shows, so only an answer that has reached the source holds for it. */
export function forWrapper(
  { covers = ["state"], value }: Answer,
  source: Value | undefined,
): Answer | undefined {
  const isShown = (value?.state ?? source?.state) === source?.state;
  return isShown && covers.includes("state") ? { covers: ["state"] } : undefined;
}
