/** What a command should bring about. */
import type { Point } from "../lib/color.ts";
import type { Json, Params } from "../lib/json.ts";
import type { Caution } from "./caution.ts";

/** What is `loose` counts only for a value that has changed: it is how a device with coarser steps would show it. */
export type Want = {
  readonly key: string;
  /** All of these together will do instead. */
  readonly or?: readonly Want[];
  /** Another integration may have changed the call, so a change to something else blames nobody. */
  readonly rewritable?: boolean;
} & (
  | {
      readonly test: "one_of" | "none_of";
      readonly values: readonly Json[];
      readonly loose?: readonly Json[];
    }
  | {
      readonly test: "near";
      readonly is: number;
      readonly min: number;
      readonly max: number;
      readonly loose?: readonly (readonly [min: number, max: number])[];
      /** Judged only on devices that show this attribute. */
      readonly optional: boolean;
      /** Nothing can be told while the device does not show this attribute. */
      readonly mayLack?: boolean;
    }
  | {
      readonly test: "color";
      readonly point: Point;
      readonly tolerance: number;
      readonly loose?: readonly Point[];
      readonly margin?: number;
      /** It is no white, so a lamp that is set to a colour temperature does not show it. */
      readonly colored?: boolean;
    }
  | { readonly test: "gains" | "loses" | "has" | "lacks"; readonly item: Params }
  /** With no members, the player is on its own. */
  | { readonly test: "group"; readonly members: readonly Json[] }
  /** What is `unseen` was asked, and no reading can show it. */
  | { readonly test: "up" | "down" | "unseen" }
);

export interface Job {
  /** The job's name on the device, by which it is found again after a crash. It is set when the request is accepted. */
  readonly name?: string;
  /** How long it may take, once it has been seen. */
  readonly lastsMs: number;
  /** A job that is sent through a controller gets no name, so it is recognised by these attributes. */
  readonly marks?: Params;
}

export interface Plan {
  readonly command: string;
  readonly params: Params;
  /** What it sets, if it is absolute. */
  readonly property?: string;
  /** Empty if its effect cannot be seen. */
  readonly wanted: readonly Want[];
  /** Transitional states on the way to the wanted one. */
  readonly via: readonly string[];
  /** All transitional states, whatever their destination. */
  readonly travel: readonly string[];
  readonly faults: readonly string[];
  readonly withinMs: number;
  /** The device is known to need this long for a first sign, so nothing is repeated sooner. */
  readonly patienceMs?: number;
  readonly fadeMs: number;
  readonly settleMs: number;
  readonly repeatable: boolean;
  readonly caution?: Caution;
  readonly stop: boolean;
  /** It may draw on the budget's reserve. */
  readonly reserve: boolean;
  /** Any command may simply press the opener's one button. */
  readonly wiredAsToggle: boolean;
  readonly fallsBack: boolean;
  readonly job?: Job;
  /** Its size makes it guarded. */
  readonly large?: true;
}

export interface Asked {
  readonly command: string;
  readonly params: Params;
}
