/** Has settings and history follow an entity whose id changes in Home Assistant. */
export type { Place } from "./log.ts";
export { createRenames, type Renames } from "./renames.ts";
