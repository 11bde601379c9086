/** The panel's addresses, such as `#/devices/light.desk` and `#/activity?state=failed`. */
import type { CSSResult } from "lit";
import { query } from "../link.ts";
import type { Screen } from "../screen.ts";
import type { Page } from "./page.ts";

type Filters = Readonly<Record<string, string | undefined>>;

export interface Address {
  /** What stands for `:id` in the route's path. */
  readonly id: string;
  readonly params: URLSearchParams;
  /** Changes `params` and the address, and leaves the page open. An empty value removes its filter. */
  keep(changes: Filters): void;
}

export interface Route {
  /** Of two that fit an address, the first counts. */
  readonly path: string;
  /** A phrase's key. */
  readonly title: string;
  open(screen: Screen, address: Address): Page;
  /** The least that may open it. */
  readonly role?: "owner" | "adult";
  /** Where its back link leads, if not one step up its path. `null` for a tab beside its place's first page. */
  readonly parent?: string | null;
}

export interface Place {
  readonly name: string;
  readonly icon: string;
  readonly routes: readonly Route[];
  readonly styles: CSSResult;
  /** How many things wait there. */
  count?(screen: Screen): number;
}

export interface Match extends Omit<Address, "keep"> {
  readonly route: Route;
  readonly path: string;
}

export const hrefOf = (path: string, filters: Filters = {}): string =>
  `#/${path}?${query(filters)}`.replace(/\?$/, "");

export const deviceHref = (id: string): string => hrefOf(`devices/${encodeURIComponent(id)}`);

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The page at this path, or else the nearest above it. */
function nearest(routes: readonly Route[], path: string): Omit<Match, "params"> | undefined {
  for (const route of routes) {
    const found = new RegExp(`^${route.path.replace(":id", "([^/]+)")}$`).exec(path);
    if (found) return { route, path, id: decoded(found[1] ?? "") };
  }
  return path.includes("/") ? nearest(routes, path.replace(/\/[^/]*$/, "")) : undefined;
}

/** An address that leads nowhere opens the first route. */
export function matchOf(routes: readonly Route[], hash: string): Match | undefined {
  const [, path = "", filters] = /^#\/([^?]*)(.*)/.exec(hash) ?? [];
  const found = nearest(routes, path) ?? nearest(routes, routes[0]?.path ?? "");
  return found && { ...found, params: new URLSearchParams(filters) };
}

export function parentOf(
  routes: readonly Route[],
  { route, path }: Match,
): Omit<Match, "params"> | undefined {
  return route.parent === null ? undefined : nearest(routes, route.parent ?? path.replace(/\/?[^/]*$/, ""));
}
