import { createBuckets } from "../../lib/buckets.ts";
import type { Clock } from "../../lib/clock.ts";
import type { Requester } from "../../model/roles.ts";

const AGENT_SHARE = 0.1;
/** What a shared requester may spend on one device, so that one runaway automation leaves the others theirs. */
const DEVICE_SHARE = 0.25;
const RESERVE_PER_MINUTE = 30;
const RECORDED_REFUSALS_PER_MINUTE = 120;
const CHAINED_WATCHED_PER_MINUTE = 300;

export type Budget = ReturnType<typeof createBudget>;

/** Every requester has a budget of its own (P10). */
export function createBudget(clock: Clock, commandsPerMinute: number) {
  const buckets = createBuckets(clock);
  const share = (of: number, part: number) => Math.ceil(of * part);
  const allowanceOf = ({ role, commands_per_minute: own }: Requester) =>
    own ?? (role === "agent" ? share(commandsPerMinute, AGENT_SHARE) : commandsPerMinute);

  return {
    perMinute: allowanceOf,
    /** Pays for one command to each device. Locking and stopping fall back on a reserve. */
    pay(who: Requester, devices: readonly string[], reserve: boolean): boolean {
      const [{ id, shared }, perMinute] = [who, allowanceOf(who)];
      const each = (prefix: string, limit: number) =>
        devices.map((device) => ({ key: `${prefix} ${id} ${device}`, perMinute: limit }));
      const usual = [
        { key: id, perMinute, cost: devices.length },
        ...(shared ? each("device", share(perMinute, DEVICE_SHARE)) : []),
      ];
      return buckets.take(usual) || (reserve && buckets.take(each("reserve", RESERVE_PER_MINUTE)));
    },
    payRead: ({ id }: Requester): boolean =>
      buckets.take([{ key: `reads ${id}`, perMinute: commandsPerMinute }]),
    payTurn: ({ id }: Requester): boolean =>
      buckets.take([{ key: `turns ${id}`, perMinute: commandsPerMinute }]),
    mayChainWatched: ({ id }: Requester): boolean =>
      buckets.take([{ key: `watched ${id}`, perMinute: CHAINED_WATCHED_PER_MINUTE }]),
    /** A flood of bad requests is answered, but must not fill the disk. */
    mayRecordRefusal: ({ id }: Requester): boolean =>
      buckets.take([{ key: `refusals ${id}`, perMinute: RECORDED_REFUSALS_PER_MINUTE }]),
  };
}
