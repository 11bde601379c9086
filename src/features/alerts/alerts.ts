/** Follows receipts and readings, keeps the open failures on disk, and lets people act on them. */

import { isDeepStrictEqual } from "node:util";
import type { Taken } from "../../kernel/handle.ts";
import type { TrustedHost } from "../../kernel/host.ts";
import type { Incident } from "../../model/incident.ts";
import { Refusal } from "../../model/refusal.ts";
import { withMoves } from "../../model/renames.ts";
import type { Request } from "../../model/request.ts";
import { isAdult, mayApprove, type Requester } from "../../model/roles.ts";
import { isInForce, settingsOf } from "../monitoring/index.ts";
import type { Failure } from "./failure.ts";
import { createFailures } from "./failures.ts";
import { createImportance } from "./importance.ts";
import { grouped, incidentOf } from "./incidents.ts";
import { createNotices, type Delivery, GATHERED, gatheredId, WEEK_MS } from "./notices.ts";
import { type EarlierIncidents, type State, stateFrom } from "./state.ts";
import { followUnwatched } from "./unwatched.ts";
import { createWanted } from "./wanted.ts";

/** After a crash, this many of the newest receipts are looked through for outcomes that were not taken in. */
const CAUGHT_UP = 500;

export type Alerts = ReturnType<typeof createAlerts>;

export function createAlerts(host: TrustedHost) {
  const { clock, authority, journal, store, on } = host;
  const stored = host.stateOf<State | EarlierIncidents>("incidents");
  const state = stateFrom(host, stored.read());
  const isPaused = () => settingsOf(authority).paused;
  let published: Incident[] | undefined;
  let [isReviewDue, isUnsaved] = [false, false];
  let cancelTimer: (() => void) | undefined;

  /** What is important is saved at once. The rest waits for a batch, and the ledger has it meanwhile. */
  function changed(isUrgent: boolean): void {
    isUnsaved ||= isUrgent;
    if (!isReviewDue) clock.soon(review);
    isReviewDue = true;
  }

  const wanted = createWanted(host);
  const notices = createNotices(host, state);
  const failures = createFailures(host, state, wanted, {
    changed: ({ important }, isRepetition) => changed(important && !isRepetition),
    released(failure, how) {
      changed(failure.important);
      notices.released(failure, how);
    },
  });
  const reviewUnwatched = followUnwatched(host, { state, wanted, isPaused, changed, missed: failures.add });

  const muteOf = ({ identity }: Failure) => authority.household().hushes.find(({ id }) => id === identity);
  function isSnoozed(failure: Failure): boolean {
    const mute = muteOf(failure);
    return mute?.mode === "snoozed" && isInForce(mute, clock);
  }
  function isMuted(failure: Failure): boolean {
    const mode = muteOf(failure)?.mode;
    return mode === "muted" || (mode === "unpowered" && failure.reason === "offline");
  }
  /** An ordinary one stays for a week after it was told, or a lamp that is never commanded again would stay for ever. */
  function hasLapsed({ important, onlyIfImportant, told, due }: Failure): boolean {
    const from = onlyIfImportant ? due : told?.at;
    return !important && from !== undefined && clock.steady() - from > WEEK_MS;
  }

  const listed = () =>
    state.failures.filter(
      (one) =>
        one.due <= clock.steady() &&
        (one.important || !one.onlyIfImportant) &&
        !isSnoozed(one) &&
        !isMuted(one),
    );
  const incidents = (): Incident[] =>
    Array.from(grouped(listed()), ([id, all]) => incidentOf(id, all)).sort(
      (a, b) => Number(b.important) - Number(a.important) || a.since.localeCompare(b.since),
    );

  const toNote = (): State => ({ ...state, seq: journal.head().seq });
  function save(): void {
    try {
      stored.write(toNote());
      isUnsaved = false;
    } catch {
      // People are told even while the disk is full. The journal reports that, and the next review tries again.
    }
  }

  function review(): void {
    isReviewDue = true;
    const now = clock.steady();
    const awaitedAt = reviewUnwatched();
    for (const failure of state.failures) {
      if ((failure.endsAt ?? Infinity) <= now) failures.end(failure, "recovered");
      else if (isMuted(failure) || hasLapsed(failure)) failures.end(failure, "dismissed");
      else if (isSnoozed(failure)) notices.released(failure, "dismissed");
    }
    const { notices: due, nextAt } = notices.review(listed(), isPaused());
    if (isUnsaved || due.length > 0) save();

    const times = state.failures.flatMap(({ due, endsAt = Infinity }) => [
      due > now ? due : Infinity,
      endsAt,
    ]);
    const wakeAt = Math.min(nextAt, awaitedAt, ...times);
    cancelTimer?.();
    cancelTimer = wakeAt < Infinity ? clock.after(Math.ceil(wakeAt - now), review) : undefined;
    isReviewDue = false;

    const open = incidents();
    const isNews = !isDeepStrictEqual(open, published ?? []);
    published = open;
    for (const notice of due.length === 0 && isNews ? [undefined] : due)
      host.publish((who) => isAdult(who) && { type: "incidents", data: { open, notice } });
  }

  /** An outcome is on disk before anyone hears of it, so a crash can come between the two (P14). */
  function catchUp(): void {
    if (journal.head().seq <= state.seq) return;
    const missed = [...store.receipts({ recent: true, limit: CAUGHT_UP }), ...store.unfinished()]
      .filter(({ head, receipt }) => head > state.seq && !receipt.step_of)
      .sort((a, b) => a.head - b.head);
    for (const { receipt } of missed) failures.heard(receipt);
  }

  stored.saveInBatches(toNote);
  catchUp();
  changed(false);
  on("receipt", failures.heard);
  on("read", failures.observe);
  on("described", (route) => {
    for (const failure of failures.of(route.id, route)) {
      failures.place(failure);
      changed(false);
    }
  });
  on("policyChanged", () => {
    state.failures.forEach(failures.place);
    changed(false);
  });
  on("renamed", (moves) => {
    Object.assign(state, withMoves(state, moves));
    changed(false);
  });
  on("saving", review);

  function assertAdult(who: Requester): void {
    if (!mayApprove(who)) throw new Refusal("forbidden", "only an owner or an adult deals with incidents");
  }

  function failuresIn(who: Requester, id: string): Failure[] {
    assertAdult(who);
    const all = listed();
    const found = grouped(all).get(id) ?? all.filter(({ device }) => device === id);
    if (found.length === 0) throw new Refusal("not_found", `there is no open incident "${id}"`);
    return found;
  }

  /**
   * `submit` is the transport's, so a request is signed in only if the transport has authenticated `who`. On a phone,
   * `shown` is what the person saw.
   */
  function retry(who: Requester, id: string, submit: (request: Request) => Taken, shown?: Incident): Taken[] {
    const byDevice = grouped(failuresIn(who, id).map((one) => ({ ...one, gateway: undefined })));
    const taken = [...byDevice.values()]
      .flatMap(failures.toRepeat)
      .flatMap(({ device, asked, receipt, untrusted, unapproved }) => {
        if (!asked) return [];
        const isShown = shown?.devices.some(
          ({ command, params }) => command === asked.command && isDeepStrictEqual(params, asked.params),
        );
        // A copy of a requester is not signed in, so what is guarded waits for its approval (P5).
        const requester = unapproved || isShown === false ? { ...who } : who;
        const causes = receipt && store.receipt(receipt) ? [receipt] : [];
        return submit({ requester, to: device, ...asked, causes, untrusted });
      });
    if (taken.length === 0) throw new Refusal("conflict", `nothing can be sent again: "${id}" is not listed`);
    return taken;
  }

  function dismiss(who: Requester, id: string): void {
    failuresIn(who, id).forEach(failures.dealWith);
    changed(true);
  }

  return {
    ...createImportance(host),
    incidents,
    list(who: Requester): Incident[] {
      assertAdult(who);
      return incidents();
    },
    retry,
    dismiss,

    /** What should stand among Home Assistant's notifications, by the notification's name. */
    shown(): Map<string, Incident> {
      const important = incidents().filter((one) => one.important && one.told);
      const shown = new Map(important.map((one) => [one.id, one]));
      const others = state.isGatheredShown ? listed().filter((one) => !one.important) : [];
      return others.length > 0 ? shown.set(GATHERED, incidentOf(gatheredId(others), others)) : shown;
    },
    /** Someone has dismissed a notification. One about an important device comes back with its reminder. */
    wasRead(name: string): void {
      if (name !== GATHERED || !state.isGatheredShown) return;
      state.isGatheredShown = false;
      changed(true);
    },
    deliveries: (): readonly Delivery[] => state.deliveries,
    delivered(delivery: Delivery): void {
      state.deliveries = state.deliveries.filter((one) => one !== delivery);
      changed(true);
    },

    /** Acts on a phone's button, if `isMadeFrom` finds the secret of a standing notice. "Try again" works once. */
    tapped(
      who: Requester,
      action: "retry" | "dismiss",
      isMadeFrom: (secret: string) => boolean,
      submit: (request: Request) => Taken,
    ): void {
      const standing = state.standing.find(
        ({ incident, secret }) => incident.important && isMadeFrom(secret),
      );
      const failure = standing && listed().find(({ told }) => told?.tag === standing.tag);
      if (!failure || (action === "retry" && standing.wasRetried)) return;
      if (action === "dismiss") dismiss(who, failure.device);
      else retry(who, failure.device, submit, standing.incident);
      standing.wasRetried = true;
      changed(true);
    },
  };
}
