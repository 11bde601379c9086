/** All that the hub does unasked: it watches, raises incidents, and notes what it must not forget over a restart. */
import type { Reading, Route } from "./devices/device.ts";
import { settingsOf } from "./health/care.ts";
import { createIncidents, type NotedIncidents, type Notice } from "./health/incidents.ts";
import type { Json } from "./json.ts";
import type { Call, Store } from "./ports.ts";
import type { Receipt } from "./receipts/receipt.ts";
import { NOTED_EVERY_MS, type SteadyClock } from "./steady.ts";
import { createCoverage, type NotedCoverage } from "./watching/coverage.ts";
import { createWatcher, type WatcherNeeds } from "./watching/watcher.ts";
import { createSuggestions } from "./witnesses/suggestions.ts";

/** Ages are many, and change little. */
const AGES_EVERY = 36;
const MERGES_MS = 1000;

interface Needs extends WatcherNeeds {
  readonly clock: SteadyClock;
  readonly store: Store;
  incidentsChanged(notice?: Notice): void;
}

export function createVigil(needs: Needs) {
  const { clock, store, directory, authority, rows, witnesses } = needs;
  const watcher = createWatcher(needs, {
    batchFull: () => write(false),
    lost: (at, why) => coverage.lost(at, why),
  });
  const suggestions = createSuggestions(clock);
  const coverage = createCoverage(clock, (store.note("coverage") ?? undefined) as NotedCoverage | undefined);
  const incidents = createIncidents({
    clock,
    directory,
    noted: store.note("incidents") as NotedIncidents | undefined,
    household: authority.household,
    changed(notice) {
      needs.incidentsChanged(notice);
      // Or a crash would have it told twice.
      if (notice) write(false);
    },
  });

  let areMergesNew = false;

  function write(withAges: boolean): void {
    // Home Assistant's restart would make a frozen position look new.
    const isSensor = (id: string) => {
      const kind = directory.route(id)?.kind;
      return kind
        ? /(sensor|tracker)$/.test(kind)
        : !directory.connections().every(({ connected }) => connected);
    };
    const notes = {
      ...clock.toNote(),
      coverage: coverage.toNote(watcher.oldestPending()),
      incidents: incidents.toNote(),
      ...(withAges && { ages: directory.ages.toNote(isSensor) }),
      ...(areMergesNew && { merges: directory.merges.toNote() }),
    };
    areMergesNew = false;
    try {
      rows.write(notes as unknown as Record<string, Json>);
    } catch {
      // The journal finds a full disk by itself, and says so. The next batch tries again.
    }
  }

  function batch(number: number): void {
    incidents.review();
    write(number % AGES_EVERY === 0);
    clock.after(NOTED_EVERY_MS, () => batch(number + 1));
  }
  clock.after(NOTED_EVERY_MS, () => batch(1));

  return {
    watcher,
    coverage,
    incidents: incidents.list,
    suggestions: suggestions.list,
    flush: () => write(true),
    /** A start merges hundreds at once. */
    noteMerges(): void {
      if (!areMergesNew) clock.after(MERGES_MS, () => write(false));
      areMergesNew = true;
    },

    called(route: Route, call: Call): void {
      if (coverage.isWatching()) watcher.called(route, call);
    },
    heard(receipt: Receipt): void {
      if (!settingsOf(authority).paused) incidents.heard(receipt);
    },
    observe(route: Route, reading: Reading, before: Reading | undefined): void {
      witnesses.observe(route, reading, before);
      watcher.observe(route, reading);
      suggestions.observe(route, reading, before);
      incidents.observe(route, reading, before);
    },

    forget(route: Route): void {
      watcher.forget(route);
      suggestions.forget(route);
    },

    /** For when a connection or a setting has changed. */
    reconsider(): void {
      const { paused } = settingsOf(authority);
      incidents.review(paused);
      if (!coverage.set(directory.isWatching() && !paused, paused ? "paused" : "away")) return;
      watcher.abandon((route) =>
        paused
          ? { state: "uncertain", reason: "paused" }
          : { state: "uncertain", reason: "away", detail: directory.connection(route.id)?.name },
      );
      write(false);
    },
  };
}
