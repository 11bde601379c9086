/** The hub's share of a turn, and the size of the planner's prompt, in a small house and a large one. */
import { createDice } from "../../test/support/random.ts";
import { BadInput } from "./files.ts";
import { kindOf } from "./home/body.ts";
import { makeUpHome } from "./home/made-up.ts";
import { simulate } from "./home/simulator.ts";
import { startStandIn } from "./ollama-stand-in.ts";
import { modelsOf, openStage } from "./stage.ts";

const SIZES = [25, 2000];
const [WARM_UP, ROUNDS] = [10, 60];
const [TURN_MARK_MS, PROMPT_MARK_TOKENS] = [20, 1500];

const VAGUE = [
  "it is too dark in here",
  "I am freezing",
  "make it cosy in the bedroom",
  "the sun is in my eyes",
  "get the kitchen ready for cooking",
  "I can't hear myself think",
];

/** Each round says one sentence of each form. Commands always ask for a change. */
function sentencesFor({ home, shown }, dice) {
  const any = (kind) => dice.pick(home.entities.filter(({ id }) => kindOf(id) === kind));
  const room = () => dice.pick(home.areas).name;
  const flip = ({ id }, name) => `turn ${shown(id).state === "on" ? "off" : "on"} the ${name}`;
  const flipOne = (entity) => flip(entity, entity.name);
  const flipRoom = (light) =>
    flip(light, `lights in the ${home.areas.find(({ id }) => id === light.area).name}`);
  const level = (now) => (now > 50 ? dice.between(10, 40) : dice.between(60, 90));
  const move = ({ id, name }) => `set the ${name} to ${level(shown(id).current_position)} percent`;
  return {
    commands: [
      () => flipOne(any("light")),
      () => flipOne(any("switch")),
      () => flipRoom(any("light")),
      () => move(any("cover")),
    ],
    questions: [
      () => `is the ${any("light").name} on`,
      () => `what is the ${any("sensor").name}`,
      () => `which lights are on in the ${room()}`,
      () => "how many fans are on",
    ],
    not_understood: [() => dice.pick(VAGUE), () => `turn on the flux capacitor in the ${room()}`],
  };
}

function spreadOf(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  const at = (share) =>
    sorted.length ? Number(sorted[Math.ceil(share * sorted.length) - 1].toFixed(2)) : null;
  return { count: sorted.length, median: at(0.5), p95: at(0.95), max: at(1) };
}

/** A refusal or a shrug is quick, so the times come with how many turns were understood, and verified. */
const summaryOf = (turns) => ({
  ...spreadOf(turns.map(({ ms }) => ms)),
  understood: turns.filter(({ understood_by }) => understood_by).length,
  verified: turns.filter(
    ({ receipts }) => receipts.length && receipts.every(({ state }) => state === "verified"),
  ).length,
});

async function timeTurns(home, dice) {
  const simulator = simulate(home);
  const stage = openStage(simulator, { commandsPerMinute: 1e6 });
  const sentences = sentencesFor(simulator, dice);
  const turns = [];

  async function time(sort, round, text) {
    const turn = { text, area: dice.pick(home.areas).id, conversation: `turn ${turns.length}` };
    const start = performance.now();
    const reply = await stage.say(turn);
    turns.push({ ...reply, ms: performance.now() - start, sort, round });
    await stage.approveAndWait();
  }

  try {
    for (let round = -WARM_UP; round < ROUNDS; round++) {
      for (const [sort, forms] of Object.entries(sentences)) {
        for (const form of forms) await time(sort, round, form());
      }
    }
    const lamp = home.entities[0];
    for (let round = 0; round < ROUNDS; round++) {
      const name = `Lantern ${round + 1}`;
      stage.describe({ ...lamp, name });
      await time("after_renaming", round, `is ${name} on`);
    }
  } finally {
    stage.close();
  }

  const of = (...sorts) => summaryOf(turns.filter(({ sort, round }) => round >= 0 && sorts.includes(sort)));
  const mixed = Object.keys(sentences);
  return {
    mixed: of(...mixed),
    ...Object.fromEntries([...mixed, "after_renaming"].map((sort) => [sort, of(sort)])),
    very_first: summaryOf(turns.slice(0, 1)),
  };
}

/** Says each vague sentence, and gives what the planner used. */
async function askPlanner(home, host) {
  const stage = openStage(simulate(home), { models: modelsOf(host) });
  const usage = [];
  try {
    for (const text of VAGUE) {
      usage.push(...(await stage.say({ text, area: home.areas[0].id, conversation: text })).usage);
    }
  } finally {
    stage.close();
  }
  return usage.filter(({ purpose }) => purpose === "planner");
}

async function sizePrompts(home, host) {
  const standIn = await startStandIn();
  await askPlanner(home, standIn).finally(standIn.stop);
  // Only the planner is held to a schema.
  const prompts = standIn.chats.filter(({ format }) => format);
  const characters = spreadOf(
    prompts.map(({ messages }) => messages.map(({ content }) => content).join("").length),
  );
  if (!host.ollama) return { characters };
  const counted = (await askPlanner(home, host)).flatMap(({ prompt_tokens }) => prompt_tokens ?? []);
  return { characters, tokens: spreadOf(counted) };
}

export async function measure({ seed = "1", ollama, model }) {
  if (!/^\d+$/.test(seed)) throw new BadInput(`--seed takes a whole number, not ${seed}`);
  const houses = {};
  for (const size of SIZES) {
    const dice = createDice(Number(seed));
    const home = makeUpHome(size, dice);
    const turn_ms = await timeTurns(home, dice);
    console.log(`\n${size} entities: milliseconds a turn with no model (the mark is ${TURN_MARK_MS})`);
    console.table(turn_ms);
    const prompt = await sizePrompts(home, { ollama, model });
    console.log(`${size} entities: the planner's prompt (the mark is ${PROMPT_MARK_TOKENS} tokens)`);
    console.table(prompt);
    if (Object.values(prompt).some(({ count }) => count === 0)) {
      console.error("The planner was not reached, or counted no tokens, so its prompt was not measured.");
      process.exitCode = 1;
    }
    houses[size] = { turn_ms, prompt };
  }
  return { seed: Number(seed), model: model ?? null, houses };
}
