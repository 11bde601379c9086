/** A device as the APIs and the pages show it. */
import type * as schemas from "./schemas.ts";

export type DeviceView = schemas.Inferred<typeof schemas.device>;
