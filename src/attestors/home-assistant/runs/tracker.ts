/**
 * Follows each automation and script from its start to its end. No event tells of an end, but the entity's `current`
 * counts its runs. When that falls, a list of traces says which have ended and how.
 */
import { randomUUID } from "node:crypto";
import { createBuckets } from "../../../lib/buckets.ts";
import { messageOf } from "../../../lib/errors.ts";
import type { Params } from "../../../lib/json.ts";
import { getOrInsert } from "../../../lib/maps.ts";
import type { Callers, Start } from "../../../links/callers.ts";
import type { Session } from "../../../links/home-assistant.ts";
import { getTrace, listTraces, type TraceSummary } from "../../../links/traces.ts";
import type { Reports } from "../../../model/ports.ts";
import type { Part, PartEnd } from "../../../model/run.ts";
import type { Mirror } from "../mirror.ts";
import { domainOf } from "../states.ts";
import { createEndings, tracedDomainOf } from "./endings.ts";
import { followErrors, type LoggedError } from "./log.ts";
import { isHubScript } from "./steps.ts";

/** Traces are listed at most this often, once for automations and once for scripts. */
const ROUND_MS = 2000;
/** Within this, a run is counted in `current`, and the log has passed on its error. */
const SETTLED_MS = 750;
/** Of each automation or script. The oldest beyond these is given up. */
const MAX_RUNNING = 200;
/** So many automations and scripts that are running already are taken up when the hub connects. */
const MAX_TAKEN_UP = 10;
const UNANNOUNCED_PER_MINUTE = 6;

interface Running extends Part {
  /** Left out if it has none. `startedAt` is by Home Assistant's clock. */
  readonly trace?: { readonly item: string; readonly id?: string; readonly startedAt: string };
  readonly since: number;
  /** When it was seen that it no longer runs. */
  overAt?: number;
  wasAway?: boolean;
}

interface Item {
  running: Running[];
  current: number;
  /** A run may have ended since the last round. */
  isDue: boolean;
  /** From the log, those that no trace has accounted for. */
  readonly errors: (LoggedError & { readonly at: number })[];
  /** How many errors the traces have told of before the log has. */
  errorsAhead: number;
}

/** Without the run's id, its trace is the last that began before the run was announced. */
const summaryOf = ({ trace }: Running, listed: readonly TraceSummary[]) =>
  listed.findLast(({ item_id, run_id, timestamp, not_triggered }) =>
    trace?.id
      ? run_id === trace.id
      : item_id === trace?.item && !not_triggered && timestamp.start <= trace.startedAt,
  );

const warn = (error: unknown) => process.emitWarning(`A run could not be followed: ${messageOf(error)}`);

export function trackRuns(callers: Callers) {
  const items = new Map<string, Item>();
  const unannounced = createBuckets(performance);
  let link: { session: Session; mirror: Mirror; endings: ReturnType<typeof createEndings> } | undefined;
  let isRoundDue = false;
  let listedAt = -Infinity;

  const currentOf = (entity: string) => Number(link?.mirror.shownBy(entity)?.current ?? 0);
  const isSettled = (time: number | undefined) =>
    time !== undefined && performance.now() - time >= SETTLED_MS;
  const nameOf = (entity: string) => String(link?.mirror.shownBy(entity)?.friendly_name ?? entity);

  function itemOf(entity: string): string | undefined {
    const id = link?.mirror.knowledge.registry.lookUp(entity).entry?.unique_id;
    return typeof id === "string" ? id : undefined;
  }

  function markOver(runs: readonly Running[]): void {
    for (const run of runs) run.overAt ??= performance.now();
  }

  function schedule(item?: Item): void {
    if (item) item.isDue = true;
    if (isRoundDue || ![...items.values()].some(({ isDue }) => isDue)) return;
    isRoundDue = true;
    const wait = Math.max(SETTLED_MS + 50, listedAt + ROUND_MS - performance.now());
    setTimeout(async () => {
      await round().catch(warn);
      isRoundDue = false;
      if (link) schedule();
    }, wait).unref();
  }

  function end(run: Running, how: PartEnd): void {
    const item = items.get(run.entity);
    if (!item?.running.includes(run)) return;
    item.running = item.running.filter((one) => one !== run);
    if (item.running.length === 0) items.delete(run.entity);
    callers.events.emit("ended", run, how);
  }

  function started(
    { context, data: { entity_id: entity, name, item_id = itemOf(entity), run_id }, time_fired = "" }: Start,
    isLate = false,
  ): void {
    if (isHubScript(entity)) return;
    const { mode, max = 1 }: Params = link?.mirror.shownBy(entity) ?? {};
    // A script is announced even if its mode does not let it run.
    const isFull = domainOf(entity) === "script" && mode !== "restart" && currentOf(entity) >= Number(max);
    if (isFull && !isLate) return;
    const item = getOrInsert(
      items,
      entity,
      (): Item => ({ running: [], current: currentOf(entity), isDue: true, errors: [], errorsAhead: 0 }),
    );
    if (mode === "restart") markOver(item.running);
    const trace = item_id ? { item: item_id, id: run_id, startedAt: time_fired } : undefined;
    const run = {
      run: context.id,
      entity,
      name,
      caller: callers.callerOf(context),
      trace,
      since: performance.now(),
    };
    item.running.push(run);
    callers.events.emit("started", run, isLate || !link);
    if (item.running[0] && item.running.length > MAX_RUNNING) end(item.running[0], { ending: "unknown" });
    schedule(item);
  }
  callers.onStart(started);
  callers.events.on("listening", () => {
    const all = [...items.values()].flatMap(({ running }) => running).sort((a, b) => a.since - b.since);
    for (const run of all) callers.events.emit("started", run, true);
  });

  /** Marks the runs that must be over by their number alone, and says whether any has ended. */
  function hasEnded(entity: string, item: Item): boolean {
    const live = item.running.filter(({ since, overAt }) => overAt === undefined && isSettled(since));
    const [current, isQueued] = [currentOf(entity), link?.mirror.shownBy(entity)?.mode === "queued"];
    if (current === 0 || isQueued) markOver(live.slice(0, Math.max(0, live.length - current)));
    const isFewer = item.running.length > current || current < item.current;
    item.current = current;
    // A run that has only just begun or ended is looked at again.
    item.isDue = item.running.some(({ since, overAt }) => !isSettled(overAt ?? since));
    return isFewer;
  }

  async function endOfTraced(item: Item, run: Running, summary: TraceSummary) {
    const how = await link?.endings.ofTrace(run.entity, summary, !!run.wasAway);
    if (how && summary.script_execution === "error" && !run.wasAway && !item.errors.shift())
      item.errorsAhead++;
    return how;
  }

  /** Of the errors that were logged while it ran, the first that it cannot have gone on from. */
  async function endOfUntraced({ errors }: Item, run: Running): Promise<PartEnd | undefined> {
    const until = (run.overAt ?? 0) + ROUND_MS;
    for (const logged of errors.filter(({ at }) => at >= run.since && at <= until)) {
      const how = await link?.endings.ofLog(run.entity, logged);
      if (!how) return undefined;
      errors.splice(errors.indexOf(logged), 1);
      if (how.ending === "error") return how;
    }
    return { ending: "unknown" };
  }

  async function round(): Promise<void> {
    if (!link) return;
    const { session } = link;
    const due = [...items]
      .filter(([entity, item]) => item.isDue && hasEnded(entity, item))
      .flatMap(([, item]) => item.running.map((run) => ({ item, run, isOver: isSettled(run.overAt) })));
    const listed = new Map<string, TraceSummary[]>();
    const traced = due.flatMap(({ run: { entity, trace } }) => (trace ? { entity, ...trace } : []));
    for (const domain of ["automation", "script"] as const) {
      const [only, ...others] = new Set(
        traced.flatMap(({ entity, item }) => (domainOf(entity) === domain ? item : [])),
      );
      if (only === undefined) continue;
      listed.set(
        domain,
        await listTraces(session, domain, others.length > 0 ? undefined : only).catch(() => []),
      );
      listedAt = performance.now();
    }
    // The next session looks at them all again.
    if (link?.session !== session) return;
    // Those with a trace come first, so that the errors which the log has left over are the others'.
    const found = due
      .map((one) => ({ ...one, summary: summaryOf(one.run, listed.get(domainOf(one.run.entity)) ?? []) }))
      .filter(({ summary, isOver }) => isOver || summary?.state === "stopped")
      .sort((a, b) => Number(!a.summary) - Number(!b.summary));
    for (const { item, run, summary } of found) {
      const how = await (summary ? endOfTraced(item, run, summary) : endOfUntraced(item, run));
      if (how) end(run, how);
      else item.isDue = true;
    }
  }

  /** An automation whose variables or conditions cannot be worked out dies before it is announced. */
  async function diedUnannounced(logged: LoggedError): Promise<void> {
    const entity = logged.logger;
    if (!unannounced.take([{ key: entity, perMinute: UNANNOUNCED_PER_MINUTE }])) return;
    const how = await link?.endings.ofLog(entity, logged);
    const name = nameOf(entity);
    const part = { run: randomUUID(), entity, name, caller: { automation: { id: entity, name } } };
    if (how?.hearsVerdicts ?? true) callers.toldVerdict(part.run);
    callers.events.emit("started", part, false);
    callers.events.emit("ended", part, how ?? { ending: "error", error: logged.error });
  }

  function heard(logged: LoggedError): void {
    const { logger, step } = logged;
    if (!step && domainOf(logger) === "automation") return void diedUnannounced(logged).catch(warn);
    for (const item of items.values()) {
      const isOwn = ({ entity, name, trace }: Running) =>
        name === step?.name && (entity === logger || `script.${trace?.item}` === logger);
      if (!item.running.some(isOwn)) continue;
      if (item.errorsAhead > 0) item.errorsAhead--;
      else if (item.errors.push({ ...logged, at: performance.now() }) > MAX_RUNNING) item.errors.shift();
    }
  }

  /** Only a trace has the context of a run that began while the hub was not listening. */
  async function takeUp(session: Session, entity: string): Promise<void> {
    const domain = tracedDomainOf(entity);
    const item_id = itemOf(entity);
    if (!item_id) return;
    const running = (await listTraces(session, domain, item_id)).filter(({ state }) => state === "running");
    const isKnown = (id: string) => items.get(entity)?.running.some(({ trace }) => trace?.id === id);
    for (const { run_id } of running.slice(-Math.min(currentOf(entity) || 1, 3))) {
      if (isKnown(run_id)) continue;
      const { context } = await getTrace(session, domain, item_id, run_id);
      const start = { context, data: { entity_id: entity, name: nameOf(entity), item_id, run_id } };
      callers.noteStart(start);
      if (!isKnown(run_id)) started(start, true);
    }
  }

  /** The entity's state has changed, or it has gone. */
  function changed(entity: string): void {
    if (!link || !/^(automation|script)\./.test(entity)) return;
    if ((link.mirror.shownBy(entity)?.state ?? "unavailable") === "unavailable") link.endings.edited(entity);
    const [item, current] = [items.get(entity), currentOf(entity)];
    if (!item) return;
    if (current >= item.current) item.current = current;
    else schedule(item);
    if (current === 0 && item.current > 0) markOver(item.running);
  }

  return {
    async connected(session: Session, mirror: Mirror): Promise<void> {
      link = { session, mirror, endings: createEndings(session, mirror.knowledge) };
      followErrors(session, heard);
      for (const item of items.values()) {
        // One may have ended and another begun.
        item.current = Infinity;
        schedule(item);
      }
      const busy = ["automation", "script"]
        .flatMap((domain) => mirror.knowledge.reachedBy(domain, { entity_id: "all" }))
        .filter((entity) => currentOf(entity) > 0 && !isHubScript(entity));
      for (const entity of busy.slice(0, MAX_TAKEN_UP)) await takeUp(session, entity).catch(() => {});
    },

    disconnected(): void {
      link = undefined;
      for (const { running } of items.values()) for (const run of running) run.wasAway = true;
    },

    /** Passes everything on, and takes note of the states of automations and scripts. */
    overhear: (reports: Reports): Reports => ({
      ...reports,
      observe(id, observation) {
        reports.observe(id, observation);
        changed(id);
      },
      remove(id) {
        reports.remove(id);
        changed(id);
      },
    }),
  };
}
