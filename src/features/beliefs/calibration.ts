/** Calibrates scores by treating them as predictions: of each command, and of each belief whose truth comes out. */

import { LRUCache } from "lru-cache";
import type { Receipt } from "../../model/receipt.ts";
import { FIRST_OWNER } from "../../model/roles.ts";
import type { BeliefsContext } from "./knowledge.ts";
import type { TrackRecord } from "./ports.ts";
import type { Estimate } from "./schemas.ts";
import { scoreAlone } from "./score.ts";

/** Once a tenth of the scale has this many resolved predictions, a belief in it shows the share that came true. */
export const LEAST_RESOLVED = 20;
const RANGES = 10;
/** Tallies are written in batches, since commands are many and the disk may be an SD card. */
const WRITE_MS = 600_000;
const MOST_OPEN = 2000;

const NO_TALLY: TrackRecord = { right: 0, wrong: 0 };

/** With `by` at -1, it is taken back. */
export const counted = ({ right, wrong }: TrackRecord = NO_TALLY, isRight: boolean, by = 1): TrackRecord => ({
  right: right + (isRight ? by : 0),
  wrong: wrong + (isRight ? 0 : by),
});

const rangeOf = (score: number) => Math.min(RANGES - 1, Math.floor(score * RANGES));

export type Calibration = ReturnType<typeof createCalibration>;

export function createCalibration({ hub, store, onError }: BeliefsContext) {
  const records = { ranges: store.tallies("ranges"), commands: store.tallies("commands") };
  /** By receipt: its score, and how it was resolved, which a revision may change. */
  const open = new LRUCache<string, { score: number; worked?: boolean }>({ max: MOST_OPEN });
  let cancelWrite: (() => void) | undefined;

  function write(): void {
    if (!cancelWrite) return;
    cancelWrite();
    cancelWrite = undefined;
    try {
      for (const [subject, tallies] of Object.entries(records)) store.putTallies(subject, tallies);
    } catch (error) {
      onError(error);
    }
  }

  function count(kind: keyof typeof records, key: string, isRight: boolean, by = 1): void {
    records[kind].set(key, counted(records[kind].get(key), isRight, by));
    cancelWrite ??= hub.knowledge.after(WRITE_MS, write);
  }

  function resolve({ id, device, state, reason, members }: Receipt): void {
    // A device that was in the wanted state already tested no prediction, so it is not counted.
    if (!device || members || (state !== "verified" && state !== "failed") || reason === "already") return;
    const key = hub.knowledge.recordKeyOf(device);
    // That a command will take effect is scored as any belief is, from the device's record up to then.
    const { score, worked: before } = open.get(id) ?? { score: scoreAlone(records.commands.get(key)) };
    const worked = state === "verified";
    for (const [outcome, by] of [[before, -1] as const, [worked, 1] as const]) {
      if (outcome === undefined) continue;
      count("ranges", String(rangeOf(score)), outcome, by);
      count("commands", key, outcome, by);
    }
    open.set(id, { score, worked });
  }

  const stopListening = hub.listen(FIRST_OWNER, ({ type, data }) => {
    if (type === "receipt" && data.final) resolve(data);
  });

  function estimate(score: number): Estimate {
    const range = rangeOf(score);
    const { right, wrong } = records.ranges.get(String(range)) ?? NO_TALLY;
    const resolved = right + wrong;
    return {
      range: [range / RANGES, (range + 1) / RANGES],
      resolved,
      needs: LEAST_RESOLVED,
      estimate: resolved >= LEAST_RESOLVED ? right / resolved : null,
    };
  }

  return {
    estimate,
    resolved: (score: number, cameTrue: boolean) => count("ranges", String(rangeOf(score)), cameTrue),
    stop(): void {
      stopListening();
      write();
    },
  };
}
