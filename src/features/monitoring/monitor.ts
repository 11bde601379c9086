/** Gives a receipt to each call that others make in Home Assistant, and knows when it was not watching. */

import { createEmitter } from "../../lib/emitter.ts";
import { isAdult, type Requester } from "../../model/roles.ts";
import type { Repeats } from "../repeats/index.ts";
import { createCoverage, type Gap, type NotedCoverage } from "./coverage.ts";
import type { HostWithRows } from "./rows.ts";
import { createMonitorSettings, settingsOf } from "./settings.ts";
import { createSuggestions } from "./suggestions.ts";
import { createUnsent } from "./unsent.ts";
import { createWatcher, type WatcherEvents } from "./watcher.ts";

export type Monitor = ReturnType<typeof createMonitor>;

export function createMonitor(host: HostWithRows, repeats: Repeats) {
  const { clock, directory, authority, announcer, rows, on, saveBatch } = host;
  const stored = host.stateOf<NotedCoverage>("coverage");
  const coverage = createCoverage(clock, stored.read());
  const calls = createEmitter<{ opened: Parameters<WatcherEvents["opened"]> }>();
  const events: WatcherEvents = {
    opened: (call, heading) => calls.emit("opened", call, heading),
    lost: coverage.lost,
  };
  const watcher = createWatcher(host, repeats, events);
  const suggestions = createSuggestions(clock);
  host.keepUnchained(rows);
  stored.saveInBatches(() => coverage.toNote(watcher.oldestPending()));
  host.addStatus(() => ({ watching: coverage.isWatching(), paused: settingsOf(authority).paused }));

  function startOrStop(): void {
    const { paused } = settingsOf(authority);
    if (!coverage.set(directory.isWatching() && !paused, paused ? "paused" : "away")) return;
    watcher.abandon((route) =>
      paused
        ? { state: "uncertain", reason: "paused" }
        : { state: "uncertain", reason: "away", detail: directory.connection(route.id)?.name },
    );
    saveBatch();
  }

  on("connectionChanged", startOrStop);
  on("policyChanged", startOrStop);
  on("called", (route, call) => {
    if (coverage.isWatching()) watcher.called(route, call);
  });
  on("sending", watcher.makeWay);
  on("read", (route, reading, before) => {
    watcher.observe(route, reading);
    suggestions.observe(route, reading, before);
  });
  on("renamed", (moves) => suggestions.renamed(Object.keys(moves)));
  on("forgotten", (route) => {
    watcher.forget(route);
    suggestions.forget(route);
  });
  // A person's testimony goes into the chain, so the call that it refers to must be chained first.
  on("settling", (id) => {
    const row = !announcer.latest(id) && rows.find(id);
    if (row && row.state === "uncertain") watcher.chain(row);
  });

  return {
    calls: { on: calls.on, isWatching: coverage.isWatching, unsent: createUnsent(host, events) },
    missedCalls: watcher.missedCalls,
    monitorSettings: createMonitorSettings(host, suggestions.list),
    /** The times when the hub was not watching, oldest first. */
    gaps: (who: Requester): readonly Gap[] => (isAdult(who) ? coverage.gaps() : []),
  };
}
