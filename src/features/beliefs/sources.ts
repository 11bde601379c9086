/** What each source says just now, and what that rests on: all that beliefs need to know of devices. */

import type { Directory } from "../../kernel/devices/directory.ts";
import type { Json } from "../../lib/json.ts";
import type { Route } from "../../model/device.ts";
import type { Household, Witness } from "../../model/household.ts";
import { MQTT_REQUESTER, mayRead, type Requester } from "../../model/roles.ts";

export type Source = NonNullable<ReturnType<ReturnType<typeof createSources>["source"]>>;

/** Where Home Assistant's helpers, groups and people name what they are made from. */
const MADE_FROM = ["device_trackers", "entity_id", "source"];

export function createSources(directory: Directory, household: () => Household) {
  function madeFrom(route: Route): string[] | undefined {
    if (route.contents?.type === "group") return [...route.contents.members];
    if (!route.derived && route.kind !== "person") return undefined;
    const value = directory.value(route.id);
    const isListed = (id: Json | undefined): id is string => typeof id === "string" && !!directory.route(id);
    return [...new Set(MADE_FROM.flatMap((key) => [value[key]].flat().filter(isListed)))];
  }

  /** A garage with one opener and one contact sensor is taken to have one door, so they are paired automatically. */
  function contactOf(route: Route): Pick<Witness, "sensor" | "state" | "when">[] {
    if (route.kind !== "cover" || route.deviceClass !== "garage") return [];
    const near = directory.routes().filter((one) => !one.sameAs && one.area?.id === route.area?.id);
    const [contact, ...others] = near.filter(
      ({ kind, deviceClass }) => kind === "binary_sensor" && deviceClass === "garage_door",
    );
    const isOnly = near.every((one) => one.deviceClass !== "garage" || one.identity === route.identity);
    return contact && others.length === 0 && isOnly
      ? [{ sensor: contact.id, state: "open", when: { is: "on" } }]
      : [];
  }

  return {
    /** Undefined if there is none that `who` may read. */
    source(who: Requester, id: string) {
      const route = directory.route(id);
      if (!route || !mayRead(who, route)) return undefined;
      const reading = directory.reading(id);
      const { value = { state: "unknown" }, provenance = "believed", at = "", basis } = reading ?? {};
      const age = directory.ages.of(id);
      // A numeric sensor drifts all the time, so its last change is no sign of a new state.
      const changed = route.kind === "sensor" ? undefined : age?.changed;
      const tied = household().witnesses.filter(({ identity }) => identity === route.identity);
      return {
        ...{ id, name: route.name, kind: route.kind, deviceClass: route.deviceClass, value, provenance },
        /** Routes to one device have one root (P7). */
        root: route.sameAs?.id ?? id,
        /** Set if it is derived from others: from these, as far as that is known. */
        from: madeFrom(route),
        /** Whether its reading goes stale: true of a position, a sensor that repeats itself, or a value left from before. */
        ages: basis === "stale" || value.source_type === "gps" || (route.kind === "sensor" && !!age?.repeats),
        heard: at,
        changed: changed?.at,
        age_s: age ? directory.ages.msSince(age.heard) / 1000 : 0,
        changed_s: changed && directory.ages.msSince(changed) / 1000,
        /** It must not be published. */
        private: !mayRead(MQTT_REQUESTER, route),
        /** Sensors that are about the same thing, each with the state that it shows while its test holds. */
        witnesses: tied.length > 0 ? tied : contactOf(route),
      };
    },

    /** The names of the places that a person can be in. */
    zones: () =>
      directory.routes().flatMap(({ kind, id, name }) => (kind === "zone" && id !== "zone.home" ? name : [])),

    /** The devices that more than one source may speak of. */
    watched(): string[] {
      const isWorthAsking = ({ kind, deviceClass, sameAs }: Route) =>
        !sameAs && (kind === "person" || deviceClass === "garage");
      const own = directory.routes().flatMap((route) => (isWorthAsking(route) ? route.id : []));
      return [...new Set([...own, ...household().witnesses.map(({ device }) => device)])];
    },
  };
}
