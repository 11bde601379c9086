/** The practice house has no Home Assistant, so it runs an automation itself and tells the hub what that would. */
import type { FeatureList } from "../app/feature.ts";
import { ALL_FEATURES } from "../app/features.ts";
import type { AdminHandle } from "../kernel/handle.ts";
import { createEmitter } from "../lib/emitter.ts";
import type { RunEvents } from "../model/run.ts";
import type { Verdict } from "../model/verdict.ts";

const GOOD_NIGHT = { id: "automation.good_night", name: "Good night" };
const STEPS = [
  ["mqtt:lamp", "turn_off"],
  ["mqtt:porch", "turn_off"],
  ["mqtt:door", "lock"],
] as const;

export function createAutomation() {
  const runs: RunEvents = createEmitter();
  let count = 0;

  /** All features, for a hub that hears of every run. */
  const features: FeatureList = (kernel, options, log) => {
    const start = ALL_FEATURES(kernel, options, log);
    return (around) => {
      const reports = kernel.attach("Practice house", { send() {}, read() {} });
      reports.describe({ ...GOOD_NIGHT, identity: GOOD_NIGHT.id, kind: "automation", readOnly: true });
      reports.connected();
      reports.watching();
      return start({ ...around, runs });
    };
  };

  async function run(hub: AdminHandle): Promise<Verdict> {
    const caller = { automation: GOOD_NIGHT };
    const part = { run: `good-night-${++count}`, entity: GOOD_NIGHT.id, name: GOOD_NIGHT.name, caller };
    const verdict = new Promise<Verdict>((resolve) => {
      const stop = hub.listen(hub.owner, ({ type, data }) => {
        if (type !== "run" || data.id !== part.run) return;
        stop();
        resolve(data);
      });
    });
    runs.emit("started", part, false);
    for (const [to, command] of STEPS) {
      const { id } = await hub
        .request({ requester: hub.requesterOf(caller), to, command, params: {} })
        .recorded();
      runs.emit("requested", part.run, id);
    }
    runs.emit("ended", part, { ending: "finished" });
    return verdict;
  }

  return { features, run };
}
