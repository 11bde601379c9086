/** Approvals as actionable notifications. The tap comes back as an event that any user could fire, so it must prove itself. */

import { randomBytes } from "node:crypto";
import type { Logger } from "pino";
import type { AdminHandle } from "../../kernel/handle.ts";
import { createBuckets } from "../../lib/buckets.ts";
import { messageOf } from "../../lib/errors.ts";
import { callService, type Session } from "../../links/home-assistant.ts";
import { type Approval, type Decision, mayDecide } from "../../model/approval.ts";
import { FIRST_OWNER } from "../../model/roles.ts";
import { asPlain, listPhones, onTaps, phonesOf, type Tap, URGENT } from "./phones.ts";

/** Limits how often a phone buzzes, even if a program keeps asking and withdrawing. */
const NOTICES_PER_MINUTE = 10;
const RETRY_MS = 10_000;
const MAX_WHAT = 300;

interface Notice {
  /** What each action's secret stands for. */
  readonly secrets: Map<string, { user: string; decision: Decision }>;
  readonly phones: Set<string>;
}

export function createPhoneApprovals(hub: AdminHandle, current: () => Session | undefined, log: Logger) {
  const notices = new Map<string, Notice>();
  const buckets = createBuckets(performance);
  let retry: NodeJS.Timeout | undefined;
  const { say } = hub.translator;

  const notify = (session: Session, phone: string, service_data: object) =>
    callService(session, `notify.${phone}`, service_data)
      // The error may quote the call, and its secrets with it.
      .catch((error) =>
        log.warn(`notify.${phone} did not take an approval (${Object(error).code ?? "no answer"})`),
      );

  function noticeFor(approval: Approval, user: string, { secrets }: Notice) {
    const actions = (["approve", "deny"] as const).map((decision) => {
      const action = `ATTEST_${randomBytes(16).toString("hex").toUpperCase()}`;
      secrets.set(action, { user, decision });
      const title = say(approval.kind === "conflict" ? `phone.conflict.${decision}` : `phone.${decision}`);
      return { action, title, authenticationRequired: decision === "approve" };
    });
    const { id, what, why, expires_at } = approval;
    const timeout = expires_at ? Math.ceil((Date.parse(expires_at) - Date.now()) / 1000) : undefined;
    return {
      title: say("phone.title"),
      message: asPlain(`${what.length > MAX_WHAT ? `${what.slice(0, MAX_WHAT)}…` : what}\n${why}`),
      data: { tag: `attest-${id}`, channel: say("phone.channel"), timeout, actions, ...URGENT },
    };
  }

  async function send(session: Session, approval: Approval, notice: Notice): Promise<void> {
    const all = await listPhones(session);
    for (const person of hub.policy.people(hub.owner).filter((one) => mayDecide(one, approval))) {
      if (!person.user || !notices.has(approval.id)) continue;
      for (const phone of phonesOf(person, all)) {
        notice.phones.add(phone);
        void notify(session, phone, noticeFor(approval, person.user, notice));
      }
    }
  }

  function update(pending: readonly Approval[]): void {
    const session = current();
    if (!session) return;
    for (const [id, { phones }] of notices) {
      if (pending.some((approval) => approval.id === id)) continue;
      notices.delete(id);
      for (const phone of phones)
        void notify(session, phone, { message: "clear_notification", data: { tag: `attest-${id}` } });
    }
    // New devices can wait until someone looks.
    for (const approval of pending.filter(({ id, kind }) => kind !== "confirmation" && !notices.has(id))) {
      if (!buckets.take([{ key: approval.requested_by, perMinute: NOTICES_PER_MINUTE }])) {
        clearTimeout(retry);
        retry = setTimeout(() => update(hub.approvals(FIRST_OWNER)), RETRY_MS).unref();
        continue;
      }
      const notice: Notice = { secrets: new Map(), phones: new Set() };
      notices.set(approval.id, notice);
      send(session, approval, notice).catch((error) =>
        log.warn(`The phones are not known: ${messageOf(error)}`),
      );
    }
  }

  async function onTap(tap: Tap): Promise<void> {
    for (const [id, { secrets }] of notices) {
      const meant = secrets.get(tap.action);
      const person = meant?.user === tap.user && hub.policy.personOf(meant.user);
      if (!person) continue;
      secrets.delete(tap.action);
      try {
        await hub.decide(person, id, { decision: meant.decision, channel: "phone" });
      } catch (error) {
        log.info(`A tap on ${person.name}'s phone did nothing: ${messageOf(error)}`);
      }
    }
  }

  return {
    stop: hub.listen(FIRST_OWNER, ({ type, data }) => type === "approvals" && update(data)),
    async follow(session: Session): Promise<void> {
      await onTaps(session, onTap);
      update(hub.approvals(FIRST_OWNER));
    },
  };
}
