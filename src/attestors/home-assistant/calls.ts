/** Calls actions, and tells the hub's own calls from everyone else's. */
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { messageOf } from "../../lib/errors.ts";
import { isRecord, type Params } from "../../lib/json.ts";
import { createSystemClock } from "../../lib/system.ts";
import { localEvent } from "../../links/callers.ts";
import { HaError, type Session } from "../../links/home-assistant.ts";
import { idsIn } from "../../links/ids.ts";
import { type PingedConnection, sendInTime, TRANSIT_MS } from "../../links/in-time.ts";
import type { Handover } from "../../model/ports.ts";
import type { CallWithin } from "./deadline.ts";

/** With these, Home Assistant turned the call down before any device could hear of it. */
const REJECTIONS = [
  "not_found",
  "invalid_format",
  "service_validation_error",
  "not_supported",
  "unauthorized",
];
const CONTEXTS_KEPT = 2000;

/** A missing action counts only if it is the one called: a template entity may have moved its device already. */
const isRejection = (error: unknown, action: string) =>
  error instanceof HaError &&
  (error.missingAction ? error.missingAction === action : REJECTIONS.includes(error.code));

export const callEventSchema = localEvent(
  z.object({ domain: z.string(), service: z.string(), service_data: z.custom<Params>(isRecord).default({}) }),
);

export type CallEvent = z.infer<typeof callEventSchema>;

export const userSchema = z.object({ id: z.string(), is_admin: z.boolean() });

/** Home Assistant's errors may quote the call, and a lock's code with it. */
const scrubbed = (text: string, { code }: Params) =>
  (code ? text.replaceAll(String(code), "***") : text).slice(0, 500);

/** Only an administrator can have Home Assistant check a `deadline`. */
export function createCalls(session: Session, userId: string | undefined, deadline: CallWithin | undefined) {
  /** The hub's calls whose event has not come yet. They are matched by content, since Home Assistant picks the context. */
  const unseen: string[] = [];
  /** A group or a scene passes its context on to the calls that it makes. */
  const contexts = new LRUCache<string, true>({ max: CONTEXTS_KEPT });
  /** Commands that Home Assistant has not answered, and until when each could still run. */
  const unanswered = new Set<{ readonly until: number }>();

  async function callNow(action: string, entity_id: string, params: Params): Promise<boolean> {
    const [domain, service] = action.split(".");
    await session.ask({ type: "call_service", domain, service, service_data: params, target: { entity_id } });
    return true;
  }

  const line: PingedConnection = {
    clock: createSystemClock(),
    ping: (answered) => void session.ping().then(answered),
    reset: session.close,
  };
  const callIfAnswering: CallWithin = (action, entity_id, params, withinMs) =>
    new Promise((resolve) =>
      sendInTime(
        line,
        withinMs,
        () => resolve(callNow(action, entity_id, params)),
        () => resolve(false),
      ),
    );

  /** `call` says whether it was in time. */
  async function handOver(
    action: string,
    id: string,
    params: Params,
    call: () => Promise<boolean>,
  ): Promise<Handover> {
    const key = `${action} ${id}`;
    unseen.push(key);
    const handover = await call().then(
      (wasInTime): Handover =>
        wasInTime
          ? { result: "completed" }
          : { result: "unsent", detail: "Home Assistant did not get it in time" },
      (error): Handover => ({
        result: isRejection(error, action) ? "rejected" : "unknown",
        detail: scrubbed(messageOf(error), params),
      }),
    );
    // A call that is turned down may have no event; one that never gets its event must not pile up.
    const didNothing = handover.result === "rejected" || handover.result === "unsent";
    if (didNothing && unseen.includes(key)) unseen.splice(unseen.indexOf(key), 1);
    unseen.splice(0, unseen.length - CONTEXTS_KEPT);
    return handover;
  }

  return {
    async send(action: string, id: string, params: Params, expiresInMs: number): Promise<Handover> {
      const withinMs = Math.min(expiresInMs, TRANSIT_MS);
      const pending = { until: performance.now() + withinMs };
      unanswered.add(pending);
      const call = () => (deadline ?? callIfAnswering)(action, id, params, withinMs);
      // Either the device is slow or the link is dead, and a ping tells which.
      const overdue = setTimeout(session.ping, withinMs).unref();
      const handover = await handOver(action, id, params, call);
      clearTimeout(overdue);
      // The connection may have gone while a proxy still holds the call.
      const forget = () => unanswered.delete(pending);
      if (handover.result === "unknown") setTimeout(forget, withinMs).unref();
      else forget();
      return handover;
    },
    /** Has an entity read again, which does no harm however late it comes. */
    refresh: (action: string, id: string) => handOver(action, id, {}, () => callNow(action, id, {})),
    unansweredUntil: () => Math.max(0, ...Array.from(unanswered, ({ until }) => until)),

    isOurs({ data, context }: CallEvent): boolean {
      if (contexts.has(context.id)) return true;
      const index = unseen.indexOf(`${data.domain}.${data.service} ${idsIn(data.service_data.entity_id)}`);
      if (index < 0 || (userId && context.user_id !== userId)) return false;
      unseen.splice(index, 1);
      contexts.set(context.id, true);
      return true;
    },
  };
}
