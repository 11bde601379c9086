import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { examineSql } from "./support/sql.ts";

const SRC = join(import.meta.dirname, "../src");

test("all SQL in the source is made of literals and constants", () => {
  const files = readdirSync(SRC, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const { places, faults } = examineSql(
    Object.fromEntries(files.map((file) => [file, readFileSync(join(SRC, file), "utf8")])),
  );
  expect(faults).toEqual([]);
  expect(places).toBeGreaterThan(30);
});

const faultsIn = (body, file = "store/a.ts") =>
  examineSql({
    [file]: `import { all as every, TABLE } from "../store/b.ts"; export function find(db, name: string) { every(db, TABLE); ${body} }`,
    "store/b.ts": 'export const TABLE = "t"; export const all = (db, sql: string) => db.prepare(sql).all();',
  }).faults;

/** So that a planted `#{name}` is no template of this file's. */
const planted = (body) => body.replaceAll("#{", "$\u007b");

test.each([
  ["a template", "db.prepare(`select * from t where name = '#{name}'`)"],
  ["a sum", 'db.exec("drop table " + name)'],
  ["a pragma", "db.pragma(name)"],
  ["a variable", 'let sql = "select 1"; sql += name; db.prepare(sql)'],
  ["a constant made of it", "const sql = `select #{name}`; db.prepare(sql)"],
  ["a constant that it hides", "[name].forEach((TABLE) => db.exec(TABLE))"],
  ["a list that grows", 'const parts = ["select"]; parts.push(name); db.prepare(parts.join(" "))'],
  ["a list that is mapped", '["a"].map(() => name).map((one) => db.exec(one))'],
  ["a replacement", 'db.prepare("select ?".replace("?", name))'],
  ["a function's answer", "const where = (by) => `where #{by}`; db.prepare(where(name))"],
  ["a function that is handed on", "const run = (sql) => db.exec(sql); run(TABLE); return { run }"],
  ["a parameter that is changed", "const run = (sql) => { sql += name; db.exec(sql) }; run(TABLE)"],
  ["another file's function", "every(db, name)"],
  ["a file with no database", "return `SELECT * FROM t WHERE name = '#{name}'`", "api/a.ts"],
])("a value that reaches SQL through %s is found", (_, body, file) => {
  expect(faultsIn(planted(body), file)).toHaveLength(1);
});

test("a bound value, a constant and a choice between literals are no fault", () => {
  const body =
    'every(db, `SELECT * FROM #{TABLE} #{name ? "WHERE a = ?" : ""}`); db.prepare("SELECT ?").get(name)';
  expect(faultsIn(planted(body))).toEqual([]);
});
