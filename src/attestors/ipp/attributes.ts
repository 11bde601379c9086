/** Values out of a reply, whatever types the printer chose for them. */
import type { Attributes } from "./codec.ts";

const MOST_VALUES = 64;
export const MAX_NAME_LENGTH = 80;
const MOST_REASONS = 16;

export const attributeValues = (attributes: Attributes, name: string): unknown[] =>
  [attributes[name] ?? []].flat().slice(0, MOST_VALUES);

/** Fit to show: one trimmed line, with no control or invisible characters. */
export function tidy(value: unknown, length = MAX_NAME_LENGTH): string {
  if (typeof value !== "string") return "";
  const line = value
    .replace(/\s/g, " ")
    .replace(/[\p{Cc}\p{Cf}]/gu, "")
    .replace(/ +/g, " ")
    .trim();
  return [...line.slice(0, 2 * length)].slice(0, length).join("").trimEnd();
}

export const textAttribute = (attributes: Attributes, name: string, length?: number): string =>
  tidy(attributeValues(attributes, name)[0], length);

/** IPP says "unknown" with a negative number. */
export const countAttribute = (value: unknown): number | undefined =>
  typeof value === "number" && value >= 0 ? value : undefined;

export function reasonsOf(attributes: Attributes, name: string): string[] {
  const reasons = attributeValues(attributes, name)
    .map((reason) => tidy(reason).replace(/-(report|warning|error)$/, ""))
    .filter((reason) => reason !== "none" && /^[\w.-]+$/.test(reason));
  return [...new Set(reasons)].slice(0, MOST_REASONS);
}
