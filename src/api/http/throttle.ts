/** Slows down guessing, without locking out those at the same address who have already shown a right token. */
import { hash } from "node:crypto";
import { Refusal } from "../../model/refusal.ts";

const FREE_GUESSES = 10;
export const GUESS_EVERY_MS = 6000;
const ADDRESSES_KEPT = 1000;
const SECRETS_KEPT = 200;

interface Guesser {
  /** When all of its wrong guesses will have been forgiven. */
  clearAt: number;
  /** Digests of what it has offered, and whether that was right. Offering one again tells it nothing new. */
  readonly offered: Map<string, boolean>;
}

function forgetOldest(kept: Map<string, unknown>, most: number): void {
  const [oldest] = kept.keys();
  if (oldest !== undefined && kept.size > most) kept.delete(oldest);
}

export function createThrottle(now = () => performance.now()) {
  const guessers = new Map<string, Guesser>();

  return async function guess<T>(
    address: string,
    secret: string,
    check: () => T | undefined | Promise<T | undefined>,
  ): Promise<T | undefined> {
    const guesser = guessers.get(address) ?? { clearAt: 0, offered: new Map<string, boolean>() };
    guessers.set(address, guesser);
    forgetOldest(guessers, ADDRESSES_KEPT);

    const key = hash("sha256", secret);
    // Checking may mean asking Home Assistant, and what was wrong stays wrong.
    if (guesser.offered.get(key) === false) return undefined;
    const cost = guesser.offered.delete(key) ? 0 : GUESS_EVERY_MS;
    if (cost > 0 && guesser.clearAt - now() > (FREE_GUESSES - 1) * GUESS_EVERY_MS) {
      throw new Refusal(
        "too_many_guesses",
        "too many wrong tokens came from your address; try again shortly",
      );
    }
    guesser.offered.set(key, true);
    forgetOldest(guesser.offered, SECRETS_KEPT);
    // Paid beforehand, so that guesses made side by side count too.
    guesser.clearAt = Math.max(guesser.clearAt, now()) + cost;
    const found = await check();
    if (found === undefined) guesser.offered.set(key, false);
    else guesser.clearAt -= cost;
    return found;
  };
}
