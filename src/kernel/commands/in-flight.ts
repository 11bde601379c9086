import type { Clock } from "../../lib/clock.ts";
import type { Value } from "../../model/device.ts";
import type { Plan } from "../../model/plan.ts";
import { reached } from "../devices/wanted.ts";

interface Flight {
  readonly plan: Plan;
  /** By now it has probably landed. */
  readonly due: number;
  /** From now on, nothing is put down to it. */
  readonly until: number;
}

/** How a reading bears on the hub's other commands for the same property. */
export interface Overlap {
  /** One of them explains it. */
  readonly explained: boolean;
  /** It is the answer to one of them, and another is still to land. */
  readonly overtaken: boolean;
}

export const ALONE: Overlap = { explained: false, overtaken: false };

/** Commands that were sent to one device and not answered. A change that they explain is not a person's. */
export function createInFlight(clock: Clock) {
  let flights: Flight[] = [];
  const rivalOf = (plan: Plan) => (flight: Flight) =>
    flight.plan !== plan && flight.plan.property === plan.property;

  function forget(plan: Plan): void {
    flights = flights.filter((flight) => flight.plan !== plan && flight.until > clock.now());
  }

  return {
    forget,
    plans: () => flights.filter(({ until }) => until > clock.now()).map(({ plan }) => plan),
    sent(plan: Plan, patienceMs: number): void {
      forget(plan);
      if (plan.property === undefined) return;
      const faded = clock.now() + plan.fadeMs;
      flights.push({ plan, due: faded + patienceMs, until: faded + plan.withinMs });
    },
    /** When the other commands for its property have probably landed. */
    dueAt: (plan: Plan) => Math.max(0, ...flights.filter(rivalOf(plan)).map((flight) => flight.due)),
    /** Until then, the state that stands may be about to change under this command. */
    quietAt: (plan: Plan) => Math.max(0, ...flights.filter(rivalOf(plan)).map((flight) => flight.until)),

    /** Devices answer in order: a report settles the oldest command that it fits, and those before that. */
    land(value: Value): (plan: Plan) => Overlap {
      const live = flights.filter((flight) => flight.until > clock.now());
      const fits = live.filter((flight) => reached(flight.plan.wanted, value));
      const landed = fits.filter(
        (flight) => flight === fits.find((one) => one.plan.property === flight.plan.property),
      );
      const left = live.filter(
        (flight, index) =>
          !landed.some((one) => one.plan.property === flight.plan.property && live.indexOf(one) >= index),
      );
      flights = left;
      return (plan) => {
        const answered = landed.some(rivalOf(plan));
        const rivals = left.filter(rivalOf(plan));
        const onItsWay = (flight: Flight) => flight.plan.via.includes(value.state);
        return {
          explained: answered || (!plan.via.includes(value.state) && rivals.some(onItsWay)),
          overtaken: answered && rivals.length > 0,
        };
      };
    },
  };
}
