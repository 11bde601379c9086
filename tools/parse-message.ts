/** Parses an ICU message for the card and the panel, since the library's formatter would put the card over its size limit. */
import { IntlMessageFormat } from "intl-messageformat";

const [LITERAL, ARGUMENT, PLURAL, POUND] = [0, 1, 6, 7];

/** Returns a `Message` of src/ui/messages.ts. It throws on ICU syntax other than arguments and plurals. */
export function parseMessage(text, language) {
  if (!text.includes("{")) return text;

  function partOf({ type, value, options, offset, pluralType }, count) {
    if (type === LITERAL) return value;
    if (type === POUND) return { number: count };
    if (type === ARGUMENT) return { text: value };
    if (type !== PLURAL || offset || pluralType !== "cardinal")
      throw new Error(`The card and the panel support only arguments and plurals: ${text}`);
    const forms = Object.entries(options).map(([form, option]) => [form, partsOf(option.value, value)]);
    return { plural: value, forms: Object.fromEntries(forms) };
  }

  const partsOf = (elements, count) => elements.map((element) => partOf(element, count));
  return partsOf(new IntlMessageFormat(text, language, undefined, { ignoreTag: true }).getAst());
}
