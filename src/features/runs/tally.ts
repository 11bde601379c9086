/** What is kept of a run, and the verdict that it comes to. */
import { needsAttention } from "../../model/attention.ts";
import type { Translator } from "../../model/phrases.ts";
import type { Receipt } from "../../model/receipt.ts";
import { type Ending, hasDied } from "../../model/run.ts";
import { COUNTS, type Counts, type Verdict, verdictMessage } from "../../model/verdict.ts";

/** A verdict lists this many failures, and as many things that were never done. */
export const LISTED = 20;

/** Devices go by their ids, so that no name outlives its receipt's redaction here. */
export interface Command {
  readonly device: string | null;
  readonly command: string;
  readonly state: string;
  readonly reason: string | null;
  /** Left out while it is under way. A request to many does not count, and nor does one that was never reached. */
  readonly count?: keyof Counts | "none";
  readonly attention?: boolean;
}

export interface Run extends Pick<Verdict, "id" | "entity_id" | "name" | "started_at"> {
  /** How the automation itself ended, or the first of its scripts to die. */
  ending?: Ending;
  /** How many of the automation and its scripts and scenes are still running. */
  parts: number;
  revision: number;
  partial: boolean;
  stopped_at: Verdict["stopped_at"];
  never_did: { device: string | null; label: string; command: string | null; certain: boolean }[];
  never_did_count: number;
  /** By receipt, oldest first. */
  readonly commands: Record<string, Command>;
  /** Those that are only counted. */
  readonly earlier: Counts;
}

export const noCounts = () => Object.fromEntries(COUNTS.map((key) => [key, 0])) as Counts;

type Told = Pick<Receipt, "device" | "state" | "reason"> &
  Partial<Pick<Receipt, "attention" | "attempts" | "members">>;

function countOf(told: Told, attention: boolean): Command["count"] {
  const { state, reason, attempts = 0 } = told;
  if (reason === "run_stopped" || told.members?.length) return "none";
  if (state === "verified") return reason === "put_right" || attempts > 1 ? "put_right" : "done";
  if (["held", "waiting"].includes(state)) return "waiting";
  if (attention) return "failed";
  if (state === "uncertain") return "sent";
  return ["superseded", "cancelled"].includes(state) ? "superseded" : undefined;
}

export function commandOf(told: Told, command: string): Command {
  const { device, state, reason, attention = needsAttention(told) } = told;
  const count = countOf(told, attention);
  return { device, command, state, reason, count, attention: attention && count !== "none" };
}

export const isUnderWay = ({ commands }: Run): boolean => Object.values(commands).some(({ count }) => !count);

export const needsPerson = ({ ending, commands, earlier }: Run): boolean =>
  hasDied(ending) || earlier.failed > 0 || Object.values(commands).some(({ attention }) => attention);

/** Leaves only a count of the oldest commands beyond `kept`, those that went well first. Returns their receipts' ids. */
export function fold({ commands, earlier }: Run, kept: number): string[] {
  const all = Object.entries(commands);
  const isOpen = ({ count, attention }: Command) => Number(!count || count === "waiting" || !!attention);
  const folded = all
    .toSorted(([, a], [, b]) => isOpen(a) - isOpen(b))
    .slice(0, Math.max(0, all.length - kept));
  return folded.flatMap(([id, { count }]) => {
    if (!count) return [];
    if (count !== "none") earlier[count]++;
    delete commands[id];
    return id;
  });
}

export function verdictOf(run: Run, nameOf: (device: string) => string, translator: Translator): Verdict {
  const { id, entity_id, name, started_at, revision, partial, stopped_at, never_did_count, earlier } = run;
  const commands = Object.entries(run.commands).filter(([, { count }]) => count !== "none");
  const counts = { ...earlier };
  for (const [, { count }] of commands) if (count && count !== "none") counts[count]++;
  const isRunning = run.parts > 0 && !hasDied(run.ending);
  const verdict = {
    ...{ id, entity_id, name, started_at, revision, partial, stopped_at, never_did_count, ...counts },
    ending: isRunning ? ("running" as const) : (run.ending ?? "unknown"),
    final: run.parts === 0 && !isUnderWay(run) && counts.waiting === 0,
    attention: needsPerson(run),
    total: commands.length + Object.values(earlier).reduce((sum, count) => sum + count),
    failures: commands
      .filter(([, { count }]) => count === "failed")
      .slice(0, LISTED)
      .map(([receipt, { device, state, reason }]) => ({
        ...{ receipt, device, state, reason },
        name: device ? nameOf(device) : translator.say("receipt.members.name"),
      })),
    never_did: run.never_did.map(({ label, ...one }) => ({
      ...one,
      name: one.device ? nameOf(one.device) : label,
    })),
    receipts: Object.keys(run.commands),
  };
  return { ...verdict, message: verdictMessage(verdict, translator) };
}
