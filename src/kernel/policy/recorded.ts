/** The household, as the ledger's policy entries tell it. */
import type { Entry } from "../../model/entry.ts";
import {
  applyChange,
  type Change,
  EMPTY_HOUSEHOLD,
  type Household,
  type List,
} from "../../model/household.ts";

const CITED: readonly List[] = ["grants", "confirmations"];

export interface RecordedHousehold {
  readonly household: Household;
  /** The entry that made each grant and confirmation, so that "why?" can reach it from a command. */
  readonly origins: Readonly<Record<string, number>>;
}

/** An entry holds changes, or restates all. Those before a restatement can be sealed, dropped or redacted. */
export type PolicyPayload = { readonly by: string; readonly changes: readonly Change[] } | RecordedHousehold;

export const NOTHING_RECORDED: RecordedHousehold = { household: EMPTY_HOUSEHOLD, origins: {} };

export function after(
  { household, origins }: RecordedHousehold,
  payload: PolicyPayload,
  seq: number,
): RecordedHousehold {
  // A later release may have lists that this entry does not know.
  if ("household" in payload)
    return { household: { ...EMPTY_HOUSEHOLD, ...payload.household }, origins: payload.origins };
  const next = { ...origins };
  for (const change of payload.changes) {
    if ("put" in change && CITED.includes(change.put)) next[change.item.id] = seq;
    if ("drop" in change && CITED.includes(change.drop)) delete next[change.id];
  }
  return { household: payload.changes.reduce(applyChange, household), origins: next };
}

/** The entries that the household rests on now. */
export const inForce = (entries: readonly Entry[]): readonly Entry[] =>
  entries.slice(
    Math.max(
      0,
      entries.findLastIndex(({ words }) => words?.startsWith('{"household":')),
    ),
  );

export const householdOf = (entries: readonly Entry[]): RecordedHousehold =>
  inForce(entries).reduce(
    (recorded, { words, seq }) => (words === null ? recorded : after(recorded, JSON.parse(words), seq)),
    NOTHING_RECORDED,
  );
