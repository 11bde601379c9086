/** What a dashboard can set on the card, and the form that Home Assistant draws for it. */
import { RECENT_KEPT } from "../house.ts";
import type { UiLanguage } from "../language.ts";

const MAX_DEVICES = 50;

export interface CardOptions {
  readonly title: string;
  readonly entities: readonly string[];
  /** Devices that are the hub's own, such as `mqtt:lamp`. */
  readonly devices: readonly string[];
  readonly approvals: boolean;
  readonly goals: boolean;
  readonly recent: number;
}

export const DEFAULTS: CardOptions = {
  title: "",
  entities: [],
  devices: [],
  approvals: true,
  goals: true,
  recent: 5,
};

const isIds = (given: unknown) =>
  Array.isArray(given) &&
  given.length <= MAX_DEVICES &&
  given.every((id) => typeof id === "string" && !id.includes(","));

const CHECKS: Readonly<Record<keyof CardOptions, (given: unknown) => boolean>> = {
  title: (given) => typeof given === "string" || typeof given === "number",
  entities: isIds,
  devices: isIds,
  approvals: (given) => typeof given === "boolean",
  goals: (given) => typeof given === "boolean",
  recent: (given) => Number.isInteger(given) && Number(given) >= 0 && Number(given) <= RECENT_KEPT,
};

/** Home Assistant adds keys of its own, so others are let be. What this throws, it shows as an error card. */
export function readCardOptions(t: UiLanguage, given: Readonly<Record<string, unknown>>): CardOptions {
  const read = Object.entries(CHECKS).map(([key, isValid]) => {
    const value = given[key] ?? DEFAULTS[key as keyof CardOptions];
    if (!isValid(value))
      throw new Error(t.say(`card.invalid.${key}`, { devices: MAX_DEVICES, recent: RECENT_KEPT }));
    return [key, value];
  });
  return Object.fromEntries(read);
}

export const formOf = (t: UiLanguage) => ({
  schema: [
    { name: "title", selector: { text: {} } },
    { name: "entities", selector: { entity: { multiple: true, reorder: true } } },
    { name: "devices", selector: { text: { multiple: true } } },
    {
      name: "recent",
      default: DEFAULTS.recent,
      selector: { number: { min: 0, max: RECENT_KEPT, mode: "slider" } },
    },
    { name: "approvals", default: DEFAULTS.approvals, selector: { boolean: {} } },
    { name: "goals", default: DEFAULTS.goals, selector: { boolean: {} } },
  ],
  computeLabel: ({ name }: { name: string }) => t.say(`card.label.${name}`),
  assertConfig: (given: Record<string, unknown>) => void readCardOptions(t, given),
});
