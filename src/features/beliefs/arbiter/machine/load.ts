/** Reads a machine from its file, ready to judge. */

import { hash } from "node:crypto";
import { statSync } from "node:fs";
import { readChecked } from "../../../../config/read.ts";
import type { Case } from "../../evidence.ts";
import { untrustedSources } from "../../votes.ts";
import { conclude } from "../conclude.ts";
import { contextOf, type Plugin } from "../context.ts";
import { canonical, PLUGINS } from "../frameworks/index.ts";
import type { ArbiterTrace } from "../trace.ts";
import { compile } from "./compile.ts";
import { planOf } from "./plan.ts";
import { type Definition, definitionSchema, MAX_BYTES } from "./schema.ts";

export interface Machine {
  readonly name: string;
  readonly version: string;
  /** `framework` picks among those that the machine offers. */
  judge(input: Case, framework?: string): ArbiterTrace;
}

export const unknownFramework = (name: string, known: readonly string[]): Error =>
  new Error(`There is no framework "${name}". Choose one of: ${known.join(", ")}.`);

export function loadMachine(file: string, owners: readonly Plugin[] = []): Machine {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Error(`${file} cannot be read: it is not a file`);
  if (stats && stats.size > MAX_BYTES)
    throw new Error(`${file} cannot be read: it has over ${MAX_BYTES} bytes`);
  return machineOf(readChecked(file, definitionSchema), file, owners);
}

/** `owners` are the plug-ins that its states may name besides the built-in ones. */
export function machineOf(definition: Definition, file: string, owners: readonly Plugin[]): Machine {
  const { top, selectable, faults } = planOf(definition, owners);
  if (faults.length > 0) throw new Error(`${file} is not valid:\n  ${faults.join("\n  ")}`);

  const { machine: name, version } = definition;
  const listed = new Map(
    Object.entries(definition.frameworks).map(([key, entry]) => [canonical(key), entry]),
  );
  const implied =
    selectable.length > 0 ? selectable : [canonical(name), ...PLUGINS.map((plugin) => plugin.name)];
  const offered = [...new Set(listed.size > 0 ? listed.keys() : implied)].filter(
    (key) => listed.get(key)?.enabled !== false,
  );
  const [first] = offered;
  if (first === undefined) throw new Error(`${file} is not valid:\n  frameworks: none is enabled`);

  // The digest is of the parsed definition, so that other line ends or indents do not change it.
  const digest = hash("sha256", JSON.stringify(definition));
  const run = compile(top);
  return {
    name,
    version,
    judge(input, framework = first) {
      const selected = canonical(framework);
      if (!offered.includes(selected)) throw unknownFramework(framework, offered);
      const { mergeStrategy } = listed.get(selected) ?? {};
      const { context, visited } = run({ context: contextOf(input), selected, mergeStrategy });
      return {
        subject: input.subject,
        framework: selected === canonical(name) ? name : selected,
        machine: { name, version, digest },
        states_visited: visited,
        ...conclude(context),
        untrusted_sources: untrustedSources(input),
      };
    },
  };
}
