/** Which entries are old enough to lose their transcripts. An entry's date may be wrong, so its age is counted. */

import type { SteadyClock } from "../../../kernel/ledger/steady.ts";
import type { Entry } from "../../../model/entry.ts";
import type { Store } from "../../../model/ports.ts";

/** The entries up to `seq` were written by this steady time. */
type Checkpoint = [seq: number, time: number];

/** Notes how far the ledger has come, and returns a test for the entries that were written by the steady time `before`. */
export function writtenBy(clock: SteadyClock, store: Store, before: number): (entry: Entry) => boolean {
  const { began, earlierRuns } = clock;
  const all = [...((store.note("checkpoints") ?? []) as Checkpoint[])];
  const news: Checkpoint[] = [
    [began.seq, began.time],
    [earlierRuns.seq, earlierRuns.time],
    [store.head()?.seq ?? 0, clock.steady()],
  ];
  for (const checkpoint of news) if (checkpoint[0] > (all.at(-1)?.[0] ?? 0)) all.push(checkpoint);

  const due = all.findLastIndex(([, time]) => time <= before);
  const through = all[due]?.[0] ?? 0;
  store.keep([], 0, { checkpoints: all.slice(Math.max(0, due)), ...clock.toNote() });
  // Entries from before steady time began have nothing but their dates.
  return ({ seq, at }) => seq <= through || (seq <= began.seq && clock.timeOf({ at }) <= before);
}
