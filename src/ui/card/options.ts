/** What a dashboard can set on the card, the tile and the badge, and the forms that Home Assistant draws for them. */
import type { DeviceView } from "../../model/device-view.ts";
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

const isId = (given: unknown) => typeof given === "string" && !given.includes(",");
const isIds = (given: unknown) => Array.isArray(given) && given.length <= MAX_DEVICES && given.every(isId);
const isText = (given: unknown) => typeof given === "string" || typeof given === "number";

const CHECKS = {
  title: isText,
  name: isText,
  entity: isId,
  device: isId,
  entities: isIds,
  devices: isIds,
  approvals: (given: unknown) => typeof given === "boolean",
  goals: (given: unknown) => typeof given === "boolean",
  recent: (given: unknown) => Number.isInteger(given) && Number(given) >= 0 && Number(given) <= RECENT_KEPT,
};

type Given = Readonly<Record<string, unknown>>;

/** Home Assistant adds keys of its own, so others are let be. What this throws, it shows as an error card. */
function read<T extends Partial<Record<keyof typeof CHECKS, unknown>>>(
  t: UiLanguage,
  defaults: T,
  given: Given,
): T {
  const entries = Object.entries(defaults).map(([key, fallback]) => {
    const value = given[key] ?? fallback;
    if (!CHECKS[key as keyof typeof CHECKS](value))
      throw new Error(t.say(`card.invalid.${key}`, { devices: MAX_DEVICES, recent: RECENT_KEPT }));
    return [key, value];
  });
  return Object.fromEntries(entries);
}

export const readCardOptions = (t: UiLanguage, given: Given) => read(t, DEFAULTS, given);
export const readBadgeOptions = (t: UiLanguage, given: Given) => read(t, { name: "" }, given);

/** One of the hub's own devices counts before an entity, since Home Assistant's picker begins with an entity chosen. */
export function readTileOptions(t: UiLanguage, given: Given) {
  const { entity, device, name } = read(t, { entity: "", device: "", name: "" }, given);
  return { id: device || entity, name };
}

const formOf = (t: UiLanguage, check: (t: UiLanguage, given: Given) => unknown, schema: object[]) => ({
  schema,
  computeLabel: ({ name }: { name: string }) => t.say(`card.label.${name}`),
  assertConfig: (given: Given) => void check(t, given),
});

const NAME = { name: "name", selector: { text: {} } };

type Own = readonly DeviceView[] | undefined;

/** Ids are typed only while the hub cannot list its devices. A house that has none is not asked. */
function ownField(name: string, own: Own, multiple: boolean): object[] {
  if (!own) return [{ name, selector: { text: { multiple } } }];
  const options = own.map(({ id, name }) => ({ value: id, label: name }));
  return own.length > 0
    ? [{ name, selector: { select: { multiple, options, mode: "dropdown", sort: true } } }]
    : [];
}

export const badgeForm = (t: UiLanguage) => formOf(t, readBadgeOptions, [NAME]);

export const tileForm = (t: UiLanguage, own: Own) =>
  formOf(t, readTileOptions, [
    { name: "entity", selector: { entity: {} } },
    ...ownField("device", own, false),
    NAME,
  ]);

export const cardForm = (t: UiLanguage, own: Own) =>
  formOf(t, readCardOptions, [
    { name: "title", selector: { text: {} } },
    { name: "entities", selector: { entity: { multiple: true, reorder: true } } },
    ...ownField("devices", own, true),
    {
      name: "recent",
      default: DEFAULTS.recent,
      selector: { number: { min: 0, max: RECENT_KEPT, mode: "slider" } },
    },
    { name: "approvals", default: DEFAULTS.approvals, selector: { boolean: {} } },
    { name: "goals", default: DEFAULTS.goals, selector: { boolean: {} } },
  ]);
