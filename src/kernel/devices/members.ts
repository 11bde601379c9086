/** Finds the devices that a request is really about. */
import { own, pick } from "../../lib/json.ts";
import type { Place, Route } from "../../model/device.ts";
import type { Asked } from "../../model/plan.ts";
import type { Profile, Profiles } from "../../model/profile.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Target } from "../../model/request.ts";
import type { Directory } from "./directory.ts";
import { commandsOf, meaningsOf } from "./plan.ts";

const MAX_MEMBERS = 1000;

export interface Ask extends Asked {
  /** It may name no device. */
  readonly route: string;
  /** The groups that it was reached through. */
  readonly through?: readonly string[];
}

const plain = (text: string) => text.normalize().trim().toLowerCase();

export const goesBy = (name: string) => (place: Place | undefined) =>
  !!place && [place.id, place.name, ...(place.aliases ?? [])].some((one) => plain(one) === plain(name));

/** A group's members may be in other rooms; those in this one are found by themselves. */
export const isInPlaces = (route: Route, profile: Profile | undefined): boolean =>
  !!profile?.wide && !route.auxiliary && !route.contents;

export function createMembers(directory: Directory, profiles: Profiles) {
  /** Replaces groups by their members, however nested, and names each device once. What is not `visible` stays as it was named. */
  function flatten(asks: readonly Ask[], visible = (_: Route) => true): Ask[] {
    const seen = new Set<string>();
    const visit = (ask: Ask): Ask[] => {
      const listed = directory.route(ask.route);
      const route = listed && (ask.through || visible(listed)) ? listed : undefined;
      const key = `${route?.identity ?? ask.route} ${ask.command}`;
      if (seen.has(key)) return [];
      seen.add(key);
      if (route?.contents?.type !== "group") return [ask];
      const through = [...(ask.through ?? []), route.id];
      return route.contents.members.flatMap((member) => visit({ ...ask, route: member, through }));
    };
    const members = asks.flatMap(visit);
    if (members.length === 0) throw new Refusal("no_targets", "no device there takes this command");
    if (members.length > MAX_MEMBERS) {
      throw new Refusal("too_large", `it reaches ${members.length} devices, and the most is ${MAX_MEMBERS}`);
    }
    return members;
  }

  function inPlaces(
    among: readonly Route[],
    names: readonly string[] = [],
    what: string,
    placesOf: (route: Route) => readonly (Place | undefined)[],
  ) {
    return names.flatMap((name) => {
      const routes = among.filter((route) => placesOf(route).some(goesBy(name)));
      if (routes.length === 0) throw new Refusal("no_targets", `no device has the ${what} "${name}"`);
      return routes;
    });
  }

  return {
    flatten,

    ofTarget(target: Target, asked: Asked, visible: (route: Route) => boolean): Ask[] {
      const takesPart = (route: Route) => {
        const profile = own(profiles, route.kind);
        if (!isInPlaces(route, profile)) return false;
        if (target.kinds && !target.kinds.includes(route.kind)) return false;
        return commandsOf(route, profile, directory.value(route.id)).includes(asked.command);
      };
      const known = directory.routes().filter(visible);
      const found = [
        ...known.filter(({ unit }) => unit !== undefined && target.units?.includes(unit)),
        ...inPlaces(known, target.areas, "area", (route) => [route.area]),
        ...inPlaces(known, target.floors, "floor", (route) => [route.floor]),
        ...inPlaces(known, target.labels, "label", (route) => route.labels ?? []),
      ];
      const ids = [...(target.devices ?? []), ...found.filter(takesPart).map((route) => route.id)];
      return flatten(
        ids.map((route) => ({ ...asked, route })),
        visible,
      );
    },

    /** The commands that would do what a scene does, if all that it does is known. */
    ofScene({ contents }: Route, { params: shared }: Asked): Ask[] | undefined {
      if (contents?.type !== "scene" || contents.effects.length === 0) return undefined;
      const asks = contents.effects.flatMap((effect) => {
        if (typeof effect === "string" || !effect.command) return [];
        const { route, command, params } = effect;
        const profile = own(profiles, directory.route(route)?.kind ?? "");
        const takes = (key: string) =>
          !!profile && meaningsOf(profile, command).some((name) => own(profile.commands, name)?.params[key]);
        return [{ route, command, params: { ...pick(shared, takes), ...params } }];
      });
      return asks.length === contents.effects.length ? flatten(asks) : undefined;
    },
  };
}
