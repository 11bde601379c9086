/** The household's settings, in typed groups. Each feature declares its own. */
import type { Params } from "../lib/json.ts";
import type { Change, Household } from "./household.ts";

/** Each value is stored under the prefix and its key. Those names are on disk, and must not change. */
export interface SettingGroup<T> {
  readonly prefix?: string;
  readonly defaults: T;
}

/** Only `changesTo` writes a group's values, so they have its type. */
export function settingsIn<T extends object>({ settings }: Household, group: SettingGroup<T>): T {
  const { prefix = "", defaults } = group;
  const stored = settings.flatMap(({ id, value }) => {
    const key = id.slice(prefix.length);
    return id.startsWith(prefix) && Object.hasOwn(defaults, key) ? [[key, value]] : [];
  });
  return { ...defaults, ...Object.fromEntries(stored) };
}

export const changesTo = <T>({ prefix = "" }: SettingGroup<T>, values: Partial<NoInfer<T>>): Change[] =>
  Object.entries(values as Params).map(([key, value]) => ({
    put: "settings",
    item: { id: prefix + key, value },
  }));

/** False once the hub has been told to take all that it put into Home Assistant out again. */
export const INSTALLATION: SettingGroup<{ readonly installed: boolean }> = { defaults: { installed: true } };

export interface Openings {
  /** The devices that satellites reach besides the exposed ones. */
  readonly opened: readonly string[];
  /** The names that an owner has confirmed, which are therefore no outsider's text. */
  readonly names: readonly string[];
}

export const OPENINGS: SettingGroup<Openings> = { prefix: "voice_", defaults: { opened: [], names: [] } };
