import type { Clock } from "../../lib/clock.ts";
import type { Entry } from "../../model/entry.ts";
import type { Store } from "../../model/ports.ts";

const SLICE = 256;

/** The entries that are on disk from this one on, in slices. Commands get their turn between two of them. */
export async function* scan(store: Store, clock: Clock, from = 1): AsyncGenerator<readonly Entry[]> {
  const last = store.head()?.seq ?? 0;
  for (let next = from; next <= last; ) {
    const slice = store.entries(next, SLICE).filter(({ seq }) => seq <= last);
    next = (slice.at(-1)?.seq ?? last) + 1;
    yield slice;
    await new Promise<void>(clock.soon);
  }
}
