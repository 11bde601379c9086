/** The list of features. The hub sends and verifies commands with none of them. */

import { join } from "node:path";
import { readPhrases } from "../config/bundled.ts";
import { createConversation, createVoice, voiceRoutes } from "../features/assist/index.ts";
import {
  announceAnswers,
  beliefRoutes,
  beliefTools,
  createBeliefs,
  createKnowledge,
} from "../features/beliefs/index.ts";
import { createPictures, createSeeing, seeingRoutes, seeingTools } from "../features/cameras/index.ts";
import { askAboutNewcomers, createNetwork, networkRoutes } from "../features/discovery/index.ts";
import { driverTools, toolRoutes } from "../features/drivers/index.ts";
import { createHealth, healthRoutes } from "../features/health/index.ts";
import type { Retention } from "../features/history/index.ts";
import { createHistory, historyRoutes, ledgerRoutes, transferRoutes } from "../features/history/index.ts";
import { careRoutes, createMonitor } from "../features/monitoring/index.ts";
import { measurePrints } from "../features/printing/index.ts";
import { createSetup, setupRoutes } from "../features/setup/index.ts";
import { createTasks, taskRoutes, taskTools } from "../features/tasks/index.ts";
import type { Kernel } from "../kernel/kernel.ts";
import { createModels } from "../links/ollama/host.ts";
import type { Requester } from "../model/roles.ts";
import { routesWith } from "../operations/route.ts";
import { toolsWith } from "../operations/tool.ts";
import { startDiscovery } from "./discovery.ts";
import { startTools } from "./drivers.ts";
import type { Feature, FeatureList, Surroundings } from "./feature.ts";
import { serveWyoming } from "./wyoming.ts";

/** The features' parts that follow the kernel's events. They do no I/O, so the simulation runs them too. */
export function attachFeatures({ host, trusted }: Kernel, retention?: Retention) {
  const history = createHistory(trusted, retention);
  const health = createHealth(host, history.queries);
  const tasks = createTasks(host, history.ledger);
  const monitor = createMonitor(trusted);
  askAboutNewcomers(trusted);
  measurePrints(trusted);
  return {
    ...{ history, health, tasks, monitor },
    setup: createSetup(trusted),
    network: createNetwork(trusted),
    voice: createVoice(host),
    knowledge: createKnowledge(host),
    pictures: createPictures(host),
  };
}

/** What each of the features that face a model can ask of the hub. None of it approves or administers. */
export function handlesOf({ handle, host }: Kernel, attached: ReturnType<typeof attachFeatures>) {
  const { history, voice, knowledge, pictures } = attached;
  const { receipts, causes } = history.queries;
  const { announceRedacted, onRedacting, forgetTranscripts } = history.ledger;
  const { now, watched, pay } = knowledge;
  return {
    assist: { ...handle, receipts, causes, voice, pictures, knowledge: { now, watched } },
    beliefs: { ...handle, knowledge, ledger: { announceRedacted, onRedacting, forgetTranscripts } },
    cameras: { ...handle, pictures },
    drivers: { ...handle, tools: host.probation, knowledge: { pay } },
  };
}

function startFeatures(
  kernel: Kernel,
  attached: ReturnType<typeof attachFeatures>,
  around: Surroundings,
): Feature[] {
  const { options, data, folder, link, documents, home, log, leftToInstall } = around;
  const { history, health, tasks, monitor, network, setup } = attached;
  const hubs = handlesOf(kernel, attached);
  const { ollama } = options;
  const models = ollama.url ? createModels({ ...ollama, url: ollama.url }, log) : undefined;

  const machines = options.arbiter.machines ?? join(data, "machines");
  const beliefs = createBeliefs({
    hub: hubs.beliefs,
    store: folder.beliefs,
    phrasesOf: readPhrases,
    machines,
    log,
  });
  announceAnswers(hubs.beliefs, beliefs, link, options.mqtt.base_topic);
  const conversation = createConversation({
    hub: hubs.assist,
    phrasesOf: readPhrases,
    beliefs,
    assist: home?.assist,
    models,
    log,
  });
  const wyoming = serveWyoming(hubs.assist, conversation, around);
  const seeing = createSeeing({ hub: hubs.cameras, models, documents });
  const finder = startDiscovery(kernel, around);
  const drivers = startTools({
    ...around,
    hub: hubs.drivers,
    attach: kernel.attach,
    saved: kernel.host.stateOf("tools"),
    models,
  });

  const forHistory = {
    hub: { ...kernel.handle, ...history.queries, ledger: history.ledger, transfer: history.transfer },
    scratch: data,
    beliefsOf: beliefs.luggage,
  };
  const forHealth = {
    health,
    waysAround: setup.waysAround,
    voiceOf: async () => home?.voice(),
  };
  const forBeliefs = {
    ...{ hub: hubs.beliefs, beliefs, models },
    frameworkOf: (who: Requester, task: string) => tasks.get(who, task).framework,
  };
  const forTasks = { tasks, assertFramework: beliefs.assertFramework };

  return [
    { routes: routesWith({ setup }, setupRoutes) },
    { routes: routesWith(forHistory, [...historyRoutes, ...transferRoutes, ...ledgerRoutes]) },
    { routes: routesWith({ hub: monitor, leftToInstall }, careRoutes) },
    { routes: routesWith(forHealth, healthRoutes), openIncidents: () => health.incidents().length },
    { routes: routesWith({ network, finder }, networkRoutes), stop: finder.stop },
    {
      routes: routesWith(forBeliefs, beliefRoutes),
      tools: toolsWith(forBeliefs, beliefTools),
      stop: beliefs.stop,
    },
    { routes: routesWith(forTasks, taskRoutes), tools: toolsWith(forTasks, taskTools) },
    { routes: routesWith({ seeing, documents }, seeingRoutes), tools: toolsWith({ seeing }, seeingTools) },
    {
      routes: routesWith({ hub: hubs.assist, conversation, models }, voiceRoutes),
      listening: wyoming.listen,
      async stop() {
        await wyoming.stop();
        models?.stop();
        conversation.stop();
      },
    },
    {
      routes: routesWith({ tools: drivers.tools }, toolRoutes),
      tools: toolsWith({ tools: drivers.tools }, driverTools),
      async listening({ httpUrl, mqttUrl, wyomingUrl = wyoming.wanted }) {
        drivers.open(httpUrl, mqttUrl, wyomingUrl);
        return {};
      },
      stop: drivers.stop,
    },
  ];
}

export const ALL_FEATURES: FeatureList = (kernel, { history }, log) => {
  const attached = attachFeatures(kernel, {
    transcriptDays: history.transcript_days,
    maxBytes: history.max_mb && history.max_mb * 1e6,
    onError: (error) => log.error(error, "The ledger could not be sealed, trimmed or redacted"),
  });
  return (around) => startFeatures(kernel, attached, around);
};
