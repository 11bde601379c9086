/** The failures that are open. One ends when its wanted state is reached, or a person has dealt with it (P14). */

import { isDeepStrictEqual } from "node:util";
import type { Host } from "../../kernel/host.ts";
import { isKnown, isOffline, type Reading, type Route } from "../../model/device.ts";
import { isSecuring, securesHouse } from "../../model/important.ts";
import type { Asked } from "../../model/plan.ts";
import type { Receipt } from "../../model/receipt.ts";
import { isAdult, isPerson } from "../../model/roles.ts";
import { askedOf, concernOf, type Failure, isCalledOff, isOffAnyway, type Miss, missOf } from "./failure.ts";
import type { State } from "./state.ts";
import type { Wanted } from "./wanted.ts";

/** A late answer or an automatic repeat within this time raises nothing. */
export const PATIENCE_MS = 30_000;
const IMPORTANT_PATIENCE_MS = 10_000;
/** A device that comes back may show its old state for a moment, before it reports the true one. */
const RETURN_MS = 5000;
/** A program that keeps repeating a command that fails is one piece of news. */
const REPETITION_MS = 3600_000;
/** Important ones are never dropped to make room. */
const MAX_OTHERS = 2000;
const DEALT_WITH_KEPT = 100;

export type Ending = "recovered" | "dismissed";

interface Hooks {
  /** Something has changed about this failure. */
  changed(failure: Failure, isRepetition?: boolean): void;
  /** The notice that told of it no longer covers it. */
  released(failure: Failure, how: Ending): void;
}

export type Failures = ReturnType<typeof createFailures>;

export function createFailures(host: Host, state: State, wanted: Wanted, hooks: Hooks) {
  const { clock, directory, authority, translator } = host;

  /** A reading that is held back is first shown as stale, so its change is judged by the last reading before that. */
  const beforeHeld = new WeakMap<Failure, Reading>();

  const failuresOf = (id: string, route = directory.route(id)) =>
    state.failures.filter(({ device, identity }) => device === id || (route && identity === route.identity));

  function end(failure: Failure, how: Ending): void {
    state.failures = state.failures.filter((one) => one !== failure);
    hooks.released(failure, how);
  }

  /** An entity that is not listed is known only by its domain. */
  function placeOf(id: string): Pick<Failure, "identity" | "gateway" | "important"> {
    const route = directory.route(id);
    if (!route) return { important: securesHouse({ kind: id.split(".")[0] ?? "" }) };
    return { identity: route.identity, gateway: route.gateway?.id, important: directory.isImportant(route) };
  }

  /** Takes in what its route, and the owner's choice, say now. */
  function place(failure: Failure): void {
    if (!directory.route(failure.device)) return;
    const placed = placeOf(failure.device);
    if (placed.important !== failure.important) hooks.released(failure, "dismissed");
    Object.assign(failure, placed);
    if (failure.onlyIfImportant && !failure.important) end(failure, "dismissed");
  }

  function isRival({ asked, device }: Failure, id: string, newer: Asked): boolean {
    const route = device === id && directory.route(id);
    const property = route && wanted.propertyOf(route, newer);
    return !!property && !!asked && property === wanted.propertyOf(route, asked);
  }

  /** A missed shut-off stays, whatever a program asks for later. Anything else gives way to a newer command. */
  const givesWay = ({ important, asked }: Failure) => !important || !asked || !isSecuring(asked);

  const isSameAsk = (a: Asked | undefined, b: Asked | undefined) =>
    !!a && !!b && a.command === b.command && isSecuring(a) === isSecuring(b);

  function add(miss: Miss, isByPerson = false): void {
    const { device, asked, receipt } = miss;
    const [route, placed, now] = [directory.route(device), placeOf(device), clock.steady()];
    if (receipt !== null && state.dealtWith.includes(receipt)) return;
    if (route && miss.onlyIfImportant && !placed.important) return;
    const known = failuresOf(device).find((one) => one.device === device && isSameAsk(one.asked, asked));
    for (const older of failuresOf(device))
      if (older !== known && asked && isRival(older, device, asked) && givesWay(older))
        end(older, "dismissed");
    if (route && !placed.important && isOffAnyway(miss, route.kind)) return;

    const due = now + (placed.important ? IMPORTANT_PATIENCE_MS : PATIENCE_MS);
    const failure: Failure = { since: clock.date(), due, ...known, ...miss, ...placed, lastAt: now };
    failure.endsAt = undefined;
    const isRepetition =
      !!known &&
      (known.receipt === receipt ||
        (!isByPerson && known.by === miss.by && now - known.lastAt < REPETITION_MS));
    if (known?.told && !isRepetition) failure.again ??= due;
    state.failures = [...state.failures.filter((one) => one !== known), failure];
    const others = state.failures.filter(({ important }) => !important);
    if (others[0] && others.length > MAX_OTHERS) end(others[0], "dismissed");
    hooks.changed(failure, isRepetition && known.endsAt === undefined);

    // A command that was never sent may have been one that the device did not need.
    const reading = directory.reading(device);
    if (route && reading && !miss.contradicted) look(failure, route, reading, reading);
  }

  function look(failure: Failure, route: Route, reading: Reading, before: Reading | undefined): void {
    if (!wanted.shows(route, failure.asked, reading.value, before?.value)) {
      if (failure.endsAt !== undefined) hooks.changed(Object.assign(failure, { endsAt: undefined }));
      if (isOffline(before?.value) && isKnown(reading.value)) noteReturn(failure, reading);
    } else if (failure.endsAt === undefined && wanted.proves(route, failure, reading, before)) {
      if (isKnown(before?.value)) end(failure, "recovered");
      else hooks.changed(Object.assign(failure, { endsAt: clock.steady() + RETURN_MS }));
    }
  }

  /** Being back ends nothing. It is news, since trying again can work now. */
  function noteReturn(failure: Failure, { value: { state: shown }, source }: Reading): void {
    if (failure.reason !== "offline" || source !== failure.device) return;
    const message = translator.say("alert.back", {
      name: failure.name,
      shown: translator.shown({ state: shown }),
    });
    const again = failure.told && clock.steady() + IMPORTANT_PATIENCE_MS;
    hooks.changed(Object.assign(failure, { reason: "wrong_state", message, again }));
  }

  function verified(receipt: Receipt, device: string): void {
    const [asked, route] = [askedOf(receipt), directory.route(device)];
    const requester = authority.requester(receipt.requester_id);
    // What came late was asked before, and what was so already shows nothing of a device that does not obey.
    const isNewer = receipt.reason === null || receipt.reason === "already";
    for (const failure of failuresOf(device)) {
      // A person's word on an earlier command says nothing of a later one.
      if (receipt.reason === "settled" && failure.receipt !== receipt.id) continue;
      const isRivalled = isRival(failure, device, asked);
      const isDone =
        failure.receipt === receipt.id ||
        isDeepStrictEqual(failure.asked, asked) ||
        (isRivalled && !!route && wanted.shows(route, failure.asked, receipt.evidence?.value));
      if (isDone) end(failure, receipt.reason === "settled" ? "dismissed" : "recovered");
      else if (!failure.important && receipt.reason === "already") continue;
      else if (!failure.asked && !failure.important) end(failure, "dismissed");
      else if (isNewer && isRivalled && (givesWay(failure) || (requester && isAdult(requester))))
        end(failure, "dismissed");
    }
  }

  return {
    add,
    end,
    place,
    of: failuresOf,

    heard(receipt: Receipt): void {
      const { device, members, id } = receipt;
      if (device === null || members) return;
      const requester = authority.requester(receipt.requester_id);
      if (receipt.state === "verified") verified(receipt, device);
      else if (concernOf(receipt)) add(missOf(receipt, device), !!requester && isPerson(requester));
      else {
        // A goal that was called off or taken over is owed no more.
        const own = failuresOf(device).find((one) => one.receipt === id);
        if (own && (isCalledOff(receipt) || (receipt.state === "superseded" && givesWay(own))))
          end(own, "dismissed");
      }
    },

    observe(route: Route, reading: Reading, before: Reading | undefined): void {
      if (state.failures.length === 0) return;
      for (const failure of failuresOf(route.id, route)) {
        if (directory.route(failure.device)?.kind !== route.kind) continue;
        if (reading.isHeld && before && !before.isHeld) beforeHeld.set(failure, before);
        const earlier = reading.wasHeld && before?.isHeld ? beforeHeld.get(failure) : undefined;
        look(failure, route, reading, earlier?.source === route.id ? earlier : before);
      }
      for (const { sensor, device } of authority.household().witnesses) {
        const witnessed = sensor === route.id && directory.route(device);
        const shown = witnessed && directory.reading(device);
        if (shown) for (const failure of failuresOf(device)) look(failure, witnessed, shown, shown);
      }
    },

    /** A goal tells of the same receipt many times, which must not bring the failure back. */
    dealWith(failure: Failure): void {
      if (failure.receipt) state.dealtWith = [...state.dealtWith, failure.receipt].slice(-DEALT_WITH_KEPT);
      end(failure, "dismissed");
    },

    /** What "try again" sends: one command for each property, and a shut-off before its opposite. */
    toRepeat(failures: readonly Failure[]): Failure[] {
      const route = directory.route(failures.at(-1)?.device ?? "");
      const own = failures.filter(({ device, asked }) => device === route?.id && asked);
      const ranked = [...own.filter(givesWay), ...own.filter((one) => !givesWay(one))];
      return ranked.filter(
        ({ asked, device }, at) =>
          !ranked.slice(at + 1).some((later) => asked && isRival(later, device, asked)),
      );
    },
  };
}
