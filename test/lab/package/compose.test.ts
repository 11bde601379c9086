/** The guide's steps for Compose, as far as they go without a container engine. */
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { example } from "../../support/guide.ts";
import { temporaryFolder } from "../../support/hub.ts";
import { CHECKOUT, NODE, NODE_PATH } from "./places.ts";

test("the options are copied for their owner alone, and Compose takes each command up to the engine", () => {
  const cwd = temporaryFolder();
  cpSync(join(CHECKOUT, "addon"), join(cwd, "addon"), { recursive: true });
  execFileSync("sh", ["-ec", example("install: With Compose")], { cwd });
  expect(statSync(join(cwd, "data/hub/options.yaml")).mode & 0o777).toBe(0o600);

  const commands = example("install: With Compose (2)", {
    "docker compose": join(NODE, "bin/docker-compose"),
  });
  const env = { PATH: NODE_PATH, HOME: cwd, DOCKER_HOST: `unix://${cwd}/no-engine` };
  // It refuses a wrong file, flag or service before it looks for the engine.
  for (const command of commands.trim().split("\n"))
    expect(spawnSync("sh", ["-c", command], { cwd, env, encoding: "utf8" }).stderr).toContain("no-engine");
});
