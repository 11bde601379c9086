import { mdiCogOutline } from "@mdi/js";
import type { Place, Route } from "../routes.ts";
import { agentsPage } from "./agents.ts";
import { alertsPage } from "./alerts.ts";
import { autoRetryPage } from "./auto-retry.ts";
import { changesPage } from "./changes.ts";
import { connectionsPage } from "./connections.ts";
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

const page = (path: string, phrases: string, open: Route["open"], role: Route["role"] = "owner"): Route => ({
  path: `settings/${path}`,
  title: `panel.${phrases}.title`,
  open,
  role,
});

export const settings: Place = {
  name: "settings",
  icon: mdiCogOutline,
  styles,
  routes: [
    { path: "settings", title: "panel.place.settings", open: settingsPage, role: "adult" },
    page("auto-retry", "auto_retry", autoRetryPage),
    page("alerts", "important", alertsPage),
    page("approval", "policy", policyPage),
    page("watching", "watching", watchingPage),
    page("people", "people", peoplePage),
    page("tokens", "tokens", tokensPage),
    page("connections", "connections", connectionsPage, "adult"),
    page("removal", "removal", removalPage),
    page("agents", "agents", agentsPage),
    page("tasks", "tasks", tasksPage, "adult"),
    page("drivers", "drivers", driversPage, "adult"),
    page("ledger", "ledger", ledgerPage),
    page("changes", "changes", changesPage),
  ],
};
