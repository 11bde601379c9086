/** The entries with which a ledger goes on after some of its pages were lost. */

import { isDeepStrictEqual } from "node:util";
import { flawOf, GENESIS, seal } from "../kernel/ledger/chain.ts";
import { householdOf, inForce } from "../kernel/policy/recorded.ts";
import { own } from "../lib/json.ts";
import type { Span } from "../lib/spans.ts";
import { systemRandom } from "../lib/system.ts";
import type { Entry, EntryKind, Head } from "../model/entry.ts";
import type { Household } from "../model/household.ts";

interface Repair {
  readonly key: string;
  readonly at: string;
  /** The newest entry that is left. */
  readonly head: Head;
  readonly lost: readonly Span[];
  /** How many are lost. */
  readonly receipts: number;
  /** The policy entries that are left. */
  readonly policy: readonly Entry[];
  entry(seq: number): Entry | undefined;
  /** What household.json says, and the ledger's head when the hub wrote just that, if it did. */
  readonly file?: { readonly household: Household; readonly writtenAt?: number };
}

/** A lost entry may have revoked something, so the household is restated. Gives nothing if it is not known for sure. */
export function repairEntries(repair: Repair): Entry[] | undefined {
  const { key, at, head, lost, receipts, policy, entry, file } = repair;
  function next(previous: Head, kind: EntryKind, payload: object): Entry {
    const shape = { seq: previous.seq + 1, kind, actor: "hub", parents: [], at };
    return seal(key, previous, shape, JSON.stringify(payload), systemRandom(16));
  }
  const [, lastLost = 0] = lost.at(-1) ?? [];
  const last = lastLost > head.seq ? { seq: lastLost, hash: "" } : head;
  const record = next(last, "repaired", { lost, receipts });
  if (lost.length === 0) return [record];
  if (!file) return undefined;

  const recorded = householdOf(policy);
  const { household, writtenAt } = file;
  const isLatest = writtenAt !== undefined && policy.every(({ seq }) => seq <= writtenAt);
  // The restatement is sealed anew, so what vouches for it must hold under the key.
  const isSealed = inForce(policy).every((one) => !flawOf(key, entry(one.seq - 1) ?? GENESIS, one));
  if (!isLatest && !(isSealed && isDeepStrictEqual(household, recorded.household))) return undefined;
  // What was granted or confirmed in a lost entry rests on the repair from here on.
  const cited = [...household.grants, ...household.confirmations];
  const origins = Object.fromEntries(cited.map(({ id }) => [id, own(recorded.origins, id) ?? record.seq]));
  return [record, next(record, "policy", { household, origins })];
}
