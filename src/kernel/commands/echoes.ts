/** Tells an echo of a command from the device's own word (P2). */
import type { Route, Value } from "../../model/device.ts";
import { canAsk, IN_BETWEEN, originOf, weakestOrigin } from "../../model/origin.ts";
import type { Plan } from "../../model/plan.ts";
import { shows } from "../devices/wanted.ts";
import type { Seen, Watch } from "./watch.ts";

/** A broker may deliver an echo twice. */
export const ECHOES_PER_SEND = 2;
/** A bridge waits no longer for a device to acknowledge. */
export const LATEST_ECHO_MS = 10_000;
/** No motor covers one percent of its way faster than this. */
const MS_PER_PERCENT = 20;

/** The echo of an earlier send may still be on its way. One that waits for the device's acknowledgement comes once. */
export function echoesOwedAfterSend({ echoesOwed, unanswered }: Watch, route: Route, plan: Plan): number {
  if (weakestOrigin(route, plan.wanted) === "acknowledged") return Math.min(echoesOwed + 1, ECHOES_PER_SEND);
  return (unanswered > 0 ? echoesOwed : 0) + ECHOES_PER_SEND;
}

/** The wanted keys that the value has, and that the device itself has not given. */
const unconfirmed = ({ confirmed }: Watch, { wanted }: Plan, value: Value) =>
  wanted.filter(({ key }) => (value[key] ?? null) !== null && !confirmed.has(key));

export const isConfirmed = (watch: Watch, plan: Plan, value: Value): boolean =>
  unconfirmed(watch, plan, value).length === 0;

/** A controller's report holds all that it has of the device, so only `covers` says what the device gave. */
export function noteConfirmed({ confirmed, start }: Watch, plan: Plan, { route, reading }: Seen): void {
  const { value, basis, covers } = reading;
  for (const want of plan.wanted) {
    const isGiven =
      basis !== "standing" && (covers?.includes(want.key) ?? (basis === "read" || !route.standing));
    if (!shows(want, value, start)) confirmed.delete(want.key);
    else if (isGiven && (basis === "read" || originOf(route, want.key) === "reported"))
      confirmed.add(want.key);
  }
}

/** Of a reading that does not show the wanted state: all that is amiss is a guess that the controller holds. */
export function isOldGuess({ start }: Watch, plan: Plan, { route, reading }: Seen): boolean {
  const { value, basis, covers } = reading;
  const isHeld = (key: string) => basis === "standing" || covers?.includes(key) === false;
  const missed = plan.wanted.filter((want) => !shows(want, value, start));
  return missed.length > 0 && missed.every(({ key }) => isHeld(key) && originOf(route, key) === "assumed");
}

/** An in-between state that the controller writes by itself is no movement. */
export function isGuessedMovement({ last }: Watch, plan: Plan, { route, reading: { value } }: Seen): boolean {
  const isGuess = !!route.standing && originOf(route, IN_BETWEEN) !== "reported";
  return isGuess && plan.via.includes(value.state) && value.current_position === last?.current_position;
}

/** Of a reading that shows the wanted state: it has come sooner than the motor could get there. */
export function isTooSoon({ start, since = 0, movedAt }: Watch, plan: Plan, { reading, now }: Seen): boolean {
  const distance = Math.abs(Number(reading.value.current_position) - Number(start?.current_position ?? NaN));
  return plan.via.length > 0 && movedAt === undefined && now - since < distance * MS_PER_PERCENT;
}

/** Of a reading that shows the wanted state. `asked` says that a read was unanswered when it came. */
export function isEcho(watch: Watch, plan: Plan, seen: Seen, asked: boolean): boolean {
  const { echoesOwed, echoed, against, start, last, sentAt } = watch;
  const { route, reading, now } = seen;
  const origin = weakestOrigin(route, unconfirmed(watch, plan, reading.value));
  const hasMoved = (key: string) => !!start && !!last && last[key] !== start[key];
  if (origin === "reported") {
    const source = (route.trust?.current_position ?? route.trust?.state)?.source;
    const isStillEcho = echoed && reading.basis !== "read" && !hasMoved("current_position");
    return (
      (source === "unreviewed" || source === "behaviour") && (isTooSoon(watch, plan, seen) || isStillEcho)
    );
  }
  // A controller marks the answer to a read. Without that, only the end of a journey that was seen is no echo.
  if (route.standing)
    return origin === "assumed" || reading.basis !== "report" || !hasMoved("current_position");
  if (origin === "assumed") return echoesOwed > 0 || !asked;
  const hasTravelled =
    plan.via.length > 0 &&
    (hasMoved("current_position") || hasMoved("state") || now - sentAt > LATEST_ECHO_MS);
  // Once the device has contradicted the echo, its bridge no longer holds that guess.
  return !hasTravelled && (echoesOwed > 0 || !(asked || (echoed && against)));
}

export function noteEcho(watch: Watch, plan: Plan, { route, reading, now }: Seen): void {
  if (watch.stood && reading.basis === "standing") return;
  watch.echoesOwed = Math.max(0, watch.echoesOwed - 1);
  watch.echoed = true;
  if (route.standing && reading.basis === "report")
    Object.assign(watch, { against: undefined, heldEcho: "shown" });
  // A motor that has acknowledged is sent nothing more, and given its time if its arrival can be seen.
  const mayBeSeen = !route.standing || canAsk(route) || "current_position" in reading.value;
  const mustTravel = plan.via.length > 0 && !watch.stood && mayBeSeen;
  if (mustTravel && weakestOrigin(route, plan.wanted) !== "assumed") watch.movedAt ??= now;
}
