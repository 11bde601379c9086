/** What the hub costs a large house: memory and processor beside a real Home Assistant, and writes over a week. */
import { rmSync } from "node:fs";
import { openDataFolder } from "../src/store/data-folder.ts";
import { boot } from "../test/support/boot.ts";
import { createVirtualClock } from "../test/support/clock.ts";
import { scratchFolder } from "../test/support/processes.ts";
import { createDice } from "../test/support/random.ts";
import { inLab } from "./in-lab.ts";
import { usageOf } from "./process.ts";

const [LAMPS, SENSORS, CALLS_PER_HOUR, LOST] = [300, 4700, 2000, 0.005];

/** The real kernel and the real files, on a virtual clock. The eighth day counts, when old rows are being dropped too. */
export function writesPerDay(lost = LOST) {
  const data = scratchFolder();
  const folder = openDataFolder(data, console.error);
  const [clock, dice] = [createVirtualClock(), createDice(1)];
  const states = new Map();
  const show = (id, basis) =>
    reports.observe(id, { value: { state: states.get(id), supported_color_modes: ["brightness"] }, basis });
  const reports = boot({ clock, dice, store: folder.store }).attach("Home Assistant", {
    send() {},
    read: (id) => clock.after(2, () => show(id, "standing")),
  });
  function add(id, state) {
    reports.describe({
      id,
      identity: id,
      name: `Upstairs hallway ${id.split("_").at(-1)}`,
      kind: id.split(".")[0],
      grade: "controller",
      standing: true,
    });
    states.set(id, state);
    show(id, "standing");
    return id;
  }
  const lamps = Array.from({ length: LAMPS }, (_, n) => add(`light.upstairs_hallway_${n}`, "off"));
  // They never speak again, which is the worst case: every one of their ages is noted.
  for (let n = 0; n < SENSORS; n++) add(`sensor.upstairs_hallway_temperature_${n}`, "21.5");
  reports.watching();
  reports.connected();

  function day() {
    const before = usageOf("self").writtenMb;
    for (let call = 0; call < 24 * CALLS_PER_HOUR; call++) {
      const route = dice.pick(lamps);
      const state = states.get(route) === "on" ? "off" : "on";
      const caller = {
        automation: { id: `automation.hallway_motion_${call % 40}`, name: `Hallway motion ${call % 40}` },
      };
      reports.called({
        route,
        command: `turn_${state}`,
        params: state === "on" ? { brightness: 180 } : {},
        caller,
        run: String(call),
      });
      if (!dice.chance(lost)) clock.after(40, () => states.set(route, state) && show(route, "report"));
      clock.advance(3600_000 / CALLS_PER_HOUR);
    }
    return usageOf("self").writtenMb - before;
  }
  const written = Math.round(Array.from({ length: 8 }, day).at(-1));
  folder.close();
  rmSync(data, { recursive: true });
  if (written === 0) throw new Error("No writes were counted: the temporary folder must be on a real disk.");
  return written;
}

export function run() {
  const [healthy, lossy] = [writesPerDay(0), writesPerDay()];
  console.log(
    `With ${CALLS_PER_HOUR} watched calls an hour it writes ${healthy} MB a day, and ${lossy} MB if one in ${1 / LOST} fails (the mark is 50).`,
  );
  return { written_mb_per_day: { healthy, lossy }, ...inLab("house-in-lab.ts") };
}
