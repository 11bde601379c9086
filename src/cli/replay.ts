import { join } from "node:path";
import { digestOfBuild, readPhrases, readProfiles } from "../config/bundled.ts";
import type { Case } from "../features/beliefs/index.ts";
import { householdOf } from "../kernel/policy/recorded.ts";
import { messageOf } from "../lib/errors.ts";
import { checkEdits } from "../replay/edits.ts";
import { policyOf, readPolicy, unidentified } from "../replay/policy.ts";
import { SKIPS, type Skip } from "../replay/recorded.ts";
import { type Label, type Replayed, replay as replayCommands } from "../replay/replay.ts";
import { type Bound, boundOf, identitiesOf, spanOf, timeOfBound } from "../replay/span.ts";
import { type Rejudged, rejudge } from "../replay/verdicts.ts";
import { readVerdicts } from "../store/beliefs.ts";
import { readDataFolder } from "../store/data-folder.ts";
import { print } from "./print.ts";

interface Flags {
  readonly data: string;
  readonly from?: string;
  readonly to?: string;
  readonly receipt?: string;
  readonly policy?: string;
  readonly framework?: string;
  readonly machine?: string;
  readonly machines?: string;
  readonly json?: boolean;
}

type Ledger = ReturnType<typeof readDataFolder>["ledger"];
type Bounds = readonly [from?: Bound, to?: Bound];

/** 1 is for an error. */
const DIFFERS = 2;

const LABELS: Record<Label, string> = {
  exact: "this very program recorded it",
  "different build": "another program or other profiles recorded some of it, which may explain a divergence",
  incompatible: "some of it was recorded in another format",
};

const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

export async function replayCommand(flags: Flags): Promise<void> {
  const ledger = open(flags.data);
  try {
    const bounds = boundsOf(ledger, flags);
    const isAboutVerdicts = flags.framework !== undefined || flags.machine !== undefined;
    const verdicts = isAboutVerdicts ? await ofVerdicts(ledger, bounds, flags) : null;
    const commands = isAboutVerdicts && !flags.policy ? null : await ofCommands(ledger, bounds, flags);
    if (flags.json) console.log(JSON.stringify({ commands, verdicts }, null, 2));
    else [...commandLines(commands, flags), ...verdictLines(verdicts)].forEach((line) => void print(line));
    if (commands?.divergences.length || verdicts?.differences.length) process.exitCode = DIFFERS;
  } finally {
    ledger.close();
  }
}

function open(data: string): Ledger {
  try {
    return readDataFolder(data).ledger;
  } catch (error) {
    throw new Error(`The ledger in ${data} cannot be read: ${messageOf(error)}.`);
  }
}

function boundsOf(ledger: Ledger, { from, to, receipt }: Flags): Bounds {
  if (receipt === undefined)
    return [from === undefined ? from : boundOf("--from", from), to === undefined ? to : boundOf("--to", to)];
  const stored = ledger.receipt(receipt);
  if (!stored || stored.receipt.imported) throw new Error(`This hub has recorded no receipt "${receipt}".`);
  return [{ entry: stored.opened }, { entry: stored.opened }];
}

function ofCommands(ledger: Ledger, bounds: Bounds, flags: Flags): Promise<Replayed> {
  const profiles = readProfiles();
  const file =
    flags.policy === undefined
      ? undefined
      : checkEdits(readPolicy(flags.policy), householdOf(ledger.policyEntries()).household, profiles);
  return replayCommands({
    ...{ ledger, ...spanOf(ledger, ...bounds) },
    ...{ build: digestOfBuild(), profiles, phrases: readPhrases("en") },
    policy: file && policyOf(file, identitiesOf(ledger, unidentified(file))),
  });
}

async function ofVerdicts(ledger: Ledger, [start, end]: Bounds, flags: Flags) {
  const { data, framework, machine, machines = join(data, "machines") } = flags;
  const [from, to] = [timeOfBound(ledger, start, -Infinity), timeOfBound(ledger, end, Infinity)];
  if (from > to) throw new Error("The span ends before it begins.");
  const verdicts = readVerdicts(join(data, "beliefs.db")).filter(
    ({ at }) => Date.parse(at) >= from && Date.parse(at) <= to,
  );
  const { createArbiter, loadMachine } = await import("../features/beliefs/arbiter/index.ts");
  const loaded = machine === undefined ? undefined : loadMachine(machine);
  const arbiter = createArbiter({ folder: machines });
  const judge = (input: Case) => loaded?.judge(input, framework) ?? arbiter.judge(input, { framework });
  try {
    // A misspelt name is an error even where there is nothing to judge.
    await judge({ subject: "nothing", evidence: [] });
    return await rejudge(verdicts, judge);
  } finally {
    arbiter.stop();
  }
}

function commandLines(report: Replayed | null, { policy }: Flags): string[] {
  if (!report) return [];
  const { from, to, label, receipts, same, diverged, skipped, divergences, stopped_at } = report;
  const skips = Object.entries(skipped) as [Skip, number][];
  const shown = policy ? divergences : divergences.slice(0, 1);
  const none = same > 0 ? "No divergence." : "Nothing was replayed.";
  return [
    `Entries ${from} to ${to}${policy ? `, under the policy in ${policy}` : ""}.`,
    ...(label ? [`Label: ${label} (${LABELS[label]}).`] : []),
    `${counted(receipts, "receipt")}: ${same} as recorded, ${diverged} otherwise, ${receipts - same - diverged} skipped.`,
    ...skips.map(([why, count]) => `  ${count} skipped: ${SKIPS[why]}.`),
    ...(report.redacted_entries
      ? [`  ${counted(report.redacted_entries, "entry", "entries")} redacted.`]
      : []),
    ...(shown.length === 0 ? [none] : [policy ? "What would have differed:" : "The first divergence:"]),
    ...shown.map(({ sentence }) => `  ${sentence}`),
    ...(stopped_at
      ? ["That changes a send. What the house would have done next is not known, so it ends there."]
      : []),
  ];
}

function verdictLines(report: Rejudged | null): string[] {
  if (!report) return [];
  const { verdicts, same, skipped, differences } = report;
  return [
    `${counted(verdicts, "verdict")}: ${same} as recorded, ${differences.length} otherwise, ${skipped} skipped.`,
    ...(skipped ? [`  ${skipped} skipped: an earlier release stored them without their evidence.`] : []),
    ...differences.map(({ sentence }) => `  ${sentence}`),
  ];
}
