/** Which entity has which id, and the renames so far. Each fact is a note of its own, so a change writes little. */
import type { TrustedHost } from "../../kernel/host.ts";
import type { Json } from "../../lib/json.ts";
import type { Rename } from "./log.ts";

export function createRenameNotes({ clock, store }: TrustedHost) {
  const unwritten = new Map<string, Json>();
  const read = <T>(name: string) =>
    ((unwritten.has(name) ? unwritten.get(name) : store.note(name)) ?? undefined) as T | undefined;
  const renameOf = (number: number) => read<Rename>(`rename:${number}`);

  const log: Rename[] = [];
  for (let next = renameOf(1); next; next = renameOf(log.length + 1)) log.push(next);

  /** The identity of the entity that had this id last. An entity that is gone keeps it until another takes it. */
  const holderOf = (id: string) => read<string>(`holder:${id}`);

  function hold(id: string, identity: string): void {
    unwritten.set(`holder:${id}`, identity).set(`entity:${identity}`, id);
  }

  return {
    log: log as readonly Rename[],
    holderOf,
    idOf: (identity: string) => read<string>(`entity:${identity}`),
    hold,
    add(rename: Rename): void {
      log.push(rename);
      unwritten.set(`rename:${rename.number}`, rename);
      const moved = Object.entries(rename.moves).map(([old, id]) => ({ old, id, identity: holderOf(old) }));
      for (const { old } of moved) unwritten.set(`holder:${old}`, null);
      for (const { id, identity } of moved) if (identity) hold(id, identity);
    },
    /** Returns whether all is on disk. */
    write(): boolean {
      try {
        // Steady time goes with it, so that no row after a crash sorts before a rename.
        if (unwritten.size > 0) store.keep([], 0, { ...Object.fromEntries(unwritten), ...clock.toNote() });
      } catch {
        return false;
      }
      unwritten.clear();
      return true;
    },
  };
}
