import { mdiCogOutline } from "@mdi/js";
import type { Place } from "../routes.ts";
import { agentsPage } from "./agents.ts";
import { alertsPage } from "./alerts.ts";
import { autoRetryPage } from "./auto-retry.ts";
import { changesPage } from "./changes.ts";
import { connectionsPage } from "./connections.ts";
import { dataPage } from "./data.ts";
import { driversPage } from "./drivers.ts";
import { ledgerPage } from "./ledger.ts";
import { settingsPage } from "./list.ts";
import { peoplePage } from "./people.ts";
import { policyPage } from "./policy.ts";
import { removalPage } from "./removal.ts";
import { styles } from "./styles.ts";
import { tasksPage } from "./tasks.ts";
import { tokensPage } from "./tokens.ts";
import { watchingPage } from "./watching.ts";

export const settings: Place = {
  name: "settings",
  icon: mdiCogOutline,
  styles,
  routes: [
    { path: "settings", title: "panel.place.settings", open: settingsPage, role: "adult" },
    { path: "settings/auto-retry", title: "panel.auto_retry.title", open: autoRetryPage, role: "owner" },
    { path: "settings/alerts", title: "panel.important.title", open: alertsPage, role: "owner" },
    { path: "settings/approval", title: "panel.policy.title", open: policyPage, role: "owner" },
    { path: "settings/watching", title: "panel.watching.title", open: watchingPage, role: "owner" },
    { path: "settings/people", title: "panel.people.title", open: peoplePage, role: "owner" },
    { path: "settings/tokens", title: "panel.tokens.title", open: tokensPage, role: "owner" },
    { path: "settings/connections", title: "panel.connections.title", open: connectionsPage, role: "adult" },
    { path: "settings/data", title: "panel.data.title", open: dataPage, role: "owner" },
    { path: "settings/removal", title: "panel.removal.title", open: removalPage, role: "owner" },
    { path: "settings/agents", title: "panel.agents.title", open: agentsPage, role: "owner" },
    { path: "settings/tasks", title: "panel.tasks.title", open: tasksPage, role: "adult" },
    { path: "settings/drivers", title: "panel.drivers.title", open: driversPage, role: "adult" },
    { path: "settings/ledger", title: "panel.ledger.title", open: ledgerPage, role: "owner" },
    { path: "settings/changes", title: "panel.changes.title", open: changesPage, role: "owner" },
  ],
};
