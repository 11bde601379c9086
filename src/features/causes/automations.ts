/** Asks Home Assistant about its automations, only when someone has a question, and at a bounded rate. */

import type { Host } from "../../kernel/host.ts";
import { createBuckets } from "../../lib/buckets.ts";
import { oneAtATime } from "../../lib/waiting.ts";
import type { Session } from "../../links/home-assistant.ts";
import { getConfig, getTrace, listTraces, type TracedDomain } from "../../links/traces.ts";
import { isOffline } from "../../model/device.ts";
import { type Step, stepsOf } from "./steps.ts";

export type Asker = Pick<Session, "ask">;

const QUESTIONS_PER_MINUTE = 30;
/** No one requester can use up everyone's questions. */
const OWN_QUESTIONS_PER_MINUTE = 20;

export type Automations = ReturnType<typeof createAutomations>;

export function createAutomations({ clock, on }: Host, session: () => Asker | undefined) {
  /** An automation or a script that is edited is loaded anew, so its steps hold until it goes away. */
  const steps = new Map<string, Promise<Step[]>>();
  const buckets = createBuckets(clock);
  const inTurn = oneAtATime();
  on("read", ({ id }, { value }) => isOffline(value) && steps.delete(id));
  on("removed", ({ id }) => steps.delete(id));
  on("connectionChanged", () => steps.clear());

  /** One at a time, so that the house's commands never wait behind a question. */
  const asker: Asker = {
    ask: (message) =>
      inTurn(async () => session()?.ask(message) ?? Promise.reject(new Error("disconnected"))),
  };

  return {
    isConnected: () => !!session(),
    mayAsk: (requester: string) =>
      buckets.take([
        { key: "", perMinute: QUESTIONS_PER_MINUTE },
        { key: requester, perMinute: OWN_QUESTIONS_PER_MINUTE },
      ]),
    stepsOf(id: string): Promise<Step[]> {
      const loading = steps.get(id) ?? getConfig(asker, id).then(stepsOf);
      steps.set(id, loading);
      loading.catch(() => steps.delete(id));
      return loading;
    },
    /** Newest first. */
    runsOf: async (item: string) =>
      (await listTraces(asker, "automation", item))
        .filter((run) => !run.not_triggered)
        .sort((a, b) => Date.parse(b.timestamp.start) - Date.parse(a.timestamp.start)),
    traceOf: (domain: TracedDomain, item: string, run: string) => getTrace(asker, domain, item, run),
  };
}
