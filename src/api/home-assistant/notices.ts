/** An incident becomes one notification in Home Assistant, and one event for automations. */
import { z } from "zod";
import type { Handle } from "../../kernel/handle.ts";
import { callService, type Session } from "../../links/home-assistant.ts";
import type { Notice } from "../../model/incident.ts";
import type { InstallPart } from "./installation.ts";

const PREFIX = "attest_hub_";
const NAMED = 5;

/** A notification is Markdown, and a device's name is not. */
const asText = (text: string) => text.replace(/[\\`*_[\]<>#|~!&]/g, "\\$&");

const show = (session: Session, notification_id: string, title: string, message: string) =>
  callService(session, "persistent_notification.create", { notification_id, title, message });
const dismiss = (session: Session, notification_id: string) =>
  callService(session, "persistent_notification.dismiss", { notification_id });

export async function tellNotice(
  { translator: { say } }: Handle,
  session: Session,
  { event, incident }: Notice,
): Promise<unknown> {
  const { id, devices } = incident;
  if (event === "dismissed") return dismiss(session, PREFIX + id);
  const [first] = devices;
  const size = first?.device === id ? "one" : "many";
  const names =
    devices
      .slice(0, NAMED)
      .map(({ name }) => name)
      .join(", ") + (devices.length > NAMED ? ", …" : "");
  const values = { names, count: devices.length, message: first?.message ?? "" };
  const [title = "", message = ""] = ["title", "message"].map((part) =>
    say(`incident.${event}.${size}.${part}`, values),
  );

  await show(session, PREFIX + id, title, asText(message));
  return session.ask({
    type: "fire_event",
    event_type: "attest_hub_incident",
    event_data: { event, id, title, message, devices },
  });
}

/** It stands for as long as a restored backup waits to be acknowledged. It is removed with the other notifications. */
export function restoreNotice({ status, translator: { say } }: Handle): InstallPart {
  const notification_id = `${PREFIX}restored`;
  let isShown = false;
  return {
    name: "the notice of a restored backup",
    async install(session) {
      const was = isShown;
      isShown = status().restored_at !== null;
      if (isShown) await show(session, notification_id, say("restored.title"), say("restored.message"));
      else if (was) await dismiss(session, notification_id);
    },
  };
}

export const notifications: InstallPart = {
  name: "the hub's notifications",
  async remove(session) {
    const all = z
      .array(z.object({ notification_id: z.string() }))
      .parse(await session.ask({ type: "persistent_notification/get" }));
    for (const { notification_id: id } of all) if (id.startsWith(PREFIX)) await dismiss(session, id);
  },
};
