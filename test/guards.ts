/**
 * Shows that the promises' tests can fail: takes each guard out of a copy of the source, and expects a test
 * that names the promise to notice. `npm run test:guards -- P5` tries one promise.
 */
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GUARDS } from "./support/guards.ts";
import { scratchFolder } from "./support/processes.ts";

const root = join(import.meta.dirname, "..");
const copy = scratchFolder();
for (const name of [
  "src",
  "dist",
  "addon",
  "test",
  "devices",
  "machines",
  "translations",
  "package.json",
  "vitest.config.ts",
]) {
  cpSync(join(root, name), join(copy, name), { recursive: true });
}
symlinkSync(join(root, "node_modules"), join(copy, "node_modules"));

const FILES = readdirSync(join(root, "test"), { recursive: true })
  .filter((file) =>
    /^(app\/|kernel\/|attestors\/trust\/|features\/(alerts|assist|goals|health|history|monitoring|tasks)\/|features\/(drivers\/probation|repeats|trust)|api\/(seeing|ledger)).*\.test\.ts$/.test(
      file,
    ),
  )
  .map((file) => join("test", file));

/** Loading a file takes longer than its tests do, so only those that name the promise are run, up to the first failure. */
function firstFailure(promise) {
  const named = new RegExp(`\\b${promise}\\b`);
  const files = FILES.filter((file) => named.test(readFileSync(join(copy, file), "utf8")));
  const args = ["vitest", "run", ...files, "--reporter=json", "--bail=1", "-t", named.source];
  const { testResults } = JSON.parse(spawnSync("npx", args, { cwd: copy, encoding: "utf8" }).stdout);
  return testResults.flatMap((file) => file.assertionResults).find(({ status }) => status === "failed");
}

const [only] = process.argv.slice(2);
for (const [promise, file, guard, standIn] of GUARDS.filter(([promise]) => !only || promise === only)) {
  const path = join(copy, "src", file);
  const source = readFileSync(path, "utf8");
  writeFileSync(path, source.replace(guard, standIn));
  const failed = firstFailure(promise);
  writeFileSync(path, source);
  console.log(`${promise.padEnd(4)} without ${file}: ${guard}`);
  console.log(`     ${failed ? `fails: ${failed.fullName}` : "UNNOTICED"}`);
  if (!failed) process.exitCode = 1;
}
rmSync(copy, { recursive: true });
