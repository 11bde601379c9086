/** Works out what a request asks of which devices. It changes nothing. */

import { own } from "../../lib/json.ts";
import { withCaution } from "../../model/caution.ts";
import type { Route } from "../../model/device.ts";
import type { Asked, Plan } from "../../model/plan.ts";
import type { Order } from "../../model/ports.ts";
import { type Profiles, routineSizeOf } from "../../model/profile.ts";
import { orRefusal, Refusal } from "../../model/refusal.ts";
import type { Request } from "../../model/request.ts";
import { FIRST_OWNER, mayCommand } from "../../model/roles.ts";
import type { Directory } from "../devices/directory.ts";
import { type Ask, createMembers } from "../devices/members.ts";
import { asWatched, fitted, planFor } from "../devices/plan.ts";
import { bestCheck } from "../devices/reader.ts";
import type { Checks } from "../policy/checks.ts";
import type { Claim, Gate } from "../policy/gate.ts";
import { readableRoute } from "../policy/visibility.ts";
import type { Dispatcher } from "./dispatcher.ts";

export interface ClaimedAsk {
  readonly ask: Ask;
  readonly claim: Claim | Refusal;
}

export type Claims =
  | { readonly one: Claim }
  /** `native` is the group or scene, if one send to it does what the parts do. */
  | { readonly parts: readonly ClaimedAsk[]; readonly native?: Order };

export function createClaimer(
  directory: Directory,
  profiles: Profiles,
  dispatcher: Dispatcher,
  gate: Gate,
  checks: Checks,
) {
  const members = createMembers(directory, profiles);

  function routeFor(id: string, { requester }: Request, via?: Route): Route {
    // Whoever may command a group or a scene commands its members with it.
    const route = readableRoute(directory, via ? FIRST_OWNER : requester, id);
    if (gate.isIgnored(route)) throw new Refusal("unconfirmed", `${id} is ignored`);
    return route;
  }

  const plan = (route: Route, asked: Asked) =>
    planFor(route, own(profiles, route.kind), asked, dispatcher.projected(route, directory.value(route.id)));

  function measured(route: Route, planned: Plan): Plan {
    const limit = routineSizeOf(own(profiles, route.kind)?.commands[planned.command]);
    if (!limit) return planned;
    const { params, size } = checks.measure(planned.command)(planned.params, directory.value(route.id));
    return { ...planned, params, ...(size > limit && { large: true }) };
  }

  function checked(route: Route, planned: Plan) {
    const check = bestCheck(directory, own(profiles, route.kind), route, planned);
    return {
      ...check,
      plan: withCaution(measured(route, check.plan), checks.cautionOf(route, planned.command)),
    };
  }

  /** As in Home Assistant, a lamp that cannot dim still comes on with the others. */
  const partsOf = (request: Request, asks: readonly Ask[], via?: Claim["via"]): ClaimedAsk[] =>
    asks.map((ask) => ({
      ask,
      claim: orRefusal(() => {
        const route = routeFor(ask.route, request, via?.route);
        const asked = fitted(own(profiles, route.kind), ask, directory.value(route.id));
        return { request, route, ...checked(route, plan(route, asked)), via, through: ask.through };
      }),
    }));

  /** A native send would reach a member that was refused, unless that member does not exist. */
  const isWhole = (parts: readonly ClaimedAsk[]) =>
    parts.every(({ claim }) => !(claim instanceof Refusal) || claim.reason === "unknown_device");

  return function claimsOf(request: Request): Claims {
    const { to, command, params, requester, mends, patienceMs } = request;
    if (requester.role === "guest") throw new Refusal("forbidden", "a guest may not give commands");
    if (typeof to !== "string") {
      const asks = members.ofTarget(to, { command, params }, (route) => mayCommand(requester, route));
      return { parts: partsOf(request, asks) };
    }

    const group = directory.route(request.via?.route ?? "");
    const via = group && { route: group, command: request.via?.command ?? command };
    const route = routeFor(to, request, group);
    const isGroup = route.contents?.type === "group";
    if (isGroup && !own(profiles, route.kind)) {
      return {
        parts: partsOf(request, members.flatten([{ route: to, command, params }]), { route, command }),
      };
    }
    const { reader, plan: full } = checked(route, plan(route, request));
    const judged = mends ? { ...asWatched(full, own(profiles, route.kind)), patienceMs } : full;
    const one = { request, route, reader, plan: judged, via, through: request.via?.through };
    const native = { route: to, command: one.plan.command, params: one.plan.params };
    const asks = isGroup ? members.flatten([native]) : members.ofScene(route, native);
    const parts = asks && partsOf(request, asks, { route, command: native.command });
    if (parts && isWhole(parts)) return { parts, native };
    // A scene that cannot be told as commands is sent as it is, and not checked.
    return parts && isGroup ? { parts } : { one };
  };
}
