import { spawnSync } from "node:child_process";
import { join } from "node:path";

/** Runs a script of this folder in the lab. Its last line is its result, and the rest is printed. */
export function inLab(script, ...args) {
  const { status, stdout } = spawnSync(
    join(import.meta.dirname, "../test/lab/run"),
    ["tsx", `bench/${script}`, ...args],
    {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  if (status !== 0) {
    console.error("The lab could not run, so what needs it was not measured.");
    process.exitCode = 1;
    return {};
  }
  const lines = stdout.trim().split("\n");
  console.log(lines.slice(0, -1).join("\n"));
  return JSON.parse(lines.at(-1));
}
