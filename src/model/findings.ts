/** The health report in words, each finding with its remedy. The panel and `doctor` both show these. */

import type { Translator } from "./phrases.ts";
import type * as schemas from "./schemas.ts";

export type FullReport = schemas.Inferred<typeof schemas.report>;
export type Report = Omit<FullReport, "around" | "local_voice">;

export interface Section {
  readonly key: "voice" | "incidents" | "unreliable" | "echoing" | "silent";
  readonly title: string;
  readonly remedy: string;
  readonly findings: readonly { readonly device: string; readonly name: string; readonly text: string }[];
}

/** Sections with nothing to say are left out. */
export function sectionsOf(
  report: FullReport,
  { say }: Translator,
  moment: (at: string) => string,
): Section[] {
  const assistants = report.local_voice.join(", ");
  const texts = {
    voice: report.around
      .filter(({ ways }) => ways.includes("assist"))
      .map((one) => ({
        ...one,
        text: say(assistants ? "health.voice.local" : "health.voice.exposed", { assistants }),
      })),
    incidents: report.incidents.flatMap(({ devices, since }) =>
      devices.map((one) => ({
        ...one,
        text: say(`health.incidents.${one.reason === "offline" ? "offline" : "failing"}`, {
          since: moment(since),
        }),
      })),
    ),
    unreliable: report.unreliable.map((one) => ({
      ...one,
      text: say(`health.unreliable.${one.offline ? "offline" : "missed"}`, {
        failed: one.failed,
        of: one.of,
      }),
    })),
    echoing: report.echoing.map((one) => ({ ...one, text: one.area ?? "" })),
    silent: report.silent.map((one) => ({
      ...one,
      text: say(`health.silent.${one.certain ? "certain" : "unsure"}`, { since: moment(one.since) }),
    })),
  };
  return (Object.keys(texts) as Section["key"][])
    .filter((key) => texts[key].length > 0)
    .map((key) => ({
      key,
      title: say(`health.${key}.title`),
      remedy: say(`health.${key}.remedy`),
      findings: texts[key],
    }));
}
