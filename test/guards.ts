/**
 * Shows that the promises' tests can fail: takes each guard out of a copy of the source, and expects a test
 * that names the promise to notice. `npm run test:guards -- P5` tries one promise.
 */
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./support/processes.ts";

/** The promise, the file under src, the guard, and what is put in its place. */
const GUARDS = [
  ["P1", "kernel/devices/directory.ts", 'guessed ? "believed" : "attested"', '"attested"'],
  ["P1", "features/cameras/pictures.ts", 'provenance: "synthesized",', 'provenance: "attested",'],
  ["P1", "features/history/imported.ts", 'data.provenance === "attested"', "false"],
  ["P2", "kernel/commands/watch.ts", 'if (basis === "stale") return undefined;', ""],
  ["P2", "kernel/commands/watch.ts", "isEcho(watch, plan, seen, asked)", "false"],
  ["P2", "kernel/commands/watch.ts", "!provesArrival(watch, plan, seen)", "false"],
  ["P2", "attestors/home-assistant/trust/wiring.ts", 'if (!topic) return assumed("no_state_topic");', ""],
  ["P2", "attestors/home-assistant/trust/behaviour.ts", 'return echo("before_result");', "return known;"],
  ["P2", "features/trust/trust.ts", "setCaught(identity, { by, good: 0 })", "void by"],
  ["P2", "kernel/devices/jobs.ts", "job.name === name", "true"],
  ["P2", "kernel/devices/reader.ts", "directRoutes(directory, route).flatMap(through)[0] ?? ", ""],
  ["P2", "features/tasks/tasks.ts", 'holds.includes(false) ? "failed"', 'false ? "failed"'],
  ["P3", "kernel/commands/queue.ts", "if (!ahead.every(isTravelling)) return false;", ""],
  ["P3", "kernel/commands/queues.ts", "directory.route(route.id)?.identity ?? route.identity", "route.id"],
  ["P4", "kernel/commands/attempt.ts", "while (written === undefined) yield Infinity;", "written = true;"],
  [
    "P4",
    "kernel/commands/group-send.ts",
    "{ ...sending, done }",
    "{ ...sending, done, expiresInMs: Infinity }",
  ],
  ["P4", "model/caution.ts", 'repeatable: caution === "untried"', "repeatable: true"],
  ["P4", "features/monitoring/retrier.ts", "repeats.isHarmless(route, plan) &&", ""],
  ["P4", "kernel/commands/expiry.ts", " && request.expiresIn === undefined", ""],
  ["P4", "kernel/commands/dispatcher.ts", 'ticket, "resumed")', 'ticket, "new")'],
  [
    "P5",
    "kernel/policy/gate.ts",
    'grant } : { say: "hold", hazard };',
    'grant } : { say: "allow", hazard };',
  ],
  ["P5", "kernel/policy/gate.ts", 'plan.large ? "guarded" : "routine",', ""],
  ["P5", "kernel/policy/gate.ts", "!waiting &&", ""],
  ["P8", "features/history/verify.ts", "unaccounted.add(entry.seq);", ""],
  ["P8", "store/ledger-writer.ts", 'while (!live.emptyLog()) yield "waiting";', ""],
  ["P8", "store/ledger-writer.ts", "yield* live.scrub();", ""],
  ["P5", "kernel/policy/access.ts", "isSignedIn(who) && ", ""],
  ["P5", "model/roles.ts", "isAdult(who) && !who.voice", "isAdult(who)"],
  ["P5", "kernel/commands/attempt.ts", "gate.permits(queued, repeat)", "true"],
  ["P5", "features/assist/conversation.ts", "{ ...given.who, voice: true }", "given.who"],
  ["P6", "kernel/policy/gate.ts", "request.untrusted?.length || ", ""],
  ["P6", "kernel/commands/intake.ts", "...causes.map(({ receipt }) => receipt.untrusted_sources),", ""],
  ["P6", "kernel/commands/intake.ts", "needs.taintOf(given.requester),", ""],
  ["P6", "features/assist/exposure.ts", "typed.includes(one) || known.names.has(one)", "true"],
  ["P7", "kernel/commands/witnesses.ts", "!sensor.derived", "true"],
  ["P8", "kernel/ledger/chain.ts", "entry.hash !== hashOf(key, previous, entry, digest)", "false"],
  ["P8", "kernel/ledger/chain.ts", 'digestOf(salt ?? "", words ?? "") !== digest', "false"],
  ["P9", "kernel/devices/probation.ts", "grant.confirmed >= RUNS_TO_CONFIRM", "true"],
  ["P9", "kernel/policy/risk.ts", "route.authored ?", "false ?"],
  [
    "P9",
    "kernel/devices/confirmations.ts",
    "confirmedPin(household, id) === pin",
    "!!confirmedPin(household, id)",
  ],
  ["P9", "kernel/commands/approvals.ts", " && !claims.some(gate.unconfirmedPin)", ""],
  ["P9", "features/discovery/newcomers.ts", "isFirst && directory", "route?.pin && directory"],
  ["P10", "kernel/policy/budget.ts", "buckets.take(usual) ||", "true ||"],
  ["P10", "kernel/policy/budget.ts", "{ key: id, perMinute,", '{ key: "everyone", perMinute,'],
  ["P10", "features/tasks/leases.ts", "spentOn(task) + count <= task.budget", "true"],
  ["P11", "model/phrases.ts", 'shown: evidence ? shown(evidence.value) : ""', 'shown: "done"'],
  ["P11", "features/assist/model/reader.ts", "speaksOfDevices(answer, prompt, context))", "false)"],
  ["P11", "features/assist/speech/answers.ts", 'provenance === "attested"', "true"],
  ["P10", "kernel/commands/attempt.ts", "plan.reserve || directory.isImportant(route)", "false"],
  ["P12", "kernel/commands/attempt.ts", "directory.link(command.route.id)?.connected ?? false", "true"],
  ["P12", "kernel/devices/directory.ts", "outageOf(reading?.value)", "undefined"],
  ["P13", "features/goals/table.ts", "as unknown as Goal[]) add(goal);", "as unknown as Goal[]) void goal;"],
  ["P13", "features/goals/jobs.ts", "one ? moments.msUntil(one) : Infinity", "Infinity"],
  ["P13", "features/goals/jobs.ts", 'job.kind !== "start" || OVERTAKEN.includes(reason)', "false"],
  ["P13", "features/goals/jobs.ts", "if (ending && !isUndone(goal))", "if (false)"],
  ["P13", "features/goals/takeover.ts", "else jobs.close(goal, TAKEN_OVER);", ""],
  ["P13", "features/goals/takeover.ts", "job.hasStirred = true;\n    table.save(goal);", ""],
  ["P14", "features/alerts/notices.ts", "listed.filter(({ important }) => important)", "[]"],
  ["P14", "features/alerts/notices.ts", "standing ? reminderAt(standing) : now", "Infinity"],
  ["P14", "features/alerts/incidents.ts", 'important ? "" : (gateway ?? "")', 'gateway ?? ""'],
  ["P14", "features/alerts/alerts.ts", "  catchUp();", ""],
  ["P14", "features/alerts/unwatched.ts", "missed(missOf(call))", "void call"],
  [
    "P14",
    "features/alerts/failures.ts",
    "!wanted.shows(route, failure.asked, reading.value, before?.value)",
    "!isKnown(reading.value)",
  ],
  ["P14", "features/alerts/failures.ts", " && wanted.proves(route, failure, reading, before)", ""],
  [
    "P14",
    "api/home-assistant/alerts.ts",
    "if (performance.now() - since < GIVE_UP_MS || current() !== session) throw error;",
    "",
  ],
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
  if (!source.includes(guard)) throw new Error(`${file} no longer holds: ${guard}`);
  writeFileSync(path, source.replace(guard, standIn));
  const failed = firstFailure(promise);
  writeFileSync(path, source);
  console.log(`${promise.padEnd(4)} without ${file}: ${guard}`);
  console.log(`     ${failed ? `fails: ${failed.fullName}` : "UNNOTICED"}`);
  if (!failed) process.exitCode = 1;
}
rmSync(copy, { recursive: true });
