/** Tells an echo of a command from the device's own word (P2). */
import type { Route, Value } from "../../model/device.ts";
import { originOf, weakestOrigin } from "../../model/origin.ts";
import type { Plan } from "../../model/plan.ts";
import type { Seen, Watch } from "./watch.ts";

/** A broker may deliver an echo twice. */
export const ECHOES_PER_SEND = 2;
/** A bridge waits no longer for a device to acknowledge. */
const LATEST_ECHO_MS = 10_000;
/** No motor covers one percent of its way faster than this. */
const MS_PER_PERCENT = 20;

/** The echo of an earlier send may still be on its way. One that waits for the device's acknowledgement comes once. */
export function echoesOwedAfterSend({ echoesOwed, unanswered }: Watch, route: Route, plan: Plan): number {
  if (weakestOrigin(route, plan.wanted) === "acknowledged") return Math.min(echoesOwed + 1, ECHOES_PER_SEND);
  return (unanswered > 0 ? echoesOwed : 0) + ECHOES_PER_SEND;
}

/** The wanted keys whose values may only repeat the command, since the device has not confirmed them. */
export const unconfirmed = ({ confirmed }: Watch, { wanted }: Plan, route: Route, value: Value) =>
  wanted.filter(({ key }) => key in value && originOf(route, key) !== "reported" && !confirmed.has(key));

/** Of a reading that shows the wanted state: it has come sooner than the motor could get there. */
export function isTooSoon({ start, since = 0, movedAt }: Watch, plan: Plan, { reading, now }: Seen): boolean {
  const distance = Math.abs(Number(reading.value.current_position) - Number(start?.current_position ?? NaN));
  return plan.via.length > 0 && movedAt === undefined && now - since < distance * MS_PER_PERCENT;
}

/** Of a reading that shows the wanted state. `asked` says that a read was unanswered when it came. */
export function isEcho(watch: Watch, plan: Plan, seen: Seen, asked: boolean): boolean {
  const { echoesOwed, echoed, against, start, last, sentAt } = watch;
  const { route, reading, now } = seen;
  const origin = weakestOrigin(route, unconfirmed(watch, plan, route, reading.value));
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
