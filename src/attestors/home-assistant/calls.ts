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
import type { Handover, Repeat } from "../../model/ports.ts";
import type { CallWithin, Unchanged } from "./deadline.ts";
import type { EntityState } from "./states.ts";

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
).extend({ time_fired: z.string().optional() });

export type CallEvent = z.infer<typeof callEventSchema>;

export const userSchema = z.object({ id: z.string(), is_admin: z.boolean() });

/** Home Assistant's errors may quote the call, and a lock's code with it. */
const scrubbed = (text: string, { code }: Params) =>
  (code ? text.replaceAll(String(code), "***") : text).slice(0, 500);

/** A repeat, and its entity as it stands in the mirror. */
interface Conditional extends Repeat {
  entity(): EntityState | undefined;
}

/** Only an administrator can have Home Assistant check a `deadline`. */
export function createCalls(session: Session, userId: string | undefined, deadline: CallWithin | undefined) {
  /** The hub's calls whose event has not come yet. They are matched by content, since Home Assistant picks the context. */
  const unseen: string[] = [];
  /** A group, a scene or a script passes its context on to the calls that it makes. This has the first call's domain. */
  const contexts = new LRUCache<string, string>({ max: CONTEXTS_KEPT });
  /** Commands that Home Assistant has not answered, and until when each could still run. */
  const unanswered = new Set<{ readonly until: number }>();

  /** The entities whose last repeat was stopped. */
  const stopped = new Set<string>();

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
  const callIfAnswering = (withinMs: number, call: () => Promise<boolean> | false) =>
    new Promise<boolean>((resolve) =>
      sendInTime(
        line,
        withinMs,
        () => resolve(call()),
        () => resolve(false),
      ),
    );

  /** Any update stops a repeat. The next try looks only at what matters, so that a busy power reading cannot starve it. */
  function unchangedOf(id: string, { entity, keys }: Conditional): Unchanged {
    const { updated = 0, value } = entity() ?? {};
    const shown = keys.filter((key) => key !== "state").map((key) => [key, value?.[key] ?? null]);
    return stopped.has(id) ? { updated, attributes: Object.fromEntries(shown) } : { updated };
  }

  async function callBy(until: number, action: string, id: string, params: Params, repeat?: Conditional) {
    const left = () => until - performance.now();
    if (!deadline)
      return callIfAnswering(left(), () => (repeat?.isWanted() ?? true) && callNow(action, id, params));
    if (!repeat) return deadline(action, id, params, left());
    // A person's call may change no state. Once the ping is answered, the kernel has heard of every earlier one.
    if (!(await session.ping()) || !repeat.isWanted()) return false;
    const unchanged = unchangedOf(id, repeat);
    stopped.delete(id);
    const wasCalled = await deadline(action, id, params, left(), unchanged);
    if (!wasCalled) stopped.add(id);
    return wasCalled;
  }

  /** `call` says whether the action was called. */
  async function handOver(
    action: string,
    id: string,
    params: Params,
    call: () => Promise<boolean>,
    unsent = "Home Assistant did not get it in time",
  ): Promise<Handover> {
    const key = `${action} ${id}`;
    unseen.push(key);
    const handover = await call().then(
      (wasCalled): Handover => (wasCalled ? { result: "completed" } : { result: "unsent", detail: unsent }),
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
    async send(
      action: string,
      id: string,
      params: Params,
      expiresInMs: number,
      repeat?: Conditional,
    ): Promise<Handover> {
      const withinMs = Math.min(expiresInMs, TRANSIT_MS);
      const pending = { until: performance.now() + withinMs };
      unanswered.add(pending);
      const call = () => callBy(pending.until, action, id, params, repeat);
      // Either the device is slow or the link is dead, and a ping tells which.
      const overdue = setTimeout(session.ping, withinMs).unref();
      const handover = await handOver(action, id, params, call, repeat && "it was overtaken, or late");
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
      // The receipt of a script says nothing of its calls, so they are watched as anyone's are.
      if (contexts.has(context.id)) return contexts.get(context.id) !== "script";
      const index = unseen.indexOf(`${data.domain}.${data.service} ${idsIn(data.service_data.entity_id)}`);
      if (index < 0 || (userId && context.user_id !== userId)) return false;
      unseen.splice(index, 1);
      contexts.set(context.id, data.domain);
      return true;
    },
  };
}
