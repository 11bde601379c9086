import type { Clock } from "../../lib/clock.ts";
import { own } from "../../lib/json.ts";
import type { Reading, Route } from "../../model/device.ts";
import type { DeviceView } from "../../model/device-view.ts";
import { canAsk } from "../../model/origin.ts";
import type { Profiles } from "../../model/profile.ts";
import { Refusal } from "../../model/refusal.ts";
import { mayApprove, mayRead, type Requester } from "../../model/roles.ts";
import type { DeviceState, ReadingView } from "../../model/status.ts";
import { withMaskedUrls } from "../../model/urls.ts";
import type { Dispatcher } from "../commands/dispatcher.ts";
import type { Directory } from "../devices/directory.ts";
import { isInPlaces } from "../devices/members.ts";
import { commandsOf } from "../devices/plan.ts";
import { directRoutes } from "../devices/reader.ts";
import type { Budget } from "../policy/budget.ts";
import type { Gate } from "../policy/gate.ts";
import { riskOf, worst } from "../policy/risk.ts";
import { readableRoute, withoutHidden } from "../policy/visibility.ts";

const ATTEST_WAIT_MS = 3000;

export interface DeviceQueries {
  /** With `ids`, only those among them. Without, none that is ignored, and each device by one route. */
  devices(who: Requester, ids?: readonly string[]): DeviceView[];
  /** The same, each made as it is taken. With `kinds`, only those. */
  eachDevice(
    who: Requester,
    only?: { ids?: readonly string[]; kinds?: readonly string[] },
  ): Iterable<DeviceView>;
  device(who: Requester, id: string): DeviceView;
  states(who: Requester): DeviceState[];
  /** Reads the device now. `fresh` is false if no answer came, and the reading is the last one known. */
  attest(who: Requester, id: string): Promise<DeviceState & { fresh: boolean }>;
}

interface Needs {
  readonly clock: Clock;
  readonly directory: Directory;
  readonly profiles: Profiles;
  readonly dispatcher: Dispatcher;
  readonly gate: Gate;
  readonly budget: Budget;
  hasWitness(route: Route): boolean;
}

const viewOf = ({ value, provenance, source, at }: Reading): ReadingView => ({
  value: withMaskedUrls(value),
  provenance,
  source,
  at,
});

export function createDeviceQueries({
  clock,
  directory,
  profiles,
  dispatcher,
  gate,
  budget,
  hasWitness,
}: Needs) {
  /** Reads under way. Whoever asks meanwhile shares the answer. */
  const reads = new Map<string, { answered: Promise<boolean>; end(fresh: boolean): void }>();
  const visibleTo = (who: Requester) => directory.routes().filter((route) => mayRead(who, route));
  const readerOf = (route: Route) => directRoutes(directory, route)[0] ?? route;

  function isListed(who: Requester, route: Route): boolean {
    const host = directory.route(route.sameAs?.id ?? "");
    return !gate.isIgnored(route) && !(host && mayRead(who, host));
  }

  function stateOf(route: Route): DeviceState {
    const reading = directory.reading(route.id);
    return {
      device: route.id,
      reading: reading ? viewOf(reading) : null,
      queue_length: dispatcher.length(route),
    };
  }

  function stateFor(who: Requester, route: Route): DeviceState {
    const { reading, ...state } = stateOf(route);
    return {
      ...state,
      reading: reading && { ...reading, value: withoutHidden(directory, who, reading.value) },
    };
  }

  function describe(who: Requester, route: Route): DeviceView {
    const commands = commandsOf(route, own(profiles, route.kind), directory.value(route.id));
    const hazards = commands.map((command) => [command, gate.assess(route.id, command)] as const);
    const observable = Object.values(own(profiles, route.kind)?.commands ?? {}).some(
      ({ expect, stop, job }) => !stop && (job || Object.keys(expect).length > 0),
    );
    const others = directory.siblings(route).filter((other) => other.id !== route.id && mayRead(who, other));
    const reader = readerOf(route);
    const blind =
      (reader.echoes && !reader.readable) ||
      (commands.length > 0 && !observable && route.contents?.type !== "scene");
    const { reading, queue_length } = stateFor(who, route);
    return {
      id: route.id,
      name: route.name,
      kind: route.kind,
      device_class: route.deviceClass ?? null,
      area: route.area?.name ?? null,
      floor: route.floor?.name ?? null,
      labels: route.labels?.map((label) => label.name) ?? [],
      aliases: route.aliases ?? [],
      commands,
      risks: Object.fromEntries(hazards.map(([command, hazard]) => [command, riskOf(hazard)])),
      unknown: worst(hazards.map(([, hazard]) => hazard)) === "unknown",
      in_places: isInPlaces(route, own(profiles, route.kind)),
      around: route.around ?? [],
      confirmed: gate.isConfirmed(route),
      ...(route.announced && { announced: { ...route.announced, provenance: "believed", untrusted: true } }),
      ...(others.length > 0 && { same_as: others.map(({ id }) => id) }),
      grade: hasWitness(route) ? "witness" : blind ? null : (reader.grade ?? null),
      trust: observable && mayApprove(who) ? reader.trust : undefined,
      reading,
      queue_length,
    };
  }

  function read(id: string): Promise<boolean> {
    let resolve: (fresh: boolean) => void;
    const answered = new Promise<boolean>((given) => {
      resolve = given;
    });
    const cancelTimer = clock.after(ATTEST_WAIT_MS, () => end(false));
    function end(fresh: boolean): void {
      cancelTimer();
      reads.delete(id);
      resolve(fresh);
    }
    reads.set(id, { answered, end });
    if (!directory.read(id, "query")) end(false);
    return answered;
  }

  async function readNow(id: string): Promise<boolean> {
    const route = directory.route(id);
    if (!route) return false;
    // The controller hears the answer too.
    const reader = readerOf(route);
    if (reader !== route && reader.readable) await (reads.get(reader.id)?.answered ?? read(reader.id));
    return reads.get(id)?.answered ?? read(id);
  }

  const queries: DeviceQueries = {
    *eachDevice(who, { ids, kinds } = {}) {
      const named = ids && new Set(ids);
      for (const route of visibleTo(who))
        if ((kinds?.includes(route.kind) ?? true) && (named?.has(route.id) ?? isListed(who, route)))
          yield describe(who, route);
    },
    devices: (who, ids) => [...queries.eachDevice(who, { ids })],
    device: (who, id) => describe(who, readableRoute(directory, who, id)),
    states: (who) => visibleTo(who).map((route) => stateFor(who, route)),
    async attest(who, id) {
      const route = readableRoute(directory, who, id);
      if (!budget.payRead(who))
        throw new Refusal("over_budget", `${who.name} has used up its budget of reads for now`);
      const fresh = await readNow(id);
      return { ...stateFor(who, route), fresh };
    },
  };

  return {
    queries,
    stateOf,
    readNow,
    observe(route: Route, { basis }: Reading): void {
      // A controller ends a read that failed with the state that it holds.
      if (basis !== "stale") reads.get(route.id)?.end(basis !== "standing" || !canAsk(route) || !!route.live);
    },
  };
}
