/** What the hub says is rendered from receipts and readings, and from nothing else (P11). */

import { type Json, own } from "../lib/json.ts";
import type { Value } from "./device.ts";
import type { Asked } from "./plan.ts";
import type { Stage } from "./receipt.ts";

/** One language's sentences, under dotted keys such as `receipt.failed.offline`. */
export type Phrases = Readonly<Record<string, string>>;

/** All that an outcome's sentence is made from. An outcome, a receipt and a ledger entry each have it. */
export interface Ending {
  readonly state: string;
  readonly reason: string | null;
  readonly evidence?: { readonly value: Value } | null;
  readonly detail?: string;
  readonly outline?: true;
}

/** A text to print may run to many pages. */
const LONGEST_SHOWN = 300;
const shortened = (text: string) => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);

export type Speaker = ReturnType<typeof createSpeaker>;

export function createSpeaker(phrases: Phrases) {
  /** One pass, so that a name which holds a placeholder stays text. */
  const say = (key: string, values: Readonly<Record<string, string | number>> = {}) =>
    (own(phrases, key) ?? key).replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? "")).trim();

  const word = (group: string, key: string) => own(phrases, `${group}.${key}`) ?? key.replaceAll("_", " ");
  const setting = ([key, value]: [string, Json]) =>
    `${word("attribute", key)} ${typeof value === "string" ? shortened(value) : JSON.stringify(value)}`;

  function shown({ state, job: _, ...attributes }: Value): string {
    const settings = Object.entries(attributes).map(setting);
    return [word("state", state), ...settings].join(", ");
  }

  return {
    say,
    has: (key: string) => Object.hasOwn(phrases, key),
    word,
    shown,
    stage: (stage: Stage, name: string) => say(`receipt.${stage}`, { name }),
    outcome({ state, reason, evidence, detail = "", outline }: Ending, name: string): string {
      if (outline) return say(`receipt.withheld.${state === "verified" ? "done" : "other"}`, { name });
      const isList = evidence && "items" in evidence.value;
      const job = evidence && "job" in evidence.value && state !== "superseded" && evidence.value.state;
      const keys = [job && `job.${job}`, isList && `${state}.list`, `${state}.${reason}`].map(
        (key) => `receipt.${key}`,
      );
      const key = keys.find((one) => own(phrases, one)) ?? `receipt.${state}.other`;
      const told = own(phrases, `connection.${detail}`) ?? detail;
      const reasons = [evidence?.value.reasons ?? []].flat().join(", ");
      return say(key, {
        name,
        detail: told,
        reasons: reasons && `(${reasons})`,
        shown: evidence ? shown(evidence.value) : "",
      });
    },
    /** A command in plain words, such as "Unlock Front door". */
    command({ command, params }: Asked, name: string): string {
      const known = own(phrases, `command.${command}`) ? `command.${command}` : "command.other";
      const what = say(known, { name, command: command.replaceAll("_", " ") });
      const settings = Object.entries(params).map(setting);
      return settings.length > 0 ? `${what} (${settings.join(", ")})` : what;
    },
  };
}
