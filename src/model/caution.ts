/** Why a command that its profile would repeat is not repeated to this device, or not at once. */
import type { Route, Value } from "./device.ts";
import { weakestOrigin } from "./origin.ts";
import type { Plan } from "./plan.ts";

/**
 * The device may work a door, has been seen to drop back by itself, or may take a command as a toggle.
 * An `untried` relay has not been seen to stay on yet, so its report is waited for longer before a repeat.
 */
export type Caution = "door" | "pulse" | "toggle" | "untried";

/** A switch that was never seen to stay on may pulse, so it gets this long to report before a repeat. */
export const UNTRIED_WAIT_MS = 1500;

/** An answer that comes this soon after a command was given before a person could see its effect and undo it. */
export const PROMPT_READ_MS = 800;

const UNSEEN_MS = 5000;

/** Until its read, a state that is only assumed hides a wall press. After so long, a repeat might undo one. */
export const mayHidePress = (route: Route, { wanted, fadeMs }: Plan, msSinceSend: number): boolean =>
  !!route.standing && weakestOrigin(route, wanted) === "assumed" && msSinceSend > fadeMs + UNSEEN_MS;

/** A person can set these without changing the state that a `turn_off` is judged by. */
export const levelsOf = ({ command }: Plan): string[] =>
  command === "turn_off" ? ["brightness", "percentage"] : [];

/** Someone has turned the dimmer, or the device has begun to fade. Either way it is sent nothing more. */
export const isDimmed = (plan: Plan, value: Value, last: Value | undefined): boolean =>
  levelsOf(plan).some((key) => !!value[key] && !!last?.[key] && value[key] !== last[key]);

/** A motor that was at one end stands halfway. It has moved, although the report of that may be lost. */
export const hasStalled = ({ via }: Plan, { state }: Value, last: Value | undefined): boolean =>
  via.length > 0 && !via.includes(state) && state === "stopped" && !!last && last.state !== state;

export const withCaution = (plan: Plan, caution: Caution | undefined): Plan =>
  caution && plan.repeatable ? { ...plan, caution, repeatable: caution === "untried" } : plan;
