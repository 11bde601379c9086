/** Runs the built program as a user would. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const CLI = join(import.meta.dirname, "../../dist/cli.js");
export const OWNER_TOKEN = "an-owner-token-for-tests";

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "attest-hub-test-"));

export async function eventually(what, check, ms = 90_000) {
  for (const end = Date.now() + ms; Date.now() < end; await sleep(25)) {
    const result = await Promise.resolve()
      .then(check)
      .catch(() => undefined);
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

export function launch(program, args, env = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "close").then(([code]) => code);
  const running = {
    pid: child.pid,
    output: "",
    exited,
    /** Waits for the output to match, and gives the match. */
    async says(pattern) {
      await eventually(pattern, () => pattern.test(running.output) || child.exitCode !== null);
      return (
        pattern.exec(running.output) ?? Promise.reject(new Error(`${program} ended:\n${running.output}`))
      );
    },
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      running.output += chunk;
    });
  }
  return running;
}

export const runCli = (args, env = {}) =>
  new Promise((resolve) =>
    execFile(process.execPath, [CLI, ...args], { env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    ),
  );

export function writeOptions(folder, options) {
  const file = join(folder, "options.json");
  writeFileSync(file, JSON.stringify({ http: { port: 0 }, broker: { port: 0 }, ...options }));
  return file;
}

export async function serve(folder, options, { data = join(folder, "data"), token = OWNER_TOKEN } = {}) {
  const args = [CLI, "serve", "--options", writeOptions(folder, options), "--data", data];
  const hub = launch(process.execPath, args, { ATTEST_HUB_OWNER_TOKEN: token });
  const [, httpUrl, mqttUrl] = await hub.says(/Taking commands at ([^ "]+)(?: and ([^"]+))?"/);
  return Object.assign(hub, { httpUrl, mqttUrl });
}
