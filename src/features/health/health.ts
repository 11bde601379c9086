/** Raises incidents for what fails, and reports on the house. */
import type { Host } from "../../kernel/host.ts";
import { isAdult } from "../../model/roles.ts";
import type { HistoryQueries } from "../history/index.ts";
import { settingsOf } from "../monitoring/index.ts";
import { createIncidents, type NotedIncidents } from "./incidents.ts";
import { createReporter } from "./report.ts";

export type Health = ReturnType<typeof createHealth>;

export function createHealth(host: Host, history: HistoryQueries) {
  const { authority, on } = host;
  const stored = host.stateOf<NotedIncidents>("incidents");
  const isPaused = () => settingsOf(authority).paused;

  const incidents = createIncidents(host, stored.read(), (open, notice) => {
    host.publish((who) => isAdult(who) && { type: "incidents", data: { open, notice } });
    // It is saved at once, so that it is not announced a second time after a crash.
    if (notice) host.saveBatch();
  });
  stored.saveInBatches(incidents.toNote);

  on("receipt", (receipt) => {
    if (!isPaused()) incidents.heard(receipt);
  });
  on("read", incidents.observe);
  on("saving", () => incidents.review());
  on("connectionChanged", () => incidents.review(isPaused()));
  on("policyChanged", () => incidents.review(isPaused()));

  return {
    incidents: incidents.list,
    report: createReporter(host, history, incidents.list),
  };
}
