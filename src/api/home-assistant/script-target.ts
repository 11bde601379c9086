/** Finds the devices that an action would reach in Home Assistant. The gate is then asked about each, as always. */
import { goesBy } from "../../kernel/devices/members.ts";
import { commandsOf } from "../../kernel/devices/plan.ts";
import type { Host } from "../../kernel/host.ts";
import { isRecord, own, type Params } from "../../lib/json.ts";
import { idsIn } from "../../links/ids.ts";
import type { Route } from "../../model/device.ts";
import { Refusal } from "../../model/refusal.ts";
import { mayCommand, type Requester } from "../../model/roles.ts";

export type House = Pick<Host, "directory" | "profiles" | "gate" | "authority">;

export interface Action {
  /** Such as `light`. There is none for `homeassistant.turn_off`, or for a bare `turn_off`. */
  readonly domain: string | undefined;
  readonly command: string;
}

const TARGET_KEY = /^(entity|device|area|floor|label)_id$/;

const isEntity = ({ id, kind }: Route) => id.startsWith(`${kind}.`);
const membersOf = (route: Route | undefined) =>
  route?.contents?.type === "group" ? route.contents.members : undefined;

const listed = (given: unknown) => idsIn(given).filter((id) => id && id.toLowerCase() !== "none");
/** Only the ids of the hub's own devices have a colon, and their case matters. */
const namedIn = ({ entity_id }: Params) =>
  listed(entity_id).map((id) => (id.includes(":") ? id : id.toLowerCase()));

/** The entities that a group stands for, with itself and the groups between. */
function treeOf({ directory }: House, id: string): string[] {
  const ids = new Set([id]);
  for (const one of ids) for (const member of membersOf(directory.route(one)) ?? []) ids.add(member);
  return [...ids];
}

/** What an owner has said of a group holds only for commands that go through it. */
function isRuled(house: House, id: string): boolean {
  const groups = treeOf(house, id)
    .flatMap((one) => house.directory.route(one) ?? [])
    .filter(membersOf);
  const raised = house.authority.household().risks.filter(({ risk }) => risk !== "routine");
  return groups.some((group) =>
    raised.some((rule) => rule.device === group.id || rule.identity === group.identity),
  );
}

/** The groups in whose place the script may command the members while the hub is down. */
export const plainGroupsIn = (house: House): string[] =>
  house.directory
    .routes()
    .filter((route) => membersOf(route) && !isRuled(house, route.id))
    .map(({ id }) => id)
    .sort();

function inPlaces(routes: readonly Route[], target: Params): Route[] {
  const units = listed(target.device_id);
  const [areas = [], floors = [], labels = []] = [target.area_id, target.floor_id, target.label_id].map(
    (ids) => listed(ids).map(goesBy),
  );
  return routes.filter(
    (route) =>
      units.includes(route.unit ?? "") ||
      areas.some((is) => is(route.area)) ||
      floors.some((is) => is(route.floor)) ||
      labels.some((is) => route.labels?.some(is)),
  );
}

/** One id if just that was named, and otherwise a list. Those in `skipped` are left out, like those under `exclude`. */
export function reachedBy(
  house: House,
  requester: Requester,
  { domain, command }: Action,
  target: Params,
  skipped: readonly string[],
): string | string[] {
  const { directory, profiles, gate } = house;
  const isVisible = (route: Route) => mayCommand(requester, route) && !gate.isIgnored(route);
  const takes = (route: Route) =>
    (route.kind === domain || !domain) &&
    commandsOf(route, own(profiles, route.kind), directory.value(route.id)).includes(command);

  const exclude = target.exclude ?? {};
  // To pass over it would command just what was to be spared.
  if (!isRecord(exclude) || !Object.keys(exclude).every((key) => TARGET_KEY.test(key)))
    throw new Refusal("bad_request", "exclude must be a target, such as {entity_id: light.nursery}");
  const named = namedIn(target);
  // Most calls only name entities, and need no look at the rest of the house.
  const isWide =
    named.includes("all") || Object.keys({ ...target, ...exclude }).some((key) => key !== "entity_id");
  const routes = isWide ? directory.routes().filter(isVisible) : [];
  const excluded = new Set([
    ...skipped,
    ...namedIn(exclude).flatMap((id) => treeOf(house, id)),
    ...inPlaces(routes, exclude).map(({ id }) => id),
  ]);

  /** A group stays whole if it can, so that it may be sent to once. The kernel refuses an id that it does not know. */
  function expanded(id: string): string[] {
    const route = directory.route(id);
    if (!route || !isVisible(route)) return excluded.has(id) ? [] : [id];
    if (!membersOf(route)) return excluded.has(id) || (domain && route.kind !== domain) ? [] : [id];
    const members = treeOf(house, id).filter((one) => !membersOf(directory.route(one)));
    const kept = members.filter((one) => {
      const member = directory.route(one);
      return !excluded.has(one) && (!member || takes(member));
    });
    if (kept.length === members.length) return [id];
    if (kept.length === 0 || !isRuled(house, id)) return kept;
    throw new Refusal("forbidden", `an owner has guarded ${id}, so it is commanded whole or not at all`);
  }

  const all = named.includes("all") ? routes.filter((route) => isEntity(route) && takes(route)) : [];
  // Home Assistant does nothing here, and "all" with turn_off would reach the freezer and the router.
  const kinds = Object.values(profiles).filter(
    (one) => own(one.commands, command) ?? own(one.toggles, command),
  );
  if (named.includes("all") && !domain && kinds.length > 1)
    throw new Refusal("no_targets", `"all" needs the action's domain, as in light.${command}`);
  const placed = inPlaces(routes, target).filter(
    (route) => takes(route) && !route.auxiliary && (domain || own(profiles, route.kind)?.wide),
  );
  // A group's members are found by themselves.
  const found = [...all, ...placed].filter((route) => !membersOf(route)).map(({ id }) => id);
  const reached = [...new Set([...named.filter((id) => id !== "all"), ...found].flatMap(expanded))];
  const [only] = named;
  return reached.length === 1 && reached[0] === only ? (only as string) : reached;
}
