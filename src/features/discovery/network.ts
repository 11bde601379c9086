/** What people say about the devices on the network: which belong here, which are one, and which may echo. */

import { z } from "zod";
import { isConfirmed, isIgnored, wordOn } from "../../kernel/devices/confirmations.ts";
import type { TrustedHost } from "../../kernel/host.ts";
import { assertMayApprove, assertOwner } from "../../kernel/policy/access.ts";
import type { Route } from "../../model/device.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";
import type { Inferred } from "../../model/schemas.ts";
import { announcement } from "../../model/schemas.ts";
import { list } from "../../operations/schemas.ts";

const namedSchema = z.object({ device: z.string(), name: z.string() });

export const overviewSchema = z.object({
  found: list(
    namedSchema.extend({
      ...announcement.shape,
      kind: z.string(),
      pin: z.string(),
      standing: z.enum(["new", "confirmed", "ignored"]),
      state: z.string(),
    }),
  ),
  /** Routes that take commands, and the device that each is merged into. */
  merges: list(namedSchema.extend({ into: namedSchema, by: z.enum(["registry", "owner"]) })),
  /** One for each piece of hardware whose echo can be switched. */
  echoes: list(namedSchema.extend({ echoes: z.boolean(), readable: z.boolean() })),
});

export type NetworkOverview = Inferred<typeof overviewSchema>;
export type Network = ReturnType<typeof createNetwork>;

export function createNetwork({ directory, authority, journal, setEcho }: TrustedHost) {
  const named = (id: string) => ({ device: id, name: directory.route(id)?.name ?? id });
  const ownersMerge = (id: string) => authority.household().merges.find((merge) => merge.id === id);

  function find(id: string): Route {
    const route = directory.route(id);
    if (!route) throw new Refusal("unknown_device", `there is no device "${id}"`);
    return route;
  }

  function found(route: Route): NetworkOverview["found"] {
    const { id, kind, pin, announced } = route;
    if (!announced || !pin) return [];
    const household = authority.household();
    const unlessIgnored = isConfirmed(household, route) ? "confirmed" : "new";
    const standing = isIgnored(household, route) ? "ignored" : unlessIgnored;
    return [{ ...named(id), ...announced, kind, pin, standing, state: directory.value(id).state }];
  }

  function whyNotOne(route: Route, host: Route): string | undefined {
    if (route.identity === host.identity) return "they are one device already";
    if (route.contents || host.contents) return "a group, a scene or a script is no single device";
    if (route.standing) return `${route.id} is Home Assistant's own: merge the other into it`;
    if (host.sameAs) return `${host.id} is merged into ${host.sameAs.id}: merge into that`;
    if (directory.siblings(route).length > 1 && !route.sameAs) return `others are merged into ${route.id}`;
    const unconfirmed = [route, host].find((one) => !isConfirmed(authority.household(), one));
    return unconfirmed && `nobody has confirmed ${unconfirmed.id} yet`;
  }

  return {
    overview(who: Requester): NetworkOverview {
      assertMayApprove(who);
      const routes = directory.routes();
      const switchable = routes.filter(({ echoSwitch }) => echoSwitch);
      return {
        found: routes.flatMap(found),
        merges: routes.flatMap(({ id, sameAs, readOnly }) => {
          const by = ownersMerge(id) ? "owner" : "registry";
          return sameAs && (by === "owner" || !readOnly) ? { ...named(id), into: named(sameAs.id), by } : [];
        }),
        echoes: [...new Map(switchable.toReversed().map((one) => [one.unit ?? one.id, one])).values()]
          .reverse()
          .map(({ id, name, unitName = name, echoes = false, readable = false }) => ({
            device: id,
            name: unitName,
            echoes,
            readable,
          })),
      };
    },

    /** `pin` identifies the host that the person saw. Without it, the decision applies to the current host. */
    confirm(who: Requester, device: string, { confirmed, pin }: { confirmed: boolean; pin?: string }): void {
      assertMayApprove(who);
      const route = find(device);
      if (route.pin === undefined) throw new Refusal("conflict", `${device} needs no confirming`);
      if (pin !== undefined && pin !== route.pin)
        throw new Refusal("conflict", `another host has taken the place of ${device}: look again`);
      authority.change(who, [wordOn(authority.household(), device, route.pin, confirmed)]);
    },

    /** Takes back a confirmation or an "ignore". */
    unconfirm(who: Requester, device: string): void {
      assertMayApprove(who);
      const isSaid = authority.household().confirmations.some(({ id }) => id === device);
      if (isSaid) authority.change(who, [{ drop: "confirmations", id: device }]);
      else find(device);
    },

    merge(who: Requester, device: string, into: string): void {
      assertOwner(who);
      if (ownersMerge(device)?.into === into) return;
      const why = whyNotOne(find(device), find(into));
      if (why) throw new Refusal("conflict", why);
      authority.change(who, [{ put: "merges", item: { id: device, device, into } }]);
    },

    unmerge(who: Requester, device: string): void {
      assertOwner(who);
      if (!ownersMerge(device)) throw new Refusal("not_found", `no owner has merged "${device}"`);
      authority.change(who, [{ drop: "merges", id: device }]);
    },

    async setEcho(who: Requester, device: string, echoes: boolean): Promise<void> {
      assertOwner(who);
      const route = directory.siblings(find(device)).find(({ echoSwitch }) => echoSwitch);
      if (!route) throw new Refusal("conflict", `${device} has no echo that the hub can switch`);
      journal.recordNow({ kind: "echo", actor: who.id, parents: [], words: { device: route.id, echoes } });
      await setEcho(route.id, echoes)?.catch((error: Error) => {
        throw new Refusal("away", error.message);
      });
    },
  };
}
