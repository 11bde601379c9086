/** Says the sentences to the hub and then to Home Assistant's Ollama agent, and adds each result to a file. */
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { homeAssistantAgent, hubAgent } from "../family/agents.ts";
import { NOW } from "../family/cases.ts";
import { play } from "../family/play.ts";
import { startMirror } from "../mirror.ts";
import { modelsOf } from "../stage.ts";
import { startMeter } from "./meter.ts";
import { startModels, startStandIns } from "./models.ts";
import { readResults, readSentences, sentenceOf } from "./report.ts";

const SENTENCES = 30;
/** A wish that the hub only notes in its memory stays in, and counts against it. */
const FIRST_STEPS = ["parser", "home_assistant", "resolver"];

const { results: file, check } = JSON.parse(process.env.VOICE_BENCH_OPTIONS);

/** The first sentences that neither Home Assistant's parser nor the hub's resolver takes. */
async function forModels(cases, mirror) {
  const standIn = await startStandIns();
  const meter = await startMeter(standIn.url);
  const agent = hubAgent({ mirror, models: modelsOf({ ollama: meter.url, model: standIn.hub }) });
  const left = [];
  for (const one of cases) {
    const [reply] = (await play(one, agent)).replies;
    const isParsed = await mirror.parser.parse({ text: sentenceOf(one), language: "en" });
    const isResolved = meter.take().length === 0 && FIRST_STEPS.includes(reply.by);
    if (reply.error) throw new Error(reply.error);
    if (isParsed || isResolved)
      console.log(`Left out, as it needs no model: ${sentenceOf(one)} (${reply.speech})`);
    else left.push(one);
  }
  meter.stop();
  standIn.stop();
  if (left.length < SENTENCES) throw new Error(`Only ${left.length} sentences need a model. Write more.`);
  // Home Assistant's prompt names the room, so the model's cache lasts while the room stays the same.
  return left.slice(0, SENTENCES).sort((a, b) => a.turns[0].in.localeCompare(b.turns[0].in));
}

async function sayAll(agent, open, cases, meter) {
  const done = readResults(file).filter((line) => line.agent === agent);
  for (const one of cases) {
    const sentence = sentenceOf(one);
    if (done.some((line) => line.sentence === sentence)) continue;
    const began = performance.now();
    const record = await play(one, open);
    const [chats, seconds] = [meter.take(), Math.round((performance.now() - began) / 1000)];
    const [{ speech, error }] = record.replies;
    // A fault of the lab is no result, and the next run begins here.
    const fault = error ?? chats.find((chat) => chat.error)?.error;
    if (fault) throw new Error(`${agent}, at "${sentence}": ${fault}`);
    appendFileSync(file, `${JSON.stringify({ agent, sentence, ...record, chats, seconds })}\n`);
    console.log(`${agent}, ${seconds} s: ${sentence} → ${speech}`);
  }
}

process.env.PYTHONPATH = join(process.env.ATTEST_HUB_LAB, "ollama_client");
const all = readSentences();
const mirror = await startMirror();
let [models, meter] = [];
try {
  await mirror.takeCalls(all[0].home, NOW);
  const cases = await forModels(all, mirror);
  models = await (check ? startStandIns() : startModels());
  meter = await startMeter(models.url);
  // Before either has its turn, so that a fault in setting it up costs no time with the model.
  const theirs = await mirror.addOllamaAgent(meter.url, await models.withTools());
  const ours = modelsOf({ ollama: meter.url, model: models.hub });
  await sayAll("Attest Hub", hubAgent({ mirror, models: ours }), cases, meter);
  await sayAll("Home Assistant", homeAssistantAgent(mirror, theirs), cases, meter);
} finally {
  meter?.stop();
  await Promise.all([models?.stop(), mirror.stop()]);
}
