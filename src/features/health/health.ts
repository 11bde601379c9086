/** Raises incidents for what fails. */
import type { Host } from "../../kernel/host.ts";
import { isAdult } from "../../model/roles.ts";
import { settingsOf } from "../monitoring/index.ts";
import { createIncidents, type NotedIncidents } from "./incidents.ts";

export type Health = ReturnType<typeof createHealth>;

export function createHealth(host: Host) {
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

  return { incidents: incidents.list };
}
