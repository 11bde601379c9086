/** The parts that spoken sentences are made of. */

import { type Json, own } from "../../../lib/json.ts";
import { asClauses, asSentences, asSpoken } from "../../../lib/spoken.ts";
import { listOf } from "../../../lib/tokens.ts";
import { createAgo } from "../../../model/ago.ts";
import type { Value } from "../../../model/device.ts";
import { createTranslator, type MessageValues, type Phrases } from "../../../model/phrases.ts";
import type { ExposedEntity } from "../exposure.ts";

export type SpeechFormatter = ReturnType<typeof createSpeechFormatter>;

const MOST_NAMED = 5;
const SPELT_UP_TO = 12;

/** How many of each attribute's units are a hundred percent. */
const WHOLES: Readonly<Record<string, number>> = {
  ...{ brightness: 255, volume_level: 1, current_position: 100, percentage: 100 },
  ...{ humidity: 100, current_humidity: 100, battery_level: 100 },
};

export function createSpeechFormatter(phrases: Phrases) {
  const translator = createTranslator(phrases);
  const { has, word } = translator;
  const plurals = listOf(phrases["voice.plural_names"]);

  /** Adds `spelt` to a `count`, and makes the verb agree with a device's plural name: "Blinds are". */
  function say(key: string, values: MessageValues = {}): string {
    const spelt = typeof values.count === "number" ? count(values.count) : "";
    const said = translator.say(key, { ...values, spelt });
    const name = String(values.name ?? "");
    if (!said.startsWith(name) || !plurals.some((one) => name.toLowerCase().endsWith(one))) return said;
    return (
      name +
      said.slice(name.length).replace(/\p{L}+/u, (verb) => own(phrases, `voice.plural_verbs.${verb}`) ?? verb)
    );
  }

  const locale = say("words.language");
  const numerals = say("words.numbers").split(", ");
  const decimal = new Intl.NumberFormat(locale, { maximumFractionDigits: 1, useGrouping: false });
  const lists = {
    and: new Intl.ListFormat(locale),
    or: new Intl.ListFormat(locale, { type: "disjunction" }),
  };

  const count = (number: number) =>
    number === 1 ? say("voice.one") : number <= SPELT_UP_TO ? (numerals[number] ?? "") : String(number);

  function list(items: readonly string[], joint: keyof typeof lists = "and", most = MOST_NAMED): string {
    const more = items.length - most;
    return lists[joint].format(
      more > 1 ? [...items.slice(0, most), say("voice.more", { count: more })] : items,
    );
  }

  function amount(attribute: string, given: Json | undefined): string | undefined {
    if (typeof given !== "number") return undefined;
    const whole = own(WHOLES, attribute);
    if (whole) return `${Math.round((100 * given) / whole)}%`;
    return say(`voice.unit.${attribute.includes("kelvin") ? "kelvin" : "degrees"}`, {
      amount: Math.round(given * 10) / 10,
    });
  }

  /** A state alone: "open", "21.5 °C", "detecting motion". */
  function state(
    { state: given, unit_of_measurement: unit }: Value,
    { kind, deviceClass }: Partial<ExposedEntity> = {},
  ): string {
    if (/^-?\d+(\.\d+)?$/.test(given)) {
      const number = Math.abs(Number(given)) < 1 ? given : decimal.format(Number(given));
      return `${number}${unit === "%" ? "" : " "}${typeof unit === "string" ? asSpoken(unit, 12) : ""}`.trim();
    }
    const key = [
      `voice.state.${kind === "binary_sensor" ? deviceClass : kind}.${given}`,
      `voice.state.${given}`,
    ].find(has);
    if (key) return say(key);
    return kind === "person" && !has(`state.${given}`)
      ? say("voice.state.zone", { zone: asSpoken(given) })
      : asSpoken(word("state", given));
  }

  return {
    say,
    has,
    locale,
    count,
    list,
    amount,
    state,
    /** Those of one name are told apart by where they are. */
    names(entities: readonly Pick<ExposedEntity, "name" | "area">[], joint?: keyof typeof lists): string {
      const shown = entities.slice(0, MOST_NAMED + 1);
      const nameOf = ({ name, area }: (typeof entities)[number], at: number) =>
        at < shown.length && area && shown.filter((other) => other.name === name).length > 1
          ? say("voice.name_in", { name: asSpoken(name), area: asSpoken(area.name) })
          : at < shown.length
            ? asSpoken(name)
            : "";
      return list(entities.map(nameOf), joint);
    },
    ago: createAgo(translator),
    sentences: (...pieces: (string | false | undefined)[]) => asSentences(locale, ...pieces),
    clauses: (clauses: readonly string[]) => asClauses(locale, clauses),
  };
}
