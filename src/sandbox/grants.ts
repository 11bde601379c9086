/** Finds the need that covers a call, and the address that it may go to. */

import type { Address } from "../links/listen.ts";
import { portOf } from "../links/tcp.ts";
import { canonicalHost, isAddress, type Located } from "./addresses.ts";
import type { Need } from "./manifest.ts";
import type { GrantedNeed } from "./run.ts";

export interface HttpAsk {
  readonly url: URL;
  readonly method: string;
  readonly body: string;
}

/** Path segments that a server could take for path traversal, at once or after decoding them again. */
const ESCAPE = /[/\\\p{Cc}]|^\.\.|%(2e|2f|5c|25)/iu;

function segmentsOf({ pathname }: URL): string[] | undefined {
  try {
    const segments = pathname.replace(/\/$/, "").split("/").map(decodeURIComponent);
    return segments.some((segment) => ESCAPE.test(segment)) ? undefined : segments;
  } catch {
    return undefined;
  }
}

export function endpointOf(need: Need): Address {
  if (need.type !== "http") return need;
  const url = new URL(need.url);
  return { host: url.hostname, port: portOf(url) ?? 80 };
}

/** How closely a need fits: 0 if it does not. */
function fit(need: Need, { url, method, body }: HttpAsk): number {
  if (need.type !== "http" || !need.methods.some((allowed) => allowed === method)) return 0;
  const granted = new URL(need.url);
  if (url.protocol !== granted.protocol || url.host !== granted.host || url.username || url.password)
    return 0;
  if (need.fixed) {
    const isExact = url.pathname === granted.pathname && url.search === granted.search;
    return isExact && method === "GET" && body === "" ? Number.MAX_SAFE_INTEGER : 0;
  }
  const [prefix, path] = [segmentsOf(granted), segmentsOf(url)];
  return path && prefix?.every((segment, index) => segment === path[index]) ? prefix.length : 0;
}

/** Picks the most specific matching need, since its credential is the one meant for this request. */
export const httpNeedFor = (needs: readonly GrantedNeed[], ask: HttpAsk) =>
  needs
    .filter((need) => need.type === "http")
    .filter((need) => fit(need, ask) > 0)
    .sort((a, b) => fit(b, ask) - fit(a, ask))[0];

export const socketNeedFor = (needs: readonly GrantedNeed[], type: "udp" | "tcp", { host, port }: Address) =>
  needs.find(
    (need) => need.type === type && need.port === port && canonicalHost(need.host) === canonicalHost(host),
  );

/** Undefined for a name that has no address. */
export function addressFor(need: GrantedNeed, located: Located) {
  if ("refused" in located) return located;
  const [{ host }, { addresses }] = [endpointOf(need), located];
  if (!need.outside && addresses.some(({ outside }) => outside))
    return { refused: `${host} was granted inside the home, and now leads outside it` };
  // The address must be on the granted side, or an outside name's owner could point it at a device in the home.
  const chosen = addresses.find(({ outside }) => outside === need.outside || isAddress(host));
  if (chosen || addresses.length === 0) return chosen;
  return { refused: `${host} was granted outside the home, and now leads into it` };
}
