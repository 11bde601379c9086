/** What alerts keep over a restart, and how the incidents of earlier releases become that. */

import type { TrustedHost } from "../../kernel/host.ts";
import type { Incident } from "../../model/incident.ts";
import { askedOf, type Failure } from "./failure.ts";
import { incidentOf } from "./incidents.ts";
import { type Delivery, GATHERED, gatheredId, type Standing } from "./notices.ts";
import type { Awaited } from "./unwatched.ts";

export interface State {
  failures: Failure[];
  standing: Standing[];
  deliveries: Delivery[];
  awaited: Awaited[];
  /** The receipts of the latest failures that a person has dealt with. */
  dealtWith: string[];
  /** When the last notice about what is not important was given, and whether its notification still shows. */
  gatheredAt?: number;
  isGatheredShown?: boolean;
  /** The outcomes up to this ledger entry have been taken in. */
  seq: number;
}

/** As earlier releases stored them. `told` and `began` are steady times, or dates in the first release. */
export interface EarlierIncidents {
  readonly open: readonly (Pick<Incident, "id" | "since" | "told"> & {
    readonly devices: readonly Pick<Failure, "device" | "name" | "receipt" | "reason" | "message">[];
  })[];
  readonly told: Readonly<Record<string, number | string>>;
  readonly began?: Readonly<Record<string, number>>;
}

const empty = (): State => ({
  failures: [],
  standing: [],
  deliveries: [],
  awaited: [],
  dealtWith: [],
  seq: 0,
});

/** Each begins as an ordinary failure. One whose device turns out to be important is then told as such. */
function upgraded({ clock, store, journal }: TrustedHost, { open, told, began }: EarlierIncidents): State {
  const failures = open.flatMap(({ id, since, devices, told: wasTold }) =>
    devices.map((one): Failure => {
      const at = clock.timeOf({ at: since, steady: began?.[id] });
      const receipt = store.receipt(one.receipt ?? "")?.receipt;
      return {
        ...{ ...one, since, due: at, lastAt: at, important: false, contradicted: true },
        ...{ by: receipt?.requested_by ?? "", asked: receipt && askedOf(receipt) },
        untrusted: receipt?.untrusted_sources,
        gateway: id === one.device ? undefined : id,
        told: wasTold ? { tag: GATHERED, at } : undefined,
      };
    }),
  );
  const times = Object.values(told).map((at) => (typeof at === "string" ? clock.timeOf({ at }) : at));
  const shown = failures.filter((one) => one.told);
  const incident = incidentOf(gatheredId(shown), shown);
  const gatheredAt = times.length > 0 ? Math.max(...times) : undefined;
  const standing = shown.length > 0 ? [{ tag: GATHERED, incident, at: 0, reminders: 0, secret: "" }] : [];
  return {
    ...empty(),
    failures,
    standing,
    gatheredAt,
    isGatheredShown: shown.length > 0,
    seq: journal.head().seq,
  };
}

export const stateFrom = (host: TrustedHost, stored: State | EarlierIncidents | undefined): State =>
  !stored ? empty() : "open" in stored ? upgraded(host, stored) : structuredClone(stored);
