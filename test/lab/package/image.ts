/** Follows a Dockerfile without a container engine: each stage is a folder, and this machine is every base image. */
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { DockerfileParser } from "dockerfile-ast";

/** Copies what `.dockerignore` lets in. */
function copyContext(source, context) {
  const [first, ...rest] = readFileSync(join(source, ".dockerignore"), "utf8").match(/^[^#\s].*/gm);
  if (first !== "*" || !rest.every((line) => /^![\w.-]+$/.test(line)))
    throw new Error("Only a .dockerignore of * and then !name lines is understood here.");
  for (const name of rest.map((line) => line.slice(1)))
    cpSync(join(source, name), join(context, name), { recursive: true });
}

/** An instruction that it does not know is an error, so that no line goes untried. */
export function buildImage(source, folder, env) {
  const context = join(folder, "context");
  copyContext(source, context);
  const roots = new Map();
  let stage;
  const inStage = (path) => join(stage.root, posix.resolve(stage.workdir, path));
  const words = (line) => line.getArguments().map((word) => word.getValue());

  const instructions = {
    FROM(line) {
      const name = line.getBuildStage() ?? "last";
      stage = { root: join(folder, name), workdir: "/", env: {} };
      roots.set(name, stage.root);
      // The tests mount the lab's Node where the image has its own.
      for (const file of line.getImageName() === "node"
        ? ["/usr/local/bin/node", "/usr/local/LICENSE"]
        : []) {
        mkdirSync(dirname(inStage(file)), { recursive: true });
        writeFileSync(inStage(file), "");
      }
      mkdirSync(inStage("/tmp"), { recursive: true });
      chmodSync(inStage("/tmp"), 0o1777);
    },
    WORKDIR(line) {
      stage.workdir = posix.resolve(stage.workdir, words(line)[0]);
      mkdirSync(inStage("."), { recursive: true });
    },
    ENV(line) {
      for (const one of line.getProperties()) stage.env[one.getName()] = one.getValue();
    },
    COPY(line) {
      const from = line.getFromFlag() ? roots.get(line.getFromFlag().getValue()) : context;
      const target = words(line).at(-1);
      for (const path of words(line).slice(0, -1)) {
        const intoFolder = target.endsWith("/") && statSync(join(from, path)).isFile();
        const to = join(inStage(target), intoFolder ? basename(path) : "");
        cpSync(join(from, path), to, { recursive: true, verbatimSymlinks: true });
      }
    },
    RUN(line) {
      const options = { cwd: inStage("."), env: { ...env, ...stage.env }, stdio: "inherit" };
      execFileSync("/bin/sh", ["-c", line.getArgumentsContent()], options);
    },
    HEALTHCHECK(line) {
      stage.healthcheck = JSON.parse(line.getArgumentsContent().replace(/^CMD /, ""));
    },
    CMD(line) {
      stage.command = JSON.parse(line.getArgumentsContent());
    },
  };

  for (const line of DockerfileParser.parse(
    readFileSync(join(source, "Dockerfile"), "utf8"),
  ).getInstructions()) {
    if (!instructions[line.getKeyword()]) throw new Error(`${line.getKeyword()} is not understood here.`);
    instructions[line.getKeyword()](line);
  }
  writeFileSync(join(folder, "image.json"), JSON.stringify(stage));
  return readImage(folder);
}

export function readImage(folder) {
  const { root, workdir, env, command, healthcheck } = JSON.parse(
    readFileSync(join(folder, "image.json"), "utf8"),
  );
  /** Absolute paths are moved into the last stage's folder. */
  const moved = (word) => (word.startsWith("/") ? join(root, word) : word);
  return {
    root,
    workdir: join(root, workdir),
    env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, moved(value)])),
    healthcheck,
    command: (words = command) => words.map(moved),
  };
}
