/** An agent that calls as fast as it is answered, on many connections. On SIGUSR2 it prints how it fared. */
import { connectAgent } from "../test/support/mcp.ts";

const LONGEST_MS = 300_000;
const [url, token, connections] = process.argv.slice(2);
const agent = await connectAgent(url, token);
const start = performance.now();
const fared = {};

async function flood(offset) {
  for (let turn = offset; performance.now() - start < LONGEST_MS; turn++) {
    const command = turn % 2 ? "turn_on" : "turn_off";
    const call = turn % 5 ? agent("actuate", { device: "mqtt:lamp1", command }) : agent("list_devices");
    const end = await call.then(
      ({ state = "listed", reason }) => (state === "refused" ? reason : state),
      () => "turned_away",
    );
    fared[end] = (fared[end] ?? 0) + 1;
  }
}

process.on("SIGUSR2", () =>
  console.log(
    `fared ${JSON.stringify({ seconds: Math.round((performance.now() - start) / 1000), ...fared })}`,
  ),
);
console.log("flooding");
await Promise.all(Array.from({ length: Number(connections) }, (_, offset) => flood(offset)));
