/** What the hub does inside Home Assistant, besides attesting: its people, their phones, and the card. */
import type { Logger } from "pino";
import { messageOf } from "../../errors.ts";
import type { Handle } from "../../kernel/handle.ts";
import type { Access, Session, SessionUser } from "../../links/home-assistant.ts";
import { type Card, registerCard } from "./card.ts";
import { createPhoneApprovals } from "./phone-approvals.ts";
import { listPhones } from "./phones.ts";
import { createUsers } from "./users.ts";

interface Needs {
  readonly hub: Handle;
  readonly access: Access;
  /** Where a browser finds Home Assistant. */
  readonly loginUrl: string | undefined;
  /** It is known once the hub listens. */
  readonly card: Promise<Card>;
  readonly log: Logger;
}

export type Home = ReturnType<typeof createHome>;

export function createHome({ hub, access, loginUrl, card, log }: Needs) {
  let session: Session | undefined;
  const users = createUsers(hub, access, () => session);
  const approvals = createPhoneApprovals(hub, () => session, log);

  /** Each of these needs an administrator's token, and commands must work without any of them. */
  const attempt = (what: string, work: Promise<unknown>) =>
    work.catch((error) => log.warn(`${what}: ${messageOf(error)}`));

  const connection: SessionUser = {
    async begin(opened) {
      session = opened;
      await attempt("Home Assistant's users cannot be listed", users.follow(opened));
      await attempt("Approvals cannot be given on a phone", approvals.follow(opened));
      void attempt(
        "The card could not be registered",
        card.then((known) => registerCard(opened, known)),
      );
    },
    away() {
      session = undefined;
    },
  };

  return {
    connection,
    users,
    loginUrl,
    phones: async () => (session ? listPhones(session).catch(() => []) : []),
    stop: approvals.stop,
  };
}
