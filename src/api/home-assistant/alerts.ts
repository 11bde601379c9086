/** Brings alerts to people: Home Assistant's notifications, its event for automations, and the adults' phones (P14). */

import type { Logger } from "pino";
import { z } from "zod";
import type { Alerts, Delivery } from "../../features/alerts/index.ts";
import type { AdminHandle } from "../../kernel/handle.ts";
import { digest } from "../../lib/digest.ts";
import { messageOf } from "../../lib/errors.ts";
import { oneAtATime } from "../../lib/waiting.ts";
import { callService, type Session } from "../../links/home-assistant.ts";
import { phraseNotice } from "../../model/incident.ts";
import { FIRST_OWNER, mayApprove } from "../../model/roles.ts";
import { asText, dismiss, PREFIX, show } from "./notices.ts";
import { asPlain, listPhones, onTaps, phonesOf, type Tap, URGENT } from "./phones.ts";

/** The waits between tries. The last one is kept to. */
const RETRIES_MS = [2000, 5000, 15_000, 30_000, 60_000, 120_000];
/** A phone that has taken nothing for this long is tried again with the next reminder. */
const GIVE_UP_MS = 300_000;
const ACTIONS = ["retry", "dismiss"] as const;
/** An incident's notification is named after a device, or is the gathered one. */
const IS_ALERT = /[.:]|^gathered$/;

const updateSchema = z.object({ type: z.string(), notifications: z.record(z.string(), z.unknown()) });

/** A button works only for the user whose phone it was sent to. */
const buttonOf = (secret: string, user: string, action: string) =>
  `ATTEST_${Buffer.from(digest([secret, user, action]), "base64url")
    .toString("hex", 0, 16)
    .toUpperCase()}`;

export function createAlertDelivery(hub: AdminHandle, current: () => Session | undefined, log: Logger) {
  const { translator } = hub;
  const inTurn = oneAtATime();
  /** The text of each notification that was made in this session. It is empty for one that was found there. */
  const shown = new Map<string, string>();
  /** Whom each delivery has reached, so that another try rings no phone twice. */
  const reached = new WeakMap<Delivery, Set<string>>();
  /** When each was first tried in this session. */
  let triedAt = new WeakMap<Delivery, number>();
  let alerts: Alerts | undefined;
  let retry: NodeJS.Timeout | undefined;
  let [tries, isDue] = [0, false];

  async function showAll(session: Session, source: Alerts): Promise<void> {
    const wanted = source.shown();
    for (const [name, incident] of wanted) {
      const { title, message } = phraseNotice({ event: "opened", incident }, translator);
      if (shown.get(name) === title + message) continue;
      await show(session, PREFIX + name, title, asText(message).replaceAll("\n", "\n\n"));
      shown.set(name, title + message);
    }
    for (const name of [...shown.keys()].filter((one) => !wanted.has(one))) {
      await dismiss(session, PREFIX + name);
      shown.delete(name);
    }
  }

  function pushFor(delivery: Delivery, user: string) {
    const { event, secret } = delivery;
    const tag = `attest-alert-${delivery.tag.slice(0, 16)}`;
    if (event === "dismissed") return { message: "clear_notification", data: { tag } };
    const { title, message } = phraseNotice(delivery, translator);
    const texts = { title: asPlain(title), message: asPlain(message) };
    const data = { tag, channel: translator.say("alert.channel") };
    if (event === "recovered")
      return { ...texts, data: { ...data, alert_once: true, push: { "interruption-level": "passive" } } };
    const actions = ACTIONS.map((action) => ({
      action: buttonOf(secret, user, action),
      title: translator.say(`alert.${action}`),
      authenticationRequired: true,
    }));
    return { ...texts, data: { ...data, actions, importance: "high", ...URGENT } };
  }

  async function deliver(session: Session, delivery: Delivery): Promise<void> {
    const { event, incident } = delivery;
    const done = reached.get(delivery) ?? new Set<string>();
    reached.set(delivery, done);
    const once = async (key: string, work: () => Promise<unknown>) =>
      done.has(key) || work().then(() => done.add(key));

    const { id, important, devices } = incident;
    const event_data = { event, id, important, ...phraseNotice(delivery, translator), devices };
    const fire = () => session.ask({ type: "fire_event", event_type: "attest_hub_incident", event_data });
    async function push(): Promise<void> {
      const phones = await listPhones(session);
      const sends = hub.policy.people(hub.owner).flatMap((person) => {
        const { user } = person;
        if (!user || !mayApprove(person)) return [];
        return phonesOf(person, phones).map((phone) =>
          once(`${user} ${phone}`, () => callService(session, `notify.${phone}`, pushFor(delivery, user)))
            // The error may quote the call, and its buttons with it.
            .catch((error) =>
              Promise.reject(new Error(`notify.${phone}: ${Object(error).code ?? "no answer"}`)),
            ),
        );
      });
      await all(sends);
    }
    await all([important && push(), ["opened", "recovered"].includes(event) && once("event", fire)]);
  }

  async function work(): Promise<void> {
    isDue = false;
    const [session, source] = [current(), alerts];
    if (!session || !source || !hub.status().installed) return;
    const deliveries = source.deliveries().map(async (delivery) => {
      // A reminder also brings back a notification that someone has dismissed.
      if (!reached.has(delivery) && delivery.incident.important && shown.has(delivery.incident.id))
        shown.set(delivery.incident.id, "");
      const since = triedAt.get(delivery) ?? performance.now();
      triedAt.set(delivery, since);
      await deliver(session, delivery).catch((error) => {
        if (performance.now() - since < GIVE_UP_MS || current() !== session) throw error;
      });
      source.delivered(delivery);
    });
    clearTimeout(retry);
    try {
      await all([showAll(session, source), ...deliveries]);
      tries = 0;
    } catch (error) {
      if (tries === 0) log.warn(`Could not tell of an incident: ${messageOf(error)}`);
      retry = setTimeout(update, RETRIES_MS[tries++] ?? RETRIES_MS.at(-1)).unref();
    }
  }

  /** However many changes come while one run waits for its turn, that one covers them. */
  function update(): void {
    if (!isDue) void inTurn(work);
    isDue = true;
  }

  function onTap({ action: button, user }: Tap): void {
    const person = hub.policy.personOf(user);
    try {
      for (const action of ACTIONS)
        if (person)
          alerts?.tapped(person, action, (secret) => buttonOf(secret, user, action) === button, hub.request);
    } catch (error) {
      log.info(`A tap on ${person?.name}'s phone did nothing: ${messageOf(error)}`);
    }
  }

  function onNotifications(given: unknown): void {
    const { type, notifications = {} } = updateSchema.safeParse(given).data ?? {};
    for (const id of Object.keys(notifications)) {
      const name = id.slice(PREFIX.length);
      if (!id.startsWith(PREFIX) || !IS_ALERT.test(name)) continue;
      if (type === "current") shown.set(name, "");
      if (type === "removed") alerts?.wasRead(name);
    }
    if (type === "current") update();
  }

  const stopListening = hub.listen(FIRST_OWNER, ({ type, data }) => {
    if (type === "status" && !data.installed) shown.clear();
    if (type === "incidents" || type === "status") update();
  });

  return {
    serve(source: Alerts): void {
      alerts = source;
      update();
    },
    /** A Home Assistant that has restarted has no notifications, so each session makes them anew. */
    async follow(session: Session): Promise<void> {
      shown.clear();
      [tries, triedAt] = [0, new WeakMap()];
      update();
      await session.subscribe({ type: "persistent_notification/subscribe" }, onNotifications);
      await onTaps(session, onTap);
    },
    stop(): void {
      stopListening();
      clearTimeout(retry);
      alerts = undefined;
    },
  };
}

/** Waits for all of them, so that one that fails holds no other back, and then throws the first error. */
async function all(works: readonly unknown[]): Promise<void> {
  const failed = (await Promise.allSettled(works)).find((one) => one.status === "rejected");
  if (failed) throw failed.reason;
}
