/** A witness counts if it is available, has another root and its lag has passed. Then it outranks the device. */

import type { Clock } from "../../lib/clock.ts";
import { own } from "../../lib/json.ts";
import { isKnown, type Reading, type Route } from "../../model/device.ts";
import type { Household, Witness } from "../../model/household.ts";
import type { Plan } from "../../model/plan.ts";
import type { Outcome } from "../../model/receipt.ts";
import { attest } from "../devices/attest.ts";
import type { Directory } from "../devices/directory.ts";
import { isOnProbation } from "../devices/probation.ts";
import type { InputHooks } from "../recording/recorder.ts";

/** The states that a sensor can tell apart. */
export const OPPOSITES: Readonly<Record<string, string>> = {
  on: "off",
  off: "on",
  open: "closed",
  closed: "open",
  locked: "unlocked",
  unlocked: "locked",
};

/** Nothing was sent, or the device itself knows better than a sensor what is wrong. */
const BEYOND_WITNESSES = ["offline", "fault", "away", "storage", "not_moving"];

export const isIndependent = (sensor: Route, device: Route): boolean =>
  ["sensor", "binary_sensor"].includes(sensor.kind) &&
  sensor.identity !== device.identity &&
  !sensor.derived &&
  !sensor.authored &&
  !sensor.echoes;

export function passes({ when }: Pick<Witness, "when">, state: string): boolean | undefined {
  if ("is" in when) return state === when.is;
  const number = Number.parseFloat(state);
  return Number.isNaN(number) ? undefined : "above" in when ? number > when.above : number < when.below;
}

const speaksTo = (witness: Witness, state: string) =>
  state === witness.state || state === own(OPPOSITES, witness.state);

interface WitnessCheck {
  readonly route: Route;
  readonly plan: Plan;
  readonly witness: Witness;
  /** What the device alone came to. */
  readonly claimed: Outcome;
  /** When the command was first sent. */
  readonly since: number;
  /** The witness could speak when the check began. */
  readonly expected: boolean;
  tell(outcome: Outcome): void;
  cancelTimer(): void;
  ruled?: Outcome;
}

export type Witnesses = ReturnType<typeof createWitnesses>;

export function createWitnesses(
  clock: Clock,
  hooks: InputHooks,
  directory: Directory,
  household: () => Household,
) {
  const checks = new Set<WitnessCheck>();
  /** By identity, when a device with a witness last left a state, or the witness changed its word. */
  const stirred = new Map<string, number>();
  /** By identity, when its witness last changed its word, and when it did the time before. */
  const turns = new Map<string, readonly [last: number, earlier?: number]>();
  /** The commands that a witness has said no to. If one is sent again, only the witness can take that back. */
  const refuted = new WeakSet<Plan>();
  const witnessOf = (route: Route) =>
    household().witnesses.find(({ identity }) => identity === route.identity);
  const statesOf = ({ wanted }: Plan) =>
    wanted.flatMap((want) => (want.key === "state" && want.test === "one_of" ? want.values : []));

  /** What state the witness says that the device is in, if it can say. */
  function testimony(route: Route, witness: Witness) {
    const [sensor, reading] = [directory.route(witness.sensor), directory.reading(witness.sensor)];
    if (
      !sensor ||
      !isIndependent(sensor, route) ||
      reading?.provenance !== "attested" ||
      !isKnown(reading.value)
    )
      return undefined;
    const holds = passes(witness, reading.value.state);
    if (holds === undefined) return undefined;

    const state = holds ? witness.state : (own(OPPOSITES, witness.state) ?? "");
    return { sensor, reading, state };
  }

  function ruling({ route, plan, witness, claimed, since }: WitnessCheck): Outcome | undefined {
    const heard = testimony(route, witness);
    if (!heard) return undefined;
    const { sensor, reading, state } = heard;
    const shown = [reading.value.state, reading.value.unit_of_measurement].filter(Boolean).join(" ");
    const evidence = attest({
      grade: "witness" as const,
      source: sensor.id,
      value: { state, sensor: shown },
      at: clock.date(),
    });
    if (!statesOf(plan).includes(state)) {
      // The witness has seen it get there, and the device itself says that it was put back.
      const [, earlier = -Infinity] = turns.get(route.identity) ?? [];
      return earlier > since && directory.value(route.id)?.state === state
        ? { state: "superseded", reason: "changed_elsewhere", evidence }
        : { state: "failed", reason: "witness", evidence, detail: sensor.name };
    }
    // It can see that a lamp is on, but not how bright.
    const seesAll = plan.wanted.every(
      (want) => want.key === "state" || (want.test === "near" && want.optional),
    );
    const contradicted = claimed.evidence && !statesOf(plan).includes(claimed.evidence.value.state);
    if (!seesAll && (claimed.state !== "verified" || contradicted)) return undefined;
    // A door that stalled half way is not closed, but that does not make it open.
    return claimed.reason === "stalled" && state !== "closed"
      ? undefined
      : { state: "verified", reason: null, evidence };
  }

  function end(check: WitnessCheck, unruled: Outcome): void {
    checks.delete(check);
    check.cancelTimer();
    if (!check.ruled) check.tell(unruled);
  }

  /** A controller's word may be an echo, so it does not stand in for a witness that went away within its lag. */
  function unheard({ route, plan, witness, claimed, expected }: WitnessCheck): Outcome {
    const rests = claimed.state === "verified" && claimed.evidence?.grade === "controller";
    return ((rests && expected) || refuted.has(plan)) && !testimony(route, witness)
      ? {
          state: "uncertain",
          reason: "away",
          detail: directory.route(witness.sensor)?.name ?? witness.sensor,
        }
      : claimed;
  }

  function rule(check: WitnessCheck): void {
    check.ruled = ruling(check) ?? unheard(check);
    if (check.ruled.reason === "witness") refuted.add(check.plan);
    check.tell(check.ruled);
    check.cancelTimer = clock.after(check.plan.settleMs, () => checks.delete(check));
  }

  return {
    has: (route: Route) => !!witnessOf(route),

    /** Since then nothing has shown that the device got there and was changed again, as by a person. */
    isStill: ({ identity }: Route, since = 0) => (stirred.get(identity) ?? -Infinity) <= since,

    /** Whether its witness shows it in this state. Undefined if there is none that can speak to that. */
    shows(route: Route, state: string): boolean | undefined {
      const witness = witnessOf(route);
      const canTell = witness && speaksTo(witness, state);
      const heard = canTell ? testimony(route, witness) : undefined;
      return heard && heard.state === state;
    },

    /** Returns false if no witness can speak to it. Otherwise `tell` gets the outcome, and perhaps a later one. */
    hear(route: Route, plan: Plan, claimed: Outcome, since: number, tell: WitnessCheck["tell"]): boolean {
      const witness = witnessOf(route);
      if (
        !witness ||
        BEYOND_WITNESSES.includes(claimed.reason ?? "") ||
        !statesOf(plan).some((state) => speaksTo(witness, String(state)))
      )
        return false;
      if (!isKnown(directory.reading(witness.sensor)?.value) && !refuted.has(plan)) return false;
      if (claimed.reason === "reverted") stirred.set(route.identity, clock.now());
      const check: WitnessCheck = {
        route,
        plan,
        witness,
        claimed,
        since,
        expected: !!testimony(route, witness),
        tell,
        cancelTimer: hooks.after(route, witness.lag_s * 1000, () => rule(check)),
      };
      checks.add(check);
      return true;
    },

    /** What the sensor shows from now on is the newer command's doing. */
    commanded({ identity }: Route, { property }: Pick<Plan, "property">): void {
      for (const check of checks) {
        if (check.route.identity === identity && check.plan.property === property)
          end(check, { state: "superseded", reason: "newer_command" });
      }
    },

    observe(route: Route, { value }: Reading, before: Reading | undefined): void {
      for (const witness of household().witnesses) {
        const [is, was] = [passes(witness, value.state), passes(witness, before?.value.state ?? "")];
        if (witness.sensor !== route.id || is === was) continue;
        stirred.set(witness.identity, clock.now());
        if (isKnown(value) && isKnown(before?.value))
          turns.set(witness.identity, [clock.now(), turns.get(witness.identity)?.[0]]);
      }
      for (const check of checks) {
        const wanted = statesOf(check.plan);
        const hasLeft =
          isKnown(value) && !wanted.includes(value.state) && wanted.includes(before?.value.state ?? "");
        if (route.id === check.route.id && hasLeft && !isOnProbation(route)) {
          stirred.set(check.route.identity, clock.now());
          const [grade, at] = [route.grade ?? "controller", clock.date()];
          const evidence = attest({ grade, source: route.id, value: { state: value.state }, at });
          const isFault = check.plan.faults.includes(value.state);
          // A fault takes back even what the witness has verified.
          if (isFault)
            end(Object.assign(check, { ruled: undefined }), { state: "failed", reason: "fault", evidence });
          // It fell back, or a person changed it. If it did not really move, the witness is still worth asking.
          else if (check.ruled || !(check.plan.fallsBack || route.echoes))
            end(check, { state: "superseded", reason: "changed_elsewhere", evidence });
        } else if (
          route.id === check.witness.sensor &&
          check.ruled &&
          !["verified", "superseded"].includes(check.ruled.state)
        ) {
          const late = ruling(check);
          if (late?.state !== "verified" || late.reason === "settled") continue;
          check.ruled = { ...late, reason: "late" };
          check.tell(check.ruled);
        }
      }
    },
  };
}
