/** The hub's notifications in Home Assistant. */
import { z } from "zod";
import type { Handle } from "../../kernel/handle.ts";
import { callService, type Session } from "../../links/home-assistant.ts";
import type { InstallPart } from "./installation.ts";

export const PREFIX = "attest_hub_";

/** A notification is Markdown, and a device's name is not. */
export const asText = (text: string) => text.replace(/[\\`*_[\]<>#|~!&]/g, "\\$&");

export const show = (session: Session, notification_id: string, title: string, message: string) =>
  callService(session, "persistent_notification.create", { notification_id, title, message });
export const dismiss = (session: Session, notification_id: string) =>
  callService(session, "persistent_notification.dismiss", { notification_id });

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
