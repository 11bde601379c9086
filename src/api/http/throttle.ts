/** Slows down guessing, without locking out those at the same address who have already shown a right token. */

import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { createBuckets } from "../../lib/buckets.ts";
import { Refusal } from "../../model/refusal.ts";

const FREE_GUESSES = 10;
export const GUESS_EVERY_MS = 6000;
const ADDRESSES_KEPT = 1000;
const SECRETS_KEPT = 200;

export function createThrottle(now = () => performance.now()) {
  const buckets = createBuckets({ now });
  /** By address, digests of the secrets that it has offered and whether each was right. A repeat is no new guess. */
  const offers = new LRUCache<string, LRUCache<string, boolean>>({
    max: ADDRESSES_KEPT,
    memoMethod: () => new LRUCache({ max: SECRETS_KEPT }),
  });

  return async function guess<T>(
    address: string,
    secret: string,
    check: () => T | undefined | Promise<T | undefined>,
  ): Promise<T | undefined> {
    const [offered, digest] = [offers.memo(address), hash("sha256", secret)];
    // A wrong secret stays wrong, and checking it again could mean asking Home Assistant.
    if (offered.peek(digest) === false) return undefined;
    const isNew = !offered.has(digest);
    const charge = { key: address, perMinute: 60_000 / GUESS_EVERY_MS, burst: FREE_GUESSES };
    // A guess is paid for before the check, so that parallel guesses count too.
    if (isNew && !buckets.take([charge])) {
      throw new Refusal(
        "too_many_guesses",
        "too many wrong tokens came from your address; try again shortly",
      );
    }
    offered.set(digest, true);
    const found = await check();
    if (found === undefined) offered.set(digest, false);
    else if (isNew) buckets.refund(charge);
    return found;
  };
}
