/**
 * Gives the lab a real Piper, Whisper and satellite. They are installed, and this is run, by `test/lab/full/run`.
 * The room is the stand-in: the satellite's microphone, its speaker, and the hearing of a wake word.
 */
import { join } from "node:path";
import { eventually, launch } from "../../support/processes.ts";
import { assertInLab, HA_URL } from "../lab.ts";
import { exchange, listen, send } from "./wyoming.ts";

const PORTS = { piper: 10200, whisper: 10300, satellite: 10700 };
const VOICE = "en_US-ljspeech-medium";
/** Of all audio here: it is what this voice makes, and what Home Assistant sends to a satellite. */
export const FORMAT = { rate: 22_050, width: 2, channels: 1 };
const CHUNK_BYTES = 2048;
const TURN_MS = 300_000;

const silence = (seconds) => Buffer.alloc(seconds * FORMAT.rate * FORMAT.width);

function stream(socket, audio) {
  for (let at = 0; at < audio.length; at += CHUNK_BYTES) {
    send(socket, "audio-chunk", FORMAT, audio.subarray(at, at + CHUNK_BYTES));
  }
}

async function synthesize(text) {
  const events = await exchange(PORTS.piper, (socket) => send(socket, "synthesize", { text }), "audio-stop");
  return Buffer.concat(events.map(({ payload }) => payload));
}

async function transcribe(audio) {
  function write(socket) {
    send(socket, "transcribe", { language: "en" });
    send(socket, "audio-start", FORMAT);
    // Whisper mishears words at the very edge of a recording.
    stream(socket, Buffer.concat([silence(1), audio, silence(1)]));
    send(socket, "audio-stop");
  }
  return (await exchange(PORTS.whisper, write, "transcript")).at(-1).data.text.trim();
}

async function startRoom() {
  /** Each sound that the satellite has played to its end. */
  const sounds = [];
  /** What Home Assistant has told the satellite. An `audio-start` also has the number of its sound. */
  const told = [];
  let chunks = [];
  let started = 0;
  const services = {
    mic: await listen(),
    wake: await listen(),
    snd: await listen(({ type, payload }) => {
      chunks.push(payload);
      if (type !== "audio-stop") return;
      sounds.push(Buffer.concat(chunks));
      chunks = [];
    }),
    event: await listen((event) =>
      told.push(event.type === "audio-start" ? { ...event, sound: started++ } : event),
    ),
  };
  return { services, sounds, told };
}

function launchPrograms(services) {
  const installed = (path) => join(process.env.ATTEST_HUB_LAB, path);
  const start = (name, python, args, options) => {
    const all = Object.entries({ uri: `tcp://127.0.0.1:${PORTS[name]}`, ...options });
    const flags = all.map(([key, value]) => `--${key}=${value}`);
    return launch(installed(python), [...args, ...flags], { HF_HUB_OFFLINE: "1" });
  };
  return {
    piper: start("piper", "speech/bin/python", ["-m", "wyoming_piper"], {
      voice: VOICE,
      "data-dir": installed("piper"),
      // So that a sentence sounds the same in every run.
      "noise-scale": 0,
      "noise-w-scale": 0,
    }),
    whisper: start("whisper", "speech/bin/python", ["-m", "wyoming_faster_whisper"], {
      model: installed("whisper"),
      "data-dir": installed("whisper"),
      "stt-library": "faster-whisper",
      language: "en",
      "cpu-threads": 2,
    }),
    satellite: start(
      "satellite",
      "speech/satellite/bin/python",
      [join(import.meta.dirname, "satellite.py"), "--no-zeroconf"],
      {
        name: "Lab satellite",
        ...Object.fromEntries(Object.entries(services).map(([name, { uri }]) => [`${name}-uri`, uri])),
      },
    ),
  };
}

/** Adds a server to Home Assistant, and gives the registry's entry for its entity of this domain. */
async function add(lab, name, program, domain) {
  await program.says(/Ready/);
  // They say so just before they listen.
  await eventually(name, () => exchange(PORTS[name], (socket) => send(socket, "describe"), "info"));
  const { result } = await lab.addIntegration("wyoming", { host: "127.0.0.1", port: PORTS[name] });
  return eventually(`the entity of ${name}`, async () =>
    (await lab.ask({ type: "config/entity_registry/list" })).find(
      (entry) => entry.config_entry_id === result.entry_id && entry.entity_id.startsWith(`${domain}.`),
    ),
  );
}

export async function startSpeech(lab) {
  assertInLab();
  const { services, sounds, told } = await startRoom();
  const programs = launchPrograms(services);
  const isTold = (type, from) => told.slice(from).find((event) => event.type === type);

  async function stop() {
    await Promise.all(Object.values(programs).map((program) => program.stop("SIGKILL")));
    for (const service of Object.values(services)) service.stop();
  }

  async function setUp() {
    // An announcement is fetched from this address, and Home Assistant never picks loopback by itself.
    await lab.ask({ type: "config/core/update", internal_url: HA_URL });
    const tts = await add(lab, "piper", programs.piper, "tts");
    const stt = await add(lab, "whisper", programs.whisper, "stt");
    const satellite = await add(lab, "satellite", programs.satellite, "assist_satellite");
    await eventually(
      "the satellite's connections",
      () => isTold("run-satellite", 0) && services.mic.socket && services.wake.socket,
    );
    return { tts, stt, satellite };
  }

  const { tts, stt, satellite } = await setUp().catch((error) => stop().then(() => Promise.reject(error)));
  const isIn = async (state) => (await lab.stateOf(satellite.entity_id)).state === state;
  /** Where in `told` the search for the next announcement begins. */
  let unannounced = 0;

  async function hear({ sound }) {
    const audio = await eventually("the end of the sound", () => sounds[sound]);
    return { audio, heard: audio.length ? await transcribe(audio) : "" };
  }

  return {
    satellite: { entity: satellite.entity_id, device: satellite.device_id },
    /** What the three programs have logged. */
    log: () => Object.values(programs).reduce((all, { output }) => all + output, ""),
    async useAgent(conversation_engine) {
      const { preferred_pipeline } = await lab.ask({ type: "assist_pipeline/pipeline/list" });
      await lab.ask({
        type: "assist_pipeline/pipeline/update",
        pipeline_id: preferred_pipeline,
        name: "Lab",
        language: "en",
        stt_engine: stt.entity_id,
        stt_language: "en",
        conversation_engine,
        conversation_language: "en",
        prefer_local_intents: false,
        tts_engine: tts.entity_id,
        tts_language: "en_US",
        tts_voice: VOICE,
        wake_word_entity: null,
        wake_word_id: null,
      });
    },
    /** Wakes the satellite once it is idle, and speaks to it. Rejects if the pipeline fails. */
    async say(text) {
      const speech = await synthesize(text);
      await eventually("an idle satellite", () => isIn("idle"));
      const from = told.length;
      unannounced = from;
      async function next(type, otherwise = async () => false) {
        const check = async () => isTold("error", from) ?? isTold(type, from) ?? otherwise();
        const event = await eventually(`the satellite's ${type}`, check, TURN_MS);
        if (event.type === "error") throw new Error(`${event.data.code}: ${event.data.text}`);
        return event;
      }

      send(services.wake.socket, "detection", { name: "lab" });
      await next("transcribe");
      // Home Assistant listens until the speaker pauses, or for 15 seconds of sound if it hears nobody.
      stream(services.mic.socket, Buffer.concat([silence(1), speech, silence(16)]));
      const transcript = (await next("transcript")).data.text.trim();
      const { data } = await next("synthesize", () => isIn("idle"));
      if (!data) return { transcript, reply: "", audio: silence(0), heard: "" };
      return { transcript, reply: data.text, ...(await hear(await next("audio-start"))) };
    },
    /** The oldest announcement not yet given out, of those since the last `say` began. So it may be asked for late. */
    async nextAnnouncement() {
      function find() {
        // A reply comes with its text, and an announcement does not.
        let isReply = false;
        return told.find(({ type }, index) => {
          const isNext = type === "audio-start" && !isReply && index >= unannounced;
          isReply = type === "synthesize" || (isReply && type !== "audio-start" && type !== "run-pipeline");
          return isNext;
        });
      }
      const start = await eventually("an announcement", find, TURN_MS);
      unannounced = told.indexOf(start) + 1;
      return hear(start);
    },
    stop,
  };
}
