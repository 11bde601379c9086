/** The numbers that devices show: for "which room is warmest", and for "if it is over 25". */

import type { TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";
import { attributeOf } from "../house/states.ts";
import type { Aspect } from "../intent.ts";

export interface Measure {
  readonly entity: ExposedEntity;
  readonly amount: number;
  /** With its unit. */
  readonly shown: string;
}

/** Undefined unless the device shows a number that can be vouched for. Without an aspect, that is its state. */
export function measureOf(
  entity: ExposedEntity,
  aspect: Aspect | undefined,
  { view, formatter }: TurnContext,
): Measure | undefined {
  const { value, provenance } = view.reading(entity) ?? {};
  const attribute = aspect ? attributeOf(aspect, entity) : "state";
  if (!value || provenance !== "attested" || value.state === "unavailable") return undefined;
  const shown =
    attribute === "state" ? formatter.state(value, entity) : formatter.amount(attribute, value[attribute]);
  const given = Number.parseFloat(
    attribute !== "state" && shown?.endsWith("%") ? shown : String(value[attribute]),
  );
  return shown && Number.isFinite(given) ? { entity, amount: given, shown } : undefined;
}

/** A freezer's sensor stands in the kitchen, and says nothing of how warm the kitchen is. */
export function isOfRoom({ name, kind, aside }: ExposedEntity, { cues }: TurnContext): boolean {
  const isAppliance = cues.question(name, []).some(({ lists }) => lists.includes("appliance"));
  return !aside && !isAppliance && kind !== "water_heater" && kind !== "weather";
}
