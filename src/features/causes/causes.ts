import type { Host } from "../../kernel/host.ts";
import type { HistoryQueries } from "../history/index.ts";
import type { Monitor } from "../monitoring/index.ts";
import { type Asker, createAutomations } from "./automations.ts";
import { createChanges } from "./changes.ts";
import { createWhy } from "./why.ts";
import { createWhyNot } from "./why-not.ts";

export type Causes = ReturnType<typeof createCauses>;

export function createCauses(host: Host, history: HistoryQueries, calls: Monitor["calls"]) {
  let session = (): Asker | undefined => undefined;
  const automations = createAutomations(host, () => session());
  return {
    ...createWhy(host, createChanges(host, calls), history),
    whyNot: createWhyNot(host, automations, history),
    /** The link to Home Assistant is made after the kernel has started. */
    askThrough(current: typeof session): void {
      session = current;
    },
  };
}
