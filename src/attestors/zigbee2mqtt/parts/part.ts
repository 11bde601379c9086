import { type Json, own, type Params } from "../../../lib/json.ts";
import type { Order } from "../../../model/ports.ts";
import type { ExposedFeature } from "../messages.ts";

const ACCESS = { published: 1, set: 2, get: 4 };

export type Loose = Readonly<Record<string, Json | undefined>>;

/** One function of a device, and how it is said in the bridge's properties. */
export interface Codec {
  readonly deviceClass?: string;
  /** The attributes by which Home Assistant would say what it can do. */
  readonly traits?: Loose;
  /** What its value is made from. The first one is what it is mainly about. */
  readonly shows: readonly (ExposedFeature | undefined)[];
  /** Properties that its value also depends on, and that come with the others. */
  readonly also?: readonly (string | undefined)[];
  /** The bridge never guesses its state. */
  readonly unechoed?: boolean;
  decode(state: Params): Loose;
  /** Nothing, if it has no such command. */
  encode?(order: Order): Loose | undefined;
}

export const named = (features: readonly ExposedFeature[], ...names: string[]): ExposedFeature | undefined =>
  features.find(({ name }) => names.includes(name));

export const can = (
  feature: ExposedFeature | undefined,
  access: keyof typeof ACCESS,
): feature is ExposedFeature => !!feature && (feature.access & ACCESS[access]) !== 0;

export const at = (state: Params, feature: ExposedFeature | undefined): Json | undefined =>
  feature && own(state, feature.property);

export const asNumber = (value: Json | undefined): number | undefined =>
  typeof value === "number" && Number.isFinite(value) ? value : undefined;

export const asText = (value: Json | undefined): string | undefined =>
  typeof value === "string" && value !== "" ? value.slice(0, 255) : undefined;

export const setting = (feature: ExposedFeature | undefined, value: Json | undefined): Loose =>
  feature && value !== undefined ? { [feature.property]: value } : {};

/** A binary feature's word for on or off. A door's contact is "on", as Home Assistant means it, when false. */
export const wordFor = ({ value_on = "ON", value_off = "OFF" }: ExposedFeature, on: boolean) =>
  on ? value_on : value_off;

export function either(state: Params, feature: ExposedFeature, on = "on", off = "off"): string | undefined {
  const shown = at(state, feature);
  if (shown === wordFor(feature, true)) return on;
  return shown === wordFor(feature, false) ? off : undefined;
}

export const defined = (loose: Loose): Params =>
  Object.fromEntries(
    Object.entries(loose).filter((entry): entry is [string, Json] => entry[1] !== undefined),
  );
