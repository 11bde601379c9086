/** Agents: what each may touch and spend, and whose text it has read. */

import type { AgentView } from "../../model/agent-view.ts";
import { inheritUntrusted } from "../../model/provenance.ts";
import { Refusal } from "../../model/refusal.ts";
import { isAdult, isPerson, type Requester } from "../../model/roles.ts";
import { OPENINGS } from "../../model/settings.ts";
import type { Directory } from "../devices/directory.ts";
import { assertOwner } from "./access.ts";
import type { Authority } from "./authority.ts";
import type { Budget } from "./budget.ts";
import { isHidden } from "./visibility.ts";

/** Beyond these, further sources are not named. One is enough to hold every command. */
const SOURCES_NAMED = 16;
export const OTHERS = "others";

/** Null goes back to the role's own. */
export interface Limits {
  readonly devices?: readonly string[] | null;
  readonly commands_per_minute?: number | null;
}

export type Agents = ReturnType<typeof createAgents>;

export function createAgents(authority: Authority, directory: Directory, budget: Budget) {
  const readBy = (id: string) => authority.household().taints.find((one) => one.id === id)?.sources ?? [];

  const viewOf = (agent: Requester): AgentView => ({
    id: agent.id,
    name: agent.name,
    role: agent.role,
    devices: (!isAdult(agent) && agent.devices) || null,
    commands_per_minute: budget.perMinute(agent),
    untrusted_sources: readBy(agent.id),
  });

  const all = () => authority.household().requesters.filter(({ role }) => role === "agent");

  /** By its id, or by a name that only it has. */
  function find(named: string): Requester {
    const alike = all().filter(({ name }) => name === named);
    const agent = all().find(({ id }) => id === named) ?? (alike.length === 1 ? alike[0] : undefined);
    if (!agent) throw new Refusal("not_found", `"${named}" is not the id or the name of exactly one agent`);
    return agent;
  }

  return {
    find,
    peers: () => all().map(({ id, name }) => ({ id, name })),
    self: viewOf,
    isDevice: (who: Requester, id: string) => !!directory.route(id) && !isHidden(directory, who, id),

    /** A person's own tap is not steered by what a model has read with that person's token. */
    taintOf: (who: Requester): readonly string[] => (isPerson(who) && !who.voice ? [] : readBy(who.id)),

    /** On disk before the text is handed over, so that no crash washes it out (P6). */
    taint(who: Requester, read: readonly string[]): void {
      const before = readBy(who.id);
      const named = inheritUntrusted(before, read);
      const sources = named.length > SOURCES_NAMED ? [...named.slice(0, SOURCES_NAMED), OTHERS] : named;
      if (sources.length > before.length)
        authority.change(who, [{ put: "taints", item: { id: who.id, sources } }]);
    },

    /** Agents, and whoever else has read outsiders' text through a model. */
    list(who: Requester): AgentView[] {
      assertOwner(who);
      const tainted = authority.household().taints.flatMap(({ id }) => authority.requester(id) ?? []);
      return [...new Set([...all(), ...tainted])].map(viewOf);
    },

    /** An owner's word that the agent has started afresh. What it has stored or asked for stays untrusted. */
    clear(who: Requester, id: string): void {
      assertOwner(who);
      if (readBy(id).length === 0) throw new Refusal("not_found", `"${id}" has read nothing untrusted`);
      authority.change(who, [{ drop: "taints", id }]);
    },

    limit(who: Requester, id: string, limits: Limits): AgentView {
      assertOwner(who);
      const before = find(id);
      const { devices: listed, commands_per_minute: allowed, ...rest } = before;
      const { devices = listed, commands_per_minute: rate = allowed } = limits;
      const item = { ...rest, ...(devices && { devices }), ...(rate && { commands_per_minute: rate }) };
      authority.change(who, [{ put: "requesters", item }]);
      return viewOf(item);
    },

    /** A name that no person typed or confirmed is an outsider's text. */
    trusts: (device: string, name: string): boolean =>
      !!directory.route(device)?.typed?.includes(name) || authority.settings(OPENINGS).names.includes(name),
  };
}
