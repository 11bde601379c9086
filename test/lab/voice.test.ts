/** The hub as the agent of a real Assist pipeline, in text. `test/lab/full` adds sound and a model. */
import { appendFileSync, cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createAssist, parseWith } from "../../src/api/home-assistant/assist.ts";
import { digestOf } from "../support/cameras.ts";
import { httpClient } from "../support/clients.ts";
import { eventually, OWNER_TOKEN, serve } from "../support/processes.ts";
import { createTalk } from "../support/talk.ts";
import { holdsForWrappedOrders } from "../support/wrapped-orders.ts";
import { addAgent, expose, WYOMING } from "./agent.ts";
import { launchBrowser, openPage, violationsIn } from "./browser.ts";
import { HA_URL, startLab } from "./lab.ts";
import { registerPhone } from "./phone.ts";

let lab;
let hub;
let http;
let pipeline;
let phone;
/** A device in the area Kitchen, to be spoken to. */
let device_id;

function furnish(home) {
  mkdirSync(join(home, "custom_sentences/en"), { recursive: true });
  const intents = { TellJoke: { data: [{ sentences: ["amuse me"] }] } };
  writeFileSync(join(home, "custom_sentences/en/joke.yaml"), JSON.stringify({ language: "en", intents }));
  appendFileSync(
    join(home, "configuration.yaml"),
    "intent_script:\n  TellJoke: { speech: { text: Knock knock. } }\n",
  );
  cpSync(join(import.meta.dirname, "painter"), join(home, "custom_components/painter"), { recursive: true });
  appendFileSync(join(home, "configuration.yaml"), "painter:\n");
}

async function run(text, more = {}) {
  const events = [];
  const start = {
    type: "assist_pipeline/run",
    start_stage: "intent",
    end_stage: "intent",
    input: { text },
    pipeline,
    device_id,
    ...more,
  };
  await lab.session().subscribe(start, (event) => events.push(event));
  const end = await eventually("the pipeline", () =>
    events.find(({ type }) => type === "intent-end" || type === "error"),
  );
  return end.data.intent_output ?? Promise.reject(new Error(JSON.stringify(end)));
}

const say = async (...given) => (await run(...given)).response.speech.plain.speech;
const typed = async (text, more) => (await http("POST /api/conversation", { text, ...more })).body;

beforeAll(async () => {
  lab = await startLab(furnish);
  const entry = (entity_id) => lab.ask({ type: "config/entity_registry/get", entity_id });
  ({ device_id } = await entry("light.kitchen_lights"));
  await lab.ask({
    type: "config/device_registry/update",
    device_id,
    area_id: "kitchen",
    name_by_user: "Puck",
  });
  await lab.ask({
    type: "config/entity_registry/update",
    entity_id: "light.kitchen_lights",
    name: "Worktop",
  });
  await lab.addIntegration("local_calendar", { calendar_name: "Family", import: "create_empty" });
  const user = await lab.addUser("Parent");
  phone = await registerPhone(user, "Phone");

  hub = await serve(lab.folder, { ...lab.options, wyoming: WYOMING });
  http = httpClient(hub.httpUrl);
  await eventually(
    "the person",
    async () => (await http(`PUT /api/people/ha:${user.id}`, { role: "owner" })).status === 200,
  );
  const silent = Object.fromEntries(
    "stt_engine stt_language tts_engine tts_language tts_voice wake_word_entity wake_word_id"
      .split(" ")
      .map((key) => [key, null]),
  );
  const agent = {
    conversation_engine: await addAgent(lab),
    conversation_language: "*",
    prefer_local_intents: false,
  };
  ({ id: pipeline } = await lab.ask({
    type: "assist_pipeline/pipeline/create",
    name: "Hub",
    language: "en",
    ...agent,
    ...silent,
  }));
  // The camera is in no registry, so no event tells of its exposure. The calendar's event has both fetched.
  await expose(lab, ["camera.demo_camera", "calendar.family"]);
  await eventually(
    "what is exposed",
    async () => (await typed("what's on my calendar")).speech === "I found nothing on Family.",
  );
});

afterAll(async () => {
  await hub?.stop();
  await lab?.stop();
});

test("a satellite's first command asks an owner, on their phone, and its next is carried out where it stands", async () => {
  expect(await say("turn off the lights")).toMatch(/I have asked an owner/);
  const [question] = await http.get("/api/approvals");
  const notice = await phone.noticeOf(question);
  expect(notice.message).toMatch(/^Allow routine commands from Puck \(voice\)/);
  await phone.tap(notice.data.actions[0].action);
  await expect.poll(() => http.get("/api/approvals")).toEqual([]);

  expect(await say("turn off the lights")).toMatch(/Worktop is off\.$/);
  const { cause } = await http.get("/api/devices/light.kitchen_lights/why");
  expect(cause.entries[0]).toMatchObject({
    text: "The hub heard from Puck (voice): “turn off the lights”",
    words: { understood_by: "parser" },
  });
});

test("P11: where Home Assistant's own agent says that a dead plug is on, the hub says that it is not", async () => {
  const theirs = await lab.ask({ type: "conversation/process", text: "turn on unplugged" });
  expect(theirs.response.response_type).toBe("action_done");
  expect(await say("turn on unplugged")).toBe("Unplugged is offline. Shall I do it when it is back?");
});

test("a slow failure is answered as under way, and told on the phone", async () => {
  expect(await say("turn on deaf")).toBe("Deaf is under way, and not confirmed yet.");
  await expect
    .poll(() => phone.received.map(({ message }) => message))
    .toContain("Deaf did not do it: it is off.");
});

test("a question keeps the microphone open, and its answer completes the command", async () => {
  const { continue_conversation, conversation_id } = await run("turn on the percentage fan");
  expect(continue_conversation).toBe(true);
  expect(await say("the limited one", { conversation_id })).toBe("Percentage Limited Fan is on.");
  expect(await say("turn it off", { conversation_id })).toBe("Percentage Limited Fan is off.");
});

test("case 23: a lock that is hidden from Assist and opened in the hub waits for a tap, not for a yes", async () => {
  expect(await say("unlock the front door")).toBe("I cannot find a device like that.");
  await http("PUT /api/voice", { opened: ["lock.front_door"] });
  const { conversation_id, response } = await run("unlock the front door");
  expect(response.speech.plain.speech).toMatch(/^Front Door needs approval/);
  await say("yes", { conversation_id });
  const approval = (await http.get("/api/approvals")).find(({ kind }) => kind === "command");
  expect((await lab.stateOf("lock.front_door")).state).toBe("locked");
  await phone.tap((await phone.noticeOf(approval)).data.actions[0].action);
  expect((await http.final(approval.receipt_id)).state).toBe("verified");
});

test("an order with a time is a goal of the hub, and no timer of Home Assistant", async () => {
  const state = async () => (await lab.stateOf("light.bed_light")).state;
  expect(await say("turn on the bed light for 2 seconds")).toBe(
    "Bed Light is on. In 2 seconds, I will turn off Bed Light.",
  );
  await expect.poll(state).toBe("off");

  const { conversation_id, continue_conversation } = await run("turn on the bed light in a bit");
  expect(continue_conversation).toBe(true);
  expect(await say("five minutes", { conversation_id })).toBe("In 5 minutes, I will turn on Bed Light.");
  expect(await say("turn off the bed light at half past six in the morning")).toMatch(/ at 6:30 AM, I will/);
  expect(await say("close the living room window at sunset")).toMatch(/I will close Living Room Window/);
  expect(await say("what is scheduled")).toContain("I will turn on Bed Light.");
  await say("cancel the bed light timers");
  expect(await say("cancel the timer for the living room window")).toMatch(/^Cancelled/);
  expect([await http.get("/api/goals"), await state()]).toEqual([[], "off"]);
});

test("a household's questions and conditions are answered from the real house", async () => {
  expect(await say("what is offline")).toContain("Unplugged");
  expect(await say("how long has the bed light been off")).toMatch(/^Bed Light has been off for \d+ second/);
  expect(await say("turn on the bed light if it is over 90 outside")).toContain(
    "I have not changed anything",
  );
  expect(await say("if the bed light is off, turn it on")).toBe("Bed Light is on.");

  const sequence = [{ action: "notify.mobile_app_phone", data: { message: "Dinner is ready" } }];
  await lab.post("/api/config/script/config/dinner", { alias: "Dinner call", sequence });
  await eventually(
    "the script",
    async () => (await http.get("/api/devices/script.dinner")).risks?.turn_on === "routine",
  );
  await expose(lab, ["script.dinner"]);
  await eventually("its start", async () => (await typed("run dinner call")).receipts.length > 0);
  await expect.poll(() => phone.received.map(({ message }) => message)).toContain("Dinner is ready");
  await expect
    .poll(async () => (await typed("did the dinner call script work")).speech)
    .toMatch(/^Dinner call last ran/);
});

test("what stops being exposed stops being reachable", async () => {
  await expose(lab, ["light.steady"], false);
  await expect.poll(() => say("is steady on")).toMatch(/^I (did not understand|cannot find)/);
});

test("time and listed intents are passed to Home Assistant", async () => {
  expect(await typed("what time is it")).toMatchObject({
    understood_by: "home_assistant",
    speech: expect.stringMatching(/\d:\d\d/),
  });

  expect(await say("amuse me")).toBe("I did not understand that.");
  await http("PUT /api/voice", { intents: ["TellJoke"] });
  expect(await say("amuse me")).toBe("Knock knock.");
});

test.each(["en", "de"])(
  "with the real parser too, a wrapped order moves nothing wrongly in %s",
  async (language) => {
    const house = [
      ["light.bed_light", "Bed Light", "off"],
      ["light.kitchen_lights", "Worktop", "off"],
    ];
    const parses = [];
    async function parse(turn) {
      parses.push(await parseWith(lab.session(), turn));
      return parses.at(-1);
    }
    await holdsForWrappedOrders(createTalk(house, { assist: { parse } }), language, house, 120);
    expect(parses.filter(Boolean).length).toBeGreaterThan(3);
  },
);

test("lists, calendars, scenes and media search work", async () => {
  expect(await say("add oat milk to errands")).toBe("I added oat milk to Errands.");
  expect(await say("what is on the errands list")).toBe("Errands has oat milk.");
  await lab.call("calendar.create_event", "calendar.family", { summary: "Dentist", in: { days: 3 } });
  expect(await say("when is the dentist")).toMatch(/^Family has Dentist on \w+day\.$/);
  await lab.call("light.turn_off", "light.bed_light");
  await say("activate evening");
  expect((await lab.stateOf("light.bed_light")).state).toBe("on");
  // The one player here that can search cannot play.
  const found = await createAssist(undefined, lab.session).assist.search(
    "media_player.search",
    "Blue Train",
    "album",
  );
  expect(found).toEqual({ media_content_id: "search_result_id", media_content_type: "movie" });
});

test("P1: a camera's frames are attested, and an image entity's and an AI task's pictures are synthesized", async () => {
  const download = async (url, token) => {
    const response = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
    return Buffer.from(await response.arrayBuffer());
  };
  // The demo camera goes round four pictures, and moves on whoever asks, so the test takes two rounds.
  const look = (camera, body) => http(`POST /api/devices/camera.${camera}/look`, body);
  const { frames } = (await look("demo_camera", { frames: 4 })).body;
  const pictures = [];
  while (pictures.length < 8)
    pictures.push(await download(`${HA_URL}/api/camera_proxy/camera.demo_camera`, lab.token));
  const [own] = pictures;
  expect(frames[0]).toMatchObject({ provenance: "attested", type: "image/jpeg" });
  for (const { digest } of frames) expect(pictures.map(digestOf)).toContain(digest);
  expect(new Set(frames.map(({ digest }) => digest)).size).toBeGreaterThan(1);
  await lab.call("camera.turn_off", "camera.demo_camera_png");
  expect((await look("demo_camera_png")).body.message).toMatch(/gave no picture: .* 503/);
  expect((await typed("what do you see on the demo camera")).speech).toMatch(
    /^I would need a vision model to look at Demo camera/,
  );

  const config = { name: "Art", image_topic: "art", content_type: "image/jpeg", image_encoding: "b64" };
  const publish = (topic, payload) =>
    lab.ask({
      type: "call_service",
      domain: "mqtt",
      service: "publish",
      service_data: { topic, payload, retain: true },
    });
  await publish("art", own.toString("base64"));
  await publish("homeassistant/image/art/config", JSON.stringify(config));
  await expect
    .poll(async () => (await http("POST /api/devices/image.art/image")).body, { interval: 500 })
    .toMatchObject({ provenance: "synthesized", author: "image.art", digest: digestOf(own) });

  const { response } = await lab.ask({
    ...{ type: "call_service", domain: "ai_task", service: "generate_image", return_response: true },
    service_data: { entity_id: "ai_task.painter", task_name: "A cat", instructions: "Paint a cat" },
  });
  const { media_source_id, url } = response;
  const { body } = await http("POST /api/devices/ai_task.painter/image", { media_source_id });
  expect(body).toMatchObject({ provenance: "synthesized", author: "ai_task.painter", type: "image/png" });
  const shown = await download(`${hub.httpUrl}/api/synthesized/${body.id}`, OWNER_TOKEN);
  expect(digestOf(shown)).toBe(digestOf(await download(HA_URL + url, lab.token)));
});

test("the panel has a text box", async () => {
  const browser = await launchBrowser();
  const page = await openPage(browser);
  await page.goto(`${hub.httpUrl}/sign-in?token=${OWNER_TOKEN}`);
  await page.getByRole("link", { name: "Assistant", exact: true }).click();
  await page.getByLabel("A command or a question").fill("turn on <b>lossy</b> now");
  await page.keyboard.press("Enter");
  await page.getByText("turn on <b>lossy</b> now").waitFor();
  const other = (await lab.stateOf("light.lossy")).state === "on" ? "off" : "on";
  await page.getByLabel("A command or a question").fill(`turn ${other} lossy`);
  // The form takes a sentence only once the last one is answered.
  await eventually("the form", async () => {
    await page.keyboard.press("Enter");
    return (await page.getByLabel("A command or a question").inputValue()) === "";
  });
  await page.getByText("Verified").waitFor();
  expect(await violationsIn(page.locator("html"))).toEqual([]);
  await browser.close();
});
