/** A command and its failure in each language, through a real Assist pipeline. */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parseWith } from "../../src/api/home-assistant/assist.ts";
import { languages, readPhrases } from "../../src/config/bundled.ts";
import { createSpeechFormatter } from "../../src/features/assist/speech/formatter.ts";
import { baseLanguage } from "../../src/model/languages.ts";
import { httpClient } from "../support/clients.ts";
import { eventually, serve } from "../support/processes.ts";
import { addAgent, allowSatellite, WYOMING } from "./agent.ts";
import { startLab } from "./lab.ts";

const [LAMP, PLUG] = ["light.steady", "switch.unplugged"];

/** Home Assistant's tag, the names of a lamp and of a dead plug, how to turn one on, and a no. */
const SPOKEN = [
  ["en", "Reading lamp", "Kettle", "turn on the %", "no thanks"],
  ["de", "Leselampe", "Wasserkocher", "schalte % ein", "nein danke"],
  ["fr", "Lampe d’été", "Bouilloire", "allume la %", "non merci"],
  ["es", "Lámpara pequeña", "Cafetera", "enciende la %", "no, gracias"],
  ["it", "Lampada del comò", "Bollitore", "accendi %", "no, grazie"],
  ["nl", "Leeslamp", "Waterkoker", "zet de % aan", "nee, bedankt"],
  ["pl", "Żółta lampa", "Czajnik", "włącz %", "nie, dziękuję"],
  ["pt", "Candeeiro do sótão", "Chaleira", "liga %", "não, obrigado"],
  ["pt-BR", "Luminária", "Cafeteira", "ligue a %", "não, obrigada"],
  ["sv", "Läslampa", "Vattenkokare", "slå på %", "nej tack"],
  ["zh-CN", "阅读灯", "热水壶", "打开%", "不用了，谢谢"],
  ["zh-Hans", "台灯", "咖啡机", "打开%", "不用"],
  ["zh-TW", "閱讀燈", "熱水壺", "打開%", "不用了，謝謝"],
  ["zh-HK", "檯燈", "咖啡機", "打開%", "不用"],
];

let lab;
let hub;
let http;
let conversation_engine;

async function pipelineIn(language) {
  const silent = "stt_engine stt_language tts_engine tts_language tts_voice wake_word_entity wake_word_id";
  const { id: pipeline } = await lab.ask({
    type: "assist_pipeline/pipeline/create",
    ...{ name: language, language, conversation_engine, conversation_language: "*" },
    ...Object.fromEntries(silent.split(" ").map((key) => [key, null])),
    prefer_local_intents: false,
  });
  let conversation_id;
  return async (text) => {
    const events = [];
    const stages = { start_stage: "intent", end_stage: "intent" };
    const start = { type: "assist_pipeline/run", ...stages, input: { text }, pipeline, conversation_id };
    await lab.session().subscribe(start, (event) => events.push(event));
    const { data } = await eventually("the pipeline", () => events.find(({ type }) => type === "intent-end"));
    ({ conversation_id } = data.intent_output);
    return data.intent_output.response.speech.plain.speech;
  };
}

async function rename(entity_id, name) {
  await lab.ask({ type: "config/entity_registry/update", entity_id, name });
  await eventually("the name", async () => (await http.get(`/api/devices/${entity_id}`)).name === name);
}

beforeAll(async () => {
  lab = await startLab();
  hub = await serve(lab.folder, { ...lab.options, wyoming: WYOMING });
  http = httpClient(hub.httpUrl);
  conversation_engine = await addAgent(lab);
  const say = await pipelineIn("en");
  await eventually("the introduction", async () => /asked an owner/.test(await say("turn on unplugged")));
  await allowSatellite(http);
});

afterAll(async () => {
  await hub?.stop();
  await lab?.stop();
});

describe.each(SPOKEN)("%s", (language, lamp, plug, order, no) => {
  const turnOn = (name) => order.replace("%", name);

  test("Home Assistant's parser knows the sentences", async () => {
    await Promise.all([rename(LAMP, lamp), rename(PLUG, plug)]);
    for (const name of [lamp, plug])
      expect(await parseWith(lab.session(), { text: turnOn(name), language })).toMatchObject({
        intent: "HassTurnOn",
        slots: { name },
      });
  });

  test.runIf(languages().includes(baseLanguage(language)))(
    "a command and its failure are answered",
    async () => {
      const { say: phrase, sentences, state } = createSpeechFormatter(readPhrases(language));
      const say = await pipelineIn(language);
      await lab.call("light.turn_off", LAMP);
      await eventually(
        "the dark",
        async () => (await http.get(`/api/devices/${LAMP}`)).reading.value.state === "off",
      );

      const shown = state({ state: "on" });
      expect(await say(turnOn(lamp))).toBe(
        sentences(phrase("voice.outcome.verified.other", { name: lamp, shown })),
      );
      expect((await lab.stateOf(LAMP)).state).toBe("on");
      expect(await say(turnOn(plug))).toBe(
        sentences(
          phrase("voice.outcome.failed.blind.offline", { name: plug }),
          phrase("voice.time.offer", { count: 1 }),
        ),
      );
      expect(await say(no)).toBe(phrase("voice.heard_no"));
    },
  );
});
