/** A house beside the real kernel, features and files, on a virtual clock. Automations call its devices. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { createEmitter } from "../../src/lib/emitter.ts";
import { systemRandom } from "../../src/lib/system.ts";
import { openDataFolder } from "../../src/store/data-folder.ts";
import { boot } from "../../test/support/boot.ts";
import { createVirtualClock } from "../../test/support/clock.ts";
import { createDice } from "../../test/support/random.ts";
import { entitiesOf } from "./entities.ts";

export const [MINUTE, HOUR, DAY] = [60_000, 3600_000, 24 * 3600_000];
const AUTOMATIONS = 40;

/** `dead` lamps are called every minute. Half of them are unavailable, and the others show their last state. */
export function openHouse(data, size, { lost = 0, dead = 0, autoRetry = false, began } = {}) {
  const folder = openDataFolder(data, console.error);
  const [clock, dice, runs] = [createVirtualClock(began), createDice(1), createEmitter()];
  const retention = { transcriptDays: 30, onError: console.error };
  const hub = boot({
    clock,
    dice: { hex: systemRandom },
    store: folder.store,
    retention,
    commandsPerMinute: 1e6,
  });
  const { commanded, sensors } = entitiesOf(size);
  const [deadOnes, working] = [commanded.slice(0, dead), commanded.slice(dead)];
  const byId = new Map([...commanded, ...sensors].map((entity) => [entity.id, entity]));

  const show = ({ id, state, attributes }, basis) =>
    reports.observe(id, { value: { ...attributes, state }, basis });
  function obey(entity, command) {
    if (deadOnes.includes(entity) || dice.chance(lost)) return;
    clock.after(40, () => show(Object.assign(entity, { state: command.slice("turn_".length) }), "report"));
  }
  const reports = hub.attach("Home Assistant", {
    send({ route, command }, { done }) {
      done({ result: "completed" });
      obey(byId.get(route), command);
    },
    read: (id) => clock.after(2, () => show(byId.get(id), "standing")),
  });
  for (const entity of byId.values()) {
    const { id, name, kind, entry } = entity;
    reports.describe({ id, identity: `ha:${entry}`, name, kind, grade: "controller", standing: true });
    // The sensors never speak again, which is the worst case: every one of their ages is noted.
    show(deadOnes.includes(entity) ? Object.assign(entity, { state: "on" }) : entity, "standing");
  }
  reports.watching();
  reports.connected();
  for (const entity of deadOnes.slice(0, dead / 2))
    show(Object.assign(entity, { state: "unavailable" }), "report");
  hub.handle.runs.listenTo(runs);
  if (autoRetry) hub.handle.monitorSettings.set(hub.admin.owner, { mending: { all: true } });

  const opposite = ({ state }) => (state === "off" ? "turn_on" : "turn_off");
  function call(entity, number) {
    const automation = { id: `automation.hallway_motion_${number}`, name: `Hallway motion ${number}` };
    const [command, caller, run] = [opposite(entity), { automation }, systemRandom(13)];
    const part = { run, entity: automation.id, name: automation.name, caller };
    const params = command === "turn_on" && entity.kind === "light" ? { brightness: 180 } : {};
    runs.emit("started", part, false);
    reports.called({ route: entity.id, command, params, caller, run });
    runs.emit("ended", part, { ending: "finished" });
    obey(entity, command);
  }
  function every(ms, happen) {
    clock.after(ms, () => {
      happen();
      every(ms, happen);
    });
  }
  every(HOUR / size.callsPerHour, () => call(dice.pick(working), dice.between(1, AUTOMATIONS)));
  for (const [index, entity] of deadOnes.entries())
    clock.after(index * 1000, () => every(MINUTE, () => call(entity, AUTOMATIONS + 1 + index)));

  return {
    /** Sends a command through the hub to each of so many devices. */
    command(count) {
      const first = dice.between(0, working.length - count);
      for (const entity of working.slice(first, first + count))
        hub.handle.request({
          requester: hub.admin.owner,
          to: entity.id,
          command: opposite(entity),
          params: {},
        });
    },
    entries: () => hub.handle.status().ledger.seq,
    async live(ms) {
      for (let left = ms; left > 0; left -= MINUTE) {
        clock.advance(Math.min(left, MINUTE));
        await nextTurn();
      }
    },
    async close() {
      await hub.roll();
      hub.flush();
      hub.kill();
      folder.close();
    },
  };
}
