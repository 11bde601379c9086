/** What the hub notes for its next start, by name. Notes are in the ledger's file, but outside its chain. */
import type Database from "better-sqlite3";
import type { Json } from "../lib/json.ts";
import { type Packed, packNote, unpackNote } from "./packing.ts";

export const NOTES_SCHEMA = "CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL);";

export function openNotes(db: Database.Database) {
  const put = db.prepare(
    "INSERT INTO notes VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value WHERE value <> excluded.value",
  );
  const get = db.prepare<[string], Packed>("SELECT value FROM notes WHERE name = ?").pluck();
  const named = db.prepare<[string], Packed>("SELECT value FROM notes WHERE name GLOB ?").pluck();
  const remove = db.prepare("DELETE FROM notes WHERE name = ?");

  return {
    note: (name: string): Json | undefined => unpackNote(get.get(name) ?? "null") ?? undefined,
    notesNamed: (prefix: string) => named.all(`${prefix}*`).map(unpackNote),
    put: (name: string, value: unknown) => void put.run(name, packNote(value)),
    remove: (name: string) => void remove.run(name),
  };
}
