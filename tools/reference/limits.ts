/** The tables of limits: the sentences of limits.yaml, with the values that the constants have in the source. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { parse } from "yaml";
import { table } from "./markdown.ts";

const read = (path) => readFileSync(join(import.meta.dirname, path), "utf8");

/** Most of these constants are private to their files, so they are read as text. */
function constantIn(file, name) {
  const [, arithmetic] = new RegExp(`const ${name} = (.+);`).exec(read(`../../src/${file}`)) ?? [];
  if (!arithmetic)
    throw new Error(`src/${file} has no ${name}. Change its line in tools/reference/limits.yaml.`);
  return runInNewContext(arithmetic.replace(/\b[A-Z][A-Z_]+\b/g, (other) => constantIn(file, other)));
}

const TIMES = { day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000, millisecond: 1 };
const SIZES = { GiB: 2 ** 30, MiB: 2 ** 20, KiB: 2 ** 10, MB: 1e6, bytes: 1 };

const largestUnit = (units, value) => Object.entries(units).find(([, size]) => value % size === 0);

/** A constant's name ends in its unit. */
function inWords(name, value) {
  if (name.includes("_BYTES")) {
    const [unit, size] = largestUnit(SIZES, value);
    return `${value / size} ${unit}`;
  }
  if (!name.endsWith("_MS")) return value.toLocaleString("en");
  const [unit, size] = largestUnit(TIMES, value);
  return (value / size).toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
}

function rowOf([what, [file, sentence]]) {
  const limit = sentence.replace(/{(\w+)}/g, (_, name) => inWords(name, constantIn(file, name)));
  return [`[${what}](../../src/${file})`, limit];
}

export const limitTables = () => ({
  limits: Object.entries(parse(read("limits.yaml")))
    .map(([heading, rows]) => `## ${heading}\n\n${table(["What", "Limit"], Object.entries(rows).map(rowOf))}`)
    .join("\n\n"),
});
