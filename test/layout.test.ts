import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "./support/hub.ts";

const ROOT = join(import.meta.dirname, "..");

test.each([
  ["src/api/http/x.ts", "../../kernel/handle.ts", true],
  ["src/api/http/x.ts", "../../kernel/provenance.ts", false],
  ["src/api/http/x.ts", "../../store/ledger.ts", false],
  ["src/agent/x.ts", "../attestors/mqtt/attestor.ts", false],
  ["src/attestors/mqtt/x.ts", "../../kernel/ports.ts", true],
  ["src/attestors/mqtt/x.ts", "../../kernel/provenance.ts", false],
  ["src/kernel/gate/x.ts", "../ledger/chain.ts", true],
  ["src/kernel/gate/x.ts", "../../store/ledger.ts", false],
  ["src/kernel/x.ts", "../hub.ts", false],
  ["src/kernel/x.ts", "node:fs", false],
])("P1, P8: the import rule lets %s import %s: %s", (file, target, allowed) => {
  const folder = temporaryFolder();
  cpSync(join(ROOT, "biome.json"), join(folder, "biome.json"));
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), `import { x } from "${target}";\n\nx();\n`);
  const biome = join(ROOT, "node_modules/@biomejs/biome/bin/biome");
  const { status, stderr } = spawnSync(process.execPath, [biome, "lint", "--vcs-enabled=false", file], {
    cwd: folder,
  });
  expect([status === 0, String(stderr).includes("noRestrictedImports")]).toEqual([allowed, !allowed]);
});
