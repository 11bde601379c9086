import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { startPracticeHub } from "../support/hub.ts";
import { eventually } from "../support/processes.ts";

test("P8: an owner has the running hub check its ledger, and an altered entry is named", async () => {
  const { http, data } = await startPracticeHub();
  const read = () => http.get("/api/ledger/check");
  async function check() {
    expect((await http("POST /api/ledger/check")).body.checking).toBe(true);
    await eventually("the check", async () => !(await read()).checking, 60_000);
    return (await read()).last;
  }
  await http.actuate("mqtt:lamp", "turn_on");
  expect(await read()).toEqual({ checking: false, last: null });
  expect(await check()).toMatchObject({ sound: true, detail: expect.stringContaining("The chain holds") });

  const db = new Database(join(data, "ledger.db"));
  db.exec("UPDATE entries SET actor = 'someone' WHERE seq = 2");
  db.close();
  expect(await check()).toMatchObject({ sound: false, detail: expect.stringContaining("broken at entry 2") });
});
