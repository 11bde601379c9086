/** What Home Assistant's parser recognised, as an intent. */
import { own, type Params } from "../../lib/json.ts";
import type { EntityCatalog } from "./house/catalog.ts";
import type { Action, Intent, QueriedState, Query, Selection, Term } from "./intent.ts";
import type { Parse } from "./ports.ts";

/** These move no device and carry no command, so Home Assistant may handle them. */
const HARMLESS =
  /^Hass(GetCurrent(Time|Date)|GetWeather|Nevermind|Respond|TimerStatus|CancelAllTimers|(Start|Cancel|Increase|Decrease|Pause|Unpause)Timer)$/;

/** "Turn off the light in five minutes" is a timer too, and would be run around the gate. */
export const isDeferred = ({ slots }: Parse): boolean => "conversation_command" in slots;

export const mayBePassed = (parse: Parse, listed: readonly string[]): boolean =>
  !isDeferred(parse) &&
  (HARMLESS.test(parse.intent) || (listed.includes(parse.intent) && isListable(parse.intent)));

/** Home Assistant's own intents move devices, so an owner cannot list them. */
export const isListable = (intent: string): boolean =>
  !intent.startsWith("Hass") || intent === "HassBroadcast";

const amountOf = (given: unknown) =>
  Number.isFinite(Number(given ?? Number.NaN)) ? Number(given) : undefined;
const textOf = (given: unknown) => (typeof given === "string" ? given.trim() : undefined);
const set = (aspect: Action["aspect"], given: unknown): Action => ({
  verb: "set",
  aspect,
  amount: amountOf(given),
});
const item = (verb: Action["verb"]) => (slots: Params) => ({ verb, text: textOf(slots.item) });

function volumeStep({ volume_step: step }: Params): Action {
  const amount = amountOf(step);
  const verb = step === "down" || (amount ?? 0) < 0 ? "lower" : "raise";
  return { verb, aspect: "volume", amount: amount && Math.abs(amount) };
}

function light({ brightness, color, temperature }: Params): Action {
  if (color !== undefined) return { ...set("color", brightness), text: textOf(color) };
  return temperature === undefined ? set("brightness", brightness) : set("white", temperature);
}

const ACTIONS: Readonly<Record<string, Action["verb"] | ((slots: Params) => Action)>> = {
  HassTurnOn: "on",
  HassTurnOff: "off",
  HassToggle: "toggle",
  HassStopMoving: "stop",
  HassLightSet: light,
  HassSetPosition: ({ position }) => set("position", position),
  HassFanSetSpeed: ({ percentage }) => set("speed", percentage),
  HassClimateSetTemperature: ({ temperature }) => set("temperature", temperature),
  HassSetVolume: ({ volume_level }) => set("volume", volume_level),
  HassSetVolumeRelative: volumeStep,
  HassMediaPause: "pause",
  HassMediaUnpause: "play",
  HassMediaNext: "next",
  HassMediaPrevious: "previous",
  HassMediaPlayerMute: "mute",
  HassMediaPlayerUnmute: "unmute",
  HassMediaSearchAndPlay: (slots) => ({
    verb: "search",
    text: textOf(slots.search_query),
    mediaClass: textOf(slots.media_class),
  }),
  HassVacuumStart: "clean",
  HassVacuumCleanArea: "clean",
  HassVacuumReturnToBase: "dock",
  HassListAddItem: item("add"),
  HassListCompleteItem: item("complete"),
  HassListRemoveItem: item("remove"),
};

const STATES: Readonly<Record<string, QueriedState>> = {
  ...{ on: "on", off: "off", open: "open", closed: "close" },
  ...{ locked: "lock", unlocked: "unlock", home: "home", not_home: "away" },
};

const QUERIES: Readonly<Record<string, (slots: Params) => Query>> = {
  HassGetState: ({ state }) => ({ ask: "state", state: own(STATES, String(state)) }),
  HassClimateGetTemperature: () => ({ ask: "state", aspect: "temperature" }),
};

const listOf = (given: unknown) => [given ?? []].flat().map(String);

/** The catalog spells "Häll" as it does "Hall", and the parser tells them apart. */
function namedBy(said: string, catalog: EntityCatalog) {
  const alike = catalog.names.get(catalog.spell(said)) ?? [];
  const exact = alike.filter(({ name, aliases = [] }) =>
    [name, ...aliases].some((one) => one.toLowerCase() === said.toLowerCase()),
  );
  return exact.length > 0 ? exact : alike;
}

function selectionOf({ name, area, floor, domain, device_class }: Params, catalog: EntityCatalog): Selection {
  const kinds = listOf(domain);
  const classed = listOf(device_class).flatMap((one) =>
    (kinds.length > 0 ? kinds : ["cover", "binary_sensor", "sensor"]).map((kind) => `${kind}/${one}`),
  );
  const sorts = (classed.length > 0 ? classed : kinds).map((exactly) => ({ exactly }));
  const terms: Term[] = [
    ...listOf(name).map((one) => ({ stems: [], named: namedBy(one, catalog) })),
    ...[area, floor]
      .flatMap(listOf)
      .map((one) => ({ stems: [], placed: catalog.places.get(catalog.spell(one)) ?? new Set<never>() })),
    ...(sorts.length > 0 ? [{ stems: [], sorts, plural: true }] : []),
  ];
  // Home Assistant fills in the area when it means "here". A kind with no place is the whole house.
  return { terms, all: sorts.length > 0 && terms.length === 1 };
}

/** In Home Assistant's intents, turning a lock on locks it, and turning it off unlocks it. */
function forLocks(action: Action, { terms }: Selection): Action {
  const kinds = terms.flatMap(({ named = [], sorts = [] }) => [
    ...named.map(({ kind }) => kind),
    ...sorts.map((sort) => Object(sort).exactly),
  ]);
  const isLock =
    kinds.includes("lock") && kinds.every((kind) => kind === "lock" || String(kind).endsWith("sensor"));
  return isLock && (action.verb === "on" || action.verb === "off")
    ? { verb: action.verb === "on" ? "lock" : "unlock" }
    : action;
}

/** A slot that is none of these would be a part of the sentence that the hub skips. */
const SLOTS = [
  ...["name", "area", "floor", "domain", "device_class", "brightness", "color", "temperature", "position"],
  ...["percentage", "volume_level", "volume_step", "is_volume_muted", "search_query", "media_class", "item"],
];

/** Undefined for an intent that the hub does not know, or knows only in part. */
export function intentOf({ intent, slots }: Parse, catalog: EntityCatalog): Intent | undefined {
  const selection = selectionOf(slots, catalog);
  const [action, query] = [own(ACTIONS, intent), own(QUERIES, intent)?.(slots)];
  if (query) return { query, selection };
  if (!action || Object.keys(slots).some((slot) => !SLOTS.includes(slot))) return undefined;
  return {
    action: forLocks(typeof action === "string" ? { verb: action } : action(slots), selection),
    selection,
  };
}
