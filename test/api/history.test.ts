import { expect, test } from "vitest";
import { startPracticeHub } from "../support/hub.ts";

test("history is filtered and paged, and tells how a device has been doing", async () => {
  const hub = await startPracticeHub();
  const child = await hub.as("child");
  const ask = async (who, path, id, more) =>
    (await who(`POST /api/${path}?wait=true`, { id, command: "turn_on", ...more })).body;
  const first = await ask(hub.http, "devices/mqtt:lamp/actuate", "first");
  await ask(child, "devices/mqtt:plug/actuate", "dead");
  await ask(hub.http, "actuate", "many", { target: { areas: ["Office"] } });
  const ids = async (query) =>
    (await hub.http.get(`/api/receipts?${query}`)).map(({ id, part_of }) => (part_of ? "member" : id));

  expect(await ids("")).toEqual(["member", "member", "many", "dead", "first"]);
  expect(await ids("members=false&state=failed")).toEqual(["many", "dead"]);
  expect(await ids("state=verified&device=mqtt:lamp")).toEqual(["member", "first"]);
  expect(await ids(`requester=${(await child.get("/api/me")).id}`)).toEqual(["dead"]);
  expect(await ids("before=many&limit=1")).toEqual(["dead"]);
  expect(await ids(`until=${first.history[2].at}`)).toEqual(["first"]);

  const [lamp, plug] = await hub.http.get("/api/marks?devices=mqtt:lamp,mqtt:plug");
  // The second time it was on already, so there was no change to time.
  expect(lamp.marks).toEqual([
    { state: "verified", ms: expect.toSatisfy((ms) => ms >= 25) },
    { state: "verified", ms: null },
  ]);
  expect(plug.marks).toEqual(Array(2).fill({ state: "failed", ms: null }));
  expect((await hub.http.get("/api/devices/mqtt:lamp/why")).cause.receipt.part_of).toBe("many");
});
