/** What a translation must have, and what is wrong with it. */
import { IntlMessageFormat } from "intl-messageformat";
import { readTranslation } from "../src/config/bundled.ts";
import { hasWordLists, isWordList } from "../src/model/languages.ts";
import { parseMessage } from "./parse-message.ts";

const [LITERAL, SELECT, PLURAL, POUND] = [0, 5, 6, 7];

/** Which words are alike, and which verbs change, is each language's own affair. */
const OWN_AFFAIR = /^(words\.(un)?like|voice\.plural_verbs)\./;
const WITHOUT_LISTS_ONLY = /^(answers|voice\.parser_only|panel\.translated)\./;
/** Nothing that Home Assistant's parser recognises leads to one of these replies. */
const WITH_LISTS_ONLY = new RegExp(
  `^(seeing|voice\\.(${[
    "language|never|later|which_code|one_code|which_list|nothing_to_print|read|read_from",
    "supplies|model|failed|notes|repair|since|offline|rooms|power|runs|condition|why\\.(before|since)",
    "belief\\.(?!(yes|no|says|silent|state)\\b)\\w+",
    "time\\.(?!(unfit|offer|trying|owes|set|change|unit)\\b)\\w+",
  ].join("|")}))(\\.|$)`,
);

/** Each phrase that a language needs, with the text to translate it from. */
export function neededBy(language) {
  const english = readTranslation("en").filter(([key]) => !OWN_AFFAIR.test(key));
  if (language === "en") return new Map(english);
  if (hasWordLists(language)) return new Map(english.filter(([key]) => !WITHOUT_LISTS_ONLY.test(key)));
  // English needs no word for a state such as "on", so German shows which there are.
  const all = new Map([...readTranslation("de"), ...english]);
  return new Map([...all].filter(([key]) => !isWordList(key) && !WITH_LISTS_ONLY.test(key)));
}

/** Every element of a message. A "#" has the name of its plural's argument. */
const within = (elements, plural) =>
  elements.flatMap((element) => [
    element.type === POUND ? { ...element, value: plural } : element,
    ...Object.values(element.options ?? {}).flatMap(({ value }) => within(value, element.value)),
  ]);
const elementsOf = (text) =>
  within(new IntlMessageFormat(text, "en", undefined, { ignoreTag: true }).getAst()).filter(
    ({ type }) => type !== LITERAL,
  );
const namesOf = (elements) =>
  [...new Set(elements.map(({ value }) => (value === "spelt" ? "count" : value)))].sort();
const shownBy = (elements) => namesOf(elements.filter(({ type }) => type !== PLURAL && type !== SELECT));

export const argumentsOf = (text) => [...new Set(elementsOf(text).map(({ value }) => value))];

function pluralFlaw({ options }, rules) {
  const given = Object.keys(options).filter((form) => !form.startsWith("=") && form !== "other");
  const foreign = given.find((form) => !rules.resolvedOptions().pluralCategories.includes(form));
  if (foreign) return `the language has no plural form "${foreign}"`;
  const lacking = [1, 2, 5].map((count) => rules.select(count)).find((form) => !(form in options));
  return given.length > 0 && lacking ? `the plural form "${lacking}" is missing` : undefined;
}

function messageFlaw(key, text, source, language, rules) {
  if (/'['{}#<>|]/.test(text)) return "ICU takes this apostrophe for a quote: write ’";
  if (!key.startsWith("voice.")) parseMessage(text, language);
  const [own, theirs] = [elementsOf(text), elementsOf(source)];
  const isInvented = namesOf(own).some((name) => !namesOf(theirs).includes(name));
  if (isInvented || shownBy(theirs).some((name) => !shownBy(own).includes(name)))
    return `its arguments are not those of: ${source}`;
  return own.map((one) => one.type === PLURAL && pluralFlaw(one, rules)).find(Boolean);
}

/** One line for each phrase that is missing, extra or broken. */
export function flawsOf(language) {
  const [needed, entries] = [neededBy(language), readTranslation(language)];
  const own = new Map(entries);
  const rules = new Intl.PluralRules(language);
  const placeholdersIn = (text) => String(text.match(/\{\w+\}/g)?.sort());

  function flawOf(key, text) {
    const source = needed.get(key);
    if (source === undefined && !hasWordLists(language)) return "it is never used";
    if (key === "words.language") return text !== language && `it must be ${language}`;
    if (key === "words.numbers") return text.split(", ").length < 13 && "it must count from 0 to 12";
    // Each language has idioms of its own.
    if (key === "words.idioms") return false;
    if (isWordList(key))
      return placeholdersIn(text) !== placeholdersIn(source ?? text) && "its placeholders differ";
    try {
      return messageFlaw(key, text, source ?? text, language, rules);
    } catch (error) {
      return `it does not parse: ${error.message}`;
    }
  }

  return [
    ...[...needed].flatMap(([key, text]) => (own.has(key) ? [] : `${key} is missing: ${text}`)),
    ...entries.flatMap(([key, text]) => {
      const flaw = own.get(key) === text ? flawOf(key, text) : "it is there twice";
      return flaw ? `${key}: ${flaw}` : [];
    }),
  ];
}
