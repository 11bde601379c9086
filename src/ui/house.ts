/** A page's live copy of what the hub knows. All that is on one page shares it, and its one event stream. */

import type { Approval } from "../model/approval.ts";
import type { DeviceView } from "../model/device-view.ts";
import type { GoalView } from "../model/goal.ts";
import type { Incident } from "../model/incident.ts";
import type { Receipt } from "../model/receipt.ts";
import { isAdult, type Requester } from "../model/roles.ts";
import { hasDied } from "../model/run.ts";
import type { DeviceState, HubEvent, Status } from "../model/status.ts";
import type { Verdict } from "../model/verdict.ts";
import { devicesIn, dropFailure, type Latest, noteLatest, troubleOf } from "./latest.ts";
import { type HubLink, query, Refused } from "./link.ts";
import { comesAfter, isNewer, ofLastDay } from "./order.ts";
import { loadTroubles, lookUp } from "./troubles.ts";

export const RECENT_KEPT = 20;
/** Of the latest runs, and of those that need a person. */
const RUNS_KEPT = 50;
/** More ids than this make too long an address. */
const MAX_NAMED = 100;
const RETRY_MS = [500, 1000, 2000, 5000, 10_000];
/** A busy house changes many times a second, and nobody reads that fast. */
const STATE_DELAY_MS = 200;
/** How long an approval keeps its place once it is over. One that ran out has a reason to be read. */
const LINGERS_MS = { answered: 4000, expired: 15_000 };

/** `over` is set once it waits no longer, with its receipt as soon as that has been heard of. */
export type ShownApproval = Approval & { readonly over?: { receipt?: Receipt } };

export interface Watcher {
  /** The devices that it shows. */
  readonly devices: readonly string[] | "all";
  changed(event?: HubEvent): void;
}

export type LiveHouse = ReturnType<typeof createLiveHouse>;

export function createLiveHouse(link: HubLink) {
  const watchers = new Set<Watcher>();
  let running: { wanted: string | undefined; stop: AbortController } | undefined;
  let isStateDue = false;
  let isNewDevice = false;
  /** For each fetch of devices that is under way, the states heard meanwhile, which may be newer than its answer. */
  const heardMeanwhile = new Set<DeviceState[]>();
  /** When the goals were fetched. The wall clock has no part in it. */
  let goalsAt = 0;
  let goalsLoaded = Promise.resolve();
  let areGoalsDue = false;
  /** Devices that were looked for once. The list leaves out those that are merged or ignored. */
  const sought = new Set<string>();

  const house = {
    call: link.call,
    connection: "loading" as "loading" | "live" | "away" | "signed_out",
    /** Why it is not live. */
    problem: undefined as unknown,
    me: undefined as Pick<Requester, "id" | "name" | "role"> | undefined,
    status: undefined as Status | undefined,
    approvals: [] as readonly Approval[],
    /** The same, and for a moment those that are over, so that the rows below them stay where they are. */
    shownApprovals: [] as readonly ShownApproval[],
    /** The open ones, for owners and adults. */
    incidents: [] as readonly Incident[],
    goals: [] as readonly GoalView[],
    /** What has passed of each goal's `seconds_left`. */
    goalsAgeMs: () => performance.now() - goalsAt,
    /** Counts the times that it was fetched anew. Whatever a page has fetched before may be out of date. */
    loads: 0,
    recent: [] as readonly Receipt[],
    latest: new Map() as Latest,
    /** The last day's commands that still need a look, newest first. */
    troubles: (): Receipt[] =>
      ofLastDay(
        [...house.latest].flatMap(([id, one]) => troubleOf(one, house.devices.get(id)?.reading) ?? []),
        house.now(),
      ),
    /** Newest first. */
    runs: [] as readonly Verdict[],
    devices: new Map<string, DeviceView>(),
    /** The hub's clock less the browser's: a tablet on the wall is often minutes out. */
    skew: 0,
    now: () => Date.now() + house.skew,
    reconnect: () => updateStream(true),
    refreshDevices: () => loadDevices(running?.wanted).then(() => tell()),
    /** For what its settings change. Its reading is the stream's to keep current. */
    async refreshDevice(id: string): Promise<void> {
      const fetched = await link.call<DeviceView>(`GET devices/${encodeURIComponent(id)}`);
      const known = house.devices.get(id);
      if (known)
        house.devices.set(id, { ...fetched, reading: known.reading, queue_length: known.queue_length });
    },
    watch(watcher: Watcher): () => void {
      watchers.add(watcher);
      queueMicrotask(updateStream);
      return () => {
        watchers.delete(watcher);
        queueMicrotask(updateStream);
      };
    },
  };

  function tell(event?: HubEvent): void {
    for (const watcher of watchers) watcher.changed(event);
  }

  function linger(id: string, ms: number): void {
    setTimeout(() => {
      const { over } = house.shownApprovals.find((one) => one.id === id) ?? {};
      if (over?.receipt?.state === "expired" && ms < LINGERS_MS.expired)
        return linger(id, LINGERS_MS.expired);
      house.shownApprovals = house.shownApprovals.filter((one) => one.id !== id || !one.over);
      tell();
    }, ms);
  }

  /** Those that are shown keep their order, and new ones go below. */
  function setApprovals(approvals: readonly Approval[]): void {
    const open = new Map(approvals.map((one) => [one.id, one]));
    const kept = house.shownApprovals.map((shown): ShownApproval => {
      const current = open.get(shown.id);
      open.delete(shown.id);
      if (current || shown.over) return current ?? shown;
      linger(shown.id, LINGERS_MS.answered);
      return { ...shown, over: { receipt: house.recent.find(({ id }) => id === shown.receipt_id) } };
    });
    house.shownApprovals = [...kept, ...open.values()];
    house.approvals = approvals;
  }

  /** An incident says that a device has failed. The receipt adds to that, so nothing waits for it. */
  function lookUpFailures(devices: readonly string[]): void {
    const unheard = devices.filter((device) => !house.latest.get(device)?.judged);
    if (unheard.length > 0) void lookUp(link, house.latest, unheard).then(() => tell());
  }

  /** A failure whose incident has ended was put right, or a person has dealt with it. */
  function setIncidents(incidents: readonly Incident[]): void {
    const [before, open] = [devicesIn(house.incidents), devicesIn(incidents)];
    lookUpFailures([...open].filter((device) => !before.has(device)));
    for (const { device, receipt } of house.incidents.flatMap(({ devices }) => devices))
      if (!open.has(device)) dropFailure(house.latest, device, ({ id }) => id === receipt);
    house.incidents = incidents;
  }

  /** Those that are listed keep their order, and new ones go below. */
  async function fetchGoals(): Promise<void> {
    areGoalsDue = false;
    const fetched = await link.call<GoalView[]>("GET goals");
    const places = new Map(house.goals.map(({ id }, index) => [id, index]));
    const placeOf = ({ id }: GoalView) => places.get(id) ?? places.size;
    house.goals = fetched.toSorted((a, b) => placeOf(a) - placeOf(b));
    goalsAt = performance.now();
  }

  /** One fetch follows another, so that no older answer comes last and a burst of changes costs few. */
  function loadGoals(): Promise<void> {
    if (!areGoalsDue) goalsLoaded = goalsLoaded.then(fetchGoals, fetchGoals);
    areGoalsDue = true;
    return goalsLoaded;
  }

  function note(receipt: Receipt): void {
    const { recent } = house;
    noteLatest(house.latest, receipt);
    for (const { over, receipt_id } of house.shownApprovals)
      if (over && receipt_id === receipt.id) over.receipt = receipt;
    const known = recent.find(({ id }) => id === receipt.id);
    if (receipt.part_of || (known && !isNewer(receipt, known))) return;
    const index = recent.findIndex((one) => comesAfter(receipt, one));
    house.recent = known
      ? recent.map((one) => (one === known ? receipt : one))
      : recent.toSpliced(index < 0 ? recent.length : index, 0, receipt).slice(0, RECENT_KEPT);
  }

  /** Of two with one id, the first counts. The verdict on a single command says no more than its receipt. */
  function setRuns(all: readonly Verdict[]): void {
    const sorted = [...new Map(all.toReversed().map((run) => [run.id, run])).values()]
      .filter(({ total, ending }) => total > 1 || hasDied(ending))
      .sort((a, b) => b.started_at.localeCompare(a.started_at));
    const troubled = sorted.filter(({ attention }) => attention).slice(0, RUNS_KEPT);
    house.runs = sorted.filter((run, index) => index < RUNS_KEPT || troubled.includes(run));
  }

  async function loadRuns(): Promise<void> {
    const filters = ["", "&attention=true"];
    const lists = filters.map((more) => link.call<Verdict[]>(`GET runs?limit=${RUNS_KEPT}${more}`));
    setRuns((await Promise.all(lists)).flat().filter(({ revision }) => revision > 0));
  }

  /** Returns whether the device is known. */
  function setState({ device: id, reading, queue_length }: DeviceState): boolean {
    const device = house.devices.get(id);
    if (device) house.devices.set(id, { ...device, reading, queue_length });
    return device !== undefined;
  }

  function hear(event: HubEvent): void {
    const { type, data } = event;
    if (type === "state") {
      for (const heard of heardMeanwhile) heard.push(data);
      if (!setState(data)) {
        if (sought.has(data.device)) return;
        isNewDevice = !!sought.add(data.device);
      }
      if (isStateDue) return;
      isStateDue = true;
      setTimeout(() => {
        if (isNewDevice) house.refreshDevices().catch(() => {});
        isStateDue = false;
        isNewDevice = false;
        tell();
      }, STATE_DELAY_MS);
      return;
    }
    // Any list on the page may still show the words.
    if (type === "redacted") updateStream(true);
    if (type === "receipt") note(data);
    if (type === "run") setRuns([data, ...house.runs]);
    if (type === "incidents") setIncidents(data.open);
    if (type === "approvals") setApprovals(data);
    // A list that cannot be kept current is not left standing: the stream begins again, or says that the hub is away.
    if (type === "goals")
      loadGoals().then(
        () => tell(),
        () => running?.stop.abort(),
      );
    if (type === "removed")
      for (const known of [house.devices, house.latest, sought]) known.delete(data.device);
    if (type === "status") {
      house.status = data;
      // A connection that is back may have brought other devices.
      house.refreshDevices().catch(() => {});
    }
    tell(event);
  }

  async function loadDevices(ids: string | undefined): Promise<void> {
    const heard: DeviceState[] = [];
    heardMeanwhile.add(heard);
    try {
      const devices = ids === "" ? [] : await link.call<DeviceView[]>(`GET devices?${query({ ids })}`);
      house.devices = new Map(devices.map((device) => [device.id, device]));
      heard.forEach(setState);
    } finally {
      heardMeanwhile.delete(heard);
    }
  }

  async function load(ids: string | undefined): Promise<void> {
    const [me, status, approvals, recent] = await Promise.all([
      link.call<typeof house.me>("GET me"),
      link.call<Status>("GET status"),
      link.call<Approval[]>("GET approvals"),
      link.call<Receipt[]>(`GET receipts?members=false&limit=${RECENT_KEPT}`),
      loadRuns(),
      loadGoals(),
    ]);
    const skew = Date.parse(status.time) - Date.now();
    const outset = {
      seesIncidents: !!me && isAdult(me),
      recent,
      known: house.troubles(),
      now: Date.parse(status.time),
    };
    // After a long answer the hub gives others a turn. So the devices come last, and are read during that.
    const [{ incidents, latest }] = await Promise.all([loadTroubles(link, outset), loadDevices(ids)]);
    Object.assign(house, { me, status, recent, incidents, latest, connection: "live" });
    house.skew = Math.abs(skew) > 3000 ? skew : 0;
    // What is over may have been redacted since.
    house.shownApprovals = house.shownApprovals.filter(({ id }) => approvals.some((one) => one.id === id));
    setApprovals(approvals);
    house.loads++;
    tell();
    // What the page itself asks for goes first.
    setTimeout(() => lookUpFailures([...devicesIn(house.incidents)]));
  }

  async function run(own: NonNullable<typeof running>): Promise<void> {
    for (let failures = 0; running === own; failures++) {
      own.stop = new AbortController();
      async function opened(): Promise<void> {
        await load(own.wanted);
        failures = 0;
      }
      const problem = await link
        .listen(query({ devices: own.wanted }), own.stop, opened, hear)
        .catch((error) => error);
      if (running !== own) return;
      const signedOut = problem instanceof Refused && problem.reason === "unauthorized";
      // A stream that has just ended is usually back at once, which is not worth a flicker.
      if (failures > 0 || house.connection !== "live") {
        Object.assign(house, { connection: signedOut ? "signed_out" : "away", problem });
        tell();
      }
      if (signedOut && failures > 0) return;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS[failures] ?? RETRY_MS.at(-1)));
    }
  }

  /** Browsers allow few connections to one host, so a page that is not looked at keeps none. */
  function updateStream(anew = false): void {
    const lists = [...watchers].map(({ devices }) => devices);
    const ids = [...new Set(lists.flat())].sort();
    const wanted = lists.includes("all") || ids.length > MAX_NAMED ? undefined : ids.join();
    const needed = watchers.size > 0 && !document.hidden;
    if (running && needed && running.wanted === wanted && !anew) return;
    running?.stop.abort();
    running = needed ? { wanted, stop: new AbortController() } : undefined;
    if (running) void run(running);
  }

  document.addEventListener("visibilitychange", () => updateStream());
  return house;
}
