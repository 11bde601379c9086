import { readFileSync } from "node:fs";
import { join } from "node:path";

const PANEL = join(import.meta.dirname, "../../../src/ui/panel");

/** Every page of the panel. They are read from the source, which cannot be imported without a browser. */
export const PATHS = ["home", "devices", "activity", "assistant", "settings"].flatMap((place) => {
  const source = readFileSync(join(PANEL, place, "index.ts"), "utf8");
  const paths = Array.from(source.matchAll(/path: "([^"]+)"/g), ([, path]) => path);
  if (!paths.includes(place)) throw new Error(`The routes of ${place} were not found`);
  return paths.map((path) => path.replace(":id", encodeURIComponent("mqtt:porch")));
});
