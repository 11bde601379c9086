/** Who there is. People come from Home Assistant's users, and owners give them their roles. */
import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../refusal.ts";
import type { Authority } from "./authority.ts";
import { applyChange, type Change, type Household } from "./household.ts";
import { assertOwner, FIRST_OWNER, isAdult, isPerson, type Requester, type Role } from "./roles.ts";

export interface User {
  readonly id: string;
  readonly name: string;
  readonly admin: boolean;
}

const HOME_ASSISTANT = { id: "hub", name: "Home Assistant" };

/** Takes a requester away, with all that it holds. */
export const removalOf = ({ tokens, grants, taints }: Household, id: string): Change[] => [
  { drop: "requesters", id },
  ...taints.filter((taint) => taint.id === id).map(() => ({ drop: "taints" as const, id })),
  ...tokens.filter(({ requester }) => requester === id).map(({ id }) => ({ drop: "tokens" as const, id })),
  ...grants.filter(({ requester }) => requester === id).map(({ id }) => ({ drop: "grants" as const, id })),
];

/** Whether an owner could still sign in after these changes. */
export function hasOwner(household: Household, changes: readonly Change[]): boolean {
  const { requesters, tokens } = changes.reduce(applyChange, household);
  return [FIRST_OWNER, ...requesters].some(
    ({ id, role, user }) => role === "owner" && (user || tokens.some(({ requester }) => requester === id)),
  );
}

export function createPeople(authority: Authority, hasOwnerToken: boolean) {
  const personOf = (user: string) => authority.household().requesters.find((one) => one.user === user);

  function follow({ id: user, name, admin }: User, overrule: boolean): Change[] {
    const before = personOf(user);
    const chosen = !!before?.chosen && !(overrule && admin);
    const role = before && chosen ? before.role : admin ? "owner" : "guest";
    const item: Requester = { ...before, id: `ha:${user}`, name, role, user, chosen };
    return isDeepStrictEqual(before, item) ? [] : [{ put: "requesters", item }];
  }

  return {
    personOf,

    /** Administrators start as owners and others as guests. If the list is `whole`, whoever is not on it goes. */
    meetUsers(users: readonly User[], { whole }: { whole: boolean }): void {
      const household = authority.household();
      const gone = household.requesters.filter(
        ({ user }) => whole && user && !users.some(({ id }) => id === user),
      );
      const changesIf = (overrule: boolean) => [
        ...gone.flatMap(({ id }) => removalOf(household, id)),
        ...users.flatMap((user) => follow(user, overrule)),
      ];
      // A house whose last owner has left goes back to its administrators.
      authority.change(HOME_ASSISTANT, changesIf(!hasOwnerToken && !hasOwner(household, changesIf(false))));
    },

    people(who: Requester): readonly Requester[] {
      assertOwner(who);
      return authority.household().requesters;
    },

    /** `phones: null` goes back to the person's own. */
    setPerson(
      who: Requester,
      id: string,
      { role, phones }: { role?: Role; phones?: readonly string[] | null },
    ): Requester {
      assertOwner(who);
      const household = authority.household();
      const before = household.requesters.find((one) => one.id === id);
      if (!before) throw new Refusal("not_found", `there is nobody with the id "${id}"`);
      if (role && isPerson({ role }) !== isPerson(before)) {
        throw new Refusal("conflict", "a person cannot be given a program's role, nor a program a person's");
      }
      if (phones && !before.user)
        throw new Refusal("conflict", "only a Home Assistant user can approve on a phone");
      const { phones: kept, devices, ...rest } = before;
      const picked = phones === undefined ? kept : phones;
      const item: Requester = {
        ...rest,
        ...(role && { role, chosen: true }),
        ...(picked && { phones: picked }),
        ...(devices && !isAdult({ role: role ?? before.role }) && { devices }),
      };
      const changes: Change[] = [{ put: "requesters", item }];
      if (!hasOwnerToken && !hasOwner(household, changes)) {
        throw new Refusal("conflict", "this is the last owner: make someone else one first");
      }
      authority.change(who, changes);
      return item;
    },
  };
}
