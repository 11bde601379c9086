/** Messages as the build has parsed them. They are data, so that loading a language runs no code in Home Assistant's page. */
import type { CompiledMessage, MessageValues } from "../model/phrases.ts";

type Part =
  | string
  | { readonly text: string }
  | { readonly number: string }
  | { readonly plural: string; readonly forms: Readonly<Record<string, readonly Part[]>> };

export type Message = string | readonly Part[];
export type Messages = Readonly<Record<string, Message>>;

export function compile(message: Message, locale: string): CompiledMessage {
  function format(part: Part, values: MessageValues): string {
    if (typeof part === "string") return part;
    if ("text" in part) return String(values[part.text] ?? "");
    if ("number" in part) return Number(values[part.number]).toLocaleString(locale);
    const { forms, plural } = part;
    const count = Number(values[plural]);
    return join(
      forms[`=${count}`] ?? forms[new Intl.PluralRules(locale).select(count)] ?? forms.other ?? [],
      values,
    );
  }
  const join = (parts: readonly Part[], values: MessageValues) =>
    parts.map((part) => format(part, values)).join("");
  return typeof message === "string" ? message : (values) => join(message, values);
}
