/** How a request is known to be someone's: a token, or a session that a sign-in gave. */

import { createHmac } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Random } from "../../lib/clock.ts";
import { digest } from "../../lib/digest.ts";
import type { Change } from "../../model/household.ts";
import { Refusal } from "../../model/refusal.ts";
import { assertLimitable, FIRST_OWNER, MQTT_REQUESTER, type Requester } from "../../model/roles.ts";
import type { SteadyClock } from "../ledger/steady.ts";
import { assertOwner } from "./access.ts";
import type { Authority } from "./authority.ts";
import { hasOwner, removalOf } from "./people.ts";
import { signIn } from "./sign-in.ts";

interface Needs {
  readonly clock: SteadyClock;
  readonly random: Random;
  readonly authority: Authority;
  /** Signs sessions, so that they outlive a restart without being stored. */
  readonly key: string;
  /** Accepted as the first owner's, and never stored. */
  readonly ownerToken?: string;
}

export function createTokens({ clock, random, authority, key, ownerToken }: Needs) {
  const ownerHash = ownerToken && digest(ownerToken);
  const known = () => [
    ...(ownerHash ? [{ hash: ownerHash, requester: FIRST_OWNER.id }] : []),
    ...authority.household().tokens,
  ];

  /** A session rests on a token's hash or on a Home Assistant user, and ends with it. */
  const sessionOf = (id: string, until: number, basis: string) =>
    [id, until, createHmac("sha256", key).update(`session ${id} ${until} ${basis}`).digest("base64url")].join(
      ".",
    );

  function holderOfSession(session: string): Requester | undefined {
    const [id = "", until] = session.split(".");
    const holder = authority.requester(id);
    if (authority.household().ended.some((one) => one.id === digest(session))) return undefined;
    if (!holder || !(Number(until) > clock.latestDate())) return undefined;
    const bases = [
      holder.user ?? [],
      known().flatMap((token) => (token.requester === id ? token.hash : [])),
    ].flat();
    return bases.some((basis) => digest(sessionOf(id, Number(until), basis)) === digest(session))
      ? holder
      : undefined;
  }

  function mint(by: Requester, holder: Requester, changes: readonly Change[]) {
    const token = random(32);
    const item = { id: random(6), requester: holder.id, hash: digest(token), created_at: clock.date() };
    authority.change(by, [...changes, { put: "tokens", item }]);
    return { token, id: item.id, requester_id: holder.id };
  }

  return {
    /** Only digests are compared, so the time that this takes tells nothing. */
    authenticate(token: string): Requester | undefined {
      const hash = digest(token);
      const found = known().find((one) => one.hash === hash);
      const holder = found ? authority.requester(found.requester) : holderOfSession(token);
      return holder && signIn(holder);
    },

    /** For the holder of a token, or for a user whom Home Assistant has vouched for. */
    openSession(proof: { token: string } | { user: string }, ms: number): string | undefined {
      const basis = "token" in proof ? digest(proof.token) : proof.user;
      const id =
        "token" in proof
          ? known().find(({ hash }) => hash === basis)?.requester
          : authority.household().requesters.find(({ user }) => user === basis)?.id;
      return id && sessionOf(id, clock.latestDate() + ms, basis);
    },

    /** It is remembered until it would have run out anyway. */
    endSession(session: string): void {
      const holder = holderOfSession(session);
      if (!holder) return;
      const lapsed = authority.household().ended.filter(({ until }) => until < clock.latestDate());
      const item = { id: digest(session), requester: holder.id, until: Number(session.split(".")[1]) };
      authority.change(holder, [
        ...lapsed.map(({ id }) => ({ drop: "ended" as const, id })),
        { put: "ended", item },
      ]);
    },

    /** A token for the first owner, if no owner has one. */
    firstToken: (): string | undefined =>
      known().some(({ requester }) => authority.requester(requester)?.role === "owner")
        ? undefined
        : mint(FIRST_OWNER, FIRST_OWNER, []).token,

    /** The same name and role again gives the same holder another token, within the list that it has. */
    createToken(
      who: Requester,
      { name, role, devices, exposedOnly }: Pick<Requester, "name" | "role" | "devices" | "exposedOnly">,
    ) {
      assertOwner(who);
      if (name.toLowerCase() === MQTT_REQUESTER.name)
        throw new Refusal("conflict", `the name "${name}" is the hub's own`);
      if (role === "satellite") throw new Refusal("bad_request", "a voice satellite has no token");
      if (devices) assertLimitable(role);
      const namesakes = authority.household().requesters.filter((one) => one.name === name);
      const alike = namesakes.filter((one) => one.role === role && one.exposedOnly === exposedOnly);
      const same =
        alike.find((one) => isDeepStrictEqual(one.devices, devices)) ?? (devices ? undefined : alike.at(-1));
      const limits = { ...(devices && { devices }), ...(exposedOnly && { exposedOnly }) };
      const holder = same ?? { id: random(6), name, role, ...limits };
      return mint(who, holder, same ? [] : [{ put: "requesters", item: holder }]);
    },

    tokens(who: Requester) {
      assertOwner(who);
      return authority.household().tokens.map(({ id, requester, created_at }) => {
        const { name = "", role = "guest" as const } = authority.requester(requester) ?? {};
        return { id, requester_id: requester, name, role, created_at };
      });
    },

    /** With its last token a requester goes, and so do its grants and whatever it still has queued. */
    revokeToken(who: Requester, id: string): void {
      assertOwner(who);
      const household = authority.household();
      const holder = household.tokens.find((token) => token.id === id)?.requester;
      if (!holder) throw new Refusal("not_found", `there is no token "${id}"`);
      const stays =
        authority.requester(holder)?.user ||
        household.tokens.some((one) => one.requester === holder && one.id !== id);
      const changes: Change[] = stays ? [{ drop: "tokens", id }] : removalOf(household, holder);
      if (!hasOwner(household, changes, !!ownerHash, who))
        throw new Refusal("conflict", "this is the last owner's token: make another first");
      authority.change(who, changes);
    },
  };
}
