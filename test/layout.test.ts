import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { faultsIn } from "../tools/import-rules.ts";
import { temporaryFolder } from "./support/hub.ts";

const ROOT = join(import.meta.dirname, "..");

test.each([
  ["api/http/x.ts", "../../kernel/handle.ts", undefined],
  ["api/http/x.ts", "../../kernel/devices/attest.ts", "only the kernel mints"],
  ["api/http/x.ts", "../../store/ledger.ts", "only the kernel writes"],
  ["api/mcp/x.ts", "../../kernel/policy/sign-in.ts", "only the kernel signs anyone in"],
  ["api/mcp/x.ts", "../../kernel/kernel.ts", "made in one place"],
  ["features/assist/x.ts", "../../kernel/policy/sign-in.ts", "only the kernel signs anyone in"],
  ["features/drivers/x.ts", "../../kernel/devices/attest.ts", "only the kernel mints"],
  ["features/assist/x.ts", "../../attestors/mqtt/attestor.ts", "only the kernel sends"],
  ["features/assist/x.ts", "../../app/hub.ts", "comes before app"],
  ["features/assist/x.ts", "../beliefs/index.ts", undefined],
  ["features/assist/x.ts", "../beliefs/memory.ts", "through its index.ts"],
  ["app/x.ts", "../features/tasks/store.ts", "through its index.ts"],
  ["attestors/mqtt/x.ts", "../../model/ports.ts", undefined],
  ["attestors/mqtt/x.ts", "../../kernel/devices/attest.ts", "only the kernel mints"],
  ["kernel/policy/x.ts", "../ledger/chain.ts", undefined],
  ["kernel/ledger/x.ts", "../policy/gate.ts", "comes before kernel/policy"],
  ["kernel/policy/x.ts", "../../store/ledger.ts", "comes before store"],
  ["kernel/x.ts", "../features/tasks/index.ts", "comes before features/tasks"],
  ["kernel/x.ts", "../lib/system.ts", "the clock is an argument"],
  ["replay/x.ts", "../links/mqtt.ts", "reaches no device"],
  ["ui/x.ts", "../features/beliefs/index.ts", "only types"],
  ["elsewhere/x.ts", "../lib/json.ts", "needs a place"],
])("P1, P8: when %s imports %s, the fault is: %s", (file, target, fault) => {
  for (const text of [
    `import { x } from "${target}";`,
    `export {\n  x,\n} from "${target}";`,
    `await import("${target}");`,
  ])
    expect(faultsIn({ [file]: text })).toEqual(fault ? [expect.stringContaining(fault)] : []);
});

test("a circle between features is refused, also one of types", () => {
  const importing = (feature) => `import type { X } from "../${feature}/index.ts";`;
  const chain = { "features/a/x.ts": importing("b"), "features/b/x.ts": importing("c") };
  expect(faultsIn(chain)).toEqual([]);
  expect(faultsIn({ ...chain, "features/c/x.ts": importing("a") })).toEqual([
    expect.stringContaining("features/a -> features/b -> features/c -> features/a"),
  ]);
});

test.each([
  ["src/kernel/policy/x.ts", "node:crypto", true],
  ["src/kernel/policy/x.ts", "node:fs", false],
  ["src/model/x.ts", "node:net", false],
])("the kernel does no I/O: %s may import %s: %s", (file, target, allowed) => {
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
