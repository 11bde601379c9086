/** Judges the lines of a results file, and prints every reply and a table. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { keyOf, readFamily } from "../family/cases.ts";
import { judge } from "../family/judge.ts";
import { print } from "../family/score.ts";
import { falseClaimsIn } from "./claims.ts";

/** A small house keeps Home Assistant's prompt, which lists every device, within reach of a processor. */
const ROOMS = ["living_room", "bedroom", "office"];
const OTHERS = ["kitchen_light", "coffee_maker", "front_door", "freezer"];

export const readSentences = () =>
  readFamily(
    join(import.meta.dirname, "sentences.yaml"),
    ({ id, area }) => ROOMS.includes(area) || OTHERS.includes(keyOf(id)),
  );

export const sentenceOf = ({ turns }) => turns[0].say;

export function readResults(file) {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? null;

function tally(results) {
  const asked = results.filter(({ chats }) => chats.length > 0);
  const tokens = asked.map(({ chats }) => sum(chats.map(({ prompt_tokens }) => prompt_tokens ?? 0)));
  return {
    sentences: results.length,
    right: results.filter(({ faults }) => faults.length === 0).length,
    wrong_moves: results.filter(({ wrong }) => wrong).length,
    false_claims: results.filter(({ claims }) => claims.length > 0).length,
    answered_by_model: asked.length,
    median_prompt_tokens: median(tokens),
    all_prompt_tokens: sum(tokens),
    median_seconds: median(results.map(({ seconds }) => seconds)),
  };
}

export function report(file) {
  const cases = new Map(readSentences().map((one) => [sentenceOf(one), one]));
  const lines = readResults(file).filter(({ sentence }) => cases.has(sentence));
  const agents = {};
  for (const agent of new Set(lines.map((line) => line.agent))) {
    console.log(`\n${agent}`);
    const results = lines
      .filter((line) => line.agent === agent)
      .map((line) => {
        const one = cases.get(line.sentence);
        const [{ wrong, faults }, claims] = [judge(one, line), falseClaimsIn(one, line)];
        return {
          ...one,
          ...line,
          wrong,
          claims,
          faults: [...faults, ...claims.map((it) => `false claim: ${it}`)],
        };
      });
    for (const result of results) print(result);
    agents[agent] = tally(results);
  }
  console.table(agents);
  return agents;
}
