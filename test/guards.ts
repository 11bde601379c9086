/**
 * Shows that the promises' tests can fail: takes each guard out of a copy of the source, and expects a test
 * that names the promise to notice. `npm run test:guards -- P5` tries one promise.
 */
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./support/processes.ts";

/** The promise, the file under src/kernel, the guard, and what is put in its place. */
const GUARDS = [
  ["P1", "devices/directory.ts", 'guessed ? "believed" : "attested"', '"attested"'],
  ["P1", "seeing/pictures.ts", 'provenance: "synthesized",', 'provenance: "attested",'],
  ["P1", "transfer/imported.ts", 'data.provenance === "attested"', "false"],
  ["P2", "commands/watch.ts", 'if (basis === "stale") return undefined;', ""],
  ["P2", "commands/watch.ts", 'route.echoes && basis !== "read"', "false"],
  ["P2", "devices/jobs.ts", "job.name === name", "true"],
  ["P2", "devices/reader.ts", "directRoutes(directory, route).flatMap(through)[0] ?? ", ""],
  ["P2", "agents/tasks.ts", 'holds.includes(false) ? "failed"', 'false ? "failed"'],
  ["P3", "commands/queue.ts", "if (!ahead.every(isTravelling)) return false;", ""],
  ["P3", "commands/dispatcher.ts", "directory.route(route.id)?.identity ?? route.identity", "route.id"],
  ["P4", "commands/attempt.ts", "while (written === undefined) yield Infinity;", "written = true;"],
  ["P4", "commands/carrier.ts", "{ ...sending, done }", "{ ...sending, done, expiresInMs: Infinity }"],
  ["P4", "commands/expiry.ts", " && request.expiresIn === undefined", ""],
  ["P4", "commands/dispatcher.ts", "ticket, courseAfterRestart)", "ticket, course)"],
  ["P5", "gate/gate.ts", 'grant } : { say: "hold", hazard };', 'grant } : { say: "allow", hazard };'],
  ["P5", "gate/gate.ts", 'plan.large ? "guarded" : "routine",', ""],
  ["P5", "gate/gate.ts", "!waiting &&", ""],
  ["P8", "ledger/verify.ts", "unaccounted.add(entry.seq);", ""],
  ["P8", "../store/keeping.ts", "live.emptyLog();", ""],
  ["P5", "gate/roles.ts", "isAdult(who) && !who.voice", "isAdult(who)"],
  ["P5", "commands/attempt.ts", "gate.permits(intent, repeat)", "true"],
  ["P5", "../agent/conversation.ts", "{ ...given.who, voice: true }", "given.who"],
  ["P6", "gate/gate.ts", "request.untrusted?.length || ", ""],
  ["P6", "intake.ts", "...causes.map(({ receipt }) => receipt.untrusted_sources),", ""],
  ["P6", "intake.ts", "needs.taintOf(given.requester),", ""],
  ["P6", "voice/reach.ts", "typed.includes(one) || known.names.has(one)", "true"],
  ["P7", "witnesses/hearing.ts", "!sensor.derived", "true"],
  ["P8", "ledger/chain.ts", "entry.hash !== hashOf(key, previous, entry, digest)", "false"],
  ["P8", "ledger/chain.ts", 'digestOf(salt ?? "", words ?? "") !== digest', "false"],
  ["P9", "gate/probation.ts", "grant.confirmed >= RUNS_TO_CONFIRM", "true"],
  ["P9", "gate/risk.ts", "route.authored ?", "false ?"],
  ["P9", "gate/confirmations.ts", "confirmedPin(household, id) === pin", "!!confirmedPin(household, id)"],
  ["P9", "gate/approvals.ts", " && !claims.some(gate.unconfirmedPin)", ""],
  ["P9", "network/newcomers.ts", "isFirst && directory", "route?.pin && directory"],
  ["P10", "gate/budget.ts", "buckets.take(usual) ||", "true ||"],
  ["P10", "gate/budget.ts", "{ key: id, perMinute,", '{ key: "everyone", perMinute,'],
  ["P10", "agents/leases.ts", "spentOn(task) + count <= task.budget", "true"],
  ["P11", "receipts/phrases.ts", 'shown: evidence ? shown(evidence.value) : ""', 'shown: "done"'],
  ["P11", "../agent/model/reader.ts", "speaksOfDevices(answer, prompt, context))", "false)"],
  ["P11", "../agent/speech/answers.ts", 'provenance === "attested"', "true"],
  ["P10", "commands/attempt.ts", "plan.reserve || isImportant(route)", "false"],
  ["P12", "commands/attempt.ts", "directory.connection(command.route.id)?.connected ?? false", "true"],
];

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
  .filter((file) => /^(kernel\/|agent\/|tools\/probation|api\/(seeing|ledger)).*\.test\.ts$/.test(file))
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
  const path = join(copy, "src/kernel", file);
  const source = readFileSync(path, "utf8");
  if (!source.includes(guard)) throw new Error(`${file} no longer holds: ${guard}`);
  writeFileSync(path, source.replace(guard, standIn));
  const failed = firstFailure(promise);
  writeFileSync(path, source);
  console.log(`${promise.padEnd(4)} without ${file}: ${guard}`);
  console.log(`     ${failed ? `fails: ${failed.fullName}` : "UNNOTICED"}`);
  if (!failed) process.exitCode = 1;
}
rmSync(copy, { recursive: true });
