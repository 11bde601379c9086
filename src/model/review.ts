/** What an owner should look at among the devices. */

import type { Route } from "./device.ts";
import type * as schemas from "./schemas.ts";

export type Listed = schemas.Shape<typeof schemas.listed>;
export type Review = schemas.Shape<typeof schemas.review>;

export const listed = ({ id, name, kind, area }: Route): Listed => ({
  device: id,
  name,
  kind,
  area: area?.name ?? null,
});
