import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { faultsIn } from "./import-rules.ts";

const SRC = join(import.meta.dirname, "../src");
const files = readdirSync(SRC, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
const faults = faultsIn(
  Object.fromEntries(files.map((file) => [file, readFileSync(join(SRC, file), "utf8")])),
);

for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
