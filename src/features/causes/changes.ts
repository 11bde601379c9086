/** Each device's last change of state, and what was behind it. It is saved with the ten-minute batch. */

import type { Host } from "../../kernel/host.ts";
import { own } from "../../lib/json.ts";
import { isKnown, type Reading, type Route } from "../../model/device.ts";
import { moveKeys, withMoves } from "../../model/renames.ts";
import type { Monitor } from "../monitoring/index.ts";
import { watchCommands } from "./commands.ts";
import type { Source } from "./expected.ts";

/** A group, a wrapper or a second route follows its device within this time. */
const FOLLOWS_MS = 2000;
/** An integration that starts may show a default for this long, before it hears from the device. */
const STARTING_MS = 10_000;
/** A device that nothing has listed this long after the start is gone. */
const LISTED_MS = 3600_000;
/** Their states are words that people chose, which only the ledger may keep, since only there can they be redacted. */
const WORDED = /(text|select)$/;

export interface Change {
  /** `first` is no change: the device was so when the hub first saw it. */
  readonly kind: "command" | "device" | "returned" | "unwatched" | "first";
  readonly at?: string;
  readonly source?: Source;
  readonly unsure?: true;
  readonly fault?: true;
}

interface Saved {
  readonly state: string;
  readonly change: Change;
  /** The controller's own time for the state, to tell whether it has changed and changed back unseen. */
  readonly since?: number;
}

interface Tracked extends Saved {
  readonly route?: Route;
  /** Why its next state may not be the one that follows this one. */
  readonly gap?: "returned" | "unwatched";
  /** When it last changed, or came back. */
  readonly stirredAt?: number;
  /** How it was before Home Assistant restarted, while it shows something else. */
  readonly earlier?: Saved;
}

/** Merged routes report at their own pace, so each is followed by itself. */
const keyOf = ({ id, identity, sameAs }: Route) => (sameAs ? id : identity);

export type Changes = ReturnType<typeof createChanges>;

export function createChanges(host: Host, calls: Monitor["calls"]) {
  const { clock, directory, profiles, on } = host;
  const stored = host.stateOf<Record<string, Saved>>("causes");
  const tracked = new Map<string, Tracked>(
    Object.entries(stored.read() ?? {}).map(([key, saved]) => [key, { ...saved, gap: "unwatched" }]),
  );
  const commands = watchCommands(host, calls);
  const startedAt = clock.now();
  const takesCommands = ({ kind }: Route) => Object.keys(own(profiles, kind)?.commands ?? {}).length > 0;
  const isWithin = (ms: number, at = -Infinity) => clock.now() - at <= ms;
  const isWatched = (route: Route) => !route.standing || !takesCommands(route) || calls.isWatching();

  /** The change of a member, a wrapped entity or another route, which this one only shows. */
  function shownOf(route: Route, state: string): Change | undefined {
    const members = route.contents?.type === "group" ? route.contents.members : [];
    const behind = [...members, ...(route.wraps ?? [])].flatMap((id) => directory.route(id) ?? []);
    const stirred = (routes: readonly Route[]) =>
      routes
        .flatMap((one) => tracked.get(keyOf(one)) ?? [])
        .filter((one) => isWithin(FOLLOWS_MS, one.stirredAt));
    const alike = stirred([...behind, ...directory.siblings(route)]).find((one) => one.state === state);
    const found = alike ?? stirred(behind.filter(({ kind }) => kind !== route.kind))[0];
    return found?.change.kind === "first" ? undefined : found?.change;
  }

  function changeOf(route: Route, { value }: Reading, before: Reading | undefined, last?: Tracked): Change {
    const at = clock.date();
    const command = commands.expected(route, value, before?.value);
    const shown = command?.isSure || last?.gap === "unwatched" ? undefined : shownOf(route, value.state);
    if (shown && !(command && shown.kind === "device")) return shown;
    const found =
      command ?? (last && !last.gap && takesCommands(route) && commands.sceneBehind(route, value));
    if (found) {
      const { source, isSure, isFault } = found;
      return {
        kind: "command",
        at,
        source,
        ...(!isSure && { unsure: true }),
        ...(isFault && { fault: true }),
      };
    }
    if (!last) return { kind: "first" };
    if (last.gap === "unwatched" || !isWatched(route)) return { kind: "unwatched", at };
    const { earlier, stirredAt, gap = "device" } = last;
    return earlier?.state === value.state && isWithin(STARTING_MS, stirredAt)
      ? earlier.change
      : { kind: gap, at };
  }

  function observe(route: Route, reading: Reading, before: Reading | undefined): void {
    const [key, { value, changed }] = [keyOf(route), reading];
    const last = tracked.get(key);
    if (!isKnown(value)) {
      if (last) tracked.set(key, { ...last, route, gap: last.gap ?? "returned" });
      return;
    }
    if (last?.state === value.state && !last.gap) return;
    // A controller that restarts dates every state anew, so only one that has not can tell of a change and its undoing.
    const hasRestarted = !!changed && changed.started > (last?.since ?? Infinity);
    const isListedAnew = last?.gap === "unwatched" && (!before || isKnown(before.value));
    const wentAndCame =
      isListedAnew && !!changed && !hasRestarted && changed.at !== (last.since ?? changed.at);
    const isSame = last?.state === value.state && !wentAndCame;
    const change = isSame ? last.change : changeOf(route, reading, before, last);
    const earlier = last && hasRestarted ? { state: last.state, change: last.change } : undefined;
    tracked.set(key, {
      route,
      state: value.state,
      change,
      since: changed?.at,
      stirredAt: clock.now(),
      earlier,
    });
  }

  function noteGaps(): void {
    const isCutOff = ({ id }: Route) =>
      !directory.connection(id)?.connected && directory.reading(id)?.basis === "stale";
    for (const [key, one] of tracked)
      if (one.route && isCutOff(one.route)) tracked.set(key, { ...one, gap: "unwatched" });
  }

  function isWorthSaving({ route, change }: Tracked): boolean {
    if (!route)
      return isWithin(LISTED_MS, startedAt) || directory.connections().some((one) => !one.connected);
    return change.kind !== "first" && takesCommands(route) && !WORDED.test(route.kind);
  }

  on("read", observe);
  on("connectionChanged", noteGaps);
  on("forgotten", (route) => tracked.delete(keyOf(route)));
  on("renamed", (moves) => {
    moveKeys(tracked, moves);
    for (const [key, one] of tracked) tracked.set(key, { ...one, change: withMoves(one.change, moves) });
  });
  stored.saveInBatches(() =>
    Object.fromEntries(
      [...tracked]
        .filter(([, one]) => isWorthSaving(one))
        .map(([key, { state, change, since }]) => [key, { state, change, since }]),
    ),
  );

  /** For a device that is offline, it is about the state that it last showed. */
  return (route: Route): Pick<Saved, "state" | "change"> | undefined => tracked.get(keyOf(route));
}
