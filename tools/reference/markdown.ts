import { z } from "zod";

export const code = (text) => `\`${text}\``;
export const codes = (texts) => texts.map(code).join(", ");

/** Outside code, Markdown would take `<id>` for a tag. */
const escaped = (cell) =>
  cell.replace(/`[^`]*`|</g, (found) => (found === "<" ? "&lt;" : found)).replaceAll("|", "\\|");

export function table(head, rows) {
  const line = (cells) => `| ${cells.map(escaped).join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

export const jsonSchemaOf = (schema) => z.toJSONSchema(schema, { unrepresentable: "any" });

/** Each key of a JSON schema with its description. A section, which has none of its own, gives its keys. */
export function keysOf({ properties }, defaults = {}, prefix = "") {
  return Object.entries(properties).flatMap(([name, one]) => {
    const key = prefix + name;
    if (one.description) return { key, meaning: one.description, preset: defaults[name] };
    if (one.properties) return keysOf(one, defaults[name], `${key}.`);
    throw new Error(`"${key}" needs a .describe() in its schema, for the manual.`);
  });
}

export const keyTable = (keys) =>
  table(
    ["Key", "Meaning"],
    keys.map(({ key, meaning }) => [code(key), meaning]),
  );

export const presetTable = (keys) =>
  table(
    ["Key", "Default", "Meaning"],
    keys.map(({ key, meaning, preset = "" }) => [code(key), String(preset) && code(preset), meaning]),
  );
