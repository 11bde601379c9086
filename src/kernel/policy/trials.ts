/** Sets what a tool showed after a command against what a witness or a person says became of it. */
import { LRUCache } from "lru-cache";
import { isKnown, type Reading, type Route } from "../../model/device.ts";
import type { Plan } from "../../model/plan.ts";
import type { Receipt } from "../../model/receipt.ts";
import { reached } from "../devices/wanted.ts";

const RECEIPTS_KEPT = 100;

/** One send. Requests that shared it confirm it once. */
interface Trial {
  readonly route: Route;
  readonly wanted: Plan["wanted"];
  /** Whether the tool has shown the wanted state. Unset until it has shown any. */
  agrees?: boolean;
  /** The receipt in which a witness or a person says that it worked. */
  vouched?: Receipt;
  judged?: boolean;
}

export function createTrials(
  routeOf: (id: string) => Route | undefined,
  judge: (route: Route, right: boolean, receipt: Receipt) => void,
) {
  const latest = new Map<string, Trial>();
  const byReceipt = new LRUCache<string, Trial>({ max: RECEIPTS_KEPT });

  function conclude(trial: Trial): void {
    if (trial.judged || !trial.vouched || trial.agrees === undefined) return;
    trial.judged = true;
    judge(trial.route, trial.agrees, trial.vouched);
  }

  return {
    sending(route: Route, { wanted }: Plan): void {
      // A press has no state to show.
      if (route.authored) latest.set(route.id, { route, wanted, agrees: wanted.length === 0 || undefined });
    },

    observe(route: Route, { value, basis }: Reading): void {
      const trial = latest.get(route.id);
      if (!trial || basis === "stale" || !isKnown(value)) return;
      trial.agrees ||= reached(trial.wanted, value);
      conclude(trial);
    },

    heard(receipt: Receipt): void {
      const { id, device, state, evidence } = receipt;
      const route = routeOf(device ?? "");
      if (!route?.authored) return;
      const sent = latest.get(route.id);
      if (sent && (state === "started" || state === "completed")) byReceipt.set(id, sent);

      if (evidence?.grade !== "witness" && evidence?.grade !== "person") return;
      const trial = byReceipt.get(id);
      if (state === "failed") judge(trial?.route ?? route, false, receipt);
      else if (state === "verified" && trial) {
        trial.vouched = receipt;
        conclude(trial);
      }
    },

    /** What it did before counts for no later probation. */
    forget(device: string): void {
      latest.delete(device);
      for (const [id, { route }] of [...byReceipt]) if (route.id === device) byReceipt.delete(id);
    },
  };
}
