/** The hub's notifications in Home Assistant. */
import { z } from "zod";
import type { Handle } from "../../kernel/handle.ts";
import { callService, type Session } from "../../links/home-assistant.ts";
import type { Status } from "../../model/status.ts";
import type { InstallPart } from "./installation.ts";

export const PREFIX = "attest_hub_";

/** A notification is Markdown, and a device's name is not. */
export const asText = (text: string) => text.replace(/[\\`*_[\]<>#|~!&]/g, "\\$&");

export const show = (session: Session, notification_id: string, title: string, message: string) =>
  callService(session, "persistent_notification.create", { notification_id, title, message });
export const dismiss = (session: Session, notification_id: string) =>
  callService(session, "persistent_notification.dismiss", { notification_id });

/** What waits for an owner. A driver's name is its author's text, so only their number is told. */
const WAITING = [
  { key: "restored", of: "a restored backup", countIn: ({ restored_at }: Status) => (restored_at ? 1 : 0) },
  {
    key: "drivers_waiting",
    of: "a waiting driver",
    countIn: (status: Status) => status.drivers_waiting ?? 0,
  },
];

/** Each stands for as long as its matter waits. They are removed with the other notifications. */
export const waitingNotices = ({ status, translator: { say } }: Handle) =>
  WAITING.map(({ key, of, countIn }) => {
    let heard = 0;
    let isShown = false;
    return {
      name: `the notice of ${of}`,
      isOutdatedBy(now: Status): boolean {
        const before = heard;
        heard = countIn(now);
        return heard !== before;
      },
      async install(session: Session): Promise<void> {
        const [was, count] = [isShown, countIn(status())];
        isShown = count > 0;
        if (isShown) await show(session, PREFIX + key, say(`${key}.title`, { count }), say(`${key}.message`));
        else if (was) await dismiss(session, PREFIX + key);
      },
    };
  });

export const notifications: InstallPart = {
  name: "the hub's notifications",
  async remove(session) {
    const all = z
      .array(z.object({ notification_id: z.string() }))
      .parse(await session.ask({ type: "persistent_notification/get" }));
    for (const { notification_id: id } of all) if (id.startsWith(PREFIX)) await dismiss(session, id);
  },
};
