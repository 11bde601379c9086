/** The owner's plug-ins, each named by its file. The sandbox is imported only once there is one. */

import { statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../../../lib/errors.ts";
import type { PureSandbox } from "../../../../sandbox/pure.ts";
import { CALLBACKS } from "../context.ts";
import { canonical } from "../frameworks/index.ts";
import { type Machine, machineOf } from "../machine/load.ts";
import { definitionSchema } from "../machine/schema.ts";
import { proxyPlugin } from "./replay.ts";
import { loadScript, type Script } from "./script.ts";

/** For machines and for plug-ins, each. */
export const MAX_FILES = 50;

export interface FileProblem {
  readonly file: string;
  readonly message: string;
}

/** Changes when the file does. */
export function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch (error) {
    return messageOf(error);
  }
}

const NAME = /^[\w-]{1,40}$/;

interface Entry {
  readonly stamp: string;
  readonly name: string;
  /** Runs each callback once, in order. It exists while the plug-in first loads too, so that it can be selected. */
  machine?: Machine;
  /** The last version that was good. */
  script?: Script;
  fault?: string;
  loading?: Promise<void>;
}

export type Plugins = ReturnType<ReturnType<typeof ownersPlugins>["look"]>;

function machineFor(name: string, version: string): Machine {
  const states = { Plugin: { framework: name, do: CALLBACKS } };
  const definition = definitionSchema.parse({ machine: name, version, initialState: "Plugin", states });
  return machineOf(definition, name, [proxyPlugin(name, version)]);
}

export function ownersPlugins(folder: string, reserved: readonly string[]) {
  let entries = new Map<string, Entry>();
  let opened: Promise<PureSandbox> | undefined;
  function sandbox(): Promise<PureSandbox> {
    opened ??= import("../../../../sandbox/pure.ts").then(({ createPureSandbox }) => createPureSandbox());
    return opened;
  }

  async function load(entry: Entry, path: string, known?: Entry): Promise<void> {
    try {
      entry.script = await loadScript(path, sandbox);
    } catch (error) {
      await known?.loading;
      entry.script = known?.script;
      entry.fault = messageOf(error);
    }
    entry.machine = entry.script && machineFor(entry.name, entry.script.version);
    entry.loading = undefined;
  }

  function refresh(file: string): Entry {
    const [path, known] = [join(folder, file), entries.get(file)];
    const [stamp, name] = [stampOf(path), canonical(file.slice(0, -".js".length))];
    if (known?.stamp === stamp) return known;
    if (!NAME.test(name))
      return { stamp, name, fault: "name the file with up to 40 letters, digits, - and _" };
    if (reserved.includes(name))
      return { stamp, name, fault: `"${name}" is built in: give the file another name` };
    const machine = known?.machine ?? machineFor(name, "1");
    const entry: Entry = { stamp, name, script: known?.script, machine };
    entry.loading = load(entry, path, known);
    return entry;
  }

  return {
    look(files: readonly string[]) {
      entries = new Map(files.slice(0, MAX_FILES).map((file) => [file, refresh(file)]));
      // Of two files that differ only in case, the first has the name.
      const all = [...entries.values()];
      const named = all.filter((entry) => all.find(({ name }) => name === entry.name) === entry);
      return {
        proxies: named.flatMap(({ name, machine }) => (machine ? proxyPlugin(name, machine.version) : [])),
        scripts: new Map(named.flatMap(({ name, script }) => (script ? [[name, script] as const] : []))),
        machines: [...entries].flatMap(([file, { machine }]) => (machine ? { file, machine } : [])),
        problems: [
          ...[...entries].flatMap(([file, { fault, script }]) =>
            [...(fault ? [fault] : []), ...(script?.faults() ?? [])].map((message) => ({ file, message })),
          ),
          ...files
            .slice(MAX_FILES)
            .map((file) => ({ file, message: `No more than ${MAX_FILES} plug-ins are read` })),
        ],
        loading: all.flatMap(({ loading }) => loading ?? []),
      };
    },
    async stop(): Promise<void> {
      await (await opened)?.stop();
    },
  };
}
