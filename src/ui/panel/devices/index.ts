import { mdiDevices } from "@mdi/js";
import type { Place } from "../routes.ts";
import { devicePage } from "./device.ts";
import { devicesPage } from "./devices.ts";
import { networkPage } from "./network.ts";
import { styles } from "./styles.ts";

export const devices: Place = {
  name: "devices",
  icon: mdiDevices,
  styles,
  routes: [
    { path: "devices", title: "panel.place.devices", open: devicesPage },
    { path: "devices/found", title: "panel.network.title", open: networkPage, role: "adult", parent: null },
    { path: "devices/:id", title: "panel.place.devices", open: devicePage },
  ],
};
