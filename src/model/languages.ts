/** Every translation has replies and an interface. Only some have the word lists by which the hub reads a sentence. */

const WITH_WORD_LISTS = ["en", "de"];

/** "pt" for pt-BR, and "zh" for zh-Hans or zh_TW. */
export const baseLanguage = (tag: string): string =>
  /^[a-z]{2,3}(?![a-z])/.exec(tag.toLowerCase())?.[0] ?? "und";

export const hasWordLists = (tag: string): boolean => WITH_WORD_LISTS.includes(baseLanguage(tag));

/** The language in which someone who speaks `tag` tells the hub something to remember. */
export const statementLanguage = (tag: string): string => (hasWordLists(tag) ? tag : "en");

/** A list never stands in for another language's: "on" is French, "of" Dutch and "is" Swedish. */
export const isWordList = (key: string): boolean =>
  /^(words\.(?!language$|numbers$)|statements\.|beliefs\.|seeing\.words\.|voice\.plural_)/.test(key);
