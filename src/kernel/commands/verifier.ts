/** Verifies the commands of one device, whether the hub sent them or only watched someone else's call. */
import type { Clock } from "../../lib/clock.ts";
import { extended } from "../../lib/json.ts";
import { type ByProperty, createAnswerTimes } from "../../model/answer-times.ts";
import { isKnown, isOffline, type Reading, type Route } from "../../model/device.ts";
import { canAsk } from "../../model/origin.ts";
import type { Plan } from "../../model/plan.ts";
import type { Outcome } from "../../model/receipt.ts";
import { asSeenBy } from "../devices/jobs.ts";
import { isInconclusive, reached } from "../devices/wanted.ts";
import { ALONE, createInFlight } from "./in-flight.ts";
import { maySettle } from "./settle.ts";
import { type Seen, type Watch, wasThere } from "./watch.ts";
import type { Witnesses } from "./witnesses.ts";

/** A device that never stops changing gets this many times its profile's time in all. */
const MOST_EXTENSIONS = 5;
/** A cover's position may follow its state in a message of its own. */
const POSITION_WAIT_MS = 500;

export interface Verification {
  /** It is sent by this route, and judged by the readings of that one. They are mostly the same. */
  readonly route: Route;
  reader: Route;
  readonly plan: Plan;
  readonly watch: Watch;
  /** What went wrong with a send, for the receipt to quote. */
  trouble?: string;
  outcome?: Outcome;
  onReading?(seen: Seen): void;
  /** Has it look again at whatever it is waiting for. */
  wake(): void;
}

interface Options {
  /** The commands are calls that others made, so their reads leave part of a gateway's budget to the hub's own. */
  readonly watched?: boolean;
  readonly peers?: ByProperty;
}

/** An echo is all that some devices give. One that was asked after it, and gave nothing, has not answered. */
function doubtOf({ watch, reader }: Verification): "already" | "echo" | "no_answer" {
  if (wasThere(watch)) return "already";
  const isSilent = canAsk(reader) && watch.reads > 0 && watch.confirmed.size === 0;
  return watch.echoed && !isSilent ? "echo" : "no_answer";
}

export type Verifier<V extends Verification> = ReturnType<typeof createVerifier<V>>;

export function createVerifier<V extends Verification>(clock: Clock, { watched, peers }: Options) {
  const live: V[] = [];
  const settling = new Map<V, number>();
  const inFlight = createInFlight(clock);
  const times = createAnswerTimes(peers);

  return {
    /** The commands that have not ended, oldest first. */
    live,
    /** Ended commands whose outcome may still be revised, and until when. */
    settling,
    inFlight,
    times,
    purpose: watched ? ("watch" as const) : ("command" as const),

    /** Shows a reading to every command that it bears on, and returns whether there was any. */
    observe(route: Route, reading: Reading): boolean {
      const reads = ({ reader }: V) => reader.id === route.id;
      if (!live.some(reads) && ![...settling.keys()].some(reads)) return false;
      const isNews = reading.basis === "report" || reading.basis === "read";
      const overlapOf = isNews && isKnown(reading.value) ? inFlight.land(reading.value) : () => ALONE;
      const [now, date] = [clock.now(), clock.date()];
      const seenBy = ({ plan }: V): Seen =>
        extended({ route, reading: asSeenBy(plan, reading), now, date }, plan.job ? ALONE : overlapOf(plan));
      for (const [one, until] of settling) {
        if (now > until) settling.delete(one);
        else if (reads(one)) one.onReading?.(seenBy(one));
      }
      for (const one of live.filter(reads)) {
        // Its route may have been described anew, as when it was just caught echoing.
        one.reader = route;
        if (!one.outcome) one.onReading?.(seenBy(one));
      }
      return true;
    },

    /** When to stop waiting for a device that has not arrived. Each sign of progress extends it. */
    deadline({ plan, watch }: V): number {
      const { since = clock.now(), movedAt, fadeEnds } = watch;
      const within = times.within(plan);
      const countedFrom = (start: number) =>
        Math.min(Math.max(start, movedAt ?? 0) + within, start + MOST_EXTENSIONS * within);
      if (watch.early) return fadeEnds;
      if (plan.job) return since + (movedAt === undefined ? plan.withinMs : plan.job.lastsMs);
      if (watch.rested && movedAt !== undefined) return movedAt + POSITION_WAIT_MS;
      return countedFrom(Math.max(since, fadeEnds));
    },

    /** The outcome at the deadline: `failed` if there is evidence of the wrong state, and otherwise `uncertain`. */
    verdict(one: V, reading: Reading | undefined): Outcome {
      const { plan, watch, trouble: detail } = one;
      const { against: evidence } = watch;
      const isCurrent = reading?.basis !== "stale";
      if (isOffline(reading?.value)) return { state: "uncertain", reason: "offline" };
      if (plan.job && isCurrent && reading?.value.state === "unknown")
        return { state: "uncertain", reason: "no_job", detail };
      const hasArrived = watch.last && reached(plan.wanted, watch.last, watch.start);
      if (!evidence || !isCurrent || hasArrived || !isKnown(reading?.value))
        return { state: "uncertain", reason: detail && !watch.echoed ? "no_answer" : doubtOf(one), detail };
      if (isInconclusive(plan.wanted, watch.last, watch.start))
        return { state: "uncertain", reason: "unobservable", evidence, detail };
      const stalled = watch.movedAt !== undefined && plan.via.length > 0;
      const reason = plan.faults.includes(evidence.value.state)
        ? "fault"
        : stalled
          ? "stalled"
          : "wrong_state";
      return { state: "failed", reason, evidence, detail };
    },

    /** Ends a command. If the device has a witness, that has the last word. Otherwise the settle window opens. */
    end(one: V, outcome: Outcome, witnesses: Witnesses, tell: (outcome: Outcome) => void): void {
      one.outcome = outcome;
      live.splice(live.indexOf(one), 1);
      const mayChange = maySettle(one, outcome);
      if (mayChange && witnesses.hear(one.route, one.plan, outcome, one.watch.since ?? 0, tell)) return;
      if (mayChange) settling.set(one, clock.now() + one.plan.settleMs);
      tell(outcome);
    },
  };
}
