/** How much of what is said the voice agent gets right, and how fast it is. */
import { resolve } from "node:path";
import { assertInLab } from "../test/lab/lab.ts";
import { inLab } from "./in-lab.ts";
import { againstOllama } from "./voice/against-ollama.ts";
import { readFamily } from "./voice/family/cases.ts";
import { BadInput } from "./voice/files.ts";
import { measure } from "./voice/scale.ts";
import { score, suiteOf } from "./voice/score.ts";

const USAGE = `The voice benchmark takes one of:
  --cases FILE --homes DIR   commands and questions from home-assistant-datasets
  --intents DIR              the test sentences of Home Assistant's intents
  --family FILE [--check]    family talk, as in bench/voice/family; --check only reads it
  --against-ollama --results FILE [--check | --judge]
                             beside Home Assistant's Ollama agent, in the full lab; it goes on where FILE ends.
                             --check has a stand-in for the model, and --judge only reads FILE
  --scale                    speed and prompt size in made-up houses; needs no data
The data is no part of this project. You can add:
  --parser                   Home Assistant's own parser, in the lab; not with --scale
  --ollama URL --model NAME  a model`;

function isInLab() {
  try {
    assertInLab();
    return true;
  } catch {
    return false;
  }
}

function check({
  cases,
  homes,
  intents,
  family,
  scale,
  parser,
  ollama,
  model,
  results,
  "against-ollama": against,
}) {
  const isOneTask =
    [cases, intents, family, scale, against].filter(Boolean).length === 1 && !against === !results;
  if (!isOneTask || !cases !== !homes || !ollama !== !model || (scale && parser)) throw new BadInput(USAGE);
  if (ollama && !(URL.canParse(ollama) && /^https?:/.test(ollama))) {
    throw new BadInput(`--ollama takes a URL such as http://127.0.0.1:11434, not ${ollama}`);
  }
  if (ollama && parser && !isInLab()) {
    throw new BadInput(
      "The lab cannot reach an Ollama outside it. Start Ollama and this under one test/lab/run.",
    );
  }
}

/** npm runs scripts in the project's folder, but a path is meant from where it was typed. */
const asTyped = (path) => path && resolve(process.env.INIT_CWD ?? "", path);

function start(flags) {
  check(flags);
  if (flags.results) return againstOllama({ ...flags, results: asTyped(flags.results) });
  if (flags.scale) return measure(flags);
  const options = {
    ...flags,
    cases: asTyped(flags.cases),
    homes: asTyped(flags.homes),
    intents: asTyped(flags.intents),
    family: asTyped(flags.family),
  };
  if (options.family && options.check) {
    const cases = readFamily(options.family).length;
    console.log(`${cases} cases can be read.`);
    return { cases };
  }
  if (!options.parser || isInLab()) return score(options);
  // A bad file should not wait for the lab to start.
  if (options.family) readFamily(options.family);
  else suiteOf(options).read(options);
  process.env.VOICE_BENCH_OPTIONS = JSON.stringify(options);
  return inLab("voice/in-lab.ts");
}

export async function run(flags) {
  try {
    return await start(flags);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    console.error(error.message);
    process.exit(2);
  }
}
