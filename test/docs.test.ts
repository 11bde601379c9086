import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");

const linksIn = (page) =>
  [...read(page).matchAll(/\[([^\]]+)\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)].map(([, text, path, anchor]) => ({
    ...{ page, text, anchor },
    file: path ? join(dirname(page), path) : page,
  }));

const anchorsIn = (page) =>
  [...read(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/\]\(.*?\)|[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

/** Of its tests and its groups of them. */
const titlesIn = (file) =>
  [...read(file).matchAll(/(?:\b(?:test|describe)|\))\(\s*"(.+?)",/g)].map(([, title]) => title);

test("every file and heading that the manual links to is there", () => {
  const docs = readdirSync(join(ROOT, "docs")).filter((file) => file.endsWith(".md"));
  const links = ["README.md", "DOCS.md", "CHANGELOG.md", ...docs.map((file) => `docs/${file}`)].flatMap(
    linksIn,
  );
  const isThere = ({ file, anchor }) =>
    existsSync(join(ROOT, file)) && (!anchor || anchorsIn(file).includes(anchor));
  expect(links.filter((link) => !isThere(link))).toEqual([]);
  expect(links.length).toBeGreaterThan(100);
});

test("each mitigation in the threat model names a test, by its real title", () => {
  const page = "docs/threat-model.md";
  const cited = linksIn(page).filter(({ file }) => file.startsWith("test/"));
  expect(cited.filter(({ file, text }) => !titlesIn(file).includes(text))).toEqual([]);

  const rows = read(page).match(/^\| (?!The hub \|).*/gm);
  expect(rows.filter((row) => !row.includes("](../test/"))).toEqual([]);
});
