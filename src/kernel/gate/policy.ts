/** What an owner can set: who there is, their tokens, standing grants, and the risk of a device. */
import type { Route } from "../devices/device.ts";
import type { Directory } from "../devices/directory.ts";
import { commandsOf, meaningsOf } from "../devices/plan.ts";
import type { Profiles } from "../devices/profile.ts";
import { digest, own } from "../json.ts";
import type { Clock, Random } from "../ports.ts";
import { Refusal } from "../refusal.ts";
import type { Authority } from "./authority.ts";
import type { Gate } from "./gate.ts";
import type { Change, Grant, Household, Risk } from "./household.ts";
import { FIRST_OWNER, isAdult, MQTT_REQUESTER, type Requester, type Role } from "./roles.ts";

interface Needs {
  readonly clock: Clock;
  readonly random: Random;
  readonly authority: Authority;
  readonly directory: Directory;
  readonly profiles: Profiles;
  readonly gate: Gate;
  /** Accepted as the first owner's, and never stored. */
  readonly ownerToken?: string;
}

export type Policy = ReturnType<typeof createPolicy>;

export function createPolicy({ clock, random, authority, directory, profiles, gate, ownerToken }: Needs) {
  const ownerHash = ownerToken && digest(ownerToken);

  function asOwner(who: Requester): Household {
    if (who.role !== "owner" || who.voice)
      throw new Refusal("forbidden", "only an owner sees or sets policy");
    return authority.household();
  }

  function deviceWith(id: string, command: string | null): Route {
    const route = directory.route(id);
    if (!route) throw new Refusal("unknown_device", `there is no device "${id}"`);
    if (
      command !== null &&
      !commandsOf(route, own(profiles, route.kind), directory.value(route.id)).includes(command)
    ) {
      throw new Refusal("unknown_command", `${id} has no command "${command}"`);
    }
    return route;
  }

  function mint(by: Requester, holder: Requester, changes: readonly Change[]) {
    const token = random(32);
    const item = { id: random(6), requester: holder.id, hash: digest(token), created_at: clock.date() };
    authority.change(by, [...changes, { put: "tokens", item }]);
    return { token, id: item.id, requester_id: holder.id };
  }

  function drop(
    who: Requester,
    list: "tokens" | "grants" | "risks",
    id: string,
    also: readonly Change[] = [],
  ): void {
    if (!asOwner(who)[list].some((item) => item.id === id))
      throw new Refusal("not_found", `there is no "${id}" among the ${list}`);
    authority.change(who, [{ drop: list, id }, ...also]);
  }

  const hasOwnerToken = (except?: string) =>
    !!ownerHash ||
    authority
      .household()
      .tokens.some(({ id, requester }) => id !== except && authority.requester(requester)?.role === "owner");

  return {
    /** Tokens are compared by digest, so the time that this takes tells nothing about them. */
    authenticate(token: string): Requester | undefined {
      const hash = digest(token);
      if (hash === ownerHash) return FIRST_OWNER;
      const found = authority.household().tokens.find((one) => one.hash === hash);
      return found && authority.requester(found.requester);
    },

    /** A token for the first owner, if there is no other way in. */
    firstToken: (): string | undefined =>
      hasOwnerToken() ? undefined : mint(FIRST_OWNER, FIRST_OWNER, []).token,

    /** The same name and role again gives the same holder another token. */
    createToken(
      who: Requester,
      { name, role, devices }: { name: string; role: Role; devices?: readonly string[] },
    ) {
      const { requesters } = asOwner(who);
      if (name.toLowerCase() === MQTT_REQUESTER.name)
        throw new Refusal("conflict", `the name "${name}" is the hub's own`);
      if (devices && isAdult({ role }))
        throw new Refusal(
          "bad_request",
          `an ${role} approves for the whole house, so takes no list of devices`,
        );
      const same = requesters.find(
        (one) => digest([one.name, one.role, one.devices]) === digest([name, role, devices]),
      );
      const holder = same ?? { id: random(6), name, role, ...(devices && { devices }) };
      return mint(who, holder, same ? [] : [{ put: "requesters", item: holder }]);
    },

    tokens: (who: Requester) =>
      asOwner(who).tokens.map(({ id, requester, created_at }) => {
        const { name = "", role = "guest" as const } = authority.requester(requester) ?? {};
        return { id, requester_id: requester, name, role, created_at };
      }),

    /** With its last token a requester goes, and so do its grants and whatever it still has queued. */
    revokeToken(who: Requester, id: string): void {
      const { tokens, grants } = asOwner(who);
      if (!hasOwnerToken(id))
        throw new Refusal("conflict", "this is the last owner's token: make another first");
      const holder = tokens.find((token) => token.id === id)?.requester ?? "";
      const isLast = tokens.filter((token) => token.requester === holder).length === 1;
      const held = grants.filter((grant) => grant.requester === holder);
      const rest: Change[] = [
        { drop: "requesters", id: holder },
        ...held.map(({ id }) => ({ drop: "grants" as const, id })),
      ];
      drop(who, "tokens", id, isLast ? rest : []);
    },

    rules(who: Requester) {
      const { grants, risks } = asOwner(who);
      return { grants, risks };
    },

    grant(
      who: Requester,
      { requester, device, command }: Omit<Grant, "id" | "identity">,
    ): Grant & { warning?: string } {
      const { grants } = asOwner(who);
      const holder = authority.requester(requester);
      if (!holder) throw new Refusal("not_found", `there is no requester with the id "${requester}"`);
      const { identity, kind } = deviceWith(device, command);
      const profile = own(profiles, kind);
      const meanings = profile ? meaningsOf(profile, command) : [];
      if (meanings[0] !== command)
        throw new Refusal("conflict", `grant what ${command} comes to: ${meanings.join(", ")}`);
      if (gate.assess(device, command) === "external") {
        throw new Refusal("conflict", "an external command needs an approval every time");
      }
      const same = grants.find(
        (one) => one.requester === requester && one.identity === identity && one.command === command,
      );
      const item = same ?? { id: random(6), requester, device, identity, command };
      if (!same) authority.change(who, [{ put: "grants", item }]);
      return holder.shared
        ? { ...item, warning: "Anyone who can publish to the broker can use this grant." }
        : item;
    },
    revokeGrant: (who: Requester, id: string) => drop(who, "grants", id),

    classify(
      who: Requester,
      { device, command, risk }: { device: string; command: string | null; risk: Risk },
    ) {
      const { risks } = asOwner(who);
      const { identity } = deviceWith(device, command);
      const id =
        risks.find((rule) => rule.identity === identity && rule.command === command)?.id ?? random(6);
      const item = { id, device, identity, command, risk };
      authority.change(who, [{ put: "risks", item }]);
      return item;
    },
    unclassify: (who: Requester, id: string) => drop(who, "risks", id),
  };
}
