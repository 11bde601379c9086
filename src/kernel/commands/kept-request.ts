/** What the hub keeps of a request. Any part of it that the hub cannot account for may be a code in the wrong place. */

import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { digest } from "../../lib/digest.ts";
import { type Json, own, type Params, pick } from "../../lib/json.ts";
import { optionsOf } from "../../model/amounts.ts";
import type { Route } from "../../model/device.ts";
import type { Timing } from "../../model/goal.ts";
import type { Asked } from "../../model/plan.ts";
import type { Profile, Profiles } from "../../model/profile.ts";
import type { StoredReceipt } from "../../model/receipt.ts";
import type { Request, Target } from "../../model/request.ts";
import { MASK } from "../../model/urls.ts";
import type { Directory } from "../devices/directory.ts";
import { isName } from "../devices/masking.ts";
import { goesBy } from "../devices/members.ts";
import { offers, unmet } from "../devices/params.ts";
import { meaningsOf } from "../devices/plan.ts";

const MOST_REMEMBERED = 10_000;

/** A kind or a protocol, and a name that is no long number: `light.hall_101`, `z2m:0x00158d`. */
const ID = /^[a-z][a-z\d_]*[.:](?:0x[\da-f]+\S*|\D.*|\d{1,2}(?:\D.*)?)$/s;
const isTooShort = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, "").length < 3;
const hasNumber = (text: string) => /\p{N}.*\p{N}.*\p{N}/su.test(text);
/** A device's name is often given in place of its id. */
const isPhrase = (text: string) => text.trim().includes(" ") && !hasNumber(text);

type Addressed = Asked & Pick<Request, "to">;

export interface KeptRequest extends Addressed {
  /** The names of its parameters. */
  readonly keys: readonly string[];
  /** Masks in a refusal's text whatever names were masked here. */
  detail(text: string): string;
}

/** Whether someone may think that it takes a code: it does, or it is a script, a gate or the like. */
function mayTakeCode({ deviceClass }: Route, profile: Profile | undefined): boolean {
  if (!profile) return false;
  const params = Object.values(profile.commands).flatMap((spec) => Object.values(spec.params));
  const risk = own(profile.risk_by_class, deviceClass ?? "") ?? profile.risk;
  return risk === "guarded" || params.some(({ secret, keep }) => secret || keep === "outline");
}

export function createKeptRequests(
  directory: Directory,
  profiles: Profiles,
  withoutSecrets: (params: Params) => Params,
) {
  const specs = Object.values(profiles).flatMap(({ commands }) => Object.values(commands));
  const params = specs.flatMap((spec) => Object.entries(spec.params));
  const secrets = new Set(params.flatMap(([key, { secret }]) => (secret ? key : [])));
  const declared = new Set([
    ...Object.values(profiles).flatMap((one) =>
      Object.keys({ ...one.commands, ...one.toggles, ...one.steps }),
    ),
    ...params.map(([key]) => key),
  ]);
  /** By receipt, a digest of what was masked. It stays in memory, since a short code could be guessed from it. */
  const masked = new LRUCache<string, string>({ max: MOST_REMEMBERED });

  function takes({ id, kind }: Route, command: string, key: string, given: Json): boolean {
    const [profile, value] = [own(profiles, kind), directory.value(id)];
    return (profile ? meaningsOf(profile, command) : []).some((name) => {
      const called = own(profile?.commands ?? {}, name);
      const spec = own(called?.params ?? {}, key);
      if (!called || !spec || !offers(called, value)) return false;
      return (!spec.options || !!optionsOf(spec, value)) && !unmet(spec, given, value);
    });
  }

  /** The devices that it may be meant for. */
  function routesOf(to: Request["to"]): readonly Route[] {
    const { devices = [], kinds: _, ...places }: Target = typeof to === "string" ? { devices: [to] } : to;
    const named = devices.flatMap((id) => directory.route(id) ?? []);
    const isWide =
      Object.values(places).some((names) => names?.length) ||
      named.some(({ contents }) => contents?.type === "group");
    return isWide ? directory.routes() : named;
  }

  const isPlace = (name: string) =>
    !hasNumber(name) ||
    directory.routes().some(({ area, floor, labels = [] }) => [area, floor, ...labels].some(goesBy(name)));
  const isId = (id: string) => !!directory.route(id) || ID.test(id) || isTooShort(id) || isPhrase(id);
  const isUnit = (id: string) =>
    /^[\da-f]{32}$/.test(id) || directory.routes().some(({ unit }) => unit === id);

  function keep({ to, command, params }: Addressed): KeptRequest {
    const routes = routesOf(to);
    const hidden = new Set<string>();
    const masking = (isKept: (name: string) => boolean) => (name: string) => {
      if (!isKept(name)) hidden.add(name);
      return hidden.has(name) ? MASK : name;
    };
    // A mistyped name is worth showing, but not where it may be a password.
    const mayBeCoded = () =>
      routes.length === 0 || routes.some((route) => mayTakeCode(route, own(profiles, route.kind)));
    const word = masking((name) => name === "" || declared.has(name) || (isName(name) && !mayBeCoded()));
    const list = (key: keyof Target, names: readonly string[] | undefined) =>
      names?.map(masking(key === "devices" ? isId : key === "units" ? isUnit : isPlace));
    const isTaken = (key: string) => routes.some((route) => takes(route, command, key, params[key] ?? null));
    return {
      to:
        typeof to === "string"
          ? masking(isId)(to)
          : Object.fromEntries(
              Object.entries(to).map(([key, names]) => [key, list(key as keyof Target, names)]),
            ),
      command: word(command),
      params: withoutSecrets(pick(params, isTaken)),
      keys: Object.keys(params).map(word).sort(),
      detail: (text) => [...hidden].reduce((left, name) => left.replaceAll(`"${name}"`, `"${MASK}"`), text),
    };
  }

  /** It is stored, so it covers nothing that the receipt does not show. */
  const fingerprintOf = (
    { malformed, requester, timing }: Request,
    { to, command, params, keys }: KeptRequest,
  ) => digest([!malformed, requester.id, to, command, params, keys, ...(timing ? [timesOf(timing)] : [])]);
  const timesOf = ({ ending, ...times }: Timing) => [
    times,
    ending?.command,
    withoutSecrets(ending?.params ?? {}),
  ];

  // A lock's code is left out, or a shared requester could try codes against an earlier request.
  const exactly = ({ to, command, params }: Addressed) => [
    to,
    command,
    pick(params, (key) => !secrets.has(key)),
  ];

  return {
    keep,
    fingerprintOf,

    remember(request: Request): void {
      if (request.id === undefined) return;
      if (isDeepStrictEqual(exactly(request), exactly(keep(request)))) masked.delete(request.id);
      else masked.set(request.id, digest(exactly(request)));
    },

    /** What a device takes may have changed since, so the parameters compared are those that were kept then. */
    isRepeat(request: Request, { receipt, fingerprint }: StoredReceipt): boolean {
      const params = withoutSecrets(pick(request.params, (key) => Object.hasOwn(receipt.params, key)));
      const before = masked.get(receipt.id);
      return (
        fingerprint === fingerprintOf(request, { ...keep(request), params }) &&
        (before === undefined || before === digest(exactly(request)))
      );
    },
  };
}
