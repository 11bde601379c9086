/** SQLite's own limit on a file's pages stands in for the disk. `test/lab/machine.test.ts` fills a real one. */
import { connect } from "node:net";
import Database from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { readFrames, writeFrame } from "../../src/api/wyoming/frames.ts";
import { startBareHub } from "../support/hub.ts";
import { addAgent } from "../support/mcp.ts";

const LONG = Array.from({ length: 120 }, (_, n) => `word${String.fromCharCode(97 + (n % 26))}`).join(" ");
/** The first half fits into a page that is there already, and the second needs a new one. */
const TEXT = `the torch is in the shed. The poem is ${LONG}`;

async function startOnFullDisk(options = {}) {
  const spy = vi.spyOn(Database.prototype, "pragma");
  onTestFinished(() => spy.mockRestore());
  const hub = await startBareHub(options);
  const db = spy.mock.contexts.find(({ name }) => name.endsWith("beliefs.db"));
  await hub.http("POST /api/beliefs", { text: `the song is ${LONG}` });
  db.pragma("max_page_count = 1");
  const names = async () => (await hub.http.get("/api/beliefs")).map(({ name }) => name.slice(0, 9));
  return { hub, names, makeRoom: () => db.pragma("max_page_count = 100000") };
}

test("a statement that does not fit gets 503, and none of it is kept", async () => {
  const { hub, names, makeRoom } = await startOnFullDisk();
  expect(await hub.http("POST /api/beliefs", { text: TEXT })).toMatchObject({
    status: 503,
    body: { error: "storage", message: expect.stringContaining("disk is full") },
  });
  expect(await names()).toEqual(["the song "]);
  makeRoom();
  expect((await hub.http("POST /api/beliefs", { text: TEXT })).body.assertions).toHaveLength(2);
});

test("an agent and a speaker are told that it could not be saved", async () => {
  const { hub, names } = await startOnFullDisk();
  const agent = await addAgent(hub, "Helper");
  expect(await agent("tell", { text: TEXT })).toMatchObject({ error: "storage" });
  const { status } = await hub.http("POST /api/conversation", { text: `remember that ${TEXT}` });
  expect(status).toBe(503);
  expect(await names()).toEqual(["the song "]);
});

test("a satellite says that it could not be saved", async () => {
  const { hub, names } = await startOnFullDisk({ wyoming: { port: 0 } });
  const socket = connect({ host: "127.0.0.1", port: Number(new URL(hub.wyomingUrl).port) });
  onTestFinished(() => socket.destroy());
  socket.end(writeFrame({ type: "transcript", data: { text: `remember that ${TEXT}` } }));
  expect((await readFrames(socket).next()).value).toMatchObject({
    type: "handled",
    data: { text: "I could not save that. The disk may be full." },
  });
  expect(await names()).toEqual(["the song "]);
});
