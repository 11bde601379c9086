/** Looks through cameras, and keeps what a model or an agent generated apart from what was seen. */
export { createPictures, type Pictures } from "./pictures.ts";
export { seeingRoutes } from "./routes.ts";
export { createSeeing } from "./seeing.ts";
export { seeingTools } from "./tools.ts";
export { lookAndTell } from "./vision.ts";
