/** Looks through cameras, and keeps what a model or an agent generated apart from what was seen. */

export { startCameras } from "./operations.ts";
export { createPictures, type Pictures } from "./pictures.ts";
export { lookAndTell } from "./vision.ts";
