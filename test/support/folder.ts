/** A data folder, looked at from outside. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { readDataFolder } from "../../src/store/data-folder.ts";
import { runCli } from "./processes.ts";

export const verify = (data, ...flags) => runCli(["ledger", "verify", "--data", data, ...flags]);

/** The files that have this text anywhere in their bytes, and "receipts" if what is compressed in ledger.db has it. */
export function filesWith(data, text) {
  const files = readdirSync(data, { recursive: true, withFileTypes: true }).filter((one) => one.isFile());
  const found = files.filter(({ name, parentPath }) => {
    const bytes = readFileSync(join(parentPath, name));
    return (name.endsWith(".gz") ? gunzipSync(bytes) : bytes).includes(text);
  });
  const { ledger } = readDataFolder(data);
  const unpacked = [...ledger.allReceipts(), ...ledger.rows({ limit: Infinity }), ...ledger.notesNamed("")];
  const isInReceipts = unpacked.some((stored) => JSON.stringify(stored).includes(text));
  ledger.close();
  return [...found.map(({ name }) => name), ...(isInReceipts ? ["receipts"] : [])];
}
