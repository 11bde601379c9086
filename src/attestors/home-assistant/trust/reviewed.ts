/** What Home Assistant's own flag and `devices/integrations.yaml` say of an entity. */
import type { Integrations } from "../../../config/bundled.ts";
import { own } from "../../../lib/json.ts";
import type { Trust, Value } from "../../../model/device.ts";
import type { Trusts } from "../../../model/trust.ts";
import { domainOf } from "../states.ts";

export type Integration = Integrations["integrations"][string];

/** No command sets these, so they have none to repeat. */
const SENSING = ["sensor", "binary_sensor", "event", "device_tracker", "person", "weather", "sun", "zone"];

export const isSensing = (id: string): boolean => SENSING.includes(domainOf(id));

export function reviewedTrust(
  id: string,
  value: Value,
  detail: string | undefined,
  { origin = {}, assumed_states = {}, holds }: Integration = {},
): Trusts {
  const domain = domainOf(id);
  const origins = typeof origin === "string" ? { other: origin } : origin;
  const reviewed = (origin: Trust["origin"], reason: string = origin): Trust => ({
    origin,
    source: "reviewed",
    reason,
    detail,
  });

  function ofState(): Trust {
    if (value.assumed_state === true) return { origin: "assumed", source: "wiring", reason: "flagged" };
    if (isSensing(id)) return { origin: "reported", source: "wiring", reason: "sensor" };
    if (own(assumed_states, domain)?.includes(value.state)) return reviewed("assumed", "assumed_state");
    const given = own(origins, domain) ?? origins.other;
    if (given) return reviewed(given, holds && `holds_${holds}`);
    return { origin: "reported", source: "unreviewed", reason: "unreviewed", detail };
  }

  // Home Assistant has one flag for a whole entity, so what a row says of one attribute outranks it.
  const attributes = Object.entries(origins).flatMap(([path, given]) =>
    path.startsWith(`${domain}.`) ? [[path.slice(domain.length + 1), reviewed(given)] as const] : [],
  );
  return { ...Object.fromEntries(attributes), state: ofState() };
}
