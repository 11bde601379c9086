/** Lets the script know beforehand whether the hub is there. Writing the same state again costs Home Assistant no history. */
import type { Session } from "../../links/home-assistant.ts";
import { type InstallPart, removeAt } from "./installation.ts";

/** The script allows two and a half times this. */
export const PULSE_MS = 30_000;

const PATH = "states/binary_sensor.attest_hub_running";

/** A new `since` tells the script that the hub has been away, even if it crashed and the state never changed. */
export const beat = (session: Session, state: "on" | "off", since?: string) =>
  session.post(PATH, {
    state,
    attributes: { friendly_name: "Attest Hub running", device_class: "running", since },
  });

/** `since` gives when the hub began to listen to the script in this session, if it has. */
export const pulseOf = (since: () => string | undefined): InstallPart => ({
  name: "the hub's pulse",
  install: async (session) => since() && beat(session, "on", since()),
  remove: (session) => removeAt(session, PATH),
});
