/** How readings and routes are put into marks, and read from them. */

import type { Params } from "../lib/json.ts";
import type { Observation, Route, Value } from "../model/device.ts";
import type { Basis, Brief } from "../model/marks.ts";

export const BASES = { r: "report", d: "read", c: "standing", s: "stale" } as const;

export const CODES: Record<Observation["basis"], Basis> = {
  report: "r",
  read: "d",
  standing: "c",
  stale: "s",
};

export const brief = (value: Value): Brief => (Object.keys(value).length === 1 ? value.state : value);

/** The payload of a `route` entry. */
export interface RoutePayload {
  readonly route: Route;
  /** The attributes that say what it can do. */
  readonly traits: Params;
  readonly attestor: string;
}
