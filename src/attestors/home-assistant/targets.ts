import { isRecord, type Params } from "../../lib/json.ts";
import { idsIn } from "../../links/ids.ts";
import type { HaRegistry } from "./registry.ts";
import { domainOf } from "./states.ts";

/** The entities that an action reaches, as Home Assistant would work them out from its target. */
export function reachedBy(
  domain: string,
  target: Params,
  all: Iterable<string>,
  registry: HaRegistry,
  membersOf: (id: string) => readonly string[],
): string[] {
  if (!isRecord(target.exclude)) return selected(domain, target, all, registry);
  const known = [...all];
  function withMembers(ids: readonly string[]): Set<string> {
    const found = new Set(ids);
    for (const id of found) for (const member of membersOf(id)) found.add(member);
    return found;
  }
  const excluded = withMembers(selected("homeassistant", target.exclude, known, registry, true));
  // A group that was named stands for its members, so that one of them can be left out.
  const reached = withMembers(selected(domain, target, known, registry));
  return [...reached].filter((id) => !excluded.has(id) && membersOf(id).length === 0);
}

function selected(
  domain: string,
  target: Params,
  all: Iterable<string>,
  registry: HaRegistry,
  withAuxiliary = false,
): string[] {
  const named = idsIn(target.entity_id).map((id) => id.toLowerCase());
  const [devices, areas, floors, labels] = [
    target.device_id,
    target.area_id,
    target.floor_id,
    target.label_id,
  ].map(idsIn);
  const direct = named.filter((id) => id !== "all" && id !== "none");
  // An entity may also be named by its id in the registry.
  const isPlain = direct.length === named.length && direct.every((id) => id.includes("."));
  if (isPlain && [devices, areas, floors, labels].every((list) => list?.length === 0)) return direct;

  const found = [...all].filter((id) => {
    if (domain !== "homeassistant" && domainOf(id) !== domain) return false;
    const { entry, area, floor, labels: own } = registry.lookUp(id);
    if (named.includes("all") || named.includes(entry?.id ?? "")) return true;
    if (!withAuxiliary && (entry?.entity_category || entry?.hidden_by)) return false;
    return (
      devices?.includes(entry?.device_id ?? "") ||
      areas?.includes(area?.id ?? "") ||
      floors?.includes(floor?.id ?? "") ||
      own.some((label) => labels?.includes(label.id))
    );
  });
  return [...new Set([...direct.filter((id) => id.includes(".")), ...found])];
}
