import { describe, test } from "vitest";
import { inspectUpnp } from "../../src/attestors/upnp/driver.ts";
import { parseXml, textOf } from "../../src/attestors/upnp/xml.ts";
import { askerOf } from "../../src/links/lan.ts";
import { startRenderer } from "../support/renderer.ts";

const ask = askerOf("127.0.0.1");
const SONG = "http://127.0.0.1:9/song.mp3";
const COMPLETED = { result: "completed" };

async function follow({ onTestFinished }, options = {}, index = 0) {
  const renderer = await startRenderer(options);
  const descriptions = await inspectUpnp(renderer.url, ask);
  const readings = [];
  const device = descriptions[index].open({ ask, report: (value) => readings.push(value) });
  onTestFinished(async () => {
    device.close();
    await renderer.stop();
  });
  const send = (command, params = {}, job = undefined) =>
    new Promise((done) =>
      device.send({ route: "r", command, params, job }, { done, checkpoint() {}, expiresInMs: 30_000 }),
    );
  const play = (url = SONG, more = {}, job = "attest-1") =>
    send("play_media", { media_content_id: url, media_content_type: "music", ...more }, job);
  const actions = () => renderer.sent.map(({ action }) => action);
  const count = (name) => renderer.asked.filter((one) => one === name).length;
  return {
    renderer,
    descriptions,
    device,
    readings,
    send,
    play,
    actions,
    count,
    last: () => readings.at(-1),
  };
}

const job = (state, name = "attest-1") => ({ jobs: [{ name, state }] });

describe.concurrent("a renderer", () => {
  test("says what it takes", async (t) => {
    const options = { formats: ["video/mp4", "image/png"], without: ["Pause", "SetMute"] };
    const { descriptions, send, renderer } = await follow(t, options);
    t.expect(descriptions).toMatchObject([
      { kind: "media_player", capabilities: ["plays_video", "shows_images"] },
    ]);
    t.expect(descriptions[0].traits).toEqual({ supported_features: 4 + 512 + 4096 + 16384, jobs: [] });
    t.expect(renderer.asked).not.toContain("SUBSCRIBE");
    t.expect(await send("media_pause")).toMatchObject({ result: "rejected" });
  });

  test("that will not say gets the standard actions, and plays audio", async (t) => {
    const { descriptions } = await follow(t, { faults: { noScpd: true, refuse: { GetProtocolInfo: 501 } } });
    t.expect(descriptions).toMatchObject([
      { capabilities: ["plays_audio"], traits: { supported_features: 21005 } },
    ]);
  });

  test("with four zones is four devices, and a volume is scaled for one of them", async (t) => {
    const { descriptions, send, renderer, last } = await follow(
      t,
      { udn: "AMP", zones: 4, maxVolume: 60 },
      2,
    );
    t.expect(descriptions.map(({ claim, traits }) => [claim, traits.root_claim])).toEqual(
      [1, 2, 3, 4].map((zone) => [`amp-${zone}`, "amp"]),
    );
    t.expect(await send("volume_set", { volume_level: 0.5 })).toEqual(COMPLETED);
    t.expect(await send("volume_mute", { is_volume_muted: true })).toEqual(COMPLETED);
    t.expect(renderer.zones.map(({ volume }) => volume)).toEqual([12, 12, 30, 12]);
    await t.expect.poll(last).toMatchObject({ state: "idle", volume_level: 0.5, is_volume_muted: true });
  });

  test("plays once its position advances, then pauses, resumes and stops", async (t) => {
    const { play, send, readings, last } = await follow(t);
    t.expect(await play()).toEqual(COMPLETED);
    await t.expect.poll(last).toMatchObject({ state: "playing", media_content_id: SONG, ...job("playing") });
    t.expect(readings.filter((one) => one.state === "playing" && one.media_position === 0)).toEqual([]);
    for (const [command, state] of [
      ["media_pause", "paused"],
      ["media_play", "playing"],
      ["media_stop", "idle"],
    ]) {
      t.expect(await send(command)).toEqual(COMPLETED);
      await t.expect.poll(last).toMatchObject({ state, ...job("playing") });
    }
  });

  test("P2: PLAYING for a dead URL is only buffering, also after a clip that played", async (t) => {
    const { play, readings, last, actions } = await follow(t);
    await play();
    await t.expect.poll(last).toMatchObject(job("playing"));
    await play("http://127.0.0.1:9/dead.mp3", {}, "attest-2");
    readings.length = 0;
    await t.expect.poll(() => readings.length).toBeGreaterThan(9);
    for (const one of readings)
      t.expect(one).toMatchObject({ state: "buffering", ...job("buffering", "attest-2") });
    t.expect(actions()).toEqual(["SetAVTransportURI", "Play", "Stop", "SetAVTransportURI", "Play"]);
  });

  test("that acknowledges and does nothing has a stopped job", async (t) => {
    const { play, last } = await follow(t, { faults: { deaf: true } });
    t.expect(await play()).toEqual(COMPLETED);
    await t.expect.poll(last).toMatchObject({ state: "idle", ...job("stopped") });
  });

  test("without a position is on, and has no job", async (t) => {
    const { play, last } = await follow(t, { faults: { noPosition: true } });
    await play();
    await t.expect.poll(last).toMatchObject({ state: "on", jobs: [] });
  });

  test.for([
    [SONG, "playing"],
    ["http://127.0.0.1:9/dead", "buffering"],
  ])("found on %s is first reported as %s", async ([uri, state], t) => {
    const { renderer, device, readings } = await follow(t, { faults: { noEvents: true } });
    Object.assign(renderer.zones[0], { state: "PLAYING", uri });
    device.read();
    await t.expect.poll(() => readings[0]).toMatchObject({ state, jobs: [] });
  });

  test("shows no false stall when its volume is set", async (t) => {
    const { renderer, send, readings } = await follow(t);
    Object.assign(renderer.zones[0], { state: "PLAYING", uri: SONG });
    await send("volume_set", { volume_level: 1 });
    await t.expect.poll(() => readings[0]).toMatchObject({ state: "playing", volume_level: 1 });
  });

  test("gets a user's text as text", async (t) => {
    const { play, renderer } = await follow(t);
    const url = "http://127.0.0.1:9/%3C%2Fdc:title%3E&.mp3?a=1&amp;b=2";
    await play(url, { media_content_type: 'audio/x"><y' });
    const { CurrentURI, CurrentURIMetaData } = renderer.sent[0].args;
    const item = (name) => textOf(parseXml(CurrentURIMetaData), "DIDL-Lite", "item", name);
    t.expect([CurrentURI, item("res"), item("title")]).toEqual([url, url, "</dc:title>&.mp3"]);
  });

  test("is sent nothing for an order that makes no sense", async (t) => {
    const { play, send, actions } = await follow(t);
    const handovers = [
      await play("file:///song.mp3"),
      await play("song"),
      await play(SONG, { enqueue: "add" }),
      await play(SONG, { announce: true }),
      await send("volume_set", { volume_level: 1.5 }),
      await send("volume_mute", { is_volume_muted: "yes" }),
      await send("constructor"),
    ];
    t.expect(new Set(handovers.map(({ result }) => result))).toEqual(new Set(["rejected"]));
    t.expect(actions()).toEqual([]);
    t.expect(await play(SONG, { enqueue: "replace", announce: false })).toEqual(COMPLETED);
  });

  test("rejects only what surely did nothing", async (t) => {
    const { play, send, renderer } = await follow(t, { faults: { refuse: { SetAVTransportURI: 716 } } });
    t.expect(await send("media_stop")).toEqual(COMPLETED);
    t.expect(await play()).toEqual({
      result: "rejected",
      detail: "it refused SetAVTransportURI (716 Not now)",
    });
    Object.assign(renderer.zones[0], { state: "PLAYING", uri: SONG });
    t.expect(await play()).toMatchObject({ result: "unknown" });
  });

  test("whose reply is lost gets no second Play, and its job is still followed", async (t) => {
    const { play, last, actions } = await follow(t, { faults: { loseReplyTo: "Play" } });
    t.expect(await play()).toMatchObject({ result: "unknown" });
    await t.expect.poll(last).toMatchObject(job("playing"));
    t.expect(actions()).toEqual(["SetAVTransportURI", "Play"]);
  });

  test("that is away is unavailable", async (t) => {
    const { renderer, device, play, last } = await follow(t);
    renderer.faults.offline = true;
    device.read();
    await t.expect.poll(last).toEqual({ state: "unavailable", supported_features: 21005, jobs: [] });
    t.expect(await play()).toMatchObject({ result: "rejected" });
  });

  test("P3: takes one order at a time, and keeps none for later", async (t) => {
    const { send, actions, last } = await follow(t);
    const handovers = await Promise.all(
      [0.3, 0.4].map((volume_level) => send("volume_set", { volume_level })),
    );
    t.expect(handovers).toMatchObject([COMPLETED, { result: "rejected" }]);
    await t.expect.poll(last).toMatchObject({ volume_level: 0.3 });
    t.expect(actions()).toEqual(["SetVolume"]);
  });

  test("P2: a poll from before a send is not reported after it", async (t) => {
    const { renderer, device, send, readings, count } = await follow(t, { faults: { noEvents: true } });
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    renderer.faults.hold = (action) => (action === "GetMute" ? held : undefined);
    device.read();
    await t.expect.poll(() => count("GetMute")).toBe(1);
    await send("volume_set", { volume_level: 0.9 });
    release();
    await t.expect.poll(() => readings[0]).toBeDefined();
    t.expect(readings[0].volume_level).toBe(0.9);
  });

  test("is read on an event, whatever the event says, and not for each of a flood", async (t) => {
    const { renderer, device, last, count } = await follow(t);
    device.read();
    await t.expect.poll(() => renderer.subscribers.size).toBe(2);
    const start = performance.now();
    for (let i = 0; i < 30; i++) await renderer.notify();
    renderer.zones[0].volume = 55;
    t.expect(await renderer.notify('<Volume val="99"/>')).toEqual([200, 200]);
    await t.expect.poll(last).toMatchObject({ volume_level: 0.55 });
    t.expect(count("GetVolume")).toBeLessThanOrEqual(3 + (performance.now() - start) / 1000);
  });

  test("alone may send its events, to a secret path and within a size", async (t) => {
    const { renderer, device } = await follow(t);
    device.read();
    await t.expect.poll(() => renderer.subscribers.size).toBe(2);
    t.expect(await renderer.notify("<e/>", "127.0.0.2")).toEqual([0, 0]);
    t.expect(await renderer.notify("x".repeat(300_000))).toEqual([0, 0]);
    for (const [sid, url] of renderer.subscribers) renderer.subscribers.set(sid, `${url}0`);
    t.expect(await renderer.notify("")).toEqual([412, 412]);
  });
});

test("subscriptions are renewed, made anew when forgotten, and end with their server", async (t) => {
  const { renderer, device, count } = await follow(t, { leaseSeconds: 4 });
  device.read();
  await t.expect.poll(() => renderer.subscribers.size).toBe(2);
  const [kept, forgotten] = renderer.subscribers.keys();
  renderer.subscribers.delete(forgotten);
  await t.expect.poll(() => count("SUBSCRIBE")).toBeGreaterThanOrEqual(5);
  t.expect([renderer.subscribers.size, renderer.subscribers.has(kept)]).toEqual([2, true]);
  const url = renderer.subscribers.get(kept);
  device.close();
  await t.expect.poll(() => renderer.subscribers.size).toBe(0);
  renderer.subscribers.set(kept, url);
  t.expect(await renderer.notify()).toEqual([0]);
});
