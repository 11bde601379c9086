/** Compiles an ICU message to JavaScript, since the library's formatter would put the card over its size limit. */
import { IntlMessageFormat } from "intl-messageformat";

const [LITERAL, ARGUMENT, PLURAL, POUND] = [0, 1, 6, 7];
const quoted = JSON.stringify;

/** Returns the source of a `CompiledMessage`. It throws on ICU syntax other than arguments and plurals. */
export function compileMessage(text, language) {
  if (!text.includes("{")) return quoted(text);

  function compile(element, count) {
    if (element.type === LITERAL) return quoted(element.value);
    if (element.type === POUND) return `(+${count}).toLocaleString(${quoted(language)})`;
    const value = `v[${quoted(element.value)}]`;
    if (element.type === ARGUMENT) return `(${value} ?? "")`;
    if (element.type !== PLURAL || element.offset || element.pluralType !== "cardinal")
      throw new Error(`The card and the panel support only arguments and plurals: ${text}`);
    const forms = Object.entries(element.options).map(
      ([form, option]) => `${quoted(form)}: ${join(option.value, value)}`,
    );
    const form = `new Intl.PluralRules(${quoted(language)}).select(${value})`;
    return `((f) => f["=" + ${value}] ?? f[${form}] ?? f.other)({${forms}})`;
  }

  const join = (elements, count) => `\`${elements.map((one) => `\${${compile(one, count)}}`).join("")}\``;
  return `(v) => ${join(new IntlMessageFormat(text, language, undefined, { ignoreTag: true }).getAst())}`;
}
