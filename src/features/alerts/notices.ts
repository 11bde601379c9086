/** When people are told. An important failure is told at once and again until it ends; the rest, once a week at most. */

import type { Host } from "../../kernel/host.ts";
import { digest } from "../../lib/digest.ts";
import type { Incident, Notice } from "../../model/incident.ts";
import type { Failure } from "./failure.ts";
import type { Ending } from "./failures.ts";
import { grouped, incidentOf } from "./incidents.ts";
import type { State } from "./state.ts";

const [MINUTE, HOUR] = [60_000, 3600_000];
export const WEEK_MS = 7 * 24 * HOUR;
/** The waits between reminders. The last one is kept to. */
const REMINDERS_MS = [15 * MINUTE, HOUR, 4 * HOUR];
const LAST_REMINDERS_MS = 12 * HOUR;
/** The quiet period after a controller connects, while its devices come back one by one. */
export const STARTUP_GRACE_MS = 5 * MINUTE;
/** The verdicts of one scene come within this time of each other. */
const GATHER_MS = 5000;
/** The tag of the one notice about all that is not important. */
export const GATHERED = "gathered";

/** A notice that has been given, and whose failures have not all ended. */
export interface Standing {
  /** What a phone knows it by. */
  readonly tag: string;
  /** As it was last told. */
  readonly incident: Incident;
  readonly at: number;
  readonly reminders: number;
  /** A phone's buttons are made from it. It changes with what the notice says. */
  readonly secret: string;
  wasRetried?: boolean;
  /** One of its failures ended without its wanted state, so there is no all-clear. */
  isDismissed?: boolean;
}

/** A notice on its way to Home Assistant. It is stored until it has arrived. */
export interface Delivery extends Notice, Pick<Standing, "tag" | "secret" | "at"> {}

const tagOf = ({ identity, device }: Pick<Failure, "identity" | "device">) => digest(identity ?? device);

export function createNotices({ clock, directory, random }: Host, state: State) {
  const standingOf = (tag: string | undefined) => state.standing.find((one) => one.tag === tag);
  const reminderAt = ({ at, reminders }: Standing) => at + (REMINDERS_MS[reminders] ?? LAST_REMINDERS_MS);

  /** A newer notice takes the place of one that has not arrived yet. */
  function send(event: Notice["event"], { tag, secret, incident }: Standing): Notice {
    const isUntold = state.deliveries.some((one) => one.tag === tag && one.event === "opened");
    const delivery = {
      event: isUntold && event === "reminded" ? "opened" : event,
      incident,
      tag,
      secret,
      at: clock.steady(),
    };
    state.deliveries = [...state.deliveries.filter((one) => one.tag !== tag), delivery];
    return { event, incident };
  }

  function tell(event: "opened" | "reminded", tag: string, id: string, failures: readonly Failure[]): Notice {
    const [before, at] = [standingOf(tag), clock.steady()];
    for (const failure of failures)
      Object.assign(failure, { told: failure.told ?? { tag, at }, again: undefined });
    const standing: Standing = {
      ...{ tag, at, incident: incidentOf(id, failures), isDismissed: before?.isDismissed },
      secret: event === "reminded" && before ? before.secret : random(16),
      reminders: event === "reminded" ? (before?.reminders ?? 0) + 1 : 0,
    };
    state.standing = [...state.standing.filter((one) => one !== before), standing];
    return send(event, standing);
  }

  /** Each function below gives the notices that are due, and the times at which more may be. */
  function ofImportant(listed: readonly Failure[]): (Notice | number)[] {
    const now = clock.steady();
    return [...grouped(listed)].flatMap(([id, failures]) => {
      const standing = standingOf(failures.find(({ told }) => told)?.told?.tag);
      const tag = standing?.tag ?? tagOf(failures[0] ?? { device: id });
      const newsAt = Math.min(...failures.map(({ told, again = Infinity }) => (told ? again : now)));
      const dueAt = Math.min(newsAt, standing ? reminderAt(standing) : now);
      if (failures.every(({ endsAt }) => endsAt !== undefined)) return [];
      if (dueAt > now) return dueAt;
      const notice = tell(newsAt <= now || !standing ? "opened" : "reminded", tag, id, failures);
      return [notice, reminderAt(standingOf(tag) as Standing)];
    });
  }

  function ofOthers(listed: readonly Failure[]): (Notice | number)[] {
    const now = clock.steady();
    const quietUntil = ({ device }: Failure) =>
      now - clock.now() + directory.connectedSince(device) + STARTUP_GRACE_MS;
    const untold = listed.filter(({ told, endsAt }) => !told && endsAt === undefined);
    const firstAt = Math.min(...untold.map((one) => Math.max(one.due + GATHER_MS, quietUntil(one))));
    const dueAt = Math.max(firstAt, (state.gatheredAt ?? -Infinity) + WEEK_MS);
    if (dueAt > now) return [dueAt];
    Object.assign(state, { gatheredAt: now, isGatheredShown: true });
    return [tell("opened", GATHERED, gatheredId(listed), listed)];
  }

  function ofEnded(listed: readonly Failure[]): Notice[] {
    const tags = new Set(state.failures.map(({ told }) => told?.tag));
    // A device that has just missed another command gets no all-clear (P14).
    for (const one of state.failures) {
      const isCounted = one.important && (one.due > clock.steady() || listed.includes(one));
      const standing = isCounted && standingOf(tagOf(one));
      if (standing && !standing.isDismissed) tags.add(standing.tag);
    }
    const ended = state.standing.filter(({ tag }) => !tags.has(tag));
    state.standing = state.standing.filter(({ tag }) => tags.has(tag));
    // With no Home Assistant to take them, the ends of incidents would be kept for ever.
    state.deliveries = state.deliveries.filter(
      ({ tag, at }) => tags.has(tag) || clock.steady() - at < WEEK_MS,
    );
    return ended.map((one) => send(one.isDismissed ? "dismissed" : "recovered", one));
  }

  return {
    standingOf,

    released(failure: Failure, how: Ending): void {
      const standing = standingOf(failure.told?.tag);
      if (standing && how === "dismissed") standing.isDismissed = true;
      failure.told = undefined;
    },

    /** Gives the notices that are due, and when to look again. A pause holds back only what is not important (P14). */
    review(listed: readonly Failure[], isPaused: boolean): { notices: Notice[]; nextAt: number } {
      const others = listed.filter(({ important }) => !important);
      if (others.length === 0) state.isGatheredShown = false;
      const all = [
        ...ofEnded(listed),
        ...ofImportant(listed.filter(({ important }) => important)),
        ...(isPaused ? [] : ofOthers(others)),
      ];
      return {
        notices: all.filter((one) => typeof one !== "number"),
        nextAt: Math.min(...all.filter((one) => typeof one === "number")),
      };
    },
  };
}

/** The one incident's id, if they are all of one. */
export function gatheredId(failures: readonly Failure[]): string {
  const [id = GATHERED, ...more] = grouped(failures).keys();
  return more.length === 0 ? id : GATHERED;
}
