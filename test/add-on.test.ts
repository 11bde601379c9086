/** The add-on's manifest and Dockerfile, read as the Supervisor would read them. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { DockerfileParser } from "dockerfile-ast";
import { ValidationSeverity, validate } from "dockerfile-utils";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { languages, readVersion } from "../src/config/bundled.ts";
import { optionsSchema, readOptions } from "../src/config/options.ts";
import { temporaryFolder } from "./support/hub.ts";

const ROOT = join(import.meta.dirname, "..");
const read = (file) => readFileSync(join(ROOT, file), "utf8");
// The Supervisor reads YAML 1.1, in which a bare `on` or `no` is a boolean.
const readYaml = (file) => parse(read(file), { version: "1.1" });
const manifest = readYaml("config.yaml");

/** The Supervisor settles these. */
const NOT_OFFERED = /^(http\.public_url|broker|home_assistant|wyoming|arbiter)/;
const TYPE = /^(str|password|bool|int\((\d+),(\d*)\)|list\((.+)\))(\??)$/;

function asOptionsFile(options) {
  const file = join(temporaryFolder(), "options.json");
  writeFileSync(file, JSON.stringify(options));
  return readOptions(file);
}

/** Each key that holds a value, such as `mqtt_devices.0.id`, with its type in the manifest. */
const offered = (node = manifest.schema, path = []) =>
  typeof node === "string"
    ? [[path.join("."), node]]
    : Object.entries(node).flatMap(([key, inner]) => offered(inner, [...path, key]));

function accepted(schema, path) {
  const { def, shape } = schema;
  if (shape) return Object.entries(shape).flatMap(([key, inner]) => accepted(inner, [...path, key]));
  if (def.type === "array") return accepted(def.element, [...path, 0]);
  if (def.type === "optional") return accepted(def.innerType, path);
  if (def.type === "pipe") return accepted(def.out.def.type === "transform" ? def.in : def.out, path);
  return [[path.join("."), schema]];
}

const hubKeys = new Map(accepted(optionsSchema, []).filter(([key]) => !NOT_OFFERED.test(key)));

/** The least that the Supervisor lets through, with one key set, or left out. */
function optionsWith(key, value) {
  const options = {
    ...structuredClone(manifest.options),
    mqtt: { url: "mqtts://127.0.0.1" },
    mqtt_gateways: [{ id: "en" }],
    mqtt_devices: [
      { id: "a", kind: "light", command_topic: "a/set", state_topic: "a/state", labels: [], aliases: [] },
    ],
  };
  const path = key.split(".");
  path.slice(0, -1).reduce((node, step) => node[step], options)[path.at(-1)] = value;
  return JSON.parse(JSON.stringify(options));
}

test("the manifest names this version, and asks for no privilege but Home Assistant's API, a broker, discovery, the host's network and its own folder", () => {
  expect(manifest).toMatchObject({
    version: readVersion(),
    arch: ["aarch64", "amd64"],
    services: ["mqtt:want"],
    ingress: true,
    panel_admin: false,
    ingress_port: 0,
    discovery: ["wyoming", "mcp"],
    backup: "hot",
    map: [{ type: "app_config", read_only: true }],
  });
  const plain =
    /^(name|version|slug|description|arch|image|ingress.*|panel_.*|backup.*|timeout|options|schema)$/;
  expect(Object.keys(manifest).filter((key) => !plain.test(key))).toEqual([
    "homeassistant_api",
    "services",
    "discovery",
    "host_network",
    "map",
  ]);
  expect(readYaml("repository.yaml").name).toBe(manifest.name);
});

// A source archive has no list of its own files.
test.runIf(existsSync(join(ROOT, ".git")))("no other file passes for a manifest or a build file", () => {
  const files = String(execFileSync("git", ["ls-files", "-co", "--exclude-standard"], { cwd: ROOT })).split(
    "\n",
  );
  expect(files.filter((file) => /^(config|build)\.(ya?ml|json)$/.test(basename(file)))).toEqual([
    "config.yaml",
  ]);
});

test("with nothing typed, the options satisfy the Supervisor and are the hub's defaults, with discovery on", () => {
  const missing = (schema, given) =>
    Object.entries(schema).flatMap(([key, type]) => {
      if (!(key in given)) return typeof type === "string" && type.endsWith("?") ? [] : [key];
      return type.constructor === Object ? missing(type, given[key]) : [];
    });
  expect(missing(manifest.schema, manifest.options)).toEqual([]);
  expect(asOptionsFile(manifest.options)).toEqual({
    ...readOptions(undefined),
    discovery: { enabled: true, interfaces: [] },
  });
});

test("the manifest offers the keys of the options file, and no others", () => {
  expect(
    offered()
      .map(([key]) => key)
      .sort(),
  ).toEqual([...hubKeys.keys()].sort());
});

test.each(offered())("%s, as %s, means the same to the hub", (key, type) => {
  const [, name, min, max, choices, optional] = TYPE.exec(type);
  const takes = (value) => optionsSchema.safeParse(optionsWith(key, value)).success;

  if (choices)
    expect(choices.split("|")).toEqual(key === "language" ? languages().sort() : hubKeys.get(key).options);
  else if (min) {
    const [low, high] = [Number(min), Number(max || Number.MAX_SAFE_INTEGER)];
    expect([low - 1, low, high, high + 1].map(takes)).toEqual([false, true, true, false]);
  } else if (name === "bool") expect([true, false, "perhaps"].map(takes)).toEqual([true, true, false]);
  else
    expect(
      takes(key.endsWith("url") ? `${key.startsWith("mqtt") ? "mqtt" : "http"}://127.0.0.1` : "en"),
    ).toBe(true);

  const isListed = key.endsWith(".0");
  if (!isListed && !(key in manifest.options)) expect(takes(undefined)).toBe(optional === "?");
});

test.each(languages())("each option has a label in %s", (language) => {
  const { configuration } = readYaml(`translations/${language}.yaml`);
  const label = { name: expect.any(String) };
  expect(Object.keys(configuration)).toEqual(Object.keys(manifest.schema));
  for (const [key, type] of Object.entries(manifest.schema)) {
    const fields =
      type.constructor === Object && Object.fromEntries(Object.keys(type).map((one) => [one, label]));
    expect(configuration[key]).toMatchObject({
      ...label,
      description: expect.any(String),
      ...(fields && { fields }),
    });
  }
});

test("the Dockerfile passes the linter, names its base images, and installs nothing in the last", () => {
  const strict = new Proxy({}, { get: () => ValidationSeverity.ERROR });
  expect(validate(read("Dockerfile"), strict)).toEqual([]);
  expect(validate(`${read("Dockerfile")}copy x\n`, strict)).not.toEqual([]);

  const dockerfile = DockerfileParser.parse(read("Dockerfile"));
  expect(dockerfile.getFROMs().map((line) => line.getImage())).toEqual([
    "node:24-trixie-slim",
    "gcr.io/distroless/cc-debian13",
  ]);
  const keywords = dockerfile.getInstructions().map((line) => line.getKeyword());
  expect(keywords.slice(keywords.lastIndexOf("FROM"))).not.toContain("RUN");
  expect(keywords).toContain("HEALTHCHECK");
});

test("the options for Compose lack only a token", () => {
  const example = parse(read("addon/options.example.yaml"));
  expect(() => asOptionsFile(example)).toThrow(/valid:\n {2}home_assistant.token: is needed[^\n]*$/);
});

test("the lock file names no registry", () => {
  expect(read("package-lock.json")).not.toContain('"resolved"');
});
