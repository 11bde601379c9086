/** Automations that undo each other: one commands a device, and most times another at once commands otherwise. */
import { LRUCache } from "lru-cache";
import type { Host } from "../../kernel/host.ts";
import { own } from "../../lib/json.ts";
import { deleteKeysStarting, groupBy } from "../../lib/maps.ts";
import { isKnown, type Route } from "../../model/device.ts";
import type { Report } from "../../model/findings.ts";
import type { Asked } from "../../model/plan.ts";
import { listed } from "../../model/review.ts";
import { settingsOf } from "../monitoring/index.ts";
import { automationKey } from "./counter.ts";
import { DAY_MS } from "./days.ts";
import type { Named, Summary } from "./summary.ts";

/** An automation undoes another if it contradicts its command this soon. */
const AT_ONCE_MS = 10_000;
/** A command this soon after someone came or went is the answer to that, as a motion light's is. */
const TRIGGER_MS = 1000;
const TRIGGERS = ["motion", "occupancy", "presence", "door", "garage_door", "opening", "window"];
/** These say how to get there, and not where to. */
const MANNERS = ["transition", "speed", "flash", "code"];
const LOOKED_BACK = 10;
const LEAST_TIMES = 3;
const KEPT_MS = 14 * DAY_MS;
const MOST_KEPT = 200;

/** One automation's command to one device, once it has been undone. All are known by their identities. */
interface Undone {
  readonly device: string;
  readonly automation: string;
  /** For each of the latest times that it was given, who undid it. */
  readonly by: readonly (string | null)[];
  /** When it was last undone, in steady time. */
  readonly steady: number;
}

/** A template gives a number as text. */
const contradicts = (first: Asked, second: Asked): boolean =>
  first.command !== second.command ||
  Object.entries(second.params).some(
    ([key, value]) =>
      !MANNERS.includes(key) &&
      Object.hasOwn(first.params, key) &&
      String(first.params[key]) !== String(value),
  );

const listedAutomation = ({ id, name }: Named) => ({ automation: id, name });

export function createConflicts(host: Host) {
  const { clock, profiles, authority, on } = host;
  const stored = host.stateOf<[string, Undone][]>("report_conflicts");
  const undone = new LRUCache<string, Undone>({ max: MOST_KEPT });
  for (const [key, one] of stored.read()?.toReversed() ?? []) undone.set(key, one);
  const current = () => [...undone.entries()].filter(([, { steady }]) => clock.steady() - steady < KEPT_MS);
  stored.saveInBatches(current);
  /** By device and property, the latest command if an automation gave it. */
  const latest = new LRUCache<string, { automation: string; asked: Asked; at: number }>({ max: 1000 });
  let triggeredAt = -Infinity;

  on("read", ({ kind, deviceClass = "" }, { value }, before) => {
    if (kind !== "binary_sensor" || !TRIGGERS.includes(deviceClass)) return;
    if (isKnown(before?.value) && before.value.state !== value.state) triggeredAt = clock.now();
  });

  function commanded(requester: string, { identity: device, kind }: Route, asked: Asked): void {
    const { property, stop } = own(own(profiles, kind)?.commands ?? {}, asked.command) ?? {};
    if (!property) return;
    const [automation, at, setting] = [automationKey(host, requester), clock.now(), `${device} ${property}`];
    const first = latest.get(setting);
    latest.set(setting, automation && !stop ? { automation, asked, at } : undefined);
    if (!automation || stop) return;

    const keyOf = (who: string, { command }: Asked) => `${device} ${who} ${command}`;
    const known = undone.peek(keyOf(automation, asked));
    const by = known && [...known.by, null].slice(-LOOKED_BACK);
    if (by) undone.set(keyOf(automation, asked), by.some(Boolean) ? { ...known, by } : undefined);

    if (!first || first.automation === automation || at - first.at > AT_ONCE_MS) return;
    if (!contradicts(first.asked, asked) || (triggeredAt > first.at && at - triggeredAt <= TRIGGER_MS))
      return;
    const key = keyOf(first.automation, first.asked);
    const earlier = undone.peek(key)?.by.slice(0, -1) ?? [];
    undone.set(key, {
      device,
      automation: first.automation,
      by: [...earlier, automation],
      steady: clock.steady(),
    });
  }

  on("commanded", (by, route, asked, request) => {
    // A repeat is no new command, and a paused hub watches nothing.
    if (!request?.mends && !settingsOf(authority).paused) commanded(by.id, route, asked);
  });

  on("forgotten", ({ identity }) => deleteKeysStarting(latest, `${identity} `));

  return function list({ routes, automationOf }: Summary): Report["conflicts"] {
    const found = current().flatMap(([, { device, automation, by }]) => {
      const other = by.findLast(Boolean) ?? "";
      const times = by.filter((one) => one === other).length;
      const [route, first, second] = [routes.get(device), automationOf(automation), automationOf(other)];
      const isRegular = times >= LEAST_TIMES && 2 * times > by.length;
      return route && first && second && isRegular ? { route, first, second, times, of: by.length } : [];
    });
    const pairs = groupBy(found, ({ first, second }) => [first.id, second.id].sort().join());
    return [...pairs.values()].flatMap((group) => {
      const [worst] = group.sort((a, b) => b.times - a.times);
      if (!worst) return [];
      const { first, second, times, of } = worst;
      const devices = [...new Set(group.map(({ route }) => route))].map(listed);
      return { undone: listedAutomation(first), by: listedAutomation(second), devices, times, of };
    });
  };
}
