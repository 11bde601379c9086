/** Ink, toner and the like. Printers list them in CUPS's `marker-*` attributes, in the PWG's `printer-supply`, or both. */
import { attributeValues, countAttribute, tidy } from "./attributes.ts";
import type { Attributes } from "./codec.ts";

/** Where the printer names no threshold of its own. */
const LOW_PERCENT = 10;
const MOST_SUPPLIES = 24;

export const SUPPLY_ATTRIBUTES = [
  "marker-names",
  "marker-types",
  "marker-levels",
  "marker-low-levels",
  "marker-high-levels",
  "printer-supply",
  "printer-supply-description",
];

export type Supply = {
  readonly name: string;
  readonly type: string;
  readonly level: number | null;
  /** It needs seeing to soon, which for a waste tank means that it is nearly full. */
  readonly low: boolean;
};

function percentOf(level: number | undefined, full: number | undefined): number | null {
  return level !== undefined && full && level <= full ? Math.round((100 * level) / full) : null;
}

/** Makes differ on whether a waste tank's level rises or falls, so only the printer's own thresholds judge one. */
function isLow(type: string, level: number | null, low?: number, high?: number): boolean {
  if (level === null) return false;
  if (!type.startsWith("waste")) return level <= (low ?? LOW_PERCENT);
  return low ? level <= low : !!high && high < 100 && level >= high;
}

function markersOf(printer: Attributes): Supply[] {
  const at = (list: string, index: number) => attributeValues(printer, `marker-${list}`)[index];
  return attributeValues(printer, "marker-names").map((name, index) => {
    const type = tidy(at("types", index)) || "unknown";
    const level = percentOf(countAttribute(at("levels", index)), 100);
    const low = isLow(
      type,
      level,
      countAttribute(at("low-levels", index)),
      countAttribute(at("high-levels", index)),
    );
    return { name: tidy(name), type, level, low };
  });
}

/** Each is a text such as `type=wasteToner;maxcapacity=100;level=25;`. */
function describedOf(printer: Attributes): Supply[] {
  const names = attributeValues(printer, "printer-supply-description");
  return attributeValues(printer, "printer-supply").map((text, index) => {
    const field = (key: string) => new RegExp(`(?:^|;) ?${key}=([^;]+)`).exec(tidy(text, 512))?.[1];
    const count = (key: string) => (/^\d{1,10}$/.test(field(key) ?? "") ? Number(field(key)) : undefined);
    const type = tidy(field("type")?.replace(/(?<=[a-z])[A-Z]/g, "-$&")).toLowerCase();
    const level = percentOf(count("level"), count("maxcapacity"));
    return { name: tidy(names[index]) || type, type: type || "unknown", level, low: isLow(type, level) };
  });
}

export function suppliesOf(printer: Attributes): Supply[] {
  const named = (supplies: Supply[]) => supplies.filter(({ name }) => name).slice(0, MOST_SUPPLIES);
  const markers = named(markersOf(printer));
  return markers.length > 0 ? markers : named(describedOf(printer));
}
