/** Notices sensors that move with a device. That is an association: only an owner makes it a witness. */

import { LRUCache } from "lru-cache";
import { isIndependent } from "../../kernel/commands/witnesses.ts";
import type { Clock } from "../../lib/clock.ts";
import { own } from "../../lib/json.ts";
import { isKnown, type Reading, type Route } from "../../model/device.ts";
import type { Witness } from "../../model/household.ts";

const TOGETHER_MS = 30_000;
/** A sensor is suggested once it has moved with a device this often, and in this share of the times that either moved. */
const LEAST_TIMES = 6;
const LEAST_SHARE = 0.8;
/** A step in power counts if it at least doubles or halves, and is more than noise. */
const LEAST_WATTS = 2;
const MAX_RECENT = 50;
const MAX_PAIRS = 5000;

/** For each kind, the state that a witness speaks to, and the classes of sensor that could. */
const CANDIDATES: Readonly<Record<string, { state: string; classes: readonly string[] }>> = {
  light: { state: "on", classes: ["power", "light"] },
  switch: { state: "on", classes: ["power", "running"] },
  fan: { state: "on", classes: ["power", "running"] },
  cover: { state: "open", classes: ["door", "garage_door", "opening", "window"] },
  lock: { state: "unlocked", classes: ["lock"] },
};
const CLASSES = new Set(Object.values(CANDIDATES).flatMap(({ classes }) => classes));
const AT_REST = ["off", "closed", "locked"];

export interface Suggestion extends Pick<Witness, "device" | "sensor" | "state" | "when"> {
  /** How often they moved together, of how often the device moved. */
  readonly together: number;
  readonly of: number;
}

interface Move {
  readonly route: Route;
  readonly rising: boolean;
  readonly at: number;
  /** A meter's readings on either side of it. */
  readonly low?: number;
  readonly high?: number;
}

export function createSuggestions(clock: Clock) {
  const recent: Record<"devices" | "sensors", Move[]> = { devices: [], sensors: [] };
  const moves = new Map<string, number>();
  const pairs = new LRUCache<
    string,
    { device: Route; sensor: Route; together: number; last: Move[]; low: number; high: number }
  >({ max: MAX_PAIRS });

  function moveOf(route: Route, from: string, to: string): Move | undefined {
    const at = clock.now();
    if (route.kind !== "sensor")
      return AT_REST.includes(from) === AT_REST.includes(to)
        ? undefined
        : { route, at, rising: AT_REST.includes(from) };
    const [low, high] = [Math.min(Number(from), Number(to)), Math.max(Number(from), Number(to))];
    return high - low >= LEAST_WATTS && high >= 2 * low
      ? { route, at, rising: Number(to) === high, low, high }
      : undefined;
  }

  function pair(device: Move, sensor: Move): void {
    const fits = own(CANDIDATES, device.route.kind)?.classes.includes(sensor.route.deviceClass ?? "");
    if (!fits || device.rising !== sensor.rising || !isIndependent(sensor.route, device.route)) return;
    const key = `${device.route.id} ${sensor.route.id}`;
    const known = pairs.get(key) ?? {
      device: device.route,
      sensor: sensor.route,
      together: 0,
      last: [],
      low: -Infinity,
      high: Infinity,
    };
    if (known.last.includes(device) || known.last.includes(sensor)) return;
    Object.assign(known, {
      together: known.together + 1,
      last: [device, sensor],
      low: Math.max(known.low, sensor.low ?? 0),
      high: Math.min(known.high, sensor.high ?? 1),
    });
    pairs.set(key, known);
  }

  return {
    observe(route: Route, { value, basis }: Reading, before: Reading | undefined): void {
      const isDevice = Object.hasOwn(CANDIDATES, route.kind) && !route.contents;
      if (basis !== "report" || !(isDevice || CLASSES.has(route.deviceClass ?? ""))) return;
      const move = isKnown(value) && isKnown(before?.value) && moveOf(route, before.value.state, value.state);
      if (!move) return;
      moves.set(route.id, (moves.get(route.id) ?? 0) + 1);
      const [mine, theirs] = isDevice ? (["devices", "sensors"] as const) : (["sensors", "devices"] as const);
      const earlier = recent[mine].findIndex((other) => other.route.id === route.id);
      if (earlier >= 0) recent[mine].splice(earlier, 1);
      if (recent[mine].push(move) > MAX_RECENT) recent[mine].shift();
      for (const other of recent[theirs].filter(({ at }) => at > move.at - TOGETHER_MS)) {
        pair(isDevice ? move : other, isDevice ? other : move);
      }
    },

    forget: ({ id }: Route): void => void moves.delete(id),

    /** What was seen under an id is not put down to the entity that has it next. */
    renamed(ids: readonly string[]): void {
      for (const id of ids) moves.delete(id);
      for (const key of [...pairs.keys()])
        if (key.split(" ").some((id) => ids.includes(id))) pairs.delete(key);
    },

    list: (): Suggestion[] =>
      [...pairs.values()].reverse().flatMap(({ device, sensor, together, low, high }) => {
        const [of = 0, sensorsOwn = 0] = [moves.get(device.id), moves.get(sensor.id)];
        if (together < LEAST_TIMES || together < LEAST_SHARE * Math.max(of, sensorsOwn) || low >= high)
          return [];
        const when =
          sensor.kind === "sensor" ? { above: Number(((low + high) / 2).toPrecision(2)) } : { is: "on" };
        return {
          device: device.id,
          sensor: sensor.id,
          state: own(CANDIDATES, device.kind)?.state ?? "",
          when,
          together,
          of,
        };
      }),
  };
}
