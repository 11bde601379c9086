import type { Handle } from "../../kernel/handle.ts";
import type { Pictures } from "./pictures.ts";

/** All that the camera code can ask of the hub. */
export interface CamerasHandle extends Handle {
  readonly pictures: Pictures;
}
