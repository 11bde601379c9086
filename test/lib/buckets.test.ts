import { expect, test } from "vitest";
import { createBuckets } from "../../src/lib/buckets.ts";

function rig() {
  const clock = { ms: 0, now: () => clock.ms };
  return { clock, ...createBuckets(clock) };
}

const ONE_A_SECOND = { key: "one", perMinute: 60, burst: 2 };

test("a bucket gives its burst at once, refills evenly and saves up no more than its burst", () => {
  const { clock, take } = rig();
  const takenAfter = (ms) => {
    clock.ms += ms;
    return [1, 2, 3, 4].filter(() => take([ONE_A_SECOND])).length;
  };
  expect([0, 500, 500, 3600_000].map(takenAfter)).toEqual([2, 0, 1, 2]);
});

test("a charge that does not fit leaves the other buckets untouched", () => {
  const { take } = rig();
  const all = { ...ONE_A_SECOND, cost: 2 };
  expect(take([all, { key: "other", perMinute: 1, cost: 2 }])).toBe(false);
  expect([take([all]), take([all])]).toEqual([true, false]);
});

test("a key that is named twice is charged once", () => {
  const { take } = rig();
  expect([1, 2, 3].map(() => take([ONE_A_SECOND, ONE_A_SECOND]))).toEqual([true, true, false]);
});

test("a refund gives back what was taken, but never overfills the bucket", () => {
  const { clock, take, refund } = rig();
  const all = { ...ONE_A_SECOND, cost: 2 };
  take([all]);
  refund(all);
  expect(take([all])).toBe(true);
  clock.ms += 2000;
  refund(all);
  expect([take([all]), take([ONE_A_SECOND])]).toEqual([true, false]);
});

test("a reservation waits for those before it, even if they take minutes to pay off", () => {
  const { clock, take, reserve } = rig();
  expect([302, 1].map((cost) => reserve({ ...ONE_A_SECOND, cost }))).toEqual([0, 300_000]);
  clock.ms += 200_000;
  take([{ key: "sweeps", perMinute: 1 }]);
  expect(reserve(ONE_A_SECOND)).toBe(101_000);
});
