import { z } from "zod";
import type { AdminHandle } from "../../kernel/handle.ts";
import { assertOwner } from "../../kernel/policy/access.ts";
import { Refusal } from "../../model/refusal.ts";
import { isPerson, PEOPLES_ROLES, type Requester } from "../../model/roles.ts";
import { label } from "../../operations/requests.ts";
import * as schemas from "../../operations/schemas.ts";
import { operation } from "./services.ts";

type Named = Pick<Requester, "id" | "name">;

/** The household lists whoever was changed last at its end. A list that people work in must keep its order. */
export const byName = (a: Named, b: Named): number =>
  a.name.localeCompare(b.name) || a.id.localeCompare(b.id);

/** A device that is on the holder's list already may stay, since it may only be gone for a while. */
export function assertDevices(
  hub: AdminHandle,
  who: Requester,
  ids: readonly string[] | null | undefined,
  holder?: () => Requester | undefined,
): void {
  assertOwner(who);
  const listed = holder?.()?.devices;
  const unknown = ids?.find((id) => !hub.agents.isDevice(who, id) && !listed?.includes(id));
  if (unknown) throw new Refusal("unknown_device", `there is no device "${unknown}"`);
}

const name = z.string().trim().pipe(label);
const madeToken = z.object({ token: z.string(), id: z.string(), requester_id: z.string() });

/** A token is stored only as a hash, so a request that may come again has its answer kept in memory for a while. */
const REPEATABLE_MS = 600_000;
const answers = new Map<string, z.infer<typeof madeToken>>();

export const peopleRoutes = [
  operation({
    method: "get",
    path: "/api/people",
    summary: "People and programs, and the phones that Home Assistant knows (owners)",
    answer: z.object({ people: schemas.list(schemas.person), phones: schemas.list(schemas.phone) }),
    handle: async ({ hub, home, who }) => ({
      people: hub.policy.people(who).toSorted(byName),
      phones: (await home?.phones()) ?? [],
    }),
  }),
  operation({
    method: "post",
    path: "/api/people",
    summary: "Add a person who is no user of Home Assistant. They sign in with the token (owners)",
    body: z.strictObject({ name, role: z.enum(PEOPLES_ROLES) }),
    answer: madeToken,
    handle({ hub, who, body }) {
      const people = hub.policy.people(who).filter(isPerson);
      const person = body();
      if (people.some((one) => one.name.toLowerCase() === person.name.toLowerCase()))
        throw new Refusal("conflict", `there is someone called "${person.name}" already`);
      return hub.policy.createToken(who, person);
    },
  }),
  operation({
    method: "delete",
    path: "/api/people/:id",
    summary: "Remove a person or a program, with its tokens, its grants and its waiting requests (owners)",
    handle({ hub, who, id }) {
      const person = hub.policy.people(who).find((one) => one.id === id);
      if (!person) throw new Refusal("not_found", `there is nobody with the id "${id}"`);
      if (person.user || person.voice)
        throw new Refusal("conflict", `${person.name} comes from Home Assistant, and is removed there`);
      if (id === who.id) throw new Refusal("conflict", "only another owner can remove you");
      for (const token of hub.policy.tokens(who))
        if (token.requester_id === id) hub.policy.revokeToken(who, token.id);
    },
  }),
  operation({
    method: "put",
    path: "/api/people/:id",
    summary: "Set someone's role, their devices, or the phones that get their approvals (owners)",
    body: z.strictObject({
      role: schemas.role.optional(),
      devices: z.array(label).max(1000).nullish().describe("An empty list is none. Null lifts the limit."),
      phones: z
        .array(z.string().regex(/^mobile_app_\w{1,200}$/))
        .max(20)
        .nullish()
        .describe("Null goes back to their own."),
    }),
    answer: schemas.person,
    handle({ hub, who, id, body }) {
      const changes = body();
      assertDevices(hub, who, changes.devices, () => hub.policy.people(who).find((one) => one.id === id));
      return hub.policy.setPerson(who, id, changes);
    },
  }),
  operation({
    method: "get",
    path: "/api/tokens",
    summary: "Who holds a token (owners)",
    answer: schemas.list(schemas.token),
    handle: ({ hub, who }) => hub.policy.tokens(who),
  }),
  operation({
    method: "post",
    path: "/api/tokens",
    summary: "Make a token, which is shown this once (owners)",
    body: z.strictObject({
      id: label.optional().describe("For 10 minutes, the same request with this id gives the same token."),
      name,
      role: schemas.role,
      devices: z.array(label).max(1000).optional().describe("The only devices that it may read and command."),
    }),
    answer: madeToken,
    handle({ hub, who, body }) {
      const { id, ...holder } = body();
      assertDevices(hub, who, holder.devices);
      if (!id) return hub.policy.createToken(who, holder);
      const key = JSON.stringify([who.id, id, holder]);
      const before = answers.get(key);
      if (before && hub.policy.tokens(who).some((token) => token.id === before.id)) return before;
      const made = hub.policy.createToken(who, holder);
      answers.set(key, made);
      setTimeout(() => answers.get(key) === made && answers.delete(key), REPEATABLE_MS).unref();
      return made;
    },
  }),
  operation({
    method: "delete",
    path: "/api/tokens/:id",
    summary: "Revoke a token (owners)",
    handle: ({ hub, who, id }) => hub.policy.revokeToken(who, id),
  }),
];
