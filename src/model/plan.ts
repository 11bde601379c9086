/** What a command should bring about. */
import type { Json, Params } from "../lib/json.ts";
import type { Caution } from "./caution.ts";

export type Point = readonly [x: number, y: number];

export type Want = { readonly key: string } & (
  | { readonly test: "one_of" | "none_of"; readonly values: readonly Json[] }
  | {
      readonly test: "near";
      readonly is: number;
      readonly min: number;
      readonly max: number;
      /** Judged only on devices that show this attribute. */
      readonly optional: boolean;
    }
  | { readonly test: "color"; readonly point: Point; readonly tolerance: number }
  | { readonly test: "gains" | "loses" | "has" | "lacks"; readonly item: Params }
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
