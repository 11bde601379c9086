/** English is built in. Any other language is fetched from the hub when a viewer needs it. */
import { createLanguage, type UiLanguage } from "./language.ts";
import type { Messages } from "./messages.ts";

/** Put in by the build. `others` are the languages that the hub has a file for. */
declare const BUILT_IN: {
  readonly name: string;
  readonly english: Messages;
  readonly others: readonly string[];
};

const ANSWER_MS = 20_000;
const RETRY_MS = 2000;

/** Has a `load` event whenever a language has arrived. */
export const languageEvents = new EventTarget();

/** The browser keeps a copy, so that the card can say in its viewer's language that the hub is down. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    // It may be full or turned off.
    return undefined;
  }
}

/** `baseOf` gives the hub's address, once that can be known. Until a language is there, or if there is no such language, it is English. */
export function createLanguages(baseOf: () => Promise<string> | undefined): (tag: string) => UiLanguage {
  const english = createLanguage("en", BUILT_IN.english);
  const known = new Map<string, UiLanguage>();
  const nextTry = new Map<string, number>();

  function take(tag: string, json: string): void {
    known.set(tag, createLanguage(tag, { ...BUILT_IN.english, ...JSON.parse(json) }));
  }

  async function load(tag: string, file: string): Promise<void> {
    const key = `attest-hub.${file}`;
    const kept = !known.has(tag) && withStorage((storage) => storage.getItem(key));
    if (kept) take(tag, kept);
    const base = baseOf();
    if (!base) return;
    nextTry.set(tag, Infinity);
    const response = await fetch(`${await base}languages/${file}`, {
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const json = await response.text();
    take(tag, json);
    withStorage((storage) => storage.setItem(key, json));
    languageEvents.dispatchEvent(new Event("load"));
  }

  return (tag) => {
    const [code = ""] = tag.toLowerCase().split("-");
    if (code === "en" && !known.has(tag)) known.set(tag, createLanguage(tag, BUILT_IN.english));
    if (BUILT_IN.others.includes(code) && Date.now() >= (nextTry.get(tag) ?? 0))
      load(tag, `${BUILT_IN.name}.${code}.json`).catch(() => nextTry.set(tag, Date.now() + RETRY_MS));
    return known.get(tag) ?? english;
  };
}
