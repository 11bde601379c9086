/** What the hub does inside Home Assistant, besides attesting: people, phones, the script, notices, the card and Assist. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { AdminHandle } from "../../kernel/handle.ts";
import { messageOf } from "../../lib/errors.ts";
import type { Callers } from "../../links/callers.ts";
import type { Access, Session, SessionUser } from "../../links/home-assistant.ts";
import { FIRST_OWNER } from "../../model/roles.ts";
import { createAlertDelivery } from "./alerts.ts";
import { createAssist } from "./assist.ts";
import type { Card } from "./card.ts";
import { createEntityStates } from "./entity-states.ts";
import { entitiesOf, type Installables, installPartsOf } from "./installation.ts";
import { createInstaller } from "./installer.ts";
import { notifications, waitingNotices } from "./notices.ts";
import { createPhoneApprovals } from "./phone-approvals.ts";
import { listPhones } from "./phones.ts";
import { beat, PULSE_MS, pulseOf } from "./pulse.ts";
import { serveScript } from "./script.ts";
import type { House } from "./script-target.ts";
import { createUsers } from "./users.ts";
import { createVerdictEvents } from "./verdicts.ts";
import { voiceOf } from "./voice.ts";
import { weeklyReport } from "./weekly-report.ts";

/** The script's list of what is routine follows new devices this often, and a change of policy at once. */
const SCRIPT_EVERY_MS = 600_000;

interface Needs {
  readonly hub: AdminHandle;
  readonly house: House;
  readonly access: Access;
  readonly callers: Callers;
  /** Where a browser finds Home Assistant. */
  readonly loginUrl: string | undefined;
  readonly installables: Installables;
  /** What the unique ids of the hub's entities begin with. */
  readonly hubId: string;
  /** It is known once the hub listens. */
  readonly card: Promise<Card>;
  readonly log: Logger;
}

export type Home = ReturnType<typeof createHome>;

export function createHome({ hub, house, access, callers, loginUrl, installables, hubId, card, log }: Needs) {
  let session: Session | undefined;
  let servingSince: string | undefined;
  const pulse = pulseOf(() => servingSince);
  const users = createUsers(hub, access, () => session);
  const approvals = createPhoneApprovals(hub, () => session, log);
  const verdicts = createVerdictEvents(callers, () => session);
  const alerts = createAlertDelivery(hub, () => session, log);
  const speech = createAssist(hub, () => session);
  const { scripts, all } = installPartsOf(hub, house, installables, card);
  const waiting = waitingNotices(hub);
  const weekly = weeklyReport();
  const states = createEntityStates({
    routes: house.directory.routes,
    refresh: (): void => void refresh([states.part]),
  });
  const { add, inTurn, refresh, settle, left } = createInstaller({
    parts: [pulse, ...all, ...waiting, weekly.part, notifications, entitiesOf(hubId), states.part],
    isWanted: () => hub.status().installed,
    session: () => session,
    log,
  });
  const warned = new Set<string>();
  let isScriptDue = false;

  /** Each of these needs an administrator's token, and commands must work without any of them. */
  const attempt = (what: string, work: Promise<unknown>) =>
    work.then(
      () => warned.delete(what),
      (error) => warned.has(what) || (warned.add(what) && log.warn(`${what}: ${messageOf(error)}`)),
    );

  /** However many changes come while one refresh waits for its turn, that one covers them. */
  function refreshScript(): void {
    if (isScriptDue) return;
    isScriptDue = true;
    void inTurn(async () => {
      isScriptDue = false;
    });
    void refresh(scripts);
  }

  const timers = [setInterval(() => refresh([pulse]), PULSE_MS), setInterval(refreshScript, SCRIPT_EVERY_MS)];
  const stopListening = hub.listen(FIRST_OWNER, ({ type, data }) => {
    if (type === "run" && hub.status().installed) verdicts.tell(data);
    if (type === "weekly_report") {
      weekly.heard(data);
      void refresh([weekly.part]);
    }
    if (type === "status" && session) refreshScript();
    const outdated = type === "status" ? waiting.filter((notice) => notice.isOutdatedBy(data)) : [];
    if (outdated.length > 0) void refresh(outdated);
  });

  const connection: SessionUser = {
    async begin(opened) {
      session = opened;
      await attempt("Home Assistant's users cannot be listed", users.follow(opened));
      await attempt("Alerts cannot be answered on a phone", alerts.follow(opened));
      await attempt("Approvals cannot be given on a phone", approvals.follow(opened));
      await attempt("Home Assistant's time zone is not known", speech.follow(opened));
      await attempt("The hub's entities cannot be shown", states.follow(opened));
      await attempt("The script cannot be served", serveScript(hub, house, callers, opened));
      servingSince = new Date().toISOString();
      void settle();
      verdicts.catchUp();
    },
    disconnected() {
      session = undefined;
      servingSince = undefined;
    },
  };

  return {
    connection,
    users,
    runs: callers.events,
    session: () => session,
    loginUrl,
    assist: speech.assist,
    serveAlerts: alerts.serve,
    phones: async () => (session ? listPhones(session).catch(() => []) : []),
    voice: async () => session && voiceOf(session).catch(() => undefined),
    installation: { settle, left },
    keep: add,
    showEntity: states.show,

    async stop(): Promise<void> {
      timers.forEach(clearInterval);
      stopListening();
      approvals.stop();
      alerts.stop();
      const last = session;
      session = undefined;
      const told = hub.status().installed ? last : undefined;
      const telling = Promise.allSettled([told && beat(told, "off"), states.stop(told)]);
      await Promise.race([telling, sleep(2000, undefined, { ref: false })]);
    },
  };
}
