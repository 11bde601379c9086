/** The guide's examples, as they stand in its Markdown. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

const ROOT = join(import.meta.dirname, "../..");
const GUIDE = readdirSync(join(ROOT, "docs/guide")).filter((file) => file.endsWith(".md"));

export const PAGES = ["README.md", "DOCS.md", ...GUIDE.map((file) => `docs/guide/${file}`)].map((path) => ({
  name: basename(path, ".md"),
  text: readFileSync(join(ROOT, path), "utf8"),
}));

function* examplesIn({ name, text }) {
  let [heading, count] = ["", 0];
  for (const [, title, , code] of text.matchAll(/^#+ (.+)|^ *(```+|~~~+).*\n([\s\S]*?)^ *\2$/gm)) {
    if (title) [heading, count] = [title, 0];
    else yield [`${name}: ${heading}${++count > 1 ? ` (${count})` : ""}`, code];
  }
}

/** By page and heading, as in "install: With npm". A second one under that heading ends in " (2)". */
export const EXAMPLES = new Map(PAGES.flatMap((page) => [...examplesIn(page)]));

/** Takes the name as a literal, which is how test/guide.test.ts sees that the example is used. */
export function example(name, placeholders = {}) {
  if (!EXAMPLES.has(name)) throw new Error(`The guide has no example "${name}".`);
  return Object.entries(placeholders).reduce((code, [placeholder, value]) => {
    if (!code.includes(placeholder)) throw new Error(`"${name}" has no ${placeholder}.`);
    return code.replaceAll(placeholder, value);
  }, EXAMPLES.get(name));
}
