/** The data that ships with the program: `devices/` and `translations/`. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import { memoize } from "../lib/maps.ts";
import { baseLanguage, isWordList } from "../model/languages.ts";
import type { Phrases } from "../model/phrases.ts";
import { type Profiles, profileSchema } from "../model/profile.ts";
import { ORIGINS } from "../model/trust.ts";
import { gatewaySchema } from "./gateway.ts";
import { readChecked } from "./read.ts";

const PROGRAM = join(import.meta.dirname, "..");
/** The package's folder. In the sources and in the build, this file is two below it. */
export const ROOT = join(PROGRAM, "..");

const namesIn = (folder: string) =>
  readdirSync(join(ROOT, folder))
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => basename(file, ".yaml"));

/** The parser's strings are made of slices of its file. Their copies take a fraction of that memory. */
const compacted = structuredClone;

/** What ships does not change while the program runs, and YAML is slow to parse. */
const readProfile = memoize((kind: string) =>
  compacted(readChecked(join(ROOT, "devices/profiles", `${kind}.yaml`), profileSchema)),
);

export const readProfiles = (): Profiles =>
  Object.fromEntries(namesIn("devices/profiles").map((kind) => [kind, readProfile(kind)]));

const readName = z.enum(["govee", "knx", "tasmota", "zha", "zigbee2mqtt", "zwave_js", "poll", "refresh"]);
export type ReadName = z.infer<typeof readName>;

const origin = z.enum(ORIGINS);

const integrationsSchema = z.strictObject({
  gateway: gatewaySchema,
  integrations: z.record(
    z.string(),
    z.strictObject({
      origin: z.union([origin, z.record(z.string().regex(/^\w+(\.\w+)?$/), origin)]).optional(),
      assumed_states: z.record(z.string(), z.array(z.string())).optional(),
      holds: z.enum(["state", "setting"]).optional(),
      live: z.boolean().optional(),
      restores: z.array(z.string()).optional(),
      falls_back: z.boolean().optional(),
      derived: z.boolean().optional(),
      whereabouts: z.boolean().optional(),
      read: readName.optional(),
      gateway: gatewaySchema.optional(),
    }),
  ),
  commands: z.strictObject({ may_toggle: z.array(z.string()), absolute: z.array(z.string()) }),
  actions: z.strictObject({
    harmless: z.array(z.string()),
    phones: z.array(z.string()),
    external: z.array(z.string()),
  }),
});

export type Integrations = z.infer<typeof integrationsSchema>;

export const readIntegrations = (): Integrations =>
  readChecked(join(ROOT, "devices/integrations.yaml"), integrationsSchema);

type Tree = { [key: string]: string | Tree };
const treeSchema: z.ZodType<Tree> = z.lazy(() => z.record(z.string(), z.union([z.string(), treeSchema])));

const flatten = (tree: Tree, prefix = ""): [string, string][] =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

export const languages = (): string[] => namesIn("translations");

/** The phrases that one language has, from all the files of its folder. */
export const readTranslation = memoize((language: string) =>
  namesIn(join("translations", language)).flatMap((name) =>
    compacted(flatten(readChecked(join(ROOT, "translations", language, `${name}.yaml`), treeSchema))),
  ),
);

/** Whatever a language lacks is said in English. Its word lists are its own, or it has none. */
export function readPhrases(language: string): Phrases {
  const [code, english] = [baseLanguage(language), readTranslation("en")];
  if (!languages().includes(code)) return Object.fromEntries(english);
  return Object.fromEntries([...english.filter(([key]) => !isWordList(key)), ...readTranslation(code)]);
}

/** What the build makes of `src/ui`. */
export const PANEL_FOLDER = join(ROOT, "dist/ui/panel");
export const readCard = (): string => readFileSync(join(ROOT, "dist/ui/card.js"), "utf8");

/** What the hub installs in Home Assistant. */
export function readInstallables() {
  const blueprints = namesIn("addon/blueprints").map((name) => {
    const yaml = readFileSync(join(ROOT, "addon/blueprints", `${name}.yaml`), "utf8");
    return { path: `attest_hub/${name}.yaml`, yaml };
  });
  return { script: readChecked(join(ROOT, "addon/script.yaml"), z.record(z.string(), z.json())), blueprints };
}

export const readVersion = (): string =>
  readChecked(join(ROOT, "package.json"), z.object({ version: z.string() })).version;

/** Names the very code that is running, so that history can be told apart by build. */
export function digestOfBuild(): string {
  const hash = createHash("sha256");
  const files = readdirSync(PROGRAM, { recursive: true, encoding: "utf8" }).filter((file) =>
    /\.[jt]s$/.test(file),
  );
  for (const file of files.sort()) hash.update(file).update(readFileSync(join(PROGRAM, file)));
  return `${readVersion()}+${hash.digest("base64url")}`;
}
