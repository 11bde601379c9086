/** "The AC" and "the heating" are one thermostat in many homes, and each word means it in one mode only. */

import type { ExposedEntity } from "../exposure.ts";
import { modeOf, type Selection } from "../intent.ts";
import type { View } from "../voice.ts";
import type { EntityCatalog } from "./catalog.ts";
import { isNamedWith } from "./match.ts";

/** The modes in which a thermostat may do it, and how it shows that it does the opposite. */
const MODES: Readonly<Record<string, { able: string[]; opposite: string[] }>> = {
  heat: { able: ["heat", "heat_cool", "auto"], opposite: ["cool", "cooling"] },
  cool: { able: ["cool", "heat_cool"], opposite: ["heat", "heating"] },
};

/** A radiator is no AC. */
export function lacksMode(entity: ExposedEntity, selection: Selection, view: View): boolean {
  const [able, modes] = [MODES[modeOf(selection) ?? ""]?.able, view.reading(entity)?.value.hvac_modes];
  return !!able && Array.isArray(modes) && !modes.some((mode) => able.includes(String(mode)));
}

/** One that has "AC" in its name is the AC, whatever it does. */
export function doesOpposite(
  entity: ExposedEntity,
  selection: Selection,
  catalog: EntityCatalog,
  view: View,
) {
  const value = view.reading(entity)?.value;
  const isCalledSo = selection.terms.some((term) => term.mode && isNamedWith(entity, term, catalog));
  const opposite = MODES[modeOf(selection) ?? ""]?.opposite ?? [];
  return !isCalledSo && opposite.some((one) => one === value?.state || one === value?.hvac_action);
}
