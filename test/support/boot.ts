import { attachFeatures, handlesOf } from "../../src/app/features.ts";
import { readPhrases, readProfiles } from "../../src/config/bundled.ts";
import { createKernel } from "../../src/kernel/kernel.ts";
import { atOnce } from "../../src/lib/turns.ts";
import { createRecorder } from "../../src/recording/recorder.ts";

const profiles = readProfiles();
const phrases = readPhrases("en");

/** Starts the real kernel. Once it is killed, none of its timers runs and nothing that it writes arrives. */
export function boot({
  clock,
  store,
  dice,
  commandsPerMinute = 1200,
  commit = store.commit,
  retention,
  ...more
}) {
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
    createRecorder,
    ...more,
    onListenerError(error) {
      throw error;
    },
  });
  const attached = attachFeatures(kernel, retention);
  kernel.start();
  const { history, reporter, monitor, setup, ...others } = attached;
  /** All of the kernel and of its features in one object, which no part of the real hub has. */
  const handle = {
    ...{ ...kernel.admin, ...history.queries, ...monitor, ...others },
    ledger: { ...history.ledger, ...kernel.admin.restores },
    policy: { ...kernel.admin.policy, ...setup, review: (who) => atOnce(setup.review(who)) },
    transfer: history.transfer,
    ...reporter,
    report: (who) => atOnce(reporter.report(who)),
    requesters: (who) => atOnce(history.queries.requesters(who)),
    tools: kernel.host.probation,
  };
  const kill = () => Object.assign(life, { alive: false });
  return Object.assign(life, kernel, { handle, hubs: handlesOf(kernel, attached), roll: history.roll, kill });
}
