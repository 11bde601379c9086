/** Where in this ledger each entry and belief of a file is. Typed arrays hold a million of them in 32 MB. */
import { bisect } from "../../../lib/paging.ts";

/** The entries and beliefs that one import may hold. */
export const MOST_ITEMS = 5_000_000;

function find<T extends number | bigint>(sorted: ArrayLike<T>, length: number, wanted: T): number {
  const index = bisect(0, length, (at) => (sorted[at] as T) >= wanted);
  return index < length && sorted[index] === wanted ? index : -1;
}

const numberOf = (id: string) => BigInt(`0x${id}`);

/** What the first reading of a file notes. The system hands out memory only as far as it is written to. */
export function createPlaceIndex() {
  const seqs = new Float64Array(MOST_ITEMS);
  const ids = new BigUint64Array(MOST_ITEMS);
  let length = 0;

  return {
    /** Entries come in the order of their numbers. Beliefs, which have none, come after them. */
    add(id: string, seq = Infinity): void {
      seqs[length] = seq;
      ids[length++] = numberOf(id);
    },
    has: (seq: number) => find(seqs, length, seq) >= 0,

    places() {
      const sorted = ids.slice(0, length).sort();
      const here = new Float64Array(length);
      return {
        /** The id of the entry that has this number in the file. */
        idOf: (seq: number) => ids[find(seqs, length, seq)]?.toString(16).padStart(16, "0"),
        /** Its number in this ledger, or 0. */
        of: (id: string | undefined): number => (id && here[find(sorted, length, numberOf(id))]) || 0,
        /** An id that the file does not have is passed over. */
        set(id: string, seq: number): void {
          const index = find(sorted, length, numberOf(id));
          if (index >= 0) here[index] = seq;
        },
      };
    },
  };
}
