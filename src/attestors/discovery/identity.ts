/** Matches a device that has just answered to a listed one. The id that it claims is never enough by itself. */
import { getOrInsert } from "../../lib/maps.ts";
import { type FoundDevice, isSecure, type TableEntry } from "./entry.ts";
import type { Inspect } from "./inspect.ts";

/** How long an address that a device may have left is waited for. The newcomer is not listed meanwhile. */
const SILENCE_MS = 1200;
const MOST_LOOKALIKES = 8;

export type IdentityMatch =
  /** It is this entry, and its new address replaces the old one. */
  | { readonly is: "same"; readonly entry: TableEntry; readonly found: FoundDevice }
  /** It is another address of this entry, and no better than the current one. */
  | { readonly is: "spare"; readonly entry: TableEntry }
  | { readonly is: "new" }
  | { readonly is: "rival" };

interface Standing {
  confirmedPin(entry: TableEntry): string | undefined;
  /** A person has confirmed, ignored or added it. */
  isKept(entry: TableEntry): boolean;
}

const looksLike = (one: FoundDevice, other: FoundDevice): boolean =>
  one.protocol === other.protocol &&
  one.protocol !== "mdns" &&
  (one.pin === other.pin || one.address === other.address) &&
  one.description.name === other.description.name &&
  one.description.model === other.description.model &&
  one.description.kind === other.description.kind;

/** Whether a verdict on what was found may depend on this entry. */
export const bearsOn = (found: FoundDevice, entry: TableEntry): boolean =>
  entry.found.key === found.key || entry.displaced?.key === found.key || looksLike(entry.found, found);

/** Judges what answered together at one URL. It asks no other URL twice. */
export function judgeOf(together: readonly FoundDevice[], inspect: Inspect, table: Standing) {
  const asked = new Map<string, Promise<FoundDevice[]>>();

  /** Inspects a known device again at this address. */
  async function answerOf(known: FoundDevice, found: FoundDevice, address = known.address) {
    const { href: url } = Object.assign(new URL(known.url), { hostname: address });
    const isIt = ({ key, pin }: FoundDevice) => key === known.key && pin === known.pin;
    if (url === found.url) return together.find(isIt);
    // The host that has just answered is known to be up, so it gets the full timeout.
    const only = { pin: known.pin, ms: address === found.address ? undefined : SILENCE_MS };
    const ask = () => inspect({ ...known, url }, only).catch(() => []);
    return (await getOrInsert(asked, `${known.pin} ${url}`, ask)).find(isIt);
  }

  async function moveOrStay(entry: TableEntry, found: FoundDevice): Promise<IdentityMatch> {
    const mayStay = entry.found.url !== found.url && entry.absentSince === undefined;
    return mayStay && (await answerOf(entry.found, found))
      ? { is: "spare", entry }
      : { is: "same", entry, found };
  }

  /** Some devices get a new id at every start. If the old id still answers, this is another device, such as a zone. */
  async function matchLookalike(
    found: FoundDevice,
    lookalikes: readonly TableEntry[],
  ): Promise<IdentityMatch> {
    const rank = ({ found: { url, address }, absentSince }: TableEntry) =>
      url === found.url ? 0 : (address === found.address ? 1 : 3) + (absentSince === undefined ? 1 : 0);
    const nearest = lookalikes
      .filter((entry) => !entry.rival && (isSecure(found) || !isSecure(entry.found)))
      .filter((entry) => !together.some(({ key }) => key === entry.found.key))
      .sort((one, other) => rank(one) - rank(other))
      .slice(0, MOST_LOOKALIKES);
    const answers = await Promise.all(nearest.map((entry) => answerOf(entry.found, found)));
    const entry = nearest[answers.indexOf(undefined)];
    return entry ? { is: "same", entry, found } : { is: "new" };
  }

  return async function judge(found: FoundDevice, related: readonly TableEntry[]): Promise<IdentityMatch> {
    const claimants = related.filter((entry) => entry.found.key === found.key);
    const entry =
      claimants.find(({ rival }) => !rival) ?? related.find(({ displaced }) => displaced?.key === found.key);
    const own = claimants.find((one) => one.rival && one.found.pin === found.pin);
    if (own && (!entry || table.isKept(own))) return moveOrStay(own, found);
    if (!entry) return matchLookalike(found, related);

    const held = entry.found;
    const confirmed = table.confirmedPin(entry);
    if (found.protocol === "mdns") return { is: "same", entry, found };
    if (found.pin === held.pin) return moveOrStay(entry, found);
    if (found.pin === confirmed) return { is: "same", entry, found };

    if (isSecure(found) !== isSecure(held)) {
      const twin = await answerOf(held, found, found.address);
      if (twin && isSecure(found) && held.pin !== confirmed) return { is: "same", entry, found };
      if (twin) return twin.url === held.url ? { is: "spare", entry } : moveOrStay(entry, twin);
      if (isSecure(held) && found.address === held.address) return { is: "spare", entry };
    }
    const isDowngrade = isSecure(held) && !isSecure(found);
    if (!isDowngrade && !(await answerOf(held, found))) return { is: "same", entry, found };
    return own ? moveOrStay(own, found) : { is: "rival" };
  };
}
