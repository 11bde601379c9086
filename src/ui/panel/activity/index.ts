import { mdiHistory } from "@mdi/js";
import type { Place } from "../routes.ts";
import { historyPage } from "./history.ts";
import { styles } from "./styles.ts";

export const activity: Place = {
  name: "activity",
  icon: mdiHistory,
  styles,
  routes: [{ path: "activity", title: "panel.place.activity", open: historyPage }],
};
