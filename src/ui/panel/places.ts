import { activity } from "./activity/index.ts";
import { assistant } from "./assistant/index.ts";
import { devices } from "./devices/index.ts";
import { home } from "./home/index.ts";
import { settings } from "./settings/index.ts";

export const PLACES = [home, devices, activity, assistant, settings];
