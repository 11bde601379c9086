/** Says things, and writes times and numbers, in one language. */
import { own } from "../lib/json.ts";
import { memoize } from "../lib/maps.ts";
import { speakerOf } from "../model/phrases.ts";
import { FIRST_OWNER, MQTT_REQUESTER } from "../model/roles.ts";
import { compile, type Messages } from "./messages.ts";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export type UiLanguage = ReturnType<typeof createLanguage>;

export function createLanguage(locale: string, messages: Messages) {
  function messageOf(key: string) {
    const message = own(messages, key);
    return message === undefined ? undefined : compile(message, locale);
  }
  /** Two requesters have names that the hub gave them, for programs to read. */
  const who = (name: string): string =>
    name === MQTT_REQUESTER.name ? "MQTT" : name === FIRST_OWNER.name ? String(messages["ui.owner"]) : name;
  const translator = speakerOf(messageOf, who);
  const relative = new Intl.RelativeTimeFormat(locale, { style: "short" });
  const amountIn = memoize((unit: string) => new Intl.NumberFormat(locale, { style: "unit", unit }));
  const format = (options: Intl.DateTimeFormatOptions) => {
    const formatter = new Intl.DateTimeFormat(locale, options);
    return (at: string) => formatter.format(new Date(at));
  };
  return {
    ...translator,
    locale,
    time: format({ timeStyle: "medium" }),
    day: format({ dateStyle: "full" }),
    moment: format({ dateStyle: "medium", timeStyle: "short" }),
    number: new Intl.NumberFormat(locale, { maximumFractionDigits: 1 }).format,
    score: new Intl.NumberFormat(locale, { maximumFractionDigits: 2 }).format,
    /** A length of time, in its two largest units or in `all`. */
    span(seconds: number, all = false): string {
      let rest = Math.ceil(seconds);
      const parts = [...UNITS, ["second", 1] as const].map(([unit, size]) => {
        const count = Math.floor(rest / size);
        rest %= size;
        return { count, text: amountIn(unit).format(count) };
      });
      const first = parts.findIndex(({ count }) => count > 0);
      const shown = all ? parts.filter(({ count }) => count > 0) : parts.slice(first).slice(0, 2);
      return shown.map(({ text }) => text).join(" ");
    },
    ago(ms: number): string {
      const [unit, size] = UNITS.find(([, seconds]) => ms >= seconds * 1000) ?? [];
      return unit ? relative.format(-Math.floor(ms / 1000 / size), unit) : translator.say("ui.just_now");
    },
  };
}
