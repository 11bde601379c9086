/** Follows `subscribe_entities`. The library's own helper copies every entity on each change, so it is not used. */
import type { Json, Params } from "../../lib/json.ts";
import type { Value } from "../../model/device.ts";

interface Compressed {
  readonly s?: string;
  readonly a?: Params;
  /** Last changed and last updated, in seconds. The second is left out if they are equal. */
  readonly lc?: number;
  readonly lu?: number;
  /** The context, or what has changed of it. */
  readonly c?: string | { readonly id?: string };
}

export interface Update {
  readonly a?: Readonly<Record<string, Compressed>>;
  readonly c?: Readonly<Record<string, { "+"?: Compressed; "-"?: { a?: readonly string[] } }>>;
  readonly r?: readonly string[];
}

export interface EntityState {
  readonly value: Value;
  /** In seconds, by Home Assistant's clock. */
  readonly updated: number;
  /** When its state last changed, by the same clock. */
  readonly since: number;
  readonly context: string;
  /** What it showed until its state last changed. */
  readonly previous?: Pick<EntityState, "value" | "updated">;
}

/** These open a camera or a player's artwork to whoever has them. */
const SECRET_ATTRIBUTES = ["access_token", "entity_picture", "entity_picture_local"];

export function changed(
  before: EntityState | undefined,
  added: Compressed,
  removed: readonly string[] = [],
): EntityState {
  const value: Record<string, Json> = { ...before?.value, ...added.a };
  for (const key of [...removed, ...SECRET_ATTRIBUTES]) if (key in value) delete value[key];
  const state = added.s ?? before?.value.state ?? "unknown";
  const hidden = value.mode === "password" && state !== "unavailable";
  return {
    value: Object.assign(value, { state: hidden ? "unknown" : state }),
    updated: added.lu ?? added.lc ?? before?.updated ?? 0,
    since: added.lc ?? before?.since ?? 0,
    context: (typeof added.c === "string" ? added.c : added.c?.id) ?? before?.context ?? "",
    previous:
      before && before.value.state !== state
        ? { value: before.value, updated: before.updated }
        : before?.previous,
  };
}

/** Attributes that go into a route's description. */
const DESCRIBING = ["friendly_name", "device_class", "assumed_state", "entity_id", "group_entities"];

export const isDescribedAnew = (before: Value, after: Value): boolean =>
  DESCRIBING.some((key) => before[key] !== after[key]);

export const domainOf = (entityId: string): string => entityId.split(".")[0] ?? "";
