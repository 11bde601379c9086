/** Does all that needs a registry, which the lab cannot reach: the image's build, and both kinds of npm install. */
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { example } from "../../support/guide.ts";
import { buildImage } from "./image.ts";
import { CHECKOUT, IMAGE, INSTALLS, NODE, NODE_PATH, PACKAGES } from "./places.ts";

/** What `npm run` says about the checkout must not reach the npm of an install. */
const ABOUT_CHECKOUT = /^npm_(?!config_)|^npm_config_(.*prefix|allow_scripts|node_gyp|globalconfig)$/;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ABOUT_CHECKOUT.test(name))),
  PATH: NODE_PATH,
  npm_config_nodedir: NODE,
  npm_config_loglevel: "error",
};

function timed(what, work) {
  const start = Date.now();
  const result = work();
  console.log(`${what}: ${Math.round((Date.now() - start) / 1000)} s`);
  return result;
}

const run = (cwd, program, args, more = {}) =>
  execFileSync(program, args, {
    cwd,
    env: { ...env, ...more },
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
  });

/** A repository of the checkout as it is now, committed or not. */
function makeRepository(folder) {
  const files = run(CHECKOUT, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0").filter((one) => one && existsSync(join(CHECKOUT, one))))
    cpSync(join(CHECKOUT, file), join(folder, file));
  const author = ["-c", "user.name=lab", "-c", "user.email=lab@localhost", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], ["commit", "-m", "The checkout"]])
    run(folder, "git", ["-c", "init.defaultBranch=main", ...author, ...args]);
  return folder;
}

// The image's hub does not stay root.
chmodSync(PACKAGES, 0o755);
const repository = makeRepository(join(PACKAGES, "repository"));
// As in a checkout that was made under a strict umask.
chmodSync(join(repository, "package.json"), 0o600);

// SQLite is compiled, as where no binary can be downloaded, and without optimising, which saves minutes.
const compiling = { npm_config_build_from_source: "true", CFLAGS: "-O0", CXXFLAGS: "-O0", JOBS: "max" };
const image = timed("The image", () => buildImage(repository, IMAGE, { ...env, ...compiling }));

// The installs are offered that binary in place of the one that they would download from GitHub.
const sqlite = join(image.workdir, "node_modules/better-sqlite3");
run(sqlite, "tar", ["-czf", join(PACKAGES, "sqlite.tar.gz"), "build/Release/better_sqlite3.node"]);
const prebuilt = {
  npm_config_download: "file:///sqlite.tar.gz",
  npm_config_better_sqlite3_local_prebuilds: PACKAGES,
};

/** By the guide's own commands, which make the folder. */
function install(folder, source) {
  const commands = example("install: With npm", { "git+file:///path/to/attest-hub": source });
  mkdirSync(dirname(folder));
  run(dirname(folder), "sh", ["-ec", commands], prebuilt);
}

timed("From git", () => install(INSTALLS.git, `git+file://${repository}`));
timed("From npm pack", () => {
  // Packing builds it.
  run(repository, "npm", ["ci", "--ignore-scripts"]);
  const tarball = run(repository, "npm", ["pack", "--silent"]).trim().split("\n").at(-1);
  install(INSTALLS.tarball, join(repository, tarball));
});

// Nothing that is tested may lean on these.
for (const folder of [repository, join(IMAGE, "context"), join(IMAGE, "build")])
  rmSync(folder, { recursive: true });
