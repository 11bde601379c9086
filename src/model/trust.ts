/** What a route's states are worth, and what follows from that. */
import { extended } from "../lib/json.ts";
import type { Route, Trust } from "./device.ts";
import type { Translator } from "./phrases.ts";

/** From the most to the least that a state can be worth. */
export const ORIGINS = ["reported", "acknowledged", "assumed"] as const;

/** By `state` or an attribute's name. */
export type Trusts = { readonly state: Trust } & Readonly<Record<string, Trust>>;

/** What the hub has seen one key do. */
export interface Habit extends Trust {
  /** The entities that a wrapper takes it from. */
  readonly from?: readonly string[];
  /** The MQTT topic that gives it. */
  readonly topic?: string;
  /** How many commands in a row have spoken against the echo that was seen. */
  readonly good?: number;
}

/** What is kept of each device over restarts, by its identity. */
export interface TrustMemory {
  habitsOf(identity: string): Readonly<Record<string, Habit>>;
  learn(identity: string, key: string, habit: Habit): void;
  /** The MQTT topics that are known not to bring its own commands back. */
  clearTopicsOf(identity: string): readonly string[];
  keepClearTopics(identity: string, topics: readonly string[]): void;
  /** Lays what an owner declared, and what the device was caught doing, over the weaker sources. */
  overrule(identity: string, trusts: Trusts): Trusts;
  /** Calls the listener whenever `overrule` would give something else for a device. */
  onOverruled(listener: (identity: string) => void): void;
}

export const trustIn = (trusts: Trusts, key: string): Trust => trusts[key] ?? trusts.state;

export const weakest = (one: Trust, other: Trust): Trust =>
  ORIGINS.indexOf(other.origin) > ORIGINS.indexOf(one.origin) ? other : one;

/** Its reason, as a sentence. */
export const sayTrust = ({ say }: Pick<Translator, "say">, { reason, detail = "?" }: Trust): string =>
  say(`trust.reason.${reason}`, { detail });

/** With these, nothing that the device says can reach the entity. */
const SILENT = ["flagged", "no_state_topic"];

export function withTrust(route: Route, trust: Trusts): Route {
  const { in_between: _, ...settable } = trust;
  const isSilent = Object.values(settable).every(
    ({ origin, reason }) => origin === "assumed" && SILENT.includes(reason),
  );
  return extended(route, {
    trust,
    live: route.live && !isSilent,
    grade: isSilent && !route.readable ? undefined : (route.grade ?? "controller"),
    echoes: trust.state.origin !== "reported",
    echoesLate: trust.state.origin === "acknowledged",
  });
}
