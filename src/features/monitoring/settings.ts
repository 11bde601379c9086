/** What an owner sets about watching: auto-retry, witnesses, muted devices, the pause. */

import { isIndependent, OPPOSITES } from "../../kernel/commands/witnesses.ts";
import type { TrustedHost } from "../../kernel/host.ts";
import { assertOwner } from "../../kernel/policy/access.ts";
import type { HouseholdSettings } from "../../kernel/policy/authority.ts";
import { isRecord, own } from "../../lib/json.ts";
import { fitted, flawIn } from "../../model/condition.ts";
import type { Route } from "../../model/device.ts";
import type { Mute, Witness } from "../../model/household.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";
import { INSTALLATION, type SettingGroup } from "../../model/settings.ts";
import {
  type AutoRetry,
  isAutoRetried,
  isExceptedWithOthers,
  NO_AUTO_RETRY,
  withDevice,
} from "./auto-retry.ts";
import { isInForce } from "./mutes.ts";
import type { Suggestion } from "./suggestions.ts";

export interface StoredMonitorSettings {
  /** No watching, auto-retry or notices. Commands to the hub, and the gate, go on. */
  readonly paused: boolean;
  /** False once the hub has been told to take all that it put into Home Assistant out again. */
  readonly installed: boolean;
  readonly mending: AutoRetry;
}

const SETTINGS: SettingGroup<StoredMonitorSettings> = {
  defaults: { paused: false, ...INSTALLATION.defaults, mending: NO_AUTO_RETRY },
};

export function settingsOf({ settings }: HouseholdSettings): StoredMonitorSettings {
  const stored = settings(SETTINGS);
  // What an older version stored has only the three lists.
  return { ...stored, mending: { ...NO_AUTO_RETRY, ...stored.mending } };
}

const devicesIn = ({ devices = [], except }: Partial<AutoRetry> = {}) => [
  ...devices,
  ...(except?.devices ?? []),
];

export function createMonitorSettings(
  { clock, authority, directory, profiles }: TrustedHost,
  suggestions: () => Suggestion[],
) {
  const nameOf = (id: string) => directory.route(id)?.name ?? id;

  function find(id: string): Route {
    const route = directory.route(id);
    if (!route) throw new Refusal("unknown_device", `there is no device "${id}"`);
    return route;
  }

  function drop(who: Requester, list: "witnesses" | "hushes", device: string): void {
    assertOwner(who);
    const items: readonly { id: string; device: string }[] = authority.household()[list];
    const item = items.find((one) => one.device === device || one.id === directory.route(device)?.identity);
    if (!item) throw new Refusal("not_found", `"${device}" is not among the ${list}`);
    authority.change(who, [{ drop: list, id: item.id }]);
  }

  return {
    /** The settings, with what is tied or muted, and the pairs that might be worth tying. */
    overview(who: Requester) {
      assertOwner(who);
      const { witnesses, hushes } = authority.household();
      const named = <T extends { device: string; sensor: string }>(item: T) => ({
        ...item,
        name: nameOf(item.device),
        sensor_name: nameOf(item.sensor),
      });
      return {
        ...settingsOf(authority),
        witnesses: witnesses.map(named),
        suggestions: suggestions()
          .filter(({ device }) => !witnesses.some((one) => one.device === device))
          .map(named),
        hushes: hushes
          .filter((mute) => isInForce(mute, clock))
          .map(({ ends: _, ...mute }) => ({ ...mute, name: nameOf(mute.device) })),
      };
    },

    /** A device that is listed already may stay, since it may only be gone for a while. */
    assertDevices(who: Requester, wanted?: Partial<AutoRetry>): void {
      assertOwner(who);
      const listed = devicesIn(settingsOf(authority).mending);
      for (const id of devicesIn(wanted)) if (!listed.includes(id)) find(id);
    },

    set: (who: Requester, changes: Partial<StoredMonitorSettings>) => authority.set(who, SETTINGS, changes),

    autoRetryOf(who: Requester, device: string) {
      assertOwner(who);
      const [{ mending }, route] = [settingsOf(authority), find(device)];
      return {
        enabled: isAutoRetried(mending, route),
        excepted_with_others: isExceptedWithOthers(mending, route),
      };
    },

    setAutoRetry(who: Requester, device: string, isOn: boolean): void {
      assertOwner(who);
      const [{ mending }, route] = [settingsOf(authority), find(device)];
      if (isOn && isExceptedWithOthers(mending, route))
        throw new Refusal("conflict", `the area or a label of ${device} is an exception`);
      authority.set(who, SETTINGS, { mending: withDevice(mending, route, isOn) });
    },

    /** A device has one witness, so a new one takes the old one's place. */
    tie(who: Requester, given: Omit<Witness, "id" | "identity">): void {
      assertOwner(who);
      const [device, sensor] = [find(given.device), find(given.sensor)];
      if (!isIndependent(sensor, device)) {
        throw new Refusal(
          "conflict",
          `${sensor.id} cannot be a witness: it must be a sensor, and not one that is worked out from others`,
        );
      }
      const states = Object.values(own(profiles, device.kind)?.commands ?? {}).flatMap(
        ({ expect: { state } }) => (isRecord(state) && "is" in state ? state.is : state),
      );
      const possible = Object.keys(OPPOSITES).filter(
        (state) => states.includes(state) && states.includes(OPPOSITES[state]),
      );
      if (!possible.includes(given.state)) {
        throw new Refusal(
          "conflict",
          `a witness of ${device.id} can speak to ${possible.join(" or ") || "none of its states"}`,
        );
      }
      const tested = { ...sensor, value: directory.value(sensor.id) };
      const [when, flaw] = [fitted(given.when, tested), flawIn(given.when, tested)];
      if (flaw) throw new Refusal("conflict", `${sensor.id} ${flaw}`);
      if ("at_least" in when || "at_most" in when)
        throw new Refusal("conflict", "a witness's number must be above or below its limit");
      authority.change(who, [
        { put: "witnesses", item: { ...given, when, id: device.identity, identity: device.identity } },
      ]);
    },
    untie: (who: Requester, device: string) => drop(who, "witnesses", device),

    mute(who: Requester, device: string, { mode, hours = 24 }: { mode: Mute["mode"]; hours?: number }): void {
      assertOwner(who);
      const until = new Date(Date.parse(clock.date()) + hours * 3600_000).toISOString();
      const ends = clock.steady() + hours * 3600_000;
      authority.change(who, [
        {
          put: "hushes",
          item: { id: find(device).identity, device, mode, ...(mode === "snoozed" && { until, ends }) },
        },
      ]);
    },
    unmute: (who: Requester, device: string) => drop(who, "hushes", device),
  };
}
