import { expect, onTestFinished, test } from "vitest";
import { slices } from "../../src/replay/span.ts";
import { openDataFolder, readDataFolder } from "../../src/store/data-folder.ts";
import { LIVE } from "../../src/store/ledger-writer.ts";
import { SEGMENT } from "../../src/store/segments.ts";
import { temporaryFolder } from "../support/hub.ts";

test("no entry is passed over when the hub seals a segment during a replay", async () => {
  const data = temporaryFolder();
  const hub = openDataFolder(data, console.error);
  onTestFinished(hub.close);
  const all = Array.from({ length: LIVE + SEGMENT + 1 }, (_, n) => ({
    ...{ seq: n + 1, kind: "echo", actor: "hub", parents: [], at: "2030-01-01T00:00:00.000Z" },
    ...{ words: "{}", salt: "00", digest: "00", hash: "00" },
  }));
  hub.store.commit(all, []);
  const { ledger } = readDataFolder(data);
  onTestFinished(ledger.close);

  let read = 0;
  for (const slice of slices(ledger, Infinity)) {
    read += slice.length;
    await hub.store.retention.seal(SEGMENT + 1);
  }
  expect(read).toBe(all.length);
}, 30_000);
