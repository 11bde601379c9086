import { hash } from "node:crypto";
import { isRecord } from "./json.ts";

/** Equal data gives an equal digest, whatever the order of its keys. */
export function digest(data: unknown): string {
  const sorted = JSON.stringify(data, (_, value: unknown) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );
  return hash("sha256", sorted, "base64url");
}
