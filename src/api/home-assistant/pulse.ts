/** Lets the script know beforehand whether the hub is there. Writing the same state again costs Home Assistant no history. */
import type { Session } from "../../links/home-assistant.ts";
import { type InstallPart, removeAt } from "./installation.ts";

/** The script allows two and a half times this. */
export const PULSE_MS = 30_000;

const PATH = "states/binary_sensor.attest_hub_running";

export const beat = (session: Session, state: "on" | "off") =>
  session.post(PATH, { state, attributes: { friendly_name: "Attest Hub running", device_class: "running" } });

export const pulse: InstallPart = {
  name: "the hub's pulse",
  install: (session) => beat(session, "on"),
  remove: (session) => removeAt(session, PATH),
};
