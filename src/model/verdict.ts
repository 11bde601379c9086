/** What became of one run, and the sentences that say so. The card and the panel render them in the reader's language. */
import type { Translator } from "./phrases.ts";
import { type Ending, hasDied, type RunError } from "./run.ts";

const NAMED = 3;

/** Each command counts as one of these. `sent` is doubt that is normal for the device, as for a button. */
export const COUNTS = ["done", "put_right", "sent", "superseded", "waiting", "failed"] as const;
export type Counts = Record<(typeof COUNTS)[number], number>;

export interface Verdict extends Readonly<Counts> {
  readonly id: string;
  readonly entity_id: string;
  readonly name: string;
  readonly started_at: string;
  readonly ending: Ending | "running";
  readonly final: boolean;
  readonly revision: number;
  readonly attention: boolean;
  readonly partial: boolean;
  readonly total: number;
  readonly failures: readonly {
    readonly receipt: string;
    readonly device: string | null;
    readonly name: string;
    readonly state: string;
    readonly reason: string | null;
  }[];
  readonly stopped_at: {
    readonly entity_id: string;
    readonly name: string;
    readonly step: string | null;
    readonly label: string | null;
    readonly error: RunError | null;
  } | null;
  readonly never_did: readonly {
    readonly device: string | null;
    /** The device's, or else the step's. */
    readonly name: string;
    readonly command: string | null;
    readonly certain: boolean;
  }[];
  readonly never_did_count: number;
  readonly receipts: readonly string[];
  readonly message: string;
}

export function verdictMessage(
  verdict: Omit<Verdict, "message">,
  { say, has, command }: Pick<Translator, "say" | "has" | "command">,
): string {
  const { name, ending, done, total, failed, failures, stopped_at, never_did, never_did_count } = verdict;
  const listed = (all: readonly string[], count: number) => [
    ...all.slice(0, NAMED),
    ...(count > NAMED ? [say("receipt.run.more", { more: count - NAMED })] : []),
  ];
  const failure = ({ name, state, reason }: Verdict["failures"][number]) =>
    say(
      [`receipt.run.failure.${reason}`, `receipt.run.failure.${state}`].find(has) ??
        "receipt.run.failure.other",
      { name },
    );
  const counts = [
    total > 0 ? say("receipt.run.count.done", { done, total }) : say("receipt.run.count.none"),
    ...(["put_right", "sent", "superseded", "waiting"] as const).flatMap((key) =>
      verdict[key] > 0 ? say(`receipt.run.count.${key}`, { count: verdict[key] }) : [],
    ),
    ...listed(failures.map(failure), failed),
  ].join(", ");
  const partial = verdict.partial ? say("receipt.run.partial") : "";
  if (!hasDied(ending) || !stopped_at)
    return [`${name}: ${counts}.`, ending === "finished" ? "" : say(`receipt.run.ending.${ending}`), partial]
      .join(" ")
      .trim();

  const { step, label, error } = stopped_at;
  const isInner = stopped_at.entity_id !== verdict.entity_id;
  const where = [
    step && say("receipt.run.at_step", { step, label: label ?? "" }),
    isInner && say("receipt.run.in_script", { name: stopped_at.name }),
  ];
  const never = never_did.map(({ name, command: given, certain }) => {
    const what = given ? command({ command: given, params: {} }, name) : name;
    return certain ? what : say("receipt.run.perhaps", { what });
  });
  return [
    say(`receipt.run.died.${ending}`, { name, where: where.map((one) => (one ? ` ${one}` : "")).join("") }),
    error && error !== "other" && say(`receipt.run.error.${error}`),
    never.length > 0 && say("receipt.run.never", { what: listed(never, never_did_count).join(", ") }),
    total > 0 && say("receipt.run.before", { counts }),
    partial,
  ]
    .filter(Boolean)
    .join(" ");
}
