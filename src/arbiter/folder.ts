/** The owner's machines. The folder is looked at whenever they are asked for, so nothing needs to watch it. */
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../errors.ts";
import { canonical } from "./frameworks/index.ts";
import { loadMachine, type Machine } from "./machine/load.ts";

export const MAX_FILES = 50;

export interface Problem {
  readonly file: string;
  readonly message: string;
}

interface Entry {
  readonly stamp: string;
  /** The last version that was good. */
  readonly machine?: Machine;
  readonly fault?: string;
}

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch (error) {
    return messageOf(error);
  }
}

export function ownersMachines(folder: string, reserved: readonly string[]) {
  let entries = new Map<string, Entry>();

  function refresh(file: string): Entry {
    const [path, known] = [join(folder, file), entries.get(file)];
    const stamp = stampOf(path);
    if (known?.stamp === stamp) return known;
    try {
      const machine = loadMachine(path);
      if (reserved.includes(canonical(machine.name)))
        throw new Error(`"${machine.name}" is built in: give the machine another name`);
      return { stamp, machine };
    } catch (error) {
      return { stamp, machine: known?.machine, fault: messageOf(error).replace(path, file) };
    }
  }

  /** Editors and file shares leave hidden copies beside a file. */
  function list(problems: Problem[]): string[] {
    try {
      return readdirSync(folder)
        .filter((file) => /^[^.].*\.json$/i.test(file))
        .sort();
    } catch (error) {
      if (error instanceof Error && "code" in error && error.code === "ENOENT") return [];
      problems.push({ file: folder, message: messageOf(error) });
      return [...entries.keys()];
    }
  }

  return (): { machines: Machine[]; problems: Problem[] } => {
    const problems: Problem[] = [];
    const files = list(problems);
    // Those that were here first keep their place and their name, so that a new file spoils no other.
    const ordered = [...new Set([...[...entries.keys()].filter((file) => files.includes(file)), ...files])];
    entries = new Map(ordered.slice(0, MAX_FILES).map((file) => [file, refresh(file)]));
    for (const file of ordered.slice(MAX_FILES))
      problems.push({ file, message: `No more than ${MAX_FILES} machines are read` });

    const machines = new Map<string, { file: string; machine: Machine }>();
    for (const [file, { machine, fault }] of entries) {
      const holder = machine && machines.get(canonical(machine.name));
      const message = fault ?? (holder && `${holder.file} already has the name "${holder.machine.name}"`);
      if (message) problems.push({ file, message });
      if (machine && !holder) machines.set(canonical(machine.name), { file, machine });
    }
    return { machines: [...machines.values()].map(({ machine }) => machine), problems };
  };
}
