/** Builds the card and the panel into dist/ui, each with the phrases that it needs in every language. */
import { cpSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { languages, readPhrases } from "../src/config/bundled.ts";
import { compileMessage } from "./compile-message.ts";

const SHARED = ["receipt", "approval", "trace", "command", "state", "attribute", "connection", "ui"];

/** Lit's templates are strings, so the minifier leaves their indentation in. */
const unindent = {
  name: "unindent",
  setup(bundler) {
    bundler.onLoad({ filter: /src[\\/]ui[\\/].*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/^ +/gm, ""),
      loader: "ts",
    }));
  },
};

function bundle(entry, outfile, sections) {
  const messagesIn = (language) =>
    Object.entries(readPhrases(language))
      .filter(([key]) => sections.includes(key.split(".")[0]))
      .map(([key, text]) => `${JSON.stringify(key)}: ${compileMessage(text, language)}`);
  const tables = languages().map((language) => `${JSON.stringify(language)}: {${messagesIn(language)}}`);
  return build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2022",
    inject: [`data:text/javascript,${encodeURIComponent(`export const MESSAGES = {${tables}};`)}`],
    plugins: [unindent],
    logLevel: "warning",
  });
}

await bundle("src/ui/card/card.ts", "dist/ui/card.js", [...SHARED, "card"]);
await bundle("src/ui/panel/panel.ts", "dist/ui/panel/panel.js", [
  ...SHARED,
  "panel",
  "health",
  "trust",
  "cause",
]);
cpSync("src/ui/panel/static", "dist/ui/panel", { recursive: true });
