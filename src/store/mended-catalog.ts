/** Keeps the catalog true to the segments. It is only an index, so a damaged one is made again, and stops nothing. */
import { rmSync } from "node:fs";
import Database from "better-sqlite3";
import { orRefusal, Refusal } from "../kernel/ports.ts";
import { type Catalog, openCatalog } from "./catalog.ts";
import { blocksOf, type Segments } from "./segments.ts";

const isDamage = (error: unknown) =>
  error instanceof Database.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);

/** A block that cannot be read is left out. `ledger verify` names it. */
export function list(catalog: Catalog, segments: Segments, first: number): void {
  const blocks = blocksOf(first).map((start) => orRefusal(() => segments.block(start)));
  catalog.put(
    first,
    blocks.flatMap((block) => (block instanceof Refusal ? [] : catalog.cardsOf(block))),
  );
}

export function align(catalog: Catalog, segments: Segments): void {
  const [listed, there] = [new Set(catalog.segments()), new Set(segments.firsts())];
  for (const first of listed) if (!there.has(first)) catalog.remove(first);
  for (const first of there) if (!listed.has(first)) list(catalog, segments, first);
}

/** It is opened on first use. Only the hub that holds the folder `mayMend`. */
export function lendCatalog(path: string, key: string, segments: Segments, mayMend: boolean) {
  let catalog: Catalog | undefined;
  const opened = () => (catalog ??= openCatalog(path, key));
  function close(): void {
    catalog?.close();
    catalog = undefined;
  }

  return {
    close,
    withCatalog<T>(use: (catalog: Catalog) => T): T {
      try {
        return use(opened());
      } catch (error) {
        if (!mayMend || !isDamage(error)) throw error;
        close();
        rmSync(path);
        align(opened(), segments);
        return use(opened());
      }
    },
  };
}
