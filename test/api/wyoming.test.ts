/** The Wyoming port and the conversation route, on loopback. The lab has the real Home Assistant. */
import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { MAX_FRAME_BYTES, readFrames, writeFrame } from "../../src/api/wyoming/frames.ts";
import { startPracticeHub } from "../support/hub.ts";
import { createRig, owner } from "../support/rig.ts";

const start = (wyoming = {}, more = {}) => startPracticeHub({ wyoming: { port: 0, ...wyoming }, ...more });

function dial({ wyomingUrl }) {
  const socket = connect({ host: "127.0.0.1", port: Number(new URL(wyomingUrl).port) }).on("error", () => {});
  onTestFinished(() => socket.destroy());
  const closed = new Promise((resolve) => socket.once("close", resolve));
  const frames = readFrames(socket);
  return {
    socket,
    closed,
    next: () =>
      frames.next().then(
        ({ value }) => value,
        () => undefined,
      ),
  };
}

async function say(hub, text, context) {
  const { socket, next } = dial(hub);
  socket.end(writeFrame({ type: "transcript", data: { text, context } }));
  return (await next()).data;
}

test("it offers to handle sentences in any language, and nothing else", async () => {
  const { socket, next } = dial(await start());
  socket.write('{"type":"describe"}\r\n');
  expect(await next()).toEqual({
    type: "info",
    data: {
      handle: [
        expect.objectContaining({ installed: true, models: [expect.objectContaining({ languages: [] })] }),
      ],
    },
  });
});

test("a frame is read however it is cut, with its data in line or after it, and other events are passed over", async () => {
  const { socket, next } = dial(await start());
  const data = Buffer.from('{"text":"welche Geräte sind aus"}');
  const header = { type: "transcript", data: { language: "de" }, data_length: data.length };
  const bytes = Buffer.from(
    `{"type":"audio-chunk","payload_length":3}\n\n{\n${JSON.stringify(header)}\n${data}`,
  );
  for (const byte of bytes) if (!socket.setNoDelay().write(Buffer.of(byte))) await once(socket, "drain");
  expect((await next()).data.text).toMatch(/Desk lamp/);
});

test.each([
  ["no JSON", "GET / HTTP/1.1\r\n"],
  ["no type", "{}\n"],
  ["an endless header", "x".repeat(MAX_FRAME_BYTES + 1)],
  ["a huge payload", '{"type":"transcript","payload_length":1e12}\n'],
  ["a negative length", '{"type":"transcript","data_length":-1}\n'],
  ["broken data", '{"type":"transcript","data_length":3}\n{{{'],
  ["a transcript that is no text", '{"type":"transcript","data":{"text":7}}\n'],
])("a frame with %s closes that connection only", async (_, bytes) => {
  const hub = await start();
  const [bad, good] = [dial(hub), dial(hub)];
  bad.socket.write(bytes);
  expect([(await bad.next()).type, await bad.next()]).toEqual(["error", undefined]);
  await bad.closed;
  good.socket.write('{"type":"ping"}\n');
  expect((await good.next()).type).toBe("pong");
});

test("any other address than Home Assistant's is turned away", async () => {
  const { socket, next } = dial(await start({ allow: ["127.0.0.9"] }));
  socket.write('{"type":"describe"}\n');
  expect(await next()).toBeUndefined();
});

test("P5: a satellite is a guest until an owner allows it, and never approves", async () => {
  const hub = await start();
  const adult = await hub.as("adult");
  for (const _ of [1, 2])
    expect((await say(hub, "turn on the desk lamp")).text).toMatch(/I have asked an owner/);
  const [question, ...more] = await hub.http.get("/api/approvals");
  expect([question.what, more, hub.truth.get("lamp").commands]).toEqual([
    "Allow routine commands from Assist (voice)",
    [],
    0,
  ]);
  expect(await adult.get("/api/approvals")).toEqual([]);
  expect((await adult(`POST /api/approvals/${question.id}`, { decision: "approve" })).status).toBe(403);

  await hub.http(`POST /api/approvals/${question.id}`, { decision: "approve" });
  // A device that Home Assistant does not have is no satellite of its own.
  expect((await say(hub, "turn on the desk lamp", { device_id: "made-up" })).text).toBe("Desk lamp is on.");
  await hub.http("PUT /api/people/voice:assist", { role: "owner" });
  expect((await say(hub, "open the garage")).text).toMatch(/needs approval/);
  expect(await hub.http.get("/api/approvals")).toMatchObject([
    { requested_by: "Assist (voice)", grantable: false },
  ]);
});

test("a satellite that was denied stays a guest, and is not asked about again", () => {
  const rig = createRig();
  rig.add("assist_satellite.hall", "idle", {
    unit: "abc",
    unitName: "Hall puck",
    area: { id: "hall", name: "Hall" },
  });
  const at = () => rig.hub.voice.at({ device: "abc" });
  expect([at(), rig.hub.voice.introduce(at().who)]).toMatchObject([
    { who: { name: "Hall puck (voice)" }, area: "hall" },
    true,
  ]);
  rig.decide("deny");
  rig.restart();
  expect([at().who.role, rig.hub.voice.introduce(at().who), rig.hub.approvals(owner)]).toEqual([
    "guest",
    false,
    [],
  ]);
});

test("over HTTP it speaks as the token's holder, and follows up by the id that it gives", async () => {
  const hub = await start({}, { language: "de" });
  const child = await hub.as("child");
  const { body } = await child("POST /api/conversation", {
    text: "turn on the desk lamp",
    language: "en",
    conversation_id: null,
    area: "",
  });
  expect(body).toMatchObject({
    speech: "Desk lamp is on.",
    receipts: [{ state: "verified", requested_by: "some child" }],
  });
  expect((await child("POST /api/conversation", { text: "mach sie aus" })).body.speech).toBe(
    "Welches Gerät?",
  );
  const { conversation_id } = body;
  expect((await child("POST /api/conversation", { text: "mach sie aus", conversation_id })).body.speech).toBe(
    "Desk lamp ist aus.",
  );
  expect((await child("POST /api/conversation", { text: " " })).body).toMatchObject({
    error: "bad_request",
    message: expect.stringContaining("text"),
  });
  expect((await hub.http("PUT /api/voice", { intents: ["HassTurnOff"] })).status).toBe(400);
});
