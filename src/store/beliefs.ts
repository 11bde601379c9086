/** Beliefs are stored outside the ledger's hash chain, so that a person's memories can really be deleted. */
import { closeSync, existsSync, openSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import Database from "better-sqlite3";
import type { Assertion, BeliefStore, StoredVerdict, TrackRecord } from "../features/beliefs/index.ts";
import { ensureSchema } from "./formats.ts";
import { damagedCopies } from "./set-aside.ts";

const VERDICTS_KEPT = 2000;

const FORMAT = 1;
const SCHEMA = `
  CREATE TABLE assertions (
    seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, holder TEXT NOT NULL, topic TEXT NOT NULL,
    retained INTEGER NOT NULL, at TEXT NOT NULL, json TEXT NOT NULL
  );
  CREATE INDEX assertions_by_holder ON assertions (holder);
  CREATE INDEX assertions_by_topic ON assertions (topic);
  CREATE VIRTUAL TABLE words USING fts5 (keys);
  INSERT INTO words (words, rank) VALUES ('secure-delete', 1);
  CREATE TABLE verdicts (seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, belief TEXT NOT NULL, json TEXT NOT NULL);
  CREATE INDEX verdicts_by_belief ON verdicts (belief);
  CREATE TABLE tallies (
    subject TEXT NOT NULL, root TEXT NOT NULL, right INTEGER NOT NULL, wrong INTEGER NOT NULL,
    PRIMARY KEY (subject, root)
  ) WITHOUT ROWID;`;

/** Rows without a steady time are the oldest, and are ordered by their wall-clock date instead. */
const NEWEST_FIRST = "json ->> 'steady' DESC, iif(json ->> 'steady' IS NULL, at, '') DESC, seq DESC";

function connect(path: string): Database.Database {
  // People's own memories are in it, so only the hub's user may read it.
  if (path !== ":memory:") closeSync(openSync(path, "a", 0o600));
  const db = new Database(path, { timeout: 1000 });
  // With no write-ahead log, nothing that is deleted lingers in one.
  db.pragma("secure_delete = ON");
  db.pragma("cache_size = -512");
  ensureSchema(db, FORMAT, SCHEMA);
  return db;
}

/** Quotes each key, so that the full-text search never reads it as query syntax. */
const anyOf = (keys: readonly string[]) => keys.map((key) => `"${key.replaceAll('"', '""')}"`).join(" OR ");

/** Oldest first. It writes nothing, so it can be used beside a running hub. */
export function readVerdicts(path: string): StoredVerdict[] {
  if (!existsSync(path)) return [];
  const db = new Database(path, { readonly: true, timeout: 1000 });
  try {
    const all = db.prepare<[], string>("SELECT json FROM verdicts ORDER BY seq").pluck().all();
    return all.map((json) => JSON.parse(json));
  } finally {
    db.close();
  }
}

export function openBeliefs(path: string): BeliefStore & { close(): void } {
  const db = connect(path);
  const rows = <T>(sql: string) => {
    const statement = db.prepare<unknown[], string>(sql).pluck();
    return (...values: unknown[]): T[] => statement.all(...values).map((json) => JSON.parse(json));
  };
  const run = (sql: string, ...values: unknown[]) => db.prepare(sql).run(...values);

  const search = rows<Assertion>(`
    SELECT json FROM words JOIN assertions ON seq = words.rowid
    WHERE words MATCH ? AND holder = ? ORDER BY rank, seq DESC LIMIT ?`);
  const byId = rows<Assertion>("SELECT json FROM assertions WHERE id = ?");
  const totals = db.prepare(`
    SELECT (SELECT count(*) FROM assertions) AS assertions, (SELECT count(*) FROM verdicts) AS verdicts,
      (SELECT count(*) FROM tallies) AS tallies`);
  const verdict = rows<StoredVerdict>("SELECT json FROM verdicts WHERE id = ?");
  const latest = rows<StoredVerdict>("SELECT json FROM verdicts WHERE belief = ? ORDER BY seq DESC LIMIT 1");
  const count = db.prepare<[string, number], number>(
    "SELECT count(*) FROM assertions WHERE holder = ? AND retained = ?",
  );
  const tallies = db.prepare<[string], TrackRecord & { root: string }>(
    "SELECT root, right, wrong FROM tallies WHERE subject = ?",
  );

  function drop(id: string): void {
    run("DELETE FROM words WHERE rowid = (SELECT seq FROM assertions WHERE id = ?)", id);
    run("DELETE FROM assertions WHERE id = ?", id);
  }

  return {
    atomically: (work) => db.transaction(work)(),
    put: db.transaction((assertion: Assertion) => {
      const { id, holder, topic, retained, at, keys } = assertion;
      drop(id);
      const values = [id, holder, topic, Number(retained), at, JSON.stringify(assertion)];
      const { lastInsertRowid } = run("INSERT INTO assertions VALUES (NULL, ?, ?, ?, ?, ?, ?)", ...values);
      run("INSERT INTO words (rowid, keys) VALUES (?, ?)", lastInsertRowid, `${keys.subject} ${keys.value}`);
    }),
    held: rows(`SELECT json FROM assertions WHERE holder = ? ORDER BY ${NEWEST_FIRST} LIMIT ?`),
    onTopic: rows(`SELECT json FROM assertions WHERE topic = ? ORDER BY ${NEWEST_FIRST}`),
    onSubject: rows(
      `SELECT json FROM assertions WHERE holder = ? AND json ->> '$.keys.subject' = ? ORDER BY ${NEWEST_FIRST}`,
    ),
    toldBy: rows("SELECT json FROM assertions WHERE json ->> '$.speaker.id' = ?"),
    search: (holder, keys, limit) => (keys.length > 0 ? search(anyOf(keys), holder, limit) : []),
    count: (holder, retained) => count.pluck().get(holder, Number(retained)) ?? 0,
    has: (id) => byId(id).length > 0,
    totals: () => totals.get() as ReturnType<BeliefStore["totals"]>,
    erase: db.transaction((assertions: readonly Assertion[]) => {
      for (const { id, topic } of assertions) {
        drop(id);
        run("DELETE FROM verdicts WHERE belief = ?", topic);
        run(
          "DELETE FROM tallies WHERE subject = ? AND NOT EXISTS (SELECT 1 FROM assertions WHERE topic = subject)",
          topic,
        );
      }
    }),
    deleteCopies() {
      if (db.memory) return;
      const folder = dirname(path);
      for (const { subject, detail } of damagedCopies(folder))
        if (subject === basename(path)) rmSync(join(folder, detail));
    },
    lapsed: rows("SELECT json FROM assertions WHERE NOT retained AND coalesce(json ->> 'steady', 0) < ?"),

    putVerdict: db.transaction((given: StoredVerdict) => {
      const values = [given.id, given.belief, JSON.stringify(given)];
      run(
        "INSERT INTO verdicts VALUES (NULL, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET json = excluded.json",
        ...values,
      );
      run("DELETE FROM verdicts WHERE seq <= (SELECT max(seq) FROM verdicts) - ?", VERDICTS_KEPT);
    }),
    verdict: (id) => verdict(id)[0],
    latestVerdict: (belief) => latest(belief)[0],
    verdictsOnSentences: rows("SELECT json FROM verdicts WHERE belief GLOB 'sentence:*'"),
    eraseVerdicts: db.transaction((verdicts: readonly StoredVerdict[]) => {
      for (const { id } of verdicts) run("DELETE FROM verdicts WHERE id = ?", id);
    }),

    tallies: (subject) => new Map(tallies.all(subject).map(({ root, ...tally }) => [root, tally])),
    putTallies: db.transaction((subject: string, changed: ReadonlyMap<string, TrackRecord>) => {
      for (const [root, { right, wrong }] of changed)
        run("INSERT OR REPLACE INTO tallies VALUES (?, ?, ?, ?)", subject, root, right, wrong);
    }),
    close: () => void db.close(),
  };
}
