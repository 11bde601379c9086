/** What an owner should look at among the devices. */

import type { Route } from "./device.ts";
import type * as schemas from "./schemas.ts";

export type ReviewedDevice = schemas.Inferred<typeof schemas.reviewedDevice>;
export type Review = schemas.Inferred<typeof schemas.review>;

export const listed = ({ id, name, kind, area }: Route): ReviewedDevice => ({
  device: id,
  name,
  kind,
  area: area?.name ?? null,
});
