/** `scale [--part NAME] [--minutes N]`: the hub with a long history, under full load, and over time. */
import { startBroker } from "../src/links/broker.ts";
import { inLab } from "./in-lab.ts";
import { memoryOver } from "./scale/churn.ts";
import { withLongHistory } from "./scale/history.ts";
import { longestStalls } from "./scale/stalls.ts";
import { throughputOver } from "./scale/throughput.ts";

const [SHORT_MINUTES, FULL_MINUTES] = [1, 30];

const PARTS = {
  history: withLongHistory,
  stalls: (_, flags) => longestStalls(flags),
  async throughput() {
    const broker = await startBroker({ host: "127.0.0.1", port: 0 });
    const aedes = await throughputOver("aedes", broker.url).finally(broker.close);
    return { aedes, ...inLab("scale/throughput-in-lab.ts") };
  },
  churn(minutes) {
    if (minutes < FULL_MINUTES)
      console.log(
        `This churn is short, so its slope is mostly the hub warming up. The mark is for --minutes ${FULL_MINUTES}.`,
      );
    return memoryOver(minutes);
  },
};

function refuse(why) {
  console.error(why);
  process.exit(2);
}

export async function run({ part, minutes: given = SHORT_MINUTES, ...flags }) {
  const minutes = Number(given);
  if (part !== undefined && !Object.hasOwn(PARTS, part))
    refuse(`--part is one of ${Object.keys(PARTS).join(", ")}.`);
  if (!(minutes >= 0.5 && minutes <= 1440)) refuse("--minutes is a number from 0.5 to 1440.");
  const results = {};
  for (const name of part ? [part] : Object.keys(PARTS)) results[name] = await PARTS[name](minutes, flags);
  return results;
}
