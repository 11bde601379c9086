import { readPhrases, readProfiles } from "../../src/config/bundled.ts";
import { createKernel } from "../../src/kernel/kernel.ts";

const profiles = readProfiles();
const phrases = readPhrases("en");

/** Starts the real kernel. Once it is killed, none of its timers runs and nothing that it writes arrives. */
export function boot({ clock, store, dice, commandsPerMinute = 1200, commit = store.commit, ...more }) {
  const life = { alive: true };
  const whileAlive = (run) => () => life.alive && run();
  const kernel = createKernel({
    clock: {
      ...clock,
      after: (ms, run) => clock.after(ms, whileAlive(run)),
      soon: (run) => clock.soon(whileAlive(run)),
    },
    store: { ...store, commit: (...batch) => life.alive && commit(...batch) },
    random: dice.hex,
    profiles,
    phrases,
    commandsPerMinute,
    build: "test",
    ...more,
    onListenerError(error) {
      throw error;
    },
  });
  return Object.assign(life, kernel, { kill: () => Object.assign(life, { alive: false }) });
}
