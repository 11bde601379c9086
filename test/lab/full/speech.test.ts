/** Sound in, sound out: Piper speaks to a satellite, Whisper transcribes it, and Whisper listens to the reply. */
import { afterAll, beforeAll, expect, test } from "vitest";
import { httpClient } from "../../support/clients.ts";
import { eventually, serve } from "../../support/processes.ts";
import { addAgent, allowSatellite, WYOMING } from "../agent.ts";
import { startLab } from "../lab.ts";
import { startSpeech } from "./speech.ts";

let lab;
let hub;
let http;
let speech;

async function say(text) {
  const { transcript, reply, heard } = await speech.say(text);
  console.log(`${transcript}\n  reply: ${reply}\n  heard: ${heard}`);
  return { reply, heard };
}

beforeAll(async () => {
  lab = await startLab();
  speech = await startSpeech(lab);
  const update = (entity_id, changes) =>
    lab.ask({ type: "config/entity_registry/update", entity_id, ...changes });
  const { area_id } = await lab.ask({ type: "config/area_registry/create", name: "Study" });
  await lab.ask({ type: "config/device_registry/update", device_id: speech.satellite.device, area_id });
  await update("light.lossy", { name: "Reading light", area_id });
  await update("switch.unplugged", { name: "Dead lamp" });
  await update("light.deaf", { name: "Porch light" });
  hub = await serve(lab.folder, { ...lab.options, wyoming: WYOMING });
  http = httpClient(hub.httpUrl);
  await http("PUT /api/voice", { quiet_hours: null });
  await speech.useAgent(await addAgent(lab));
  await eventually("what is exposed", async () => (await http.get("/api/voice")).reachable > 0);
});

afterAll(async () => {
  await Promise.all([hub?.stop(), speech?.stop()]);
  await lab?.stop();
});

test("once the satellite is allowed, the lights in its room come on", async () => {
  expect((await say("Turn on the lights.")).heard).toMatch(/may not take commands here yet/i);
  await allowSatellite(http);
  expect(await say("Turn on the lights.")).toEqual({
    reply: "Reading light is on.",
    heard: expect.stringMatching(/light is on/i),
  });
  expect(lab.truth.get("lossy")).toMatchObject({ state: "ON", commands: 2 });
});

test("the reply for a dead lamp says so", async () => {
  expect(await say("Turn on the dead lamp.")).toEqual({
    reply: "Dead lamp is offline. Shall I do it when it is back?",
    heard: expect.stringMatching(/lamp is off.?line/i),
  });
});

test("a failure that is known only later is announced, after the reply", async () => {
  expect((await say("Turn on the porch light.")).heard).toMatch(/under.?way/i);
  const { heard } = await speech.nextAnnouncement();
  console.log(`  announced: ${heard}`);
  expect(heard).toMatch(/did not do it/i);
});
