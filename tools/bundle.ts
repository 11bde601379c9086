/** Builds the card and the panel into dist/ui, each with the phrases that it needs. */
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import * as mdi from "@mdi/js";
import { build, transformSync } from "esbuild";
import { languages, readPhrases } from "../src/config/bundled.ts";
import { parseMessage } from "./parse-message.ts";

const LANGUAGES = "dist/ui/panel/languages";
const SHARED = ["receipt", "approval", "trace", "command", "state", "attribute", "connection", "ui"];

const minified = (styles) => transformSync(styles, { loader: "css", minify: true, charset: "utf8" }).code;

/** Lit's templates are strings, so the minifier leaves their indentation and their styles as they are. */
const unindent = {
  name: "unindent",
  setup(bundler) {
    bundler.onLoad({ filter: /src[\\/]ui[\\/].*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8")
        .replace(/^ +/gm, "")
        .replace(/\bcss`([^`$\\]*)`/g, (_, styles) => `css\`${minified(styles)}\``),
      loader: "ts",
    }));
  },
};

/** The card runs inside Home Assistant, which has every icon. So it carries their names, and not their shapes. */
const iconsByName = {
  name: "icons-by-name",
  setup(bundler) {
    const nameOf = (key) => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`).replace("-", ":");
    const contents = Object.keys(mdi)
      .filter((key) => key.startsWith("mdi"))
      .map((key) => `export const ${key} = "${nameOf(key)}";`)
      .join("");
    bundler.onLoad({ filter: /@mdi[\\/]js[\\/]/ }, () => ({ contents }));
  },
};

/** Writes a file of messages for each language but English, and returns what is built into the script. */
function writeLanguages(name, sections) {
  // A language has more keys than English, which needs no word for a state such as "on".
  function messagesIn(language) {
    const phrases = Object.entries(readPhrases(language)).filter(([key]) =>
      sections.includes(key.split(".")[0]),
    );
    return Object.fromEntries(phrases.map(([key, text]) => [key, parseMessage(text, language)]));
  }
  const others = languages().filter((language) => language !== "en");
  mkdirSync(LANGUAGES, { recursive: true });
  for (const language of others)
    writeFileSync(`${LANGUAGES}/${name}.${language}.json`, JSON.stringify(messagesIn(language)));
  return { name, english: messagesIn("en"), others };
}

function bundle(entry, outfile, sections, plugins = []) {
  return build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2022",
    define: { BUILT_IN: JSON.stringify(writeLanguages(basename(outfile, ".js"), sections)) },
    plugins: [unindent, ...plugins],
    logLevel: "warning",
  });
}

await bundle("src/ui/card/card.ts", "dist/ui/card.js", [...SHARED, "card"], [iconsByName]);
await bundle("src/ui/panel/panel.ts", "dist/ui/panel/panel.js", [
  ...SHARED,
  "panel",
  "health",
  "alert",
  "trust",
  "cause",
]);
cpSync("src/ui/panel/static", "dist/ui/panel", { recursive: true });
