/** Self-authored tools, as the APIs see them. Whatever the asker may not do throws a `Refusal`. */
import { isDeepStrictEqual } from "node:util";
import { assertOwner } from "../../kernel/policy/access.ts";
import { Refusal } from "../../model/refusal.ts";
import { mayApprove, type Requester } from "../../model/roles.ts";
import type { Need } from "../../sandbox/manifest.ts";
import type { Authoring, createAuthor, DriverRequest } from "./authoring.ts";
import { checkProposal, readProposal } from "./check.ts";
import type { ProposalNeeds, Submit } from "./proposals.ts";
import { deviceOf, driverDigestOf, identityOf, type ToolRecord, type ToolView } from "./record.ts";

interface Granting {
  /** The digest of the version that the owner reviewed. */
  readonly digest: string;
  /** By the index of the need. One that is left out stays as it was. */
  readonly credentials?: Readonly<Record<string, string>>;
}

export interface Tools {
  /** Checks all that it is given. A `bad_request` says what to repair. */
  propose(
    who: Requester,
    proposal: { manifest: unknown; source: unknown; reasoning: unknown },
  ): Promise<ToolView>;
  get(who: Requester, id: string): ToolView;
  list(who: Requester): ToolView[];
  grant(who: Requester, id: string, granting: Granting): Promise<ToolView>;
  revoke(who: Requester, id: string): void;
  confirm(who: Requester, id: string, word: { state: string; right: boolean }): ToolView;
  allowRepairs(who: Requester, id: string): ToolView;
  remove(who: Requester, id: string): void;
  /** Sets the model to work. `authoring` tells how it goes. */
  author(who: Requester, request: DriverRequest): Authoring;
  authoring(who: Requester): Authoring;
}

interface Needs extends ProposalNeeds {
  readonly submit: Submit;
  readonly author: ReturnType<typeof createAuthor>;
}

function assertMayWrite(who: Requester): void {
  if (!mayApprove(who) && (who.role !== "agent" || who.voice))
    throw new Refusal("forbidden", "only owners, adults and agents have to do with tools");
}

/** For the ledger, without a query, which may hold a key. */
const targetOf = (need: Need) =>
  need.type === "http"
    ? `${need.methods.join()} ${need.url.split("?")[0]}`
    : `${need.type} ${need.host} ${need.port}`;

export function createTools({ hub, registry, credentials, sandbox, submit, author }: Needs): Tools {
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

  function ownersFind(who: Requester, id: string): ToolRecord {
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
    const record = ownersFind(who, id);
    registry.halt(who, record);
    credentials.set(identityOf(record), {});
  }

  return {
    async propose(who, proposal) {
      assertMayWrite(who);
      hub.knowledge.pay(who);
      const by = { id: who.id, name: who.name, isOwner: who.role === "owner" };
      return viewFor(who, await submit(by, readProposal(proposal)));
    },
    get: (who, id) => viewFor(who, find(who, id)),
    list(who) {
      assertMayWrite(who);
      return registry.all().flatMap((record) => (maySee(who, record) ? viewFor(who, record) : []));
    },

    async grant(who, id, { digest, credentials: given }) {
      const shown = ownersFind(who, id);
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
    confirm(who, id, word) {
      const record = find(who, id);
      hub.tools.confirm(who, deviceOf(record), word);
      return registry.view(record);
    },
    allowRepairs(who, id) {
      const record = { ...ownersFind(who, id), repairs: 0 };
      hub.tools.record(who, "repairs_allowed", { device: deviceOf(record) });
      registry.put(record);
      return registry.view(record);
    },
    remove(who, id) {
      const device = deviceOf(ownersFind(who, id));
      revoke(who, id);
      hub.tools.forget(who, device);
      hub.tools.record(who, "removed", { device });
      registry.drop(id);
    },

    author(who, request) {
      assertOwner(who);
      return author.start(request);
    },
    authoring(who) {
      assertOwner(who);
      return author.progress();
    },
  };
}
