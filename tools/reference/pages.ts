import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { interfaceTables } from "./interfaces.ts";
import { limitTables } from "./limits.ts";
import { schemaTables } from "./schemas.ts";

const FOLDER = join(import.meta.dirname, "../../docs/reference");
const GENERATED = /(<!-- generated:(\S+) -->\n).*?(<!-- end -->)/gs;

/** Each page of the reference as it is `stored`, and `fresh`, with its tables made from the code as it is now. */
export async function referencePages() {
  const tables = { ...schemaTables(), ...limitTables(), ...(await interfaceTables()) };
  return readdirSync(FOLDER).map((file) => {
    const path = join(FOLDER, file);
    const stored = readFileSync(path, "utf8");
    const fresh = stored.replace(GENERATED, (_, start, name, end) => {
      if (!tables[name]) throw new Error(`${file} asks for a table "${name}", and there is none.`);
      return `${start}\n${tables[name]}\n\n${end}`;
    });
    return { path, stored, fresh };
  });
}
