/** Who there is. People come from Home Assistant's users, and owners give them their roles. */

import { isDeepStrictEqual } from "node:util";
import { applyChange, type Change, type Household } from "../../model/household.ts";
import { Refusal } from "../../model/refusal.ts";
import {
  assertLimitable,
  FIRST_OWNER,
  isPerson,
  isSatellite,
  type Requester,
  type Role,
} from "../../model/roles.ts";
import { changesTo, type SettingGroup } from "../../model/settings.ts";
import { assertOwner } from "./access.ts";
import type { Authority } from "./authority.ts";
import { signIn } from "./sign-in.ts";

export interface User {
  readonly id: string;
  readonly name: string;
  readonly admin: boolean;
}

const HOME_ASSISTANT = { id: "hub", name: "Home Assistant" };

/** The settings that keep the limits of users who have gone, since a deactivated user can come back. */
export const FORMER = "former:";

type Limits = Pick<Requester, "role" | "chosen" | "devices">;

const formerLimits = (id: string): SettingGroup<Record<string, Limits | undefined>> => ({
  prefix: FORMER,
  defaults: { [id]: undefined },
});

function limitsKept({ id, role, chosen, devices }: Requester): Change[] {
  const isLowered = !!chosen && role !== "owner";
  const value = { role, chosen: isLowered, ...(devices && { devices }) };
  return isLowered || devices ? changesTo(formerLimits(id), { [id]: value }) : [];
}

/** Takes a requester away, with all that it holds. */
export const removalOf = ({ tokens, grants, taints }: Household, id: string): Change[] => [
  { drop: "requesters", id },
  ...taints.filter((taint) => taint.id === id).map(() => ({ drop: "taints" as const, id })),
  ...tokens.filter(({ requester }) => requester === id).map(({ id }) => ({ drop: "tokens" as const, id })),
  ...grants.filter(({ requester }) => requester === id).map(({ id }) => ({ drop: "grants" as const, id })),
];

/** Whether an owner could still sign in afterwards. The first token may be long lost, so it counts only for its user. */
export function hasOwner(household: Household, changes: Change[], hasOwnerToken: boolean, by = FIRST_OWNER) {
  const { requesters, tokens } = changes.reduce(applyChange, household);
  const canSignIn = ({ id, user }: Requester) => user || tokens.some(({ requester }) => requester === id);
  if (by.id === FIRST_OWNER.id && (hasOwnerToken || canSignIn(by))) return true;
  return requesters.some((one) => one.role === "owner" && canSignIn(one));
}

export function createPeople(authority: Authority, hasOwnerToken: boolean) {
  const personOf = (user: string) => authority.household().requesters.find((one) => one.user === user);

  function follow({ id: user, name, admin }: User, overrule: boolean): Change[] {
    const id = `ha:${user}`;
    const former = authority.settings(formerLimits(id))[id];
    // Whoever comes back gets no right from the past: only an administrator's role is held down by it.
    const before = personOf(user) ?? (former && { ...former, chosen: former.chosen && admin });
    const chosen = !!before?.chosen && !(overrule && admin);
    const role = before && chosen ? before.role : admin ? "owner" : "guest";
    const item: Requester = { ...before, id, name, role, user, chosen };
    if (isDeepStrictEqual(before, item)) return [];
    return [{ put: "requesters", item }, ...(former ? [{ drop: "settings" as const, id: FORMER + id }] : [])];
  }

  return {
    /** For a user whom Home Assistant has vouched for. */
    personOf(user: string): Requester | undefined {
      const person = personOf(user);
      return person && signIn(person);
    },

    /** Administrators start as owners and others as guests. If the list is `whole`, whoever is not on it goes. */
    meetUsers(users: readonly User[], { whole }: { whole: boolean }): void {
      const household = authority.household();
      const gone = household.requesters.filter(
        ({ user }) => whole && user && !users.some(({ id }) => id === user),
      );
      const changesIf = (overrule: boolean) => [
        ...gone.flatMap((one) => [...removalOf(household, one.id), ...limitsKept(one)]),
        ...users.flatMap((user) => follow(user, overrule)),
      ];
      // A house whose last owner has left goes back to its administrators.
      authority.change(HOME_ASSISTANT, changesIf(!hasOwner(household, changesIf(false), hasOwnerToken)));
    },

    people(who: Requester): readonly Requester[] {
      assertOwner(who);
      return authority.household().requesters;
    },

    /** `phones: null` goes back to the person's own, and `devices: null` to the role's. */
    setPerson(
      who: Requester,
      id: string,
      {
        role,
        phones,
        devices,
      }: { role?: Role; phones?: readonly string[] | null; devices?: readonly string[] | null },
    ): Requester {
      assertOwner(who);
      const household = authority.household();
      const before = household.requesters.find((one) => one.id === id);
      if (!before) throw new Refusal("not_found", `there is nobody with the id "${id}"`);
      if (role && role !== "guest" && (role === "satellite") !== isSatellite(before)) {
        throw new Refusal(
          "conflict",
          "a voice satellite is a guest or has the role satellite, which nobody else has",
        );
      }
      if (role && isPerson({ role }) !== isPerson(before))
        throw new Refusal("conflict", "a person cannot be given a program's role, nor a program a person's");
      if (devices) assertLimitable(role ?? before.role);
      if (phones && !before.user)
        throw new Refusal("conflict", "only a Home Assistant user can approve on a phone");
      const { phones: kept, devices: listed, ...rest } = before;
      const limit = devices === undefined ? listed : devices;
      const picked = phones === undefined ? kept : phones;
      const item: Requester = {
        ...rest,
        ...(role && { role, chosen: true }),
        ...(picked && { phones: picked }),
        ...(limit && { devices: limit }),
      };
      const changes: Change[] = [{ put: "requesters", item }];
      if (!hasOwner(household, changes, hasOwnerToken, who))
        throw new Refusal("conflict", "this is the last owner: make someone else one first");
      authority.change(who, changes);
      return item;
    },
  };
}
