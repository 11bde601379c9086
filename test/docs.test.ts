import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { referencePages } from "../tools/reference/pages.ts";

const ROOT = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");

const filesIn = (folder, pattern) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => pattern.test(file))
    .map((file) => join(folder, file));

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

const isThere = ({ file, anchor }) =>
  existsSync(join(ROOT, file)) && (!anchor || anchorsIn(file).includes(anchor));

/** Of its tests and its groups of them. */
const titlesIn = (file) =>
  [...read(file).matchAll(/(?:\b(?:test|describe)|\))\(\s*"(.+?)",/g)].map(([, title]) => title);

test("every file and heading that the manual links to is there", () => {
  const links = ["README.md", "DOCS.md", "CHANGELOG.md", ...filesIn("docs", /\.md$/)].flatMap(linksIn);
  expect(links.filter((link) => !isThere(link))).toEqual([]);
  expect(links.length).toBeGreaterThan(100);
});

test("every page that a comment or a message names is there", () => {
  const named = ["addon", "bench", "devices", "src", "tools", "translations"]
    .flatMap((folder) => filesIn(folder, /\.(ts|yaml|json)$/))
    .flatMap((source) =>
      [...read(source).matchAll(/(?<!\/)\bdocs\/[\w/-]+\.md/g)].map(([file]) => ({ source, file })),
    );
  expect(named.filter((link) => !isThere(link))).toEqual([]);
  expect(named.length).toBeGreaterThan(0);
});

test("the reference's tables say what the code says", async () => {
  for (const { path, stored, fresh } of await referencePages())
    expect(stored, `${path} is stale: run "npm run docs"`).toBe(fresh);
});

test("each defence of the threat model names a test, by its real title", () => {
  const defences = Object.values(parse(read("test/defences.yaml"))).flatMap(Object.entries);
  expect(defences.filter(([, tests]) => !tests?.length)).toEqual([]);

  const cited = defences.flatMap(([, tests]) => tests.flatMap(Object.entries));
  expect(cited.filter(([file, title]) => !titlesIn(`test/${file}`).includes(title))).toEqual([]);
});
