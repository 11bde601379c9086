/** The weekly notice, as one notification. It waits for Home Assistant, and is not shown again once it has been. */
import type { HubEvent } from "../../model/status.ts";
import type { InstallPart } from "./installation.ts";
import { asText, PREFIX, show } from "./notices.ts";

type Notice = Extract<HubEvent, { type: "weekly_report" }>["data"];

export function weeklyReport() {
  let untold: Notice | undefined;
  const part: InstallPart = {
    name: "the weekly report",
    async install(session) {
      if (untold) await show(session, `${PREFIX}weekly_report`, untold.title, asText(untold.message));
      untold = undefined;
    },
  };
  return {
    part,
    heard(notice: Notice): void {
      untold = notice;
    },
  };
}
