/** Which devices are important, which others might be, and an owner's choice. */

import type { Host } from "../../kernel/host.ts";
import { assertOwner } from "../../kernel/policy/access.ts";
import { own } from "../../lib/json.ts";
import { fold } from "../../lib/tokens.ts";
import type { Route } from "../../model/device.ts";
import { IMPORTANCE } from "../../model/important.ts";
import { Refusal } from "../../model/refusal.ts";
import { listed } from "../../model/review.ts";
import type { Requester } from "../../model/roles.ts";
import { LIGHTING, NAMES } from "./names.ts";

export const REASONS = ["water", "freezer", "pump", "heater", "siren"] as const;
type Reason = (typeof REASONS)[number];

const BY_KIND: Record<string, Reason> = { water_heater: "heater", siren: "siren" };
/** By the class of a sensor on the same hardware. */
const BY_SENSOR: Record<string, Reason> = { water: "water", volume_flow_rate: "water" };
/** What can switch a load. A lamp in the boiler room is only named after one. */
const SWITCHES = ["switch", "climate", "fan", "humidifier"];

const wordsOf = ({ name, id, aliases = [] }: Route) =>
  fold([name, id, ...aliases].join(" ").replace(/[_.:'’-]/g, " "));

export const isLighting = (route: Route): boolean => LIGHTING.test(wordsOf(route));

/** Why a device looks important, if it does. */
export function reasonFor(route: Route, sensors: readonly Route[]): Reason | undefined {
  if (route.auxiliary || !SWITCHES.includes(route.kind)) return own(BY_KIND, route.kind);
  if (isLighting(route)) return undefined;
  const words = wordsOf(route);
  const sensor = sensors.find(({ unit }) => unit && unit === route.unit);
  return REASONS.find((reason) => NAMES[reason].test(words)) ?? own(BY_SENSOR, sensor?.deviceClass ?? "");
}

export const metersIn = (routes: readonly Route[]): Route[] =>
  routes.filter(({ kind, deviceClass = "" }) => kind === "sensor" && own(BY_SENSOR, deviceClass));

export function createImportance({ directory, authority }: Host) {
  const choices = () => authority.settings(IMPORTANCE).important;

  return {
    *importance(who: Requester) {
      assertOwner(who);
      const chosen = choices();
      const all = directory.routes().filter(({ sameAs }) => !sameAs);
      const sensors = metersIn(all);
      const devices = [];
      const suggestions = [];
      for (const route of all) {
        yield;
        const choice = {
          important: directory.isImportant(route),
          chosen: Object.hasOwn(chosen, route.identity),
        };
        if (choice.important || choice.chosen) devices.push({ ...listed(route), ...choice });
        else if (!route.readOnly) {
          const reason = reasonFor(route, sensors);
          if (reason) suggestions.push({ ...listed(route), reason });
        }
      }
      return { devices, suggestions };
    },

    /** `undefined` goes back to the default. A group stands for its members, since failures are theirs. */
    setImportant(who: Requester, id: string, isImportant: boolean | undefined): void {
      assertOwner(who);
      const route = directory.route(id);
      if (!route) throw new Refusal("unknown_device", `there is no device "${id}"`);
      const routes = new Set([route]);
      for (const { contents } of routes)
        for (const member of contents?.type === "group" ? contents.members : [])
          routes.add(directory.route(member) ?? route);
      const important = { ...choices() };
      for (const { identity } of routes) {
        if (isImportant === undefined) delete important[identity];
        else important[identity] = isImportant;
      }
      authority.set(who, IMPORTANCE, { important });
    },
  };
}
