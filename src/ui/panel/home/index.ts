import { mdiHomeOutline } from "@mdi/js";
import type { Place } from "../routes.ts";
import { alertsPage } from "./alerts.ts";
import { approvalsPage } from "./approvals.ts";
import { healthPage } from "./health.ts";
import { overviewPage } from "./overview.ts";
import { setupPage } from "./setup.ts";
import { styles } from "./styles.ts";

export const home: Place = {
  name: "home",
  icon: mdiHomeOutline,
  styles,
  count: ({ house }) => house.approvals.length,
  routes: [
    { path: "home", title: "panel.place.home", open: overviewPage },
    { path: "home/approvals", title: "panel.approvals.title", open: approvalsPage },
    { path: "home/report", title: "panel.health.title", open: healthPage, role: "adult" },
    { path: "home/alerts", title: "panel.alerts.title", open: alertsPage, role: "adult" },
    { path: "home/setup", title: "panel.setup.title", open: setupPage, role: "owner" },
  ],
};
