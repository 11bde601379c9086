/** What the hub says is rendered from receipts and readings, and from nothing else (P11). */

import { IntlMessageFormat } from "intl-messageformat";
import { type Json, own } from "../lib/json.ts";
import type { Value } from "./device.ts";
import type { Asked } from "./plan.ts";
import type { Stage } from "./receipt.ts";

/** One language's ICU messages and word lists, under dotted keys such as `receipt.failed.offline`. */
export type Phrases = Readonly<Record<string, string>>;
export type MessageValues = Readonly<Record<string, string | number>>;
/** A compiled message. One without arguments is just its text. */
export type CompiledMessage = string | ((values: MessageValues) => string);

/** All that an outcome's sentence is made from. An outcome, a receipt and a ledger entry each have it. */
export interface OutcomeFacts {
  readonly state: string;
  readonly reason: string | null;
  readonly evidence?: { readonly value: Value } | null;
  readonly detail?: string;
  readonly outline?: true;
}

/** A text to print may run to many pages. */
const LONGEST_SHOWN = 300;
const shortened = (text: string) => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);

/** The library throws on a missing value. That must not fail a command, so the value is left blank. */
const ALL_PRESENT = { has: () => true };

const [LITERAL, ARGUMENT] = [0, 1] as const;

function compile(text: string, locale: string | undefined): CompiledMessage {
  if (!text.includes("{")) return text;
  const { format, getAst } = new IntlMessageFormat(text, locale, undefined, { ignoreTag: true });
  // Each command has five messages, which only have blanks to fill. The library takes ten times as long over that.
  const parts = getAst();
  if (parts.every((part) => part.type === LITERAL || part.type === ARGUMENT))
    return (values) =>
      parts.reduce((said, { type, value }) => said + (type === LITERAL ? value : (values[value] ?? "")), "");
  return (values) => String(format(new Proxy<MessageValues>(values, ALL_PRESENT)));
}

/** Compiles each message when it is first used. */
export function createTranslator(phrases: Phrases): Translator {
  const compiled = new Map<string, CompiledMessage>();
  return speakerOf((key) => {
    const text = own(phrases, key);
    if (text !== undefined && !compiled.has(key)) compiled.set(key, compile(text, phrases["words.language"]));
    return compiled.get(key);
  });
}

export type Translator = ReturnType<typeof speakerOf>;

/**
 * The card and the panel call this directly, with messages that the build has compiled.
 * `who` gives a requester's name as it is shown. A message's `{who}` goes through it.
 */
export function speakerOf(
  messageOf: (key: string) => CompiledMessage | undefined,
  who = (name: string) => name,
) {
  const has = (key: string) => messageOf(key) !== undefined;

  function say(key: string, values: MessageValues = {}): string {
    const message = messageOf(key) ?? key;
    if (typeof message === "string") return message.trim();
    return message(typeof values.who === "string" ? { ...values, who: who(values.who) } : values).trim();
  }

  const sayOr = (key: string, fallback: string) => (has(key) ? say(key) : fallback);
  const word = (group: string, key: string) => sayOr(`${group}.${key}`, key.replaceAll("_", " "));
  function sayFirst(keys: readonly string[], fallback: string): string {
    const key = keys.map((one) => `receipt.${one}`).find(has);
    return key ? say(key) : fallback;
  }
  /** The hub words a refusal in English. Every other language has a clause for its reason, which takes that place. */
  const refusal = (reason: string | null, english: string) =>
    sayFirst([`detail.${english}`, `refusal.${reason}`, "refusal.other"], english);
  /** It names a connection or a requester, or it is the hub's or a device's own words on what went wrong. */
  const detailOf = (detail: string) =>
    sayOr(`connection.${detail}`, sayFirst([`detail.${detail}`], who(detail)));
  const setting = ([key, value]: [string, Json]) =>
    `${word("attribute", key)} ${typeof value === "string" ? shortened(value) : JSON.stringify(value)}`;

  function shown({ state, job: _, ...attributes }: Value): string {
    const settings = Object.entries(attributes).map(setting);
    return [word("state", state), ...settings].join(", ");
  }

  return {
    say,
    has,
    word,
    who,
    refusal,
    detailOf,
    shown,
    stage: (stage: Stage, name: string, reason?: string | null) =>
      say(stage === "waiting" ? `receipt.waiting.${reason ?? "other"}` : `receipt.${stage}`, { name }),
    outcome({ state, reason, evidence, detail = "", outline }: OutcomeFacts, name: string): string {
      if (outline) return say(`receipt.withheld.${state === "verified" ? "done" : "other"}`, { name });
      const isList = evidence && "items" in evidence.value;
      const job = evidence && "job" in evidence.value && state !== "superseded" && evidence.value.state;
      const keys = [job && `job.${job}`, isList && `${state}.list`, `${state}.${reason}`].map(
        (key) => `receipt.${key}`,
      );
      const key = keys.find(has) ?? `receipt.${state}.other`;
      const reasons = [evidence?.value.reasons ?? []].flat().join(", ");
      return say(key, {
        name,
        detail: state === "refused" ? refusal(reason, detail) : detailOf(detail),
        reasons: reasons && `(${reasons})`,
        shown: evidence ? shown(evidence.value) : "",
      });
    },
    /** A command in plain words, such as "Unlock Front door". */
    command({ command, params }: Asked, name: string): string {
      const known = has(`command.${command}`) ? `command.${command}` : "command.other";
      const what = say(known, { name, command: command.replaceAll("_", " ") });
      const settings = Object.entries(params).map(setting);
      return settings.length > 0 ? `${what} (${settings.join(", ")})` : what;
    },
  };
}
