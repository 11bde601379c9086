/** The list of features. The hub sends and verifies commands with none of them. */

import { readPhrases } from "../config/bundled.ts";
import { createAlerts, startAlerts } from "../features/alerts/index.ts";
import { createVoice, startAssist } from "../features/assist/index.ts";
import { createKnowledge, startBeliefs } from "../features/beliefs/index.ts";
import { createPictures, startCameras } from "../features/cameras/index.ts";
import { createCauses, startCauses } from "../features/causes/index.ts";
import { askAboutNewcomers, createNetwork, startDiscovery } from "../features/discovery/index.ts";
import { startDrivers } from "../features/drivers/index.ts";
import type { Feature } from "../features/feature.ts";
import { createGoals, startGoals } from "../features/goals/index.ts";
import type { Retention } from "../features/history/index.ts";
import { createHistory, startHistory } from "../features/history/index.ts";
import { startIntegrity } from "../features/integrity/index.ts";
import { createMonitor, createRows, startMonitoring } from "../features/monitoring/index.ts";
import { measurePrints } from "../features/printing/index.ts";
import { createRenames } from "../features/renames/index.ts";
import { createRepeats } from "../features/repeats/index.ts";
import { createReport, startReport } from "../features/report/index.ts";
import { createRuns, startRuns } from "../features/runs/index.ts";
import { createSetup, startSetup } from "../features/setup/index.ts";
import { screenJoins } from "../features/speakers/index.ts";
import { createTasks, startTasks } from "../features/tasks/index.ts";
import { startTrust } from "../features/trust/index.ts";
import type { Kernel } from "../kernel/kernel.ts";
import type { Json } from "../lib/json.ts";
import { createModels } from "../links/ollama/host.ts";
import { offerMcp } from "./add-on.ts";
import { attachFinder } from "./discovery.ts";
import { attachSandbox } from "./drivers.ts";
import type { FeatureContext, FeatureList } from "./feature.ts";
import { serveWyoming } from "./wyoming.ts";

type Attached = ReturnType<typeof attachFeatures>;

/** The features' parts that follow the kernel's events. They do no I/O, so the simulation runs them too. */
export function attachFeatures({ host, trusted }: Kernel, retention?: Retention) {
  const rows = createRows(trusted);
  // It comes first, so that the others meet a renamed entity with their state already moved.
  const renames = createRenames({ ...trusted, rows });
  const history = createHistory({ ...trusted, rows }, renames, retention);
  const alerts = createAlerts(trusted);
  const tasks = createTasks(host, history.ledger);
  const repeats = createRepeats(trusted);
  const monitor = createMonitor({ ...trusted, rows }, repeats);
  const goals = createGoals(trusted, repeats, monitor.missedCalls, history.ledger);
  askAboutNewcomers(trusted);
  measurePrints(trusted);
  screenJoins(trusted);
  return {
    ...{ history, alerts, tasks, monitor, goals },
    reporter: createReport(host, alerts.incidents),
    causes: createCauses(host, history.queries, monitor.calls),
    runs: createRuns(trusted, monitor.calls),
    setup: createSetup(trusted, repeats),
    network: createNetwork(trusted),
    voice: createVoice(host),
    knowledge: createKnowledge(host, renames),
    pictures: createPictures(host),
  };
}

/** What each of the features that face a model can ask of the hub. None of it approves or administers. */
export function handlesOf({ handle, host }: Kernel, attached: Attached) {
  const { history, voice, knowledge, pictures, goals, runs } = attached;
  const { receipts } = history.queries;
  const { because, whyNot } = attached.causes;
  const { announceRedacted, onRedacting, forgetTranscripts } = history.ledger;
  const { now, watched, pay } = knowledge;
  return {
    assist: {
      ...handle,
      receipts,
      causes: { because, whyNot },
      goals: { list: goals.list, cancel: goals.cancel },
      runs: { list: runs.list },
      voice,
      pictures,
      knowledge: { now, watched },
    },
    beliefs: { ...handle, knowledge, ledger: { announceRedacted, onRedacting, forgetTranscripts } },
    cameras: { ...handle, pictures },
    drivers: { ...handle, tools: host.probation, knowledge: { pay } },
  };
}

/**
 * Each feature gets what it needs and no more. Each is yielded as soon as it has started, so that it is stopped
 * even if a later one fails to start. They are stopped in reverse order.
 */
function* startFeatures(kernel: Kernel, attached: Attached, around: FeatureContext): Iterable<Feature> {
  const { handle, host } = kernel;
  const { options, data, folder, link, documents, home, log, leftToInstall } = around;
  const { history, alerts, tasks, monitor, network, setup, reporter } = attached;
  const hubs = handlesOf(kernel, attached);
  const { ollama } = options;
  const models = ollama.url ? createModels({ ...ollama, url: ollama.url }, log) : undefined;

  const { beliefs, ...beliefsFeature } = startBeliefs({
    ...{ hub: hubs.beliefs, store: folder.beliefs, models, link, options, data, log },
    showEntity: home?.showEntity,
    frameworkOf: (who, task) => tasks.get(who, task).framework,
  });
  yield beliefsFeature;
  yield startSetup({ setup });
  yield startGoals({ goals: attached.goals, link, base: options.mqtt.base_topic });
  yield startTrust({ trust: around.trust });
  yield startHistory({ handle, history, scratch: data, beliefsOf: beliefs.beliefTransfer });
  yield startIntegrity(host, data, () => folder.store.head());
  yield startMonitoring({ hub: monitor, leftToInstall });
  yield startAlerts({ alerts, submit: kernel.admin.request });
  home?.serveAlerts(alerts);
  reporter.followTimeZone(() => home?.assist.timeZone());
  yield startReport({ reporter, waysAround: setup.waysAround, voiceOf: async () => home?.voice() });
  attached.causes.askThrough(() => home?.session());
  yield startCauses({ hub: handle, causes: attached.causes });
  yield startRuns({ runs: attached.runs, events: around.runs ?? home?.runs });
  yield startDiscovery({ network, finder: attachFinder(kernel, around) });
  yield startTasks({ tasks, agents: handle.agents, assertFramework: beliefs.assertFramework });
  yield startCameras({ hub: hubs.cameras, models, documents });

  const { conversation, ...assistFeature } = startAssist({
    ...{ hub: hubs.assist, phrasesOf: readPhrases, beliefs, models, log },
    assist: home?.assist,
  });
  yield assistFeature;
  yield { stop: models?.stop };
  yield serveWyoming(hubs.assist, conversation, host.stateOf("wyoming-port"), around);
  yield offerMcp(kernel, around);

  const { forDrivers, ...sandbox } = attachSandbox(kernel.attach, around);
  yield sandbox;
  const saved = host.stateOf<Json>("tools");
  yield startDrivers({ ...forDrivers, hub: hubs.drivers, saved, status: host, data, models, log });
}

export const ALL_FEATURES: FeatureList = (kernel, { history }, log) => {
  const attached = attachFeatures(kernel, {
    transcriptDays: history.transcript_days,
    maxBytes: history.max_mb && history.max_mb * 1e6,
    onError: (error) => log.error(error, "The ledger could not be sealed, trimmed or redacted"),
  });
  return (around) => startFeatures(kernel, attached, around);
};
