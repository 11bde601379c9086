/** Who may speak to the Wyoming port. The protocol has no sign-in, so the address is all there is to go by. */
import { lookup } from "node:dns/promises";
import { BlockList, isIPv6 } from "node:net";

/** A container gets another address when it is made anew. */
const LOOKED_UP_MS = 5000;

const familyOf = (address: string) => (isIPv6(address) ? "ipv6" : "ipv4");

/** `hosts` are addresses or names. */
export function createPeers(hosts: readonly string[]): (address: string | undefined) => Promise<boolean> {
  let known: { list: Promise<BlockList>; until: number } | undefined;

  async function lookUp(): Promise<BlockList> {
    const found = await Promise.all(
      hosts.map((host) => lookup(host.replace(/^\[|\]$/g, ""), { all: true }).catch(() => [])),
    );
    const list = new BlockList();
    for (const { address } of found.flat()) list.addAddress(address, familyOf(address));
    return list;
  }

  return async (address) => {
    if (!known || known.until < performance.now())
      known = { list: lookUp(), until: performance.now() + LOOKED_UP_MS };
    return !!address && (await known.list).check(address, familyOf(address));
  };
}
