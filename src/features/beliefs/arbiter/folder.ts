/** The owner's machines and plug-ins. The folder is looked at whenever they are asked for, so nothing needs to watch it. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../../lib/errors.ts";
import type { Plugin } from "./context.ts";
import { canonical } from "./frameworks/index.ts";
import { loadMachine, type Machine } from "./machine/load.ts";
import { type FileProblem, MAX_FILES, ownersPlugins, type Plugins, stampOf } from "./owners/plugins.ts";

export interface Owned extends Pick<Plugins, "scripts" | "loading"> {
  readonly machines: readonly Machine[];
  readonly problems: FileProblem[];
}

interface Entry {
  readonly stamp: string;
  /** The last version that was good. */
  readonly machine?: Machine;
  readonly fault?: string;
}

export function ownersFolder(folder: string, reserved: readonly string[]) {
  let entries = new Map<string, Entry>();
  let listed: string[] = [];
  const plugins = ownersPlugins(folder, reserved);

  function refresh(file: string, proxies: readonly Plugin[]): Entry {
    const [path, known] = [join(folder, file), entries.get(file)];
    // A machine may name a plug-in that has just come or gone.
    const stamp = [stampOf(path), ...proxies.map(({ name }) => name)].join();
    if (known?.stamp === stamp) return known;
    try {
      const machine = loadMachine(path, proxies);
      if (reserved.includes(canonical(machine.name)))
        throw new Error(`"${machine.name}" is built in: give the machine another name`);
      return { stamp, machine };
    } catch (error) {
      return { stamp, machine: known?.machine, fault: messageOf(error).replace(path, file) };
    }
  }

  /** Editors and file shares leave hidden copies beside a file. */
  function list(problems: FileProblem[]): string[] {
    try {
      return readdirSync(folder)
        .filter((file) => /^[^.].*\.js(on)?$/i.test(file))
        .sort();
    } catch (error) {
      if (error instanceof Error && "code" in error && error.code === "ENOENT") return [];
      problems.push({ file: folder, message: messageOf(error) });
      return listed;
    }
  }

  function look(): Owned {
    const problems: FileProblem[] = [];
    listed = list(problems);
    const files = listed.filter((file) => /\.json$/i.test(file));
    const found = plugins.look(listed.filter((file) => !files.includes(file)));
    // Files that are already loaded keep their slot and their name, so that a new file cannot displace one.
    const ordered = [...new Set([...[...entries.keys()].filter((file) => files.includes(file)), ...files])];
    entries = new Map(ordered.slice(0, MAX_FILES).map((file) => [file, refresh(file, found.proxies)]));
    for (const file of ordered.slice(MAX_FILES))
      problems.push({ file, message: `No more than ${MAX_FILES} machines are read` });

    const machines = new Map<string, { file: string; machine: Machine }>();
    const alone = found.machines.map(({ file, machine }): [string, Partial<Entry>] => [file, { machine }]);
    for (const [file, { machine, fault }] of [...entries, ...alone]) {
      const holder = machine && machines.get(canonical(machine.name));
      const message = fault ?? (holder && `${holder.file} already has the name "${holder.machine.name}"`);
      if (message) problems.push({ file, message });
      if (machine && !holder) machines.set(canonical(machine.name), { file, machine });
    }
    return {
      ...found,
      machines: [...machines.values()].map(({ machine }) => machine),
      problems: [...problems, ...found.problems],
    };
  }

  return { look, stop: plugins.stop };
}
