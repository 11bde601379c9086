import { PLACES } from "../../../src/ui/panel/places.ts";

const IDS = { devices: "mqtt:porch", activity: "automation.good_night", assistant: "open" };

/** Every page of the panel. One that is about something is about a thing of the large house. */
export const PATHS = [
  ...PLACES.flatMap(({ name, routes }) =>
    routes.map(({ path }) => path.replace(":id", encodeURIComponent(IDS[name]))),
  ),
  "home/setup?step=2",
  "home/setup?step=3",
];
