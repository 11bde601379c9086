import { mdiCogOutline } from "@mdi/js";
import { dataPage } from "../activity/data.ts";
import type { Place } from "../routes.ts";
import { agentsPage } from "./agents.ts";
import { ledgerPage } from "./ledger.ts";
import { peoplePage } from "./people.ts";
import { policyPage } from "./policy.ts";
import { styles } from "./styles.ts";
import { tasksPage } from "./tasks.ts";
import { toolsPage } from "./tools.ts";
import { watchingPage } from "./watching.ts";

export const settings: Place = {
  name: "settings",
  icon: mdiCogOutline,
  styles,
  routes: [
    { path: "settings", title: "panel.place.settings", open: policyPage, role: "owner" },
    { path: "settings/people", title: "panel.people.title", open: peoplePage, role: "owner" },
    { path: "settings/watching", title: "panel.watching.title", open: watchingPage, role: "owner" },
    { path: "settings/agents", title: "panel.agents.title", open: agentsPage, role: "owner" },
    { path: "settings/tasks", title: "panel.tasks.title", open: tasksPage, role: "adult" },
    { path: "settings/drivers", title: "panel.tools.title", open: toolsPage, role: "adult" },
    { path: "settings/data", title: "panel.data.title", open: dataPage, role: "owner" },
    { path: "settings/ledger", title: "panel.ledger.title", open: ledgerPage, role: "owner" },
  ],
};
