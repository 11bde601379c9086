import { mdiHomeOutline } from "@mdi/js";
import type { Place } from "../routes.ts";
import { homePage } from "./home.ts";
import { countOfNeeds } from "./needs.ts";
import { reportPage } from "./report.ts";
import { setupPage } from "./setup.ts";
import { styles } from "./styles.ts";

export const home: Place = {
  name: "home",
  icon: mdiHomeOutline,
  styles,
  count: countOfNeeds,
  routes: [
    { path: "home", title: "panel.place.home", open: homePage },
    { path: "home/report", title: "panel.report.title", open: reportPage, role: "adult" },
    { path: "home/setup", title: "panel.setup.title", open: setupPage, role: "owner" },
  ],
};
