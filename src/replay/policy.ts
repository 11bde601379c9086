/** Another policy, to ask what would have happened. It is a copy of `household.json`, and grants nothing. */
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { readChecked } from "../config/read.ts";
import { OPPOSITES } from "../kernel/commands/witnesses.ts";
import { type Change, EMPTY_HOUSEHOLD, type Household, type List, RISKS } from "../model/household.ts";
import { ROLES } from "../model/roles.ts";

const MOST_ITEMS = 10_000;

const name = z.string().trim().min(1);
/** Without `identity`, a rule is for the device that has this id in the recording. */
const aboutDevice = { id: name.optional(), device: name, identity: name.optional() };
const listOf = <T extends z.ZodType>(item: T) => z.array(item).max(MOST_ITEMS);

const requester = z.strictObject({
  id: name,
  name: z.string(),
  role: z.enum(ROLES),
  shared: z.boolean().optional(),
  voice: z.boolean().optional(),
  devices: z.array(name).optional(),
  exposedOnly: z.literal(true).optional(),
  commands_per_minute: z.number().positive().optional(),
  user: z.string().optional(),
  chosen: z.boolean().optional(),
  phones: z.array(z.string()).optional(),
});

const when = z.union(
  [
    z.strictObject({ above: z.number() }),
    z.strictObject({ below: z.number() }),
    z.strictObject({ is: name }),
  ],
  'expected one of { "above": a number }, { "below": a number } and { "is": a state }',
);

const policySchema = z.strictObject({
  // The other lists record events, not permissions, so their recorded values are kept.
  ...Object.fromEntries(
    ["format", ...Object.keys(EMPTY_HOUSEHOLD)].map((key) => [key, z.unknown().optional()]),
  ),
  requesters: listOf(requester),
  grants: listOf(
    z.strictObject({ ...aboutDevice, requester: name, command: name, waiting: z.literal(true).optional() }),
  ),
  risks: listOf(
    z.strictObject({
      ...aboutDevice,
      kind: name.optional(),
      command: name.nullable().default(null),
      risk: z.enum(RISKS),
    }),
  ),
  witnesses: listOf(
    z.strictObject({
      ...aboutDevice,
      sensor: name,
      state: z.enum(Object.keys(OPPOSITES)),
      when,
      lag_s: z.number().min(0),
    }),
  ),
});

export type PolicyFile = z.infer<typeof policySchema>;
export type ReplayPolicy = Pick<Household, "requesters" | "grants" | "risks" | "witnesses">;

export const readPolicy = (file: string): PolicyFile => readChecked(file, policySchema);

/** The devices that the file names by their id alone. */
export const unidentified = ({ grants, risks, witnesses }: PolicyFile): string[] =>
  [...grants, ...risks, ...witnesses].flatMap(({ device, identity }) => (identity ? [] : device));

export function policyOf(file: PolicyFile, identities: ReadonlyMap<string, string>): ReplayPolicy {
  function completed<T extends { device: string; identity?: string }>(list: string, items: readonly T[]) {
    return items.map((item, index) => {
      const identity = item.identity ?? identities.get(item.device);
      if (!identity)
        throw new Error(`${list}[${index}].device: the ledger has no command to a device "${item.device}"`);
      // A line that was copied has the id of the one that it was copied from.
      return { ...item, identity, id: `${list} ${index}` };
    });
  }
  return {
    requesters: file.requesters,
    grants: completed("grants", file.grants),
    risks: completed("risks", file.risks),
    witnesses: completed("witnesses", file.witnesses),
  };
}

/** Each request has its untrusted sources recorded with it, and an auto-retried call is a recorded request too. */
export const underPolicy = (recorded: Household, policy?: ReplayPolicy): Household => ({
  ...recorded,
  ...policy,
  taints: [],
  settings: recorded.settings.filter(({ id }) => id !== "mending"),
});

export function changesBetween(before: Household, after: Household): Change[] {
  return (Object.keys(after) as List[]).flatMap((list) => {
    const old = new Map<string, object>(before[list].map((item) => [item.id, item]));
    const kept = new Set(after[list].map(({ id }) => id));
    return [
      ...[...old.keys()].filter((id) => !kept.has(id)).map((id) => ({ drop: list, id })),
      ...after[list]
        .filter((item) => !isDeepStrictEqual(old.get(item.id), item))
        .map((item) => ({ put: list, item }) as Change),
    ];
  });
}
