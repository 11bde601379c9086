/** What the hub says of commands to simulated devices behind Home Assistant's real integrations. */
import { execFileSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { faultsOf, totalsOf } from "../test/lab/integrations/judge.ts";
import { MODES, SCENARIOS } from "../test/lab/integrations/scenarios.ts";
import { loadIntegrations } from "../test/lab/integrations/study.ts";
import { inLab } from "./in-lab.ts";

function answerOf(trial) {
  const { state, attempts } = trial.said.at(-1);
  const answer = state === "verified" && attempts > 1 ? "repeated, verified" : state;
  const faults = faultsOf(trial);
  return faults.length > 0 ? `**${answer} (${faults.join(", ")})**` : answer;
}

/** Where the rounds differ, each answer has its count. */
function answersOf(trials) {
  const answers = trials.map(answerOf);
  const distinct = [...new Set(answers)];
  if (distinct.length === 1) return distinct[0];
  return distinct.map((answer) => `${answers.filter((one) => one === answer).length}× ${answer}`).join(", ");
}

function cellOf(trials) {
  if (trials.length === 0) return "–";
  const answers = MODES.map((mode) => answersOf(trials.filter((trial) => trial.mode === mode)));
  return [...new Set(answers)].join(" / ");
}

function tableOf(trials) {
  const nameOf = ({ integration, kind }) => `${integration} ${kind}`;
  const rows = [...new Set(trials.map(nameOf))].map((name) => [
    name,
    ...SCENARIOS.map(({ id }) => cellOf(trials.filter((one) => nameOf(one) === name && one.scenario === id))),
  ]);
  const head = ["Device", ...SCENARIOS.map(({ title }) => title)];
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function refuse(why) {
  console.error(why);
  process.exit(2);
}

/** Of the full lab, only the parts that these integrations need. */
function install(integrations) {
  const parts = integrations.filter(({ full }) => full).map(({ id }) => id);
  if (parts.length === 0) return;
  process.env.ATTEST_HUB_LAB ||= join(
    process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
    "attest-hub-lab",
  );
  execFileSync(join(import.meta.dirname, "../test/lab/full/install"), parts, { stdio: ["ignore", 2, 2] });
}

export async function run({ only = "", rounds = "1" }) {
  if (!/^[1-9]\d?$/.test(rounds)) refuse("--rounds takes a whole number from 1 to 99.");
  install(await loadIntegrations(only).catch(({ message }) => refuse(message)));
  const trials = [];
  for (let round = 0; round < Number(rounds); round++) {
    const result = inLab("integrations-in-lab.ts", only);
    if (!result.trials) return {};
    trials.push(...result.trials);
  }
  const totals = totalsOf(trials);
  const share = (part, whole) =>
    `${part} of ${whole}${whole ? ` (${((100 * part) / whole).toFixed(1)}%)` : ""}`;
  console.log(`${tableOf(trials)}

Where a cell has two answers, the first is for a command that the hub sent, and the second for a call that it watched.

- Commands: ${totals.commands}
- False \`verified\`: ${totals.false_verified}
- False \`failed\`: ${totals.false_failed}
- Sent again after a wall press: ${totals.fights}
- Definite answers from devices that report or can be asked: ${share(totals.definite, totals.answerable)}
- Definite answers in all, with dead devices and those that can do neither: ${share(totals.definite_in_all, totals.commands)}`);
  return { ...totals, trials };
}
