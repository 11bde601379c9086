/** What 1,000 open goals cost: the real kernel and store on a virtual clock, against the same house with none. */
import { rmSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { openDataFolder } from "../src/store/data-folder.ts";
import { createVirtualClock } from "../test/support/clock.ts";
import { scratchFolder } from "../test/support/processes.ts";
import { createRig, owner } from "../test/support/rig.ts";

const [GOALS, LAMPS, HOURS] = [1000, 300, 12];

function heap() {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  for (let round = 0; round < 3; round++) collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

export function run({ json }) {
  const data = scratchFolder();
  const folder = openDataFolder(data, console.error);
  const counts = { timers: 0, commits: 0 };
  const virtual = createVirtualClock();
  const counted =
    (key, work) =>
    (...given) => {
      counts[key]++;
      return work(...given);
    };
  const clock = { ...virtual, after: (ms, work) => virtual.after(ms, counted("timers", work)) };
  const rig = createRig({
    clock,
    store: { ...folder.store, commit: counted("commits", folder.store.commit) },
  });
  for (let n = 0; n < LAMPS; n++) rig.add(`light.l${n}`, "off");

  function idle() {
    const before = { ...counts, asked: rig.reads.length + rig.sent.length };
    rig.wait(HOURS * 3600_000);
    const asked = rig.reads.length + rig.sent.length - before.asked;
    return { timers: counts.timers - before.timers, commits: counts.commits - before.commits, asked };
  }

  const none = idle();
  const empty = heap();
  for (let n = 0; n < GOALS; n++) {
    const timing = { after: 20 * 3600 + n, for: 600 };
    rig.ask(`light.l${n % LAMPS}`, "turn_on", { brightness: 128 }, { requester: owner, timing });
  }
  rig.heard.length = 0;
  const megabytes = Number(((heap() - empty) / 1e6).toFixed(2));
  const result = { goals: rig.hub.goals.list(owner).length, megabytes, none, open: idle() };
  folder.close();
  rmSync(data, { recursive: true });

  if (!json) {
    console.log(`${result.goals} open goals take ${megabytes} MB. In ${HOURS} idle hours:`);
    console.table({ "no goals": none, "with them": result.open });
  }
  return result;
}
