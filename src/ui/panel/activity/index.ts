import { mdiHistory } from "@mdi/js";
import type { Place } from "../routes.ts";
import { activityPage } from "./activity.ts";
import { automationPage, automationsPage } from "./automations.ts";
import { styles } from "./styles.ts";

export const activity: Place = {
  name: "activity",
  icon: mdiHistory,
  styles,
  routes: [
    { path: "activity", title: "panel.place.activity", open: activityPage },
    {
      path: "activity/automations",
      title: "panel.automations.title",
      open: automationsPage,
      role: "adult",
      parent: null,
    },
    {
      path: "activity/automations/:id",
      title: "panel.automations.title",
      open: automationPage,
      role: "adult",
    },
  ],
};
