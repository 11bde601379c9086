/** How long anything that is asked of a hub keeps it from a command, at ten times a usual house and history. */
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { httpClient } from "../../test/support/clients.ts";
import { eventually, OWNER_TOKEN, scratchFolder, serve } from "../../test/support/processes.ts";
import { TENFOLD } from "../house/entities.ts";
import { MINUTE, openHouse } from "../house/virtual.ts";
import { fillWeek } from "../house/week.ts";
import { usageOf } from "../process.ts";
import { everythingAsked } from "./stall-causes.ts";
import { standIn } from "./stand-in.ts";

const [ENTRIES, BURST, LIVED_MS, MARK_MS] = [30_000, 50, 10 * MINUTE, 100];
/** A hub that has used less than this share of a core for a moment has nothing left to do. */
const [IDLE_SHARE, IDLE_MS, MOST_WAITS] = [0.08, 400, 1500];

/** Ten minutes are lived, with all the commands in them. Their watched calls are repeated for a week. */
async function writeHistory(data) {
  const house = openHouse(data, TENFOLD, {
    lost: 0.005,
    began: Date.now() - (Date.now() % LIVED_MS) - LIVED_MS,
  });
  const bursts = Math.ceil(ENTRIES / 3 / BURST);
  for (let burst = 0; burst < bursts; burst++) {
    house.command(BURST);
    await house.live(LIVED_MS / bursts);
  }
  await house.close();
  fillWeek(data, LIVED_MS);
}

async function untilIdle(pid) {
  const ranMs = () => usageOf(pid).cpuSeconds * 1000;
  for (let tries = 0; tries < MOST_WAITS; tries++) {
    const before = ranMs();
    await sleep(IDLE_MS);
    if (ranMs() - before < IDLE_SHARE * IDLE_MS) return;
  }
  throw new Error("The hub does not come to rest.");
}

/** `history` is a folder that keeps the history for the next run. `only` picks causes by their names. */
export async function longestStalls({ history, only = "" }) {
  const folder = scratchFolder();
  const data = join(folder, "data");
  if (!existsSync(history ?? data)) await writeHistory(history ?? data);
  if (history) cpSync(history, data, { recursive: true });

  const home = await standIn(TENFOLD);
  const { NODE_OPTIONS = "" } = process.env;
  process.env.NODE_OPTIONS = `${NODE_OPTIONS} --require ${join(import.meta.dirname, "turns.cjs")}`;
  const hub = await serve(folder, { home_assistant: home.access }, { data });
  process.env.NODE_OPTIONS = NODE_OPTIONS;
  async function longestTurn() {
    await untilIdle(hub.pid);
    hub.output = "";
    process.kill(hub.pid, "SIGUSR2");
    return Number((await hub.says(/Longest turn: (\d+)/))[1]);
  }
  async function ask(route, body) {
    const [method, path] = route.split(" ");
    const headers = { authorization: `Bearer ${OWNER_TOKEN}` };
    const response = await fetch(hub.httpUrl + path, { method, headers, body: JSON.stringify(body) });
    for await (const _ of response.body ?? []);
    return response.status;
  }

  try {
    const http = httpClient(hub.httpUrl);
    await eventually("Home Assistant", async () => (await http.get("/api/status")).watching, 300_000);
    const causes = await everythingAsked({ http, ask, home });
    await longestTurn();
    const results = {};
    for (const [name, cause] of causes.filter(([name]) => new RegExp(only).test(name))) {
      const before = usageOf(hub.pid);
      const status = await cause();
      const longest_ms = await longestTurn();
      const after = usageOf(hub.pid);
      const [cpu_s, written_mb] = ["cpuSeconds", "writtenMb"].map((key) =>
        Number((after[key] - before[key]).toFixed(1)),
      );
      results[name] = { longest_ms, cpu_s, written_mb, status };
      console.log(
        `${String(longest_ms).padStart(6)} ms of ${cpu_s} s, ${written_mb} MB written: ${name} ${status ?? ""}`,
      );
    }
    const over = Object.keys(results).filter((name) => results[name].longest_ms > MARK_MS);
    console.log(`${over.length} of ${Object.keys(results).length} took a turn of over ${MARK_MS} ms.`);
    return { over, results };
  } finally {
    await hub.stop();
    home.stop();
    rmSync(folder, { recursive: true });
  }
}
