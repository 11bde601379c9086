/** The few devices that a sentence is likeliest to be about, so that the prompt is as small in any house. */
import type { Thing } from "../../kernel/handle.ts";
import { within } from "../../waiting.ts";
import type { Context } from "../context.ts";
import { isOfSort } from "../house/sorts.ts";
import type { Word } from "../words/scan.ts";
import type { Installed, Inventory, Models } from "./host.ts";

export const MOST_CANDIDATES = 12;
/** Room is left for other kinds than the commonest. */
const MOST_ALIKE = 6;
const MAX_NAME = 40;
const BATCH = 32;
const EMBED_MS = 1500;
const BACKGROUND_MS = 60_000;

/** What people wish for without naming a device, the likeliest first. */
const COMFORTS = [
  "light",
  "climate",
  "cover",
  "fan",
  "media_player",
  "scene",
  "switch",
  "vacuum",
  "valve",
  "lock",
  "script",
];

/** Classes are Home Assistant's own words, but an entity can claim any text as one. */
const CLASSES = new Set(
  "awning blind curtain door garage gate shade shutter window outlet tv speaker receiver water gas temperature humidity battery motion occupancy power energy moisture smoke".split(
    " ",
  ),
);

/** All that a model is told of a device: its kind, and the names that a person typed or confirmed. Never its id. */
export function labelOf({ kind, deviceClass = "", name, aliases, area, trusted }: Thing): string {
  const known = (...names: (string | undefined)[]) => {
    const found = names.find((one) => one && trusted.includes(one));
    return found && JSON.stringify(found.slice(0, MAX_NAME));
  };
  const [called, place] = [known(name, ...aliases), known(area?.name, ...(area?.aliases ?? []))];
  const sort = [
    CLASSES.has(deviceClass) && deviceClass,
    KINDS.has(kind) ? kind.replaceAll("_", " ") : "device",
  ];
  return [...sort, called, place && `in ${place}`].filter(Boolean).join(" ");
}

const KINDS = new Set([
  ...COMFORTS,
  ..."sensor binary_sensor humidifier water_heater siren alarm_control_panel button input_boolean number weather person".split(
    " ",
  ),
]);

/** How many of the sentence's words describe it. This is where a name that nobody has confirmed is matched. */
export function mentionsOf(thing: Thing, words: readonly Word[], { catalog }: Context) {
  const { own, ofPlaces } = catalog.stemsOf(thing);
  const nouns = words.filter((word) => word.tags.length === 0 || word.sorts);
  const count = (test: (word: Word) => unknown) => nouns.filter(test).length;
  return {
    name: count(
      ({ named, stems, like = [] }) =>
        named?.includes(thing) || [...stems, ...like].some((stem) => own.has(stem)),
    ),
    sort: count(({ sorts }) => sorts?.some((sort) => sort !== "everything" && isOfSort(thing, sort, true))),
    place: count(({ placed, stems }) => placed?.has(thing) || stems.some((stem) => ofPlaces.has(stem))),
  };
}

interface Index {
  readonly model: string;
  readonly vectors: Map<string, Float32Array>;
  filling?: Promise<unknown>;
}

const indexes = new WeakMap<Models, Index>();

function unit(vector: readonly number[] = []): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return Float32Array.from(vector, (one) => one / length);
}

/** A large house takes a while, so this goes on behind the turns, which use what is there. */
async function fill(
  { vectors }: Index,
  labels: readonly string[],
  model: Installed,
  { hub, turn, models }: Context,
): Promise<void> {
  const usage: Context["usage"] = [];
  const wanted = new Set(labels);
  if (vectors.size > 2 * wanted.size + BATCH) vectors.clear();
  const missing = [...wanted].filter((label) => !vectors.has(label));
  try {
    for (let from = 0; from < missing.length; from += BATCH) {
      const batch = missing.slice(from, from + BATCH);
      const found = (await models?.embed(model, batch, BACKGROUND_MS, usage)) ?? [];
      for (const [at, label] of batch.entries()) vectors.set(label, unit(found[at]));
    }
  } finally {
    if (usage.length > 0)
      hub.voice.record(turn.who, { text: "", language: turn.language, understood_by: null, usage });
  }
}

/** From -1 to 1, and 0 for a device that is not indexed yet. */
async function similarities(things: readonly Thing[], model: Installed, context: Context): Promise<number[]> {
  const { models, turn, usage } = context;
  if (!models) return [];
  const kept = indexes.get(models);
  const index: Index = kept?.model === model.name ? kept : { model: model.name, vectors: new Map() };
  indexes.set(models, index);
  const labels = things.map(labelOf);
  const [asked] = await models.embed(model, [turn.text], EMBED_MS, usage).catch(() => []);
  index.filling ??= fill(index, labels, model, context)
    .catch(() => {})
    .finally(() => Object.assign(index, { filling: undefined }));
  await within(EMBED_MS, index.filling);
  const sentence = unit(asked);
  return labels.map(
    (label) => index.vectors.get(label)?.reduce((sum, one, at) => sum + one * (sentence[at] ?? 0), 0) ?? 0,
  );
}

export async function retrieve(
  words: readonly Word[],
  isQuestion: boolean,
  { embedding }: Inventory,
  context: Context,
): Promise<Thing[]> {
  const { catalog, here, last } = context;
  const things = catalog.things.filter(
    ({ kind }) => KINDS.has(kind) && (isQuestion || !/sensor|weather|person/.test(kind)),
  );
  const similar = embedding ? await similarities(things, embedding, context) : [];
  const scored = things.map((thing, at) => {
    const { name, sort, place } = mentionsOf(thing, words, context);
    const comfort = COMFORTS.includes(thing.kind) ? 1 - COMFORTS.indexOf(thing.kind) / COMFORTS.length : 0;
    const isNear = (!!here && thing.area?.id === here) || last.includes(thing);
    return {
      thing,
      score:
        3 * (name + place) +
        2 * (sort + Number(isNear)) +
        4 * (similar[at] ?? 0) +
        comfort -
        Number(thing.aside),
    };
  });
  const taken = new Map<string, number>();
  const hasRoom = ({ thing: { kind } }: { thing: Thing }) =>
    taken.set(kind, (taken.get(kind) ?? 0) + 1) && (taken.get(kind) ?? 0) <= MOST_ALIKE;
  return scored
    .sort((a, b) => b.score - a.score)
    .filter(hasRoom)
    .slice(0, MOST_CANDIDATES)
    .map(({ thing }) => thing);
}
