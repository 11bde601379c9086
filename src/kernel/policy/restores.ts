/** A backup brings back grants that may have been revoked since. They wait for an owner; routine commands go on. */

import { createHmac } from "node:crypto";
import type { Clock } from "../../lib/clock.ts";
import type { Head } from "../../model/entry.ts";
import type { Change } from "../../model/household.ts";
import type { Store } from "../../model/ports.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Requester } from "../../model/roles.ts";
import { changesTo, type SettingGroup } from "../../model/settings.ts";
import type { Journal } from "../ledger/journal.ts";
import { assertOwner } from "./access.ts";
import type { Authority } from "./authority.ts";

/** A head that only this ledger's key can have made. */
export interface SignedHead extends Head {
  readonly at: string;
  /** How many restores the ledger had noticed by then. */
  readonly restores: number;
  readonly proof: string;
}

type Epoch = {
  readonly number: number;
  readonly restored_at: string | null;
  readonly acknowledged: boolean;
  readonly restores?: number;
};

const EPOCH: SettingGroup<{ epoch: Epoch }> = {
  defaults: { epoch: { number: 1, restored_at: null, acknowledged: true } },
};

export type Restores = ReturnType<typeof createRestores>;

export function createRestores(clock: Clock, store: Store, journal: Journal, authority: Authority) {
  const epoch = () => authority.settings(EPOCH).epoch;
  const restores = () => epoch().restores ?? 0;
  const putEpoch = (epoch: Epoch) => changesTo(EPOCH, { epoch });
  const proofOf = ({ seq, hash, at, restores }: Omit<SignedHead, "proof">) =>
    createHmac("sha256", store.key).update(`head ${seq} ${hash} ${at} ${restores}`).digest("hex");

  /** `published` is a head that this ledger has lost. Without one, the files themselves have told. */
  function noticed(published?: Head, earlier = restores()): void {
    const seq = journal.recordNow({ kind: "restored", parents: [], words: { published } });
    const waiting = authority
      .household()
      .grants.map((grant): Change => ({ put: "grants", item: { ...grant, waiting: true } }));
    const restored = putEpoch({
      ...epoch(),
      restored_at: clock.date(),
      acknowledged: false,
      restores: earlier + 1,
    });
    authority.change({ id: "hub", name: "Attest Hub" }, [...restored, ...waiting], [seq]);
  }

  return {
    noticed,
    status() {
      const { number, restored_at, acknowledged } = epoch();
      return { epoch: number, restored_at: acknowledged ? null : restored_at };
    },
    queries: {
      signedHead(): SignedHead {
        const head = { ...journal.head(), at: clock.date(), restores: restores() };
        return { ...head, proof: proofOf(head) };
      },
      /** A head that was published earlier. If it is this ledger's own and is not in it, the ledger has gone back. */
      compare({ proof, ...head }: SignedHead): void {
        const isNews = head.restores >= restores() && head.seq >= store.oldest();
        if (isNews && proof === proofOf(head) && store.entry(head.seq)?.hash !== head.hash)
          noticed({ seq: head.seq, hash: head.hash }, head.restores);
      },
      /** Begins a new epoch, with these of the waiting grants. The others go on waiting. */
      acknowledge(who: Requester, confirmed: readonly string[]): void {
        assertOwner(who);
        if (epoch().acknowledged)
          throw new Refusal("conflict", "no restored backup waits to be acknowledged");
        const grants = confirmed.map((id): Change => {
          const grant = authority.household().grants.find((one) => one.id === id);
          if (!grant) throw new Refusal("not_found", `there is no "${id}" among the grants`);
          const { waiting: _, ...item } = grant;
          return { put: "grants", item };
        });
        authority.change(who, [
          ...putEpoch({ ...epoch(), number: epoch().number + 1, acknowledged: true }),
          ...grants,
        ]);
      },
    },
  };
}
