import { inTurns } from "../../lib/turns.ts";
import type { FullReport } from "../../model/findings.ts";
import { report } from "../../model/report-schema.ts";
import { type HttpCall, operationWith, provide } from "../../operations/operation.ts";
import type { Feature } from "../feature.ts";
import type { Reporter } from "./report.ts";

interface Services {
  readonly reporter: Reporter;
  waysAround(): Promise<FullReport["around"]>;
  /** What Home Assistant's own voice assistants reach, while it is connected. */
  voiceOf(): Promise<{ isExposed(device: string): boolean; readonly local: readonly string[] } | undefined>;
}

const operation = operationWith<Services>();

async function reportOf({ reporter, waysAround, voiceOf, who }: HttpCall & Services): Promise<FullReport> {
  const found = await inTurns(reporter.report(who));
  const voice = await voiceOf();
  const around = (await waysAround()).map((one) => {
    if (!voice) return one;
    const others = one.ways.filter((way) => way !== "assist");
    return { ...one, ways: voice.isExposed(one.device) ? [...others, "assist" as const] : others };
  });
  return {
    ...found,
    around,
    local_voice: voice?.local ?? [],
    ...reporter.advise(found),
  };
}

const operations = [
  operation({
    method: "get",
    path: "/api/report",
    summary: "The health report (owners and adults)",
    answer: report,
    handle: reportOf,
  }),
];

export const startReport = (services: Services): Feature => ({ operations: provide(services, operations) });
