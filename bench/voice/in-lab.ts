/** Scores inside the lab, with the options that `voice.ts` hands over. Its last line is its result. */
import { score } from "./score.ts";

console.log(JSON.stringify(await score(JSON.parse(process.env.VOICE_BENCH_OPTIONS))));
