/** Self-authored tools, as the APIs see them. Whatever the asker may not do throws a `Refusal`. */

import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { assertOwner } from "../../kernel/policy/access.ts";
import { Refusal } from "../../model/refusal.ts";
import { mayApprove, type Requester } from "../../model/roles.ts";
import { label } from "../../operations/requests.ts";
import type { Need } from "../../sandbox/manifest.ts";
import { checkProposal, type Proposal, type ProposalNeeds, type Submit } from "./proposals.ts";
import { deviceOf, driverDigestOf, identityOf, type ToolRecord, type ToolView } from "./record.ts";

const credential = z
  .string()
  .trim()
  .regex(/^[ -~]{4,4096}$/, "give 4 to 4096 plain ASCII characters");

export const grantSchema = z.strictObject({
  digest: label.describe("That of the tool which you looked at"),
  /** One that is left out stays as it was. */
  credentials: z
    .record(z.string().regex(/^\d$/), credential)
    .optional()
    .describe("Each header's whole value, by the index of its need"),
});
type Granting = z.infer<typeof grantSchema>;

export type Tools = ReturnType<typeof createTools>;

function assertMayWrite(who: Requester): void {
  if (!mayApprove(who) && (who.role !== "agent" || who.voice))
    throw new Refusal("forbidden", "only owners, adults and agents have to do with tools");
}

/** For the ledger, without a query, which may hold a key. */
const targetOf = (need: Need) =>
  need.type === "http"
    ? `${need.methods.join()} ${need.url.split("?")[0]}`
    : `${need.type} ${need.host} ${need.port}`;

export function createTools({ hub, registry, credentials, sandbox }: ProposalNeeds, submit: Submit) {
  const maySee = (who: Requester, record: ToolRecord) => mayApprove(who) || record.author.id === who.id;

  /** Having written a tool gives no right to read its device. */
  function viewFor(who: Requester, record: ToolRecord): ToolView {
    const view = registry.view(record);
    const mayRead = mayApprove(who) || !who.devices || who.devices.includes(view.device);
    return mayRead ? view : { ...view, untrusted: { last_error: record.problem ?? null, last_value: null } };
  }

  function find(who: Requester, id: string): ToolRecord {
    assertMayWrite(who);
    const record = registry.get(id);
    if (!record || !maySee(who, record)) throw new Refusal("not_found", `there is no tool "${id}"`);
    return record;
  }

  function findAsOwner(who: Requester, id: string): ToolRecord {
    assertOwner(who);
    return find(who, id);
  }

  function credentialsFor(record: ToolRecord, given: Granting["credentials"]) {
    const all = { ...credentials.get(identityOf(record)), ...given };
    const wanted = record.manifest.needs.flatMap((need, index) =>
      need.type === "http" && need.credential ? String(index) : [],
    );
    if (!isDeepStrictEqual(Object.keys(all), wanted))
      throw new Refusal("bad_request", `give a credential for just these needs: [${wanted.join(", ")}]`);
    return all;
  }

  function revoke(who: Requester, id: string): void {
    const record = findAsOwner(who, id);
    registry.put({ ...record, revoked: true });
    registry.halt(who, record);
    credentials.set(identityOf(record), {});
  }

  return {
    /** A `bad_request` says what to repair. */
    async propose(who: Requester, proposal: Proposal) {
      assertMayWrite(who);
      hub.knowledge.pay(who);
      const by = { id: who.id, name: who.name, isOwner: who.role === "owner" };
      return viewFor(who, await submit(by, proposal));
    },
    get: (who: Requester, id: string) => viewFor(who, find(who, id)),
    list(who: Requester) {
      assertMayWrite(who);
      return registry.all().flatMap((record) => (maySee(who, record) ? viewFor(who, record) : []));
    },

    async grant(who: Requester, id: string, { digest, credentials: given }: Granting) {
      const shown = findAsOwner(who, id);
      const { outside, problem } = await checkProposal(await sandbox(), shown);
      const now = find(who, id);
      if (driverDigestOf(shown) !== digest || driverDigestOf(now) !== digest)
        throw new Refusal("conflict", "the tool has changed since you looked: look again");
      if (problem) throw new Refusal("conflict", `it does not pass its check: ${problem}`);
      const secrets = credentialsFor(now, given);
      const record = { ...now, outside, problem, checked_at: hub.status().time };
      const hasMoved = !isDeepStrictEqual(outside, now.outside);
      if (hasMoved) registry.halt(who, now);
      registry.put(record);
      if (hasMoved)
        throw new Refusal("conflict", "one of its hosts has moved into or out of the home: look again");

      const needs = record.manifest.needs.map((need, index) => ({
        to: targetOf(need),
        outside: !!outside[index],
        fixed: need.type === "http" && !!need.fixed,
      }));
      credentials.set(identityOf(record), secrets);
      hub.tools.grant(who, { device: deviceOf(record), digest, needs });
      registry.start(record);
      return registry.view(record);
    },
    revoke,
    confirm(who: Requester, id: string, word: { state: string; right: boolean }) {
      const record = find(who, id);
      hub.tools.confirm(who, deviceOf(record), word);
      return registry.view(record);
    },
    allowRepairs(who: Requester, id: string) {
      const record = { ...findAsOwner(who, id), repairs: 0 };
      hub.tools.record(who, "repairs_allowed", { device: deviceOf(record) });
      registry.put(record);
      return registry.view(record);
    },
    remove(who: Requester, id: string) {
      const device = deviceOf(findAsOwner(who, id));
      revoke(who, id);
      hub.tools.forget(who, device);
      hub.tools.record(who, "removed", { device });
      registry.drop(id);
    },
  };
}
