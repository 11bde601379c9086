import { digest } from "../../lib/digest.ts";
import type { Route } from "../../model/device.ts";
import type { Plan } from "../../model/plan.ts";
import { type Profiles, stepOf } from "../../model/profile.ts";
import type { Request } from "../../model/request.ts";
import { mayCommand } from "../../model/roles.ts";
import { isConfirmed, isIgnored } from "../devices/confirmations.ts";
import type { Directory } from "../devices/directory.ts";
import type { Authority } from "./authority.ts";
import { createAssessor, type Hazard, worst } from "./risk.ts";

/** What one request asks of one device. */
export interface Claim {
  readonly request: Request;
  readonly route: Route;
  /** The route whose readings judge it. */
  readonly reader: Route;
  readonly plan: Plan;
  /** The group or scene that was asked, if the device is a member of one. */
  readonly via?: { readonly route: Route; readonly command: string };
  /** The groups that lie between: an owner's word on any of them counts. */
  readonly through?: readonly string[];
  /** What a person saw and approved. */
  approved?: { readonly hazard: Hazard; readonly contents: string; readonly pin?: string };
}

export type Ruling =
  | { readonly say: "forbid"; readonly hazard: Hazard }
  | { readonly say: "hold"; readonly hazard: Hazard }
  | { readonly say: "allow"; readonly hazard: Hazard; readonly grant?: number };

export type Gate = ReturnType<typeof createGate>;

/** Nothing guarded runs without a recorded decision or grant (P5); nothing untrusted, without a person (P6). */
export function createGate(directory: Directory, profiles: Profiles, authority: Authority) {
  const assessor = createAssessor(directory, profiles, () => authority.household().risks);
  const contentsOf = ({ route }: Claim) => digest(directory.route(route.id)?.contents ?? null);

  const ignores = (route: Route) => isIgnored(authority.household(), directory.route(route.id) ?? route);

  /** Looked up afresh: another host may have taken the device's place. */
  function unconfirmedPin({ route }: Claim): string | undefined {
    const now = directory.route(route.id) ?? route;
    return isConfirmed(authority.household(), now) ? undefined : now.pin;
  }

  function hazardOf({ request, route, plan, via, through = [] }: Claim): Hazard {
    const groups = through.flatMap((id) => directory.route(id) ?? []);
    return worst([
      assessor.assess(route.id, plan.command),
      assessor.ruled(route, request.command),
      plan.large ? "guarded" : "routine",
      via ? assessor.ruled(via.route, via.command) : "routine",
      ...groups.map((group) => assessor.ruled(group, plan.command)),
    ]);
  }

  function grantFor({ request, route, plan, via }: Claim): number | undefined {
    const grant = authority
      .household()
      .grants.find(
        ({ requester, identity, command, waiting }) =>
          !waiting &&
          requester === request.requester.id &&
          ((identity === route.identity && command === stepOf(profiles, route, plan.command)) ||
            (identity === via?.route.identity && command === stepOf(profiles, route, via.command))),
      );
    return grant && authority.origin(grant.id);
  }

  function ask(claim: Claim): Ruling {
    const { request, route, via } = claim;
    const hazard = hazardOf(claim);
    // Looked up afresh: the role may have changed since the request came.
    const requester = authority.requester(request.requester.id);
    if (!requester || !mayCommand(requester, via?.route ?? route)) return { say: "forbid", hazard };
    if (ignores(route)) return { say: "forbid", hazard };
    if (request.untrusted?.length || unconfirmedPin(claim)) return { say: "hold", hazard };
    if (hazard === "routine") return { say: "allow", hazard };
    const grant = hazard === "external" || request.requester.voice ? undefined : grantFor(claim);
    return grant ? { say: "allow", hazard, grant } : { say: "hold", hazard };
  }

  return {
    ask,
    isConfirmed: (route: Route) => isConfirmed(authority.household(), route),
    isIgnored: ignores,
    unconfirmedPin,
    assess: assessor.assess,
    /** What an approval of this claim, given now, would cover. */
    scope: (claim: Claim) => ({
      hazard: hazardOf(claim),
      contents: contentsOf(claim),
      pin: unconfirmedPin(claim),
    }),
    /** Asked again before each send. An approval covers one send, and only of what was shown. */
    permits(claim: Claim, repeat: boolean): boolean {
      const { say, hazard } = ask(claim);
      if (say === "forbid" || unconfirmedPin(claim) || (repeat && hazard !== "routine")) return false;
      if (say === "allow") return true;
      const { approved } = claim;
      if (!approved) return false;
      return worst([hazard, approved.hazard]) === approved.hazard && approved.contents === contentsOf(claim);
    },
  };
}
