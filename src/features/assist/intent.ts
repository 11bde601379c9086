/** What a sentence asks for, whichever of the three steps understood it. */

import type { Timing } from "../../model/goal.ts";
import type { ExposedEntity } from "./exposure.ts";
import type { EntityOrder } from "./house/orders.ts";
import type { Sort } from "./house/sorts.ts";

/** Where a clause has several, as "stop playing" has, the first of these wins. */
export const ACTION_VERBS = [
  ...(["dock", "previous", "next", "unmute", "mute", "unlock", "lock", "disarm", "arm", "pause"] as const),
  ...(["toggle", "stop", "off", "close", "open", "play", "clean", "start", "on", "press"] as const),
  ...(["raise", "lower"] as const),
];
export type Verb = (typeof ACTION_VERBS)[number];

/** `white` is a lamp's colour temperature, and `target` a thermostat's setting. */
export const ASPECTS = [
  ...(["white", "color", "brightness", "volume", "position", "speed"] as const),
  ...(["target", "temperature", "humidity", "battery", "ink", "paper"] as const),
];
export type Aspect = (typeof ASPECTS)[number];

export interface Action {
  readonly verb: Verb | "set" | "choose" | "search" | "add" | "complete" | "remove" | "print" | "restore";
  readonly aspect?: Aspect;
  /** In percent, degrees or kelvin. */
  readonly amount?: number;
  /** The amount was a word such as "half" or "low", which means nothing in degrees. */
  readonly isShare?: boolean;
  /** "A bit", so a blind does not go all the way. */
  readonly isSlight?: boolean;
  /** "Dim to 20", which speaks of a lamp that is lit, as "set to 20" does not. */
  readonly isFromLevel?: boolean;
  /** "Play it again", which resumes a player that is paused. */
  readonly mayResume?: boolean;
  /** A colour, an option, a mode, a list's item or what to search for. */
  readonly text?: string;
  /** A list's item without its article. */
  readonly bare?: string;
  readonly mediaClass?: string;
  readonly code?: string;
  /** With this, it is a goal. */
  readonly timing?: Timing;
  /** The list to print. */
  readonly source?: Selection;
  /** The command that puts a device back as it was. */
  readonly order?: EntityOrder;
}

export const STATES = [
  "unlock",
  "lock",
  "close",
  "open",
  "pause",
  "play",
  "off",
  "on",
  "away",
  "home",
] as const;
export type QueriedState = (typeof STATES)[number];

export interface Query {
  readonly ask: "state" | "any" | "which" | "count" | "did" | "why" | "why_not" | "failed";
  /** What it expects, as in "is it locked". */
  readonly state?: QueriedState;
  readonly aspect?: Aspect;
}

/** A word or a phrase that helps to pick devices. One phrase can be a name, a place and a sort at once. */
export interface Term {
  readonly stems: readonly string[];
  /** The devices that are called exactly this. */
  readonly named?: readonly ExposedEntity[];
  /** The devices in the areas and floors that are called exactly this. */
  readonly placed?: ReadonlySet<ExposedEntity>;
  readonly sorts?: readonly Sort[];
  /** It is the usual word for its sort, as "light" is and "lamp" is not. */
  readonly usual?: boolean;
  readonly plural?: boolean;
  /** The mode of a thermostat that the word implies, as "heating" does. */
  readonly mode?: string;
  /** Stems that may stand for it, if nothing has its own. */
  readonly like?: readonly string[];
  /** Stems that tell against a device: "Tasks" is not the shopping list. */
  readonly unlike?: readonly string[];
}

export interface Selection {
  readonly terms: readonly Term[];
  readonly all?: boolean;
  readonly here?: boolean;
  /** "In there" is where the last devices are. It comes with `here`. */
  readonly there?: boolean;
  /** "Her light" belongs to someone who is not the speaker. */
  readonly theirs?: boolean;
  /** "It" or "them". */
  readonly again?: boolean;
  /** "Them", and not "it". */
  readonly several?: boolean;
  /** "The main one" is of the same kind as the last devices. */
  readonly alike?: boolean;
  /** "Both" are exactly two. */
  readonly both?: boolean;
  /** In this language, "all" may mean those in the room. */
  readonly mayBeHere?: boolean;
  readonly except?: readonly Selection[];
  /** If set, only these devices are candidates. */
  readonly among?: readonly ExposedEntity[];
}

export type Intent = { readonly selection: Selection } & (
  | { readonly action: Action; readonly query?: undefined }
  | { readonly query: Query; readonly action?: undefined }
);

/** A device that is called "AC" is just that device, whatever it does. */
export const modeOf = ({ terms }: Selection): string | undefined =>
  terms.find(({ mode, named }) => mode && !named)?.mode;
