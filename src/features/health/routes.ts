import { z } from "zod";
import type { FullReport } from "../../model/findings.ts";
import type { Call } from "../../operations/route.ts";
import { routeWith } from "../../operations/route.ts";
import { list, listed, review, time } from "../../operations/schemas.ts";
import type { Health } from "./health.ts";

interface Services {
  readonly health: Health;
  waysAround(): FullReport["around"];
  /** What Home Assistant's own voice assistants reach, while it is connected. */
  voiceOf(): Promise<{ isExposed(device: string): boolean; readonly local: readonly string[] } | undefined>;
}

const route = routeWith<Services>();

const failure = z.object({
  device: z.string(),
  name: z.string(),
  receipt: z.string(),
  reason: z.string().nullable(),
  message: z.string(),
});

const reportSchema = z.object({
  incidents: list(z.object({ id: z.string(), since: time, devices: list(failure), told: z.boolean() })),
  unreliable: list(listed.extend({ failed: z.int(), of: z.int(), offline: z.boolean() })),
  echoing: list(listed),
  silent: list(listed.extend({ since: time, certain: z.boolean() })),
  around: review.shape.around,
  local_voice: list(z.string()),
});

async function reportOf({
  health,
  waysAround,
  voiceOf,
  who,
}: Call<unknown, unknown> & Services): Promise<FullReport> {
  const report = health.report(who);
  const voice = await voiceOf();
  const around = waysAround().map((one) => {
    if (!voice) return one;
    const others = one.ways.filter((way) => way !== "assist");
    return { ...one, ways: voice.isExposed(one.device) ? [...others, "assist" as const] : others };
  });
  return { ...report, around, local_voice: voice?.local ?? [] };
}

export const healthRoutes = [
  route({
    method: "get",
    path: "/api/report",
    summary: "The health report (owners and adults)",
    answer: reportSchema,
    handle: reportOf,
  }),
];
