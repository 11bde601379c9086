import { expect, onTestFinished, test, vi } from "vitest";
import { DRIVER_GUIDE, MAX_SOURCE_BYTES, manifestSchema } from "../../src/sandbox/manifest.ts";
import { MAX_CALLS } from "../../src/sandbox/program.ts";
import { MAX_RUNS_OF_A_TOOL } from "../../src/sandbox/sandbox.ts";
import { createWorkers, MAX_WORKERS } from "../../src/sandbox/workers.ts";
import { device, get, http, regardless, sandbox, sharedSandbox } from "./support.ts";

const box = sharedSandbox();

test("the guide's example is a valid manifest and a driver that works", async () => {
  const [, json, example] = DRIVER_GUIDE.split(/Example \w+:/);
  const manifest = manifestSchema.parse(JSON.parse(json));
  expect(manifest.calls_per_minute).toBe(60);
  let ison = false;
  const relay = await device((request, response) => {
    ison ||= request.url.endsWith("turn=on");
    response.end(JSON.stringify({ ison }));
  });
  const source = example.replaceAll("http://relay.example", relay.url);
  const grant = { needs: [http(`${relay.url}/relay`)], calls_per_minute: 60, credentials: {} };
  const tool = { id: manifest.id, source, grant };

  expect(await box.check(source, manifest)).toBeUndefined();
  expect(await box.run(tool, { entry: "send", command: "turn_on", params: {} })).toEqual({
    ok: true,
    value: null,
    reached: true,
    calls: [{ type: "http", target: `${relay.url}/relay/0`, method: "GET", status: 200, outside: false }],
  });
  expect(await box.run(tool, { entry: "read" })).toMatchObject({ ok: true, value: "on" });
});

test.each([
  [{ risk: "routine" }],
  [{ calls_per_minute: 601 }],
  [{ needs: [{ type: "http", url: "file:///etc", methods: ["GET"] }] }],
  [{ needs: [{ type: "http", url: "http://a:b@relay.example", methods: ["GET"] }] }],
  [{ needs: [{ type: "http", url: "http://relay.example/?a=1", methods: ["GET"] }] }],
  [{ needs: [{ type: "http", url: "http://relay.example", methods: ["POST"], fixed: true }] }],
  [
    {
      needs: [
        { type: "http", url: "http://relay.example", methods: ["GET"], credential: { header: "Host" } },
      ],
    },
  ],
])("a manifest with %j is refused", (fault) => {
  const good = { id: "a", name: "A", kind: "switch", needs: [] };
  const passes = (manifest) => manifestSchema.safeParse(manifest).success;
  expect([passes(good), passes({ ...good, ...fault })]).toEqual([true, false]);
});

test.each([
  ["export async function read() {}\nexport const send = () => {};", undefined],
  ["// no export\nsloppy = 1; const read = () => {}, send = read;", undefined],
  ["function read() {}", expect.stringContaining("async function send(")],
  ["export function read() {\n  let x = ;\n}", expect.stringMatching(/^line 2: SyntaxError/)],
  ["\n\nrequire('fs');", "line 3: ReferenceError: 'require' is not defined"],
  ["import fs from 'fs'; export function read() {}", expect.stringContaining("could not load module")],
])("checking %j", async (source, error) => {
  expect(await box.check(source, { kind: "switch" })).toEqual(error);
});

test("a sensor needs no send, and a source has a size limit", async () => {
  expect(await box.check("function read() {}", { kind: "sensor" })).toBeUndefined();
  expect(await box.check(" ".repeat(MAX_SOURCE_BYTES + 1), { kind: "sensor" })).toContain("bytes");
});

test("P9: a tool has no ambient capability, and nothing is left from the last run", async () => {
  const body = `const seen = [typeof process, typeof fetch, typeof std, typeof os, typeof left];
    globalThis.left = 1;
    return [...seen, hub.http.constructor("return typeof process")()];`;
  for (const _ of [1, 2])
    expect((await box.read(body, [], { id: "same" })).value).toEqual(Array(6).fill("undefined"));
});

test.each([
  ["time", "for (;;) try { for (;;); } catch {}"],
  ["time", "/(a+)+$/.test('a'.repeat(60) + 'b');"],
  ["time", "const a = Array(2e5).fill(1); for (;;) a.indexOf(2);"],
  ["time", "for (;;) await null;"],
  ["time", "return { toJSON() { for (;;); } };"],
  ["memory", "const a = []; try { for (;;) a.push(new Uint8Array(4e6)); } catch {} return 'went on';"],
  ["memory", "new ArrayBuffer(2 ** 31 - 1);"],
  ["too_large", "return 'x'.repeat(1e5);"],
  ["too_large", regardless("hub.http({ url: 'x'.repeat(1e5) })")],
  ["budget", "for (;;) try { hub.udp({}); } catch {}"],
  ["error", "const f = () => f(); f();"],
  ["error", "await new Promise(() => {});"],
])("stopped for %s: %s", async (stopped, body) => {
  expect(await box.read(body)).toMatchObject({ ok: false, stopped, calls: [], reached: false });
  expect((await box.read("return 1")).value).toBe(1);
});

test("P10: a flood ends at the run's limit, and the minute's budget spans runs of that tool alone", async () => {
  // The budget refills evenly, so its clock stands still however long the runs take.
  const now = vi.spyOn(performance, "now").mockReturnValue(performance.now());
  onTestFinished(() => now.mockRestore());
  const { url, asked } = await device();
  const flood = (more) => box.read(`for (;;) try { await ${get(url)}; } catch {}`, [http(url)], more);
  const budget = { id: "flood", calls_per_minute: MAX_CALLS + 2 };
  for (const total of [MAX_CALLS, MAX_CALLS + 2, MAX_CALLS + 2])
    expect([(await flood(budget)).stopped, asked.length]).toEqual(["budget", total]);
  expect((await flood({ calls_per_minute: 1 })).calls).toHaveLength(1);
});

test("a replay sees the same clock and random numbers, and no call is made twice", async () => {
  const { url, asked } = await device();
  const body = `const nonce = Math.random() + "-" + Date.now();
    await Promise.all([1, 2].map((n) => hub.http("${url}/" + n + "?" + nonce)));
    hub.http("${url}/unawaited?" + nonce);
    return nonce;`;
  const { value } = await box.read(body, [http(url)]);
  expect(asked.map((one) => one.url)).toEqual([1, 2, "unawaited"].map((path) => `/${path}?${value}`));
});

test("tools that loop or wait hold up no other, and waiting is not computing", async () => {
  const held = [];
  const { url } = await device((_, response) => held.push(response));
  const waiting = Array.from({ length: MAX_WORKERS * 2 }, () =>
    box.read(`return (await ${get(url)}).body`, [http(url)]),
  );
  await expect.poll(() => held.length).toBe(waiting.length);

  let ended = 0;
  const loop = () => box.read("for (;;);", [], { id: "loop" }).finally(() => ended++);
  const loops = Array.from({ length: MAX_RUNS_OF_A_TOOL }, loop);
  expect((await box.read("return 1", [], { id: "loop" })).stopped).toBe("busy");
  expect((await box.read("return 1")).value).toBe(1);
  expect(ended).toBeLessThan(loops.length);
  await loops[0];
  for (const response of held) response.end("late");
  expect((await Promise.all(waiting)).map(({ value }) => value)).toEqual(waiting.map(() => "late"));
  await Promise.all(loops);
});

test("a run ends at its deadline, or when the sandbox stops", async () => {
  const { url, asked } = await device(() => {});
  const body = `for (;;) try { await ${get(url)}; } catch {}`;
  const stopping = sandbox();
  const run = stopping.read(body, [http(url)]);
  await expect.poll(() => asked.length).toBe(1);
  await stopping.stop();
  expect(await run).toMatchObject({ stopped: "error", reached: true });
  expect((await stopping.read("return 1")).stopped).toBe("error");
  expect((await sandbox({ runMs: 300 }).read(body, [http(url)])).message).toBe("it ran for over 0.3 s");
});

test("workers start on first use, are bounded, and end when idle", async () => {
  const workers = createWorkers(50);
  expect(workers.count()).toBe(0);
  const job = { source: "", main: "() => 1", input: "0", maxResultChars: 9, at: 0, answers: [] };
  const steps = ["a", "b", "c", "d"].map((owner) => workers.step(owner, job));
  expect(workers.count()).toBe(MAX_WORKERS);
  expect(await Promise.all(steps)).toEqual(Array(4).fill({ kind: "value", text: "1" }));
  await expect.poll(workers.count).toBe(0);
});
