import type { ViewContext } from "../../operations/operation.ts";
import type { Belief } from "./belief.ts";

/** A belief as an agent gets it. */
export function beliefView({ filter, hub }: ViewContext, belief: Belief) {
  const { id, name, value, status, score, disputed, provenance, untrusted_sources, assertions, sources } =
    belief;
  const common = {
    id,
    status,
    score,
    disputed,
    provenance,
    untrusted_sources: filter.sources(untrusted_sources),
  };
  const stateOf = (source: string, state: string | null) =>
    state === "yes" || state === "no" ? state : state && filter.value(source, { state }).state;
  if (!assertions) {
    const said = sources.map(({ source, value, at }) => ({ source, value: stateOf(source, value), at }));
    return { ...common, value: stateOf(id, value), sources: said };
  }
  // An outsider's or a hearsay's root is named by whoever spoke.
  const byHub = (root: string) =>
    hub.agents.peers().find((peer) => peer.id === root)?.name ?? root.split(":")[0];
  return {
    ...common,
    text: filter.text(untrusted_sources, "text", name),
    assertions: assertions.map(({ text, stance, speaker, root, passed_by, at, untrusted_sources: own }) => ({
      ...{ text: filter.text(own, "text", text), stance, speaker: speaker.name, root: byHub(root), at },
      passed_by: passed_by?.name,
    })),
  };
}
