/** What a failing card, a full disk or a slip of the hand does to a file. */
import { mkdirSync, readFileSync, rmSync, statSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import Database from "better-sqlite3";

const GARBAGE = "garbage ";

/** Pages count from 1, as SQLite counts them. */
export function spoilPage(path, page) {
  const bytes = readFileSync(path);
  const size = bytes.toString("latin1", 0, 6) === "SQLite" ? bytes.readUInt16BE(16) : 4096;
  writeFileSync(path, bytes.fill(GARBAGE, (page - 1) * size, page * size));
}

/** The leaves of a table or an index, in the order of its keys. */
export function pagesOf(path, name) {
  const db = new Database(path);
  const leaves = db.prepare("SELECT pageno FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY path");
  const pages = leaves.pluck().all(name);
  db.close();
  return pages;
}

const remove = (path) => rmSync(path, { recursive: true, force: true });
const instead = (make) => (path) => {
  remove(path);
  make(path);
};

export const HARMS = {
  missing: remove,
  empty: (path) => writeFileSync(path, ""),
  truncated: (path) => truncateSync(path, Math.floor(statSync(path).size / 2)),
  garbage: instead((path) => writeFileSync(path, GARBAGE.repeat(1024))),
  "bad in one page": (path) => spoilPage(path, 2),
  "a directory": instead((path) => mkdirSync(path)),
  // Tests may run as root, whom no permission stops. Nobody can open a link to itself.
  unreadable: instead((path) => symlinkSync(path, path)),
};
