/** Keeps the catalog in step with the segments. It is only an index, so a damaged one is rebuilt. */

import { atOnce } from "../lib/turns.ts";
import type { Problems } from "../model/problems.ts";
import { orRefusal, Refusal } from "../model/refusal.ts";
import { type Catalog, type IndexRows, openCatalog } from "./catalog.ts";
import type { Files } from "./ledger.ts";
import { BLOCK, blocksOf, SEGMENT, type Segments } from "./segments.ts";
import { setAside } from "./set-aside.ts";
import { isCorruption } from "./sqlite-damage.ts";

/** A block that cannot be read is left out, and its segment is listed again at the next start. */
export function* listSegment(withCatalog: Files["withCatalog"], segments: Segments, first: number) {
  const read: IndexRows[] = [];
  for (const start of blocksOf(first)) {
    const block = orRefusal(() => segments.block(start));
    if (!(block instanceof Refusal)) read.push(withCatalog(({ indexRowsOf }) => indexRowsOf(block)));
    yield;
  }
  withCatalog(({ put }) => put(first, read, read.length === SEGMENT / BLOCK));
}

export function align(catalog: Catalog, segments: Segments): void {
  const [listed, there] = [new Set(catalog.segments()), new Set(segments.firsts())];
  for (const first of listed) if (!there.has(first)) catalog.remove(first);
  for (const first of there)
    if (!listed.has(first)) atOnce(listSegment((use) => use(catalog), segments, first));
}

/** Opens the catalog on first use. Only the hub that holds the lock passes `problems`, and repairs it. */
export function lazyCatalog(path: string, key: string, segments: Segments, problems?: Problems) {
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
        if (!problems || !isCorruption(error)) throw error;
        close();
        problems.raise(setAside(path));
        align(opened(), segments);
        return use(opened());
      }
    },
  };
}
