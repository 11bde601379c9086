/** Reads data files, and says in which file and line something is wrong. */
import { readFileSync } from "node:fs";
import { parseDocument } from "yaml";
import { describeIssues, messageOf } from "../../src/lib/errors.ts";

/** A mistake in the flags or the files, which needs no stack trace. */
export class BadInput extends Error {}

function readText(file) {
  try {
    const bytes = readFileSync(file);
    // Windows PowerShell writes UTF-16. The decoder drops a byte order mark.
    return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw new BadInput(`${file}: ${error.code === "ENOENT" ? "there is no such file" : messageOf(error)}`);
  }
}

function parse(text, file, firstLine) {
  try {
    return JSON.parse(text);
  } catch ({ message }) {
    const position = Number(/at position (\d+)/.exec(message)?.[1] ?? brokenAt(text));
    const line = firstLine + text.slice(0, position).split("\n").length - 1;
    throw new BadInput(`${file}:${line}: this is not JSON: ${message.replace(/\s+/g, " ")}`);
  }
}

/** For a stray token the parser names no position, so this looks for the shortest text that has one. */
function brokenAt(text) {
  let [sound, broken] = [0, text.trimEnd().length];
  while (broken - sound > 1) {
    const middle = (sound + broken) >> 1;
    if (hasStrayToken(text.slice(0, middle))) broken = middle;
    else sound = middle;
  }
  return sound;
}

function hasStrayToken(text) {
  try {
    JSON.parse(text);
    return false;
  } catch ({ message }) {
    return message.startsWith("Unexpected token");
  }
}

function checked(json, schema, where) {
  const { data, error } = schema.safeParse(json);
  if (error) throw new BadInput(`${where}: ${describeIssues(error).slice(0, 3).join("; ")}`);
  return data;
}

export const readJson = (file, schema) => checked(parse(readText(file), file, 1), schema, file);

export function readYaml(file, schema) {
  const document = parseDocument(readText(file), { merge: true });
  if (document.errors.length > 0) throw new BadInput(`${file}: ${document.errors[0].message}`);
  return checked(document.toJS(), schema, file);
}

/** One case a line. Each is given `where` it stands. */
export function readLines(file, schema) {
  const cases = readText(file)
    .split(/\r\n?|\n/)
    .flatMap((text, index) => {
      const where = `${file}:${index + 1}`;
      return text.trim() ? { ...checked(parse(text, file, index + 1), schema, where), where } : [];
    });
  if (cases.length === 0) throw new BadInput(`${file}: there are no cases in it`);
  return cases;
}
