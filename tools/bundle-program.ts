/**
 * Builds the program into dist. Node keeps the text and the records of every module that it has loaded, so a few
 * minified files take much less memory than a thousand. Names stay as they are, for stack traces.
 */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "esbuild";

/** What every hub loads. Any other library is loaded from node_modules when it is first used. */
const BUNDLED = [
  "express",
  "intl-messageformat",
  "lru-cache",
  "mqtt",
  "aedes",
  "ws",
  "yaml",
  "zod",
  "commander",
];
/**
 * What those load and the hub never uses. It reads bodies as bytes and queries with Node's own parser, and it dials the
 * broker itself. Of zod's fifty languages, only the built-in English is ever shown.
 */
const UNUSED =
  /node_modules[\\/]((iconv-lite|qs|socks|worker-timers)[\\/]|zod[\\/]v4[\\/]locales[\\/]index\.js$)/;
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const lean = {
  name: "lean",
  setup(bundler) {
    bundler.onLoad({ filter: UNUSED }, () => ({ contents: "" }));
    // An import reads all of a built-in module's exports, and Node 24 loads its second HTTP client for one of these.
    bundler.onResolve({ filter: /^node:http$/ }, ({ kind, path }) =>
      kind === "import-statement" ? { path, namespace: "required" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
    }));
  },
};

const { outputFiles } = await build({
  entryPoints: ["src/cli.ts", "src/cli/healthcheck.ts"],
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  // It is a copy of Node's own streams, for browsers.
  alias: { "readable-stream": "node:stream" },
  // The libraries that are CommonJS need it.
  banner: {
    js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);',
  },
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  legalComments: "external",
  write: false,
  plugins: [lean],
  logLevel: "warning",
});

/** One such character doubles the memory of its whole file. esbuild escapes them everywhere but in regular expressions. */
const escaped = (text) =>
  text.replace(/[\u0100-\uffff]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`);

// What an earlier build has left would be packed too.
rmSync("dist", { recursive: true, force: true });
for (const { path, text } of outputFiles) {
  mkdirSync(dirname(path), { recursive: true });
  const mode = text.startsWith("#!") ? 0o755 : 0o644;
  writeFileSync(path, path.endsWith(".js") ? escaped(text) : text, { mode });
}
