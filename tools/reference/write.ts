/** `npm run docs` writes the tables under docs/reference anew. */
import { writeFileSync } from "node:fs";
import { referencePages } from "./pages.ts";

for (const { path, stored, fresh } of await referencePages()) {
  if (fresh === stored) continue;
  writeFileSync(path, fresh);
  console.log(`Wrote ${path}`);
}
